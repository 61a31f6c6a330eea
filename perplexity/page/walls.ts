import type { SiteWall } from '../../lib/protocol/frame';
import type { PageState } from '../protocol/shapes';
import { editor, isGenerating } from './composer';
import { all, around, first, isShown, textOf } from './find';
import { isSignedIn, remaining } from './routes';
import { WORDS } from './selectors';
import { locate, proseOf, type Wanted, within } from './turns';

export type WallCode = NonNullable<PageState['wall']>;

const LONGEST_REFUSAL = 160;
const TRUST_SESSION_MS = 60_000;

const MESSAGES: Record<WallCode, string> = {
  'site.signed-out': 'This browser is not signed in to Perplexity. Sign in yourself in its tab.',
  'site.quota':
    "Perplexity says that the account's limit is reached. Wait until it renews, or use another mode.",
  'site.challenge':
    'Perplexity asks for proof that you are human. Complete that yourself in its tab.',
};

export type Wall = SiteWall & { error_code: WallCode };

function wall(error_code: WallCode | undefined): Wall | undefined {
  return error_code && { error_code, message: MESSAGES[error_code] };
}

/** A thread may well be titled "Just a moment", but it has an editor. */
function isChallenge(): boolean {
  return (
    !editor() &&
    !first('question', document) &&
    (WORDS.challengeTitle.test(document.title) ||
      first('challengeFrame', document) !== undefined ||
      WORDS.challengeText.test(document.body?.innerText ?? ''))
  );
}

function notices(): string[] {
  const isOwn = (notice: HTMLElement) =>
    isShown(notice) &&
    !around('prose', notice) &&
    !first('question', notice) &&
    !first('answerBlock', notice) &&
    !around('consent', notice);
  return all('notice', document, isOwn).map(textOf).filter(Boolean);
}

/** The turn's answer, and whether it is so short and uncited that it may be a refusal. */
function answerTo(turn: Wanted | undefined) {
  const range = turn && locate(turn);
  const text = range ? proseOf(range).map(textOf).join(' ') : '';
  const isBare = range && text.length <= LONGEST_REFUSAL && !within(range, 'citation').length;
  return { text, mayRefuse: Boolean(isBare) };
}

/** What the page itself shows. A notice beside a good answer to `turn` does not undo that answer. */
export function shownWall(turn?: Wanted): Wall | undefined {
  if (isChallenge()) {
    return wall('site.challenge');
  }
  const { text, mayRefuse } = answerTo(turn);
  if (mayRefuse && WORDS.signUpRefusal.test(text) && !turn?.question.includes(text.slice(0, -1))) {
    return wall('site.signed-out');
  }
  if (text !== '') {
    return undefined;
  }
  if (first('signInSheet', document, isShown) || location.pathname.startsWith('/auth/')) {
    return wall('site.signed-out');
  }
  return wall(notices().some((notice) => WORDS.quota.test(notice)) ? 'site.quota' : undefined);
}

let signedInAt = Number.NEGATIVE_INFINITY;

/** A composer does not prove a login: the site answers a few questions without one. */
export async function signedOutWall(): Promise<Wall | undefined> {
  if (performance.now() - signedInAt < TRUST_SESSION_MS) {
    return undefined;
  }
  const signedIn = await isSignedIn();
  if (signedIn) {
    signedInAt = performance.now();
  }
  const offersSignIn = () =>
    [...document.querySelectorAll(':is(button, a, div):not(main *)')].some(
      (element) => element.childElementCount === 0 && WORDS.signIn.test(textOf(element)),
    );
  return wall((signedIn ?? !offersSignIn()) ? undefined : 'site.signed-out');
}

/** For a question that got no answer: a notice in any language, and an allowance that is spent. */
export async function spentWall(allowance: 'pro' | 'research'): Promise<Wall | undefined> {
  const isSuspect = notices().length > 0 && !isGenerating();
  return wall(isSuspect && (await remaining(allowance)) === 0 ? 'site.quota' : undefined);
}
