import { finalAddress, isSameThread } from '../protocol/addresses';
import type { Params, Result } from '../protocol/methods';
import type { Turn } from '../protocol/shapes';
import { isCommitted, type } from './fill';
import { findInLibrary } from './find';
import { GateError } from './gate-error';
import { setMode, turnComputerOff } from './mode';
import { clearedComposer, open } from './open';
import { checkRefusal, stopIfSpent } from './refusal';
import type { SiteCall } from './site-call';

const ATTEMPTS = 3;
const ADDRESS_MS = 3000;

/** The tab is where the question was typed, and has not sent it. */
async function checkPlace(siteCall: SiteCall, turn: Turn): Promise<void> {
  if ((await siteCall.progress(turn)).found) {
    siteCall.gateState.unsent = false;
    throw new GateError(
      'pending.already-submitted',
      'This question has been sent. Wait for its answer.',
    );
  }
  const page = await siteCall.read('state');
  if (turn.url === null ? page.on_thread : !isSameThread(turn.url, page.url)) {
    throw new GateError(
      'pending.page-moved',
      `The tab has moved to ${page.url} since the question was typed. Fill it again.`,
    );
  }
}

/** Puts right what has changed since the fill. True if the question had to be typed again. */
async function checkComposer(siteCall: SiteCall, turn: Turn): Promise<boolean> {
  const page = await clearedComposer(siteCall);
  const [now, then] = [page.chips, turn.files].map(
    (names) => names.toSorted().join(', ') || 'none',
  );
  if (now !== then) {
    throw new GateError(
      page.chips.length > turn.files.length ? 'file.unexpected' : 'file.chip-missing',
      `The attachments were: ${then}. They are now: ${now}. Fill the question again.`,
    );
  }
  await (turn.mode ? setMode(siteCall, turn.mode) : turnComputerOff(siteCall));
  siteCall.gateState.gate = 'submit';
  if (isCommitted(await siteCall.read('state'), turn.question)) {
    return false;
  }
  if (!(await type(siteCall, turn.question))) {
    throw new GateError(
      'fill.not-committed',
      'The editor no longer holds the question, and did not take it again. Fill it again.',
    );
  }
  return true;
}

/** Submit is activated again only on proof that the site never heard the last activation. */
async function activate(siteCall: SiteCall, turn: Turn, actions: string[]): Promise<void> {
  const { gateState } = siteCall;
  let detail = '';
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (await checkComposer(siteCall, turn)) {
      actions.push('retype');
    }
    await siteCall.read('guard', turn);
    gateState.unsent = false;
    const outcome = await siteCall.act('CLICK', 'send');
    if (outcome.rung !== 0 && !(await siteCall.read('wasWithheld'))) {
      actions.push('click');
      return;
    }
    gateState.unsent = true;
    if (outcome.error_code?.startsWith('gate.')) {
      throw new GateError(outcome.error_code, `Nothing was sent. ${outcome.detail}`);
    }
    siteCall.forgetUnsentCommits();
    detail = outcome.detail ?? '';
  }
  throw new GateError(
    'submit.no-turn',
    `Submit could not be activated, so nothing was sent. ${detail}`,
  );
}

export async function submit(
  siteCall: SiteCall,
  params: Params<'submit'>,
): Promise<Result<'submit'>> {
  const { turn } = params;
  const actions: string[] = [];
  await checkPlace(siteCall, turn);
  await activate(siteCall, turn, actions);

  const look = () => siteCall.progress(turn);
  let seen = await siteCall.until(
    look,
    (now) => now.found || now.wall !== null,
    params.timeout_s * 1000,
  );
  seen = await checkRefusal(siteCall, turn, seen);
  const isShown = seen.found;
  if (!isShown) {
    await stopIfSpent(siteCall, turn);
    const { url } =
      turn.url === null ? await findInLibrary(siteCall, turn, []) : { url: undefined };
    if (!url) {
      const cure = 'It may have been sent all the same, so look at the thread before asking again.';
      throw new GateError(
        'submit.no-turn',
        `Submit was activated, and our question did not appear. ${cure}`,
      );
    }
    await open(siteCall, { url });
  }
  seen = await siteCall.until(look, (now) => finalAddress(now.url) !== null, ADDRESS_MS);
  const mechanism = isShown ? 'button' : 'delayed-ownership';
  const recovered = actions.includes('retype') || undefined;
  siteCall.gateState.gates.submit = { ok: true, mechanism, actions, recovered };
  siteCall.gateState.gates.send = {
    chips_cleared: (await siteCall.read('state')).chips.length === 0,
  };
  return { turn: { ...turn, url: finalAddress(seen.url) ?? turn.url } };
}
