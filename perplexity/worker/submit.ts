import { finalAddress, isSameThread } from '../protocol/addresses';
import type { Params, Result } from '../protocol/methods';
import type { Turn } from '../protocol/shapes';
import { isCommitted, type } from './fill';
import { findInLibrary } from './find';
import { Halt } from './halt';
import { setMode, turnComputerOff } from './mode';
import { clearedComposer, open } from './open';
import { checkRefusal, stopIfSpent } from './refusal';
import type { Visit } from './visit';

const ATTEMPTS = 3;
const ADDRESS_MS = 3000;

/** The tab is where the question was typed, and has not sent it. */
async function checkPlace(visit: Visit, turn: Turn): Promise<void> {
  if ((await visit.progress(turn)).found) {
    visit.account.unsent = false;
    throw new Halt(
      'pending.already-submitted',
      'This question has been sent. Wait for its answer.',
    );
  }
  const page = await visit.read('state');
  if (turn.url === null ? page.on_thread : !isSameThread(turn.url, page.url)) {
    throw new Halt(
      'pending.page-moved',
      `The tab has moved to ${page.url} since the question was typed. Fill it again.`,
    );
  }
}

/** Puts right what has changed since the fill. True if the question had to be typed again. */
async function checkComposer(visit: Visit, turn: Turn): Promise<boolean> {
  const page = await clearedComposer(visit);
  const [now, then] = [page.chips, turn.files].map(
    (names) => names.toSorted().join(', ') || 'none',
  );
  if (now !== then) {
    throw new Halt(
      page.chips.length > turn.files.length ? 'file.unexpected' : 'file.chip-missing',
      `The attachments were: ${then}. They are now: ${now}. Fill the question again.`,
    );
  }
  await (turn.mode ? setMode(visit, turn.mode) : turnComputerOff(visit));
  visit.account.gate = 'submit';
  if (isCommitted(await visit.read('state'), turn.question)) {
    return false;
  }
  if (!(await type(visit, turn.question))) {
    throw new Halt(
      'fill.not-committed',
      'The editor no longer holds the question, and did not take it again. Fill it again.',
    );
  }
  return true;
}

/** Submit is activated again only on proof that the site never heard the last activation. */
async function activate(visit: Visit, turn: Turn, actions: string[]): Promise<void> {
  const { account } = visit;
  let detail = '';
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (await checkComposer(visit, turn)) {
      actions.push('retype');
    }
    await visit.read('guard', turn);
    account.unsent = false;
    const outcome = await visit.act('CLICK', 'send');
    if (outcome.rung !== 0 && !(await visit.read('wasWithheld'))) {
      actions.push('click');
      return;
    }
    account.unsent = true;
    if (outcome.error_code?.startsWith('gate.')) {
      throw new Halt(outcome.error_code, `Nothing was sent. ${outcome.detail}`);
    }
    visit.forgiveCommits();
    detail = outcome.detail ?? '';
  }
  throw new Halt('submit.no-turn', `Submit could not be activated, so nothing was sent. ${detail}`);
}

export async function submit(visit: Visit, params: Params<'submit'>): Promise<Result<'submit'>> {
  const { turn } = params;
  const actions: string[] = [];
  await checkPlace(visit, turn);
  await activate(visit, turn, actions);

  const look = () => visit.progress(turn);
  let seen = await visit.until(
    look,
    (now) => now.found || now.wall !== null,
    params.timeout_s * 1000,
  );
  seen = await checkRefusal(visit, turn, seen);
  const isShown = seen.found;
  if (!isShown) {
    await stopIfSpent(visit, turn);
    const { url } = turn.url === null ? await findInLibrary(visit, turn, []) : { url: undefined };
    if (!url) {
      const cure = 'It may have been sent all the same, so look at the thread before asking again.';
      throw new Halt(
        'submit.no-turn',
        `Submit was activated, and our question did not appear. ${cure}`,
      );
    }
    await open(visit, { url });
  }
  seen = await visit.until(look, (now) => finalAddress(now.url) !== null, ADDRESS_MS);
  const mechanism = isShown ? 'button' : 'delayed-ownership';
  const recovered = actions.includes('retype') || undefined;
  visit.account.gates.submit = { ok: true, mechanism, actions, recovered };
  visit.account.gates.send = { chips_cleared: (await visit.read('state')).chips.length === 0 };
  return { turn: { ...turn, url: finalAddress(seen.url) ?? turn.url } };
}
