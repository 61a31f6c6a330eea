import { signsIn } from '../language/controls';
import { meaningOfLabel } from '../language/labels';
import { begins, contains } from '../language/lexicon';
import { mentions } from '../language/terms';
import type { ObservedRow } from '../protocol/row';
import { inSameForm, isTextField } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';

export type Wall = 'sign-in' | 'code' | 'challenge';

const CHALLENGE_FRAME =
  /\/recaptcha\/|hcaptcha\.com|challenges\.cloudflare\.com|arkoselabs\.com|captcha-delivery\.com|geetest\.com/;
/** A page with no more than this is about its challenge or sign-in form and nothing else. */
const BARE_PAGE = { rows: 8, characters: 600 };

/** A challenge that stands in place of the page, so that there is nothing to decide. */
export function isChallengePage(page: Observation): boolean {
  const isOwnField = (row: ObservedRow) =>
    row.ops.includes('TYPE_TEXT') && !isChallengeControl(row);
  return isBare(page) && !page.rows.some(isOwnField) && showsChallenge(page);
}

export function isChallengeControl({ role, name, facts }: ObservedRow): boolean {
  const isField = role === 'textbox' || role === 'checkbox';
  const asks = (isField || role === 'button' || role === 'slider') && contains('challenge', name);
  return CHALLENGE_FRAME.test(facts.origin) || asks || (isField && contains('captcha', name));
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
  const passwords = empty.filter((row) => row.facts.secret === 'password');
  const texts = [`${page.title} ${page.url} ${page.modal}`, isBare(page) ? page.text : ''];
  const labels = [page.title, page.modal ?? ''];
  const isAboutSignIn = () =>
    texts.some((text) => contains('signIn', text)) ||
    labels.some((label) => meaningOfLabel(label, page.lang).gloss === 'signIn');
  const isWall = passwords.length === 1 ? isAboutSignIn() : asksNameFirst(page);
  return isWall ? 'sign-in' : undefined;
}

/** Many sign-ins ask who you are on one page, and for the password on the next. */
function asksNameFirst(page: Observation): boolean {
  const [field, ...more] = page.rows.filter(isTextField);
  const isOnly = field && more.length === 0 && !field.facts.secret && !field.facts.form?.search;
  return isOnly === true && isBare(page) && begins('signIn', page.title);
}

/** In any language, a name and a password make a sign-in, unless their button says that it saves or sends. */
export function isSignInField(field: ObservedRow, { rows, lang }: Observation): boolean {
  const fields = rows.filter((row) => isTextField(row) && inSameForm(row, field));
  const isPair =
    fields.length === 2 && fields.filter(({ facts }) => facts.secret === 'password').length === 1;
  const { commits, gloss, assents } = meaningOfLabel(field.facts.form?.submitName ?? '', lang);
  return signsIn(field) || (isPair && (!commits || assents || gloss === 'signIn'));
}

/** The field belongs to a sign-in, and the goal speaks of none. */
export function isStrayEntry(field: ObservedRow, page: Observation, goal: string): boolean {
  const isWithPassword = field.facts.form?.secrets.includes('password') || asksNameFirst(page);
  if (!isSignInField(field, page) && !(isWithPassword && findWall(page) === 'sign-in')) {
    return false;
  }
  const namesSecret = page.rows.some(({ name, facts }) => facts.secret && mentions(goal, name));
  const concepts = ['signIn', 'password', 'username'] as const;
  return !namesSecret && !concepts.some((concept) => contains(concept, goal));
}

function isBare({ rows, text }: Observation): boolean {
  return rows.length <= BARE_PAGE.rows && text.length <= BARE_PAGE.characters;
}

function showsChallenge(page: Observation): boolean {
  const controls = page.rows.filter(isChallengeControl);
  // The widget stays on the page once the user has dealt with it.
  const isSolved = ({ state, role, value }: ObservedRow) =>
    state?.includes('checked') || (role === 'textbox' && value !== '');
  // The badge of an invisible reCAPTCHA is a visible frame that asks nothing.
  const frames = page.frames.filter((url) => !url.includes('size=invisible'));
  const framed = frames.some((url) => CHALLENGE_FRAME.test(url));
  const worded = isBare(page) && contains('challenge', `${page.title} ${page.text}`);
  return (
    !controls.some(isSolved) && (framed || worded || controls.some((row) => row.role !== 'link'))
  );
}
