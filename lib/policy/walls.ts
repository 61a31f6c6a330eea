import { contains } from '../language/lexicon';
import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';

export type Wall = 'sign-in' | 'code' | 'challenge';

const CHALLENGE_FRAME =
  /\/recaptcha\/|hcaptcha\.com|challenges\.cloudflare\.com|arkoselabs\.com|captcha-delivery\.com|geetest\.com/;
/** A page with no more than this is about its challenge or sign-in form and nothing else. */
const BARE_PAGE = { rows: 8, characters: 600 };

/** A challenge that stands in place of the page, so that there is nothing to decide. */
export function isChallengePage(page: Observation): boolean {
  const hasOwnForm = page.rows.some(
    (row) => row.ops.includes('TYPE_TEXT') && !isChallengeControl(row),
  );
  return isBare(page) && !hasOwnForm && showsChallenge(page);
}

export function isChallengeControl({ role, name, facts }: ObservedRow): boolean {
  if (CHALLENGE_FRAME.test(facts.origin)) {
    return true;
  }
  const isField = role === 'textbox' || role === 'checkbox';
  return (
    (isField || role === 'button' || role === 'slider') &&
    (contains('challenge', name) || (isField && contains('captcha', name)))
  );
}

/** What, on a page where the decider can go no further, only the user can get past. */
export function findWall(page: Observation): Wall | undefined {
  if (showsChallenge(page)) {
    return 'challenge';
  }
  const empty = page.rows.filter((row) => row.facts.secret && !row.state?.includes('filled'));
  if (empty.some((row) => row.facts.secret === 'code')) {
    return 'code';
  }
  const [password, ...others] = empty.filter((row) => row.facts.secret === 'password');
  if (!password || others.length > 0) {
    return undefined;
  }
  const says = (text = '') => contains('signIn', text);
  const isWall =
    says(`${page.title} ${page.url} ${page.modal}`) || (isBare(page) && says(page.text));
  return isWall ? 'sign-in' : undefined;
}

function isBare({ rows, text }: Observation): boolean {
  return rows.length <= BARE_PAGE.rows && text.length <= BARE_PAGE.characters;
}

function showsChallenge(page: Observation): boolean {
  const controls = page.rows.filter(isChallengeControl);
  // The widget stays on the page once the user has dealt with it.
  if (
    controls.some(
      (row) => row.state?.includes('checked') || (row.role === 'textbox' && row.value !== ''),
    )
  ) {
    return false;
  }
  // The badge of an invisible reCAPTCHA is a visible frame that asks nothing.
  const framed = page.frames.some(
    (url) => CHALLENGE_FRAME.test(url) && !url.includes('size=invisible'),
  );
  const worded = isBare(page) && contains('challenge', `${page.title} ${page.text}`);
  return framed || worded || controls.some((row) => row.role !== 'link');
}
