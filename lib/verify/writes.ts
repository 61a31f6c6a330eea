import { says } from '../language/lexicon';
import { mentions } from '../language/terms';
import type { ObservedRow } from '../protocol/row';
import { isTextField, isTickable } from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import { mainWrites, type SentWrite, type Unsent } from '../protocol/writes';
import type { Evidence } from './evidence';

type Known = Pick<Evidence, 'task' | 'steps'>;

const sentBy = (step: StepRecord) => step.traffic?.sent ?? [];
const isAccepted = ({ outcome }: SentWrite) => outcome === 'accepted';
const pathOf = ({ method, url }: SentWrite) => `${method} ${url.replace(/\?.*/, '')}`;

/** A form that is sent again with a value mended replaces the first try. Another record does not. */
function mends(later: StepRecord, failed: StepRecord, { task, steps }: Known): boolean {
  const isEntry = (step: StepRecord) => did(step, 'TYPE_TEXT', 'SELECT');
  const between = steps.slice(steps.indexOf(failed) + 1, steps.indexOf(later)).filter(isEntry);
  const replaced = steps
    .slice(0, steps.indexOf(failed))
    .filter(
      (step) =>
        isEntry(step) &&
        between.some(({ row, value }) => row?.name === step.row?.name && value !== step.value),
    );
  const isSameControl =
    later.control !== undefined &&
    later.control.key === failed.control?.key &&
    later.control.item === failed.control.item;
  return isSameControl && !replaced.some(({ value }) => mentions(task.goal, value ?? ''));
}

function isMadeGood(write: SentWrite, step: StepRecord, known: Known): boolean {
  const later = known.steps.slice(known.steps.indexOf(step) + 1);
  if (write.incidental) {
    const saves = (each: SentWrite) =>
      isAccepted(each) && (!each.incidental || pathOf(each) === pathOf(write));
    const sets = did(step, 'SELECT') || (step.row !== undefined && isTickable(step.row));
    const isRefusedSetting = sets && /^(?:bad|pending)/.test(write.outcome);
    const mayBeTheSave = step.once || did(step, 'TYPE_TEXT') || isRefusedSetting;
    return !mayBeTheSave || [step, ...later].some((each) => sentBy(each).some(saves));
  }
  // The page may try again by itself, as after renewing a token.
  const own = sentBy(step);
  const isRetry = (each: SentWrite) => isAccepted(each) && each.key === write.key;
  const goesThrough = (each: SentWrite) => isAccepted(each) && pathOf(each) === pathOf(write);
  return (
    own.slice(own.indexOf(write)).some(isRetry) ||
    later.some(
      (each) =>
        sentBy(each).some(isRetry) || (sentBy(each).some(goesThrough) && mends(each, step, known)),
    )
  );
}

/** The first write of the run that the server did not take, or has yet to, and that nothing has made good. */
export function failedWrite(known: Known): { write: SentWrite; step: StepRecord } | undefined {
  return known.steps
    .filter(({ receipt, passed }) => receipt.rung !== 0 && !passed)
    .flatMap((step) => sentBy(step).map((write) => ({ write, step })))
    .find(({ write, step }) => !isAccepted(write) && !isMadeGood(write, step, known));
}

/** A filled form that was answered with a page which only asks for a password, whatever its address and words. */
export function sentToSignIn({ acts, observation }: Evidence): SentWrite | undefined {
  const isPassword = ({ facts }: ObservedRow) => facts.secret === 'password';
  const act = acts.findLast((each) => sentBy(each).length > 0);
  const isPosted =
    act?.row?.facts.form?.method === 'post' && act.receipt.effects.includes('navigation');
  const write = mainWrites(act?.traffic).find(
    ({ status, reloaded }) => isPosted || (reloaded && Number(status) >= 300),
  );
  const { fields = [] } = act?.before ?? {};
  const wasFilled =
    fields.some((row) => isTextField(row) && row.value !== '') && !fields.some(isPassword);
  const asked = observation.rows.filter(isTextField);
  const isSignIn =
    asked.length <= 2 &&
    (asked.filter(isPassword).length === 1 ||
      (says('signIn', observation.heading ?? '') && !says('signIn', act?.before.heading ?? '')));
  return write && wasFilled && isSignIn && act === acts.at(-1)
    ? { ...write, outcome: 'sign-in' }
    : undefined;
}

/** Requests that were dropped, while the page may still show what it expected of them. */
export function unsentWrites({ steps }: Known): Unsent[] | undefined {
  const isFresh = (step: StepRecord) =>
    step.receipt.effects.some((effect) => effect === 'navigation' || effect === 'tab') ||
    sentBy(step).some(isAccepted);
  return steps
    .slice(steps.findLastIndex(isFresh) + 1)
    .find(({ traffic, isLook }) => !isLook && traffic?.dropped.length)?.traffic?.dropped;
}
