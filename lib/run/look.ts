import { past, stepAt } from '../decide/local/progress';
import { isOneOf } from '../is-one-of';
import { contains, wordFor } from '../language/lexicon';
import { JevwError } from '../protocol/errors';
import type { ObserveOptions } from '../protocol/page-driver';
import { mayExplore, type Step } from '../protocol/plan';
import { hasState, isInput } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { addedLines, did } from '../protocol/step-record';
import type { Task } from '../protocol/task';
import { countsRows } from '../resolve/phrase';
import type { Proposal } from '../step/step-context';
import { isProblem } from '../wording/problem';
import { droppedStep } from './follow-writes';
import { recordNote } from './loop-steps';
import { plannedWords } from './notebook';
import type { Obstacle, Run } from './run';

const READ_ATTEMPTS = 5;
/** How long to wait for a busy page, unless the site's predicate says that it is busy. */
const PATIENCE_MS = { unchanged: 10_000, changing: 60_000 };

function readPage({ context, task, decider, state, signal }: Run, more: ObserveOptions = {}) {
  // A model is never shown every row of a long page.
  const isLocal = decider.name === 'local';
  const planned = plannedWords(state);
  const all = isLocal && countsRows(task.plan);
  const links = planned !== undefined || (isLocal && mayExplore(task.plan));
  // An outcome needs controls that its words do not name, and a long page must not leave them out.
  const implied = links
    ? ` ${wordFor('saveButton')} ${wordFor('editButtons')} ${planned ?? ''}`.trimEnd()
    : '';
  return context.page.observe({ query: task.goal + implied, all, links, ...more }, signal);
}

const fills = (step: Step) =>
  step.kind === 'set' || (step.kind === 'press' && isOneOf(step.op, 'TYPE_TEXT', 'SELECT'));

/** The plan's step that an act finishes, and the one after it. */
function stepsAround({ plan }: Task, { memo }: Proposal) {
  const { at, purpose } = JSON.parse(memo ?? '{}');
  const step = at && stepAt(plan, at);
  // A tick is finished only once the page shows it, but one box needs one click.
  const ticksOne =
    purpose === 'advance' && step && 'on' in step && !contains('every', step.target.words);
  return purpose === 'finish' || ticksOne
    ? [at, past(plan, at).at].map((place) => stepAt(plan, place))
    : [];
}

/** Begins the next `observe` now. If it fails, that `observe` throws. */
export function lookAhead(run: Run, proposal: Proposal, wasPlain: boolean): void {
  const [made, next] = stepsAround(run.task, proposal);
  // After the last step comes the proof, and after a form's last field its commit.
  const needsWhole = made && (!next || (fills(made) && !fills(next)));
  run.nextLook = readPage(run, {
    mayGlance: wasPlain && !needsWhole && run.decider.name === 'local',
    isLast: made?.recorded?.wrote !== undefined && !next,
  });
  run.nextLook.catch(() => {});
}

export async function observe(run: Run): Promise<Observation> {
  const { state, signal } = run;
  for (let attempt = 1; ; attempt++) {
    const look = run.nextLook ?? readPage(run);
    run.nextLook = undefined;
    try {
      const observation = await look;
      state.url = observation.url;
      return observation;
    } catch (error) {
      const mayPass = error instanceof JevwError && error.code === 'page.unresponsive';
      if (!mayPass || attempt === READ_ATTEMPTS || signal.aborted) {
        throw error;
      }
    }
  }
}

/** Reads the page once it is not busy. The wait costs no cycle and no decision. */
export async function lookWhenIdle(run: Run): Promise<Observation> {
  const { context, state, clock, signal } = run;
  let observation = await observe(run);
  if (!observation.busy || state.alwaysBusy?.url !== observation.url) {
    state.alwaysBusy = undefined;
  }
  // A page whose request was dropped may spin for ever.
  const isStranded = !state.approved && droppedStep(run);
  if (!isWorthWaiting(observation) || state.alwaysBusy || isStranded) {
    return observation;
  }
  await recordNote(run, observation, 'The page is busy.');

  const began = clock.elapsedMs;
  let changed = began;
  while (isWorthWaiting(observation)) {
    const { url, digest } = observation;
    const now = clock.elapsedMs;
    const isOverdue = now - changed >= PATIENCE_MS.unchanged || now - began >= PATIENCE_MS.changing;
    if (isOverdue && !run.trustsBusy(url)) {
      const lastAct = state.steps.findLast((step) => step.receipt.rung !== 0);
      state.alwaysBusy = { url, sinceLoad: lastAct?.before.url !== url };
      break;
    }
    signal.throwIfAborted();
    await context.page.nextChange(signal);
    observation = await observe(run);
    changed = observation.digest === digest ? changed : clock.elapsedMs;
  }
  return observation;
}

function isWorthWaiting({ busy, dialog }: Observation): boolean {
  return busy && !dialog;
}

/** A click that has only restyled its control may bring something up a moment later. */
export function mayStillReveal({ state, newestRow = 0 }: Run, page: Observation): boolean {
  const last = state.steps.at(-1);
  if (!last?.row || !did(last, 'CLICK') || last.once || isInput(last.row)) {
    return false;
  }
  const opens = hasState(last.row, 'collapsed') || last.row.facts.popup;
  return (
    (opens || last.before.text === page.text) && page.rows.every(({ idx }) => idx <= newestRow)
  );
}

/** An application draws its menus first. So far, this page has no title of its own, and no line that the last one had not. */
export function isShell({ state }: Run, page: Observation): boolean {
  const last = state.steps.at(-1);
  const isNew =
    last?.isLook && last.before.url !== page.url && last.before.title?.includes(page.title);
  return page.text.trim() === '' || (isNew === true && addedLines(last, page).length === 0);
}

/** A page that has just loaded may lack a control only because its content has yet to come. */
export async function contentArrived(run: Run, page: Observation, { problem }: Obstacle) {
  const isBlank = page.rows.length === 0 && page.text.trim() === '';
  const lacksControl = isProblem(problem, 'run.blocked/nothing-fits') && !page.dialog;
  return lacksControl && run.context.page.startedUp(isBlank, run.signal);
}
