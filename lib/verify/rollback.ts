import { contains } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { squeeze } from '../language/terms';
import { holds } from '../language/values';
import { hasState, isTicked } from '../protocol/row-kinds';
import { addedLines, did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import { type Evidence, typedTexts } from './evidence';

/** "Saving…" and "Saved" come and go, and are no change to a record. */
function isPassing(text: string): boolean {
  return (
    /(?:…|\.\.\.)$/.test(text) || contains('loading', text) || meaningOfMessage(text).soundsGood
  );
}

function isTakenBack(act: StepRecord, evidence: Evidence): boolean {
  const { observation, acts } = evidence;
  const { firstChange, before, row } = act;
  const next = acts[acts.indexOf(act) + 1]?.before;
  const after = next ?? observation;
  if (after.url !== before.url || act.receipt.effects.includes('navigation')) {
    return false;
  }
  const now = (next?.fields ?? observation.rows).find(({ idx }) => idx === row?.idx);
  const hasStayed = did(act, 'CLICK') && row && now && isTicked(now) === isTicked(row);
  // Whatever the page then says, a real box that is as it was has not been set.
  if (hasStayed && row.facts.type === 'checkbox' && now.facts.rowText === row.facts.rowText) {
    return true;
  }
  const [was, is] = [squeeze(before.text), squeeze(after.text)];
  // A button may draw its own label anew.
  const added = firstChange?.added.filter((text) => !isPassing(text) && text !== row?.name) ?? [];
  const removed =
    firstChange?.removed.filter((text) => !isPassing(text) && was.includes(text)) ?? [];
  const isGone = (text: string) => is.split(text).length <= was.split(text).length;
  const isBack = (text: string) => is.split(text).length >= was.split(text).length;
  const news = addedLines(act, after);
  if (news.some((line) => meaningOfMessage(line).succeeds) || was.endsWith('…')) {
    return false;
  }
  // A name that is typed later, to confirm, was no change of this act's.
  const earlier = { ...evidence, acts: acts.slice(0, acts.indexOf(act) + 1) };
  const typed = typedTexts(earlier).filter((value) => added.some((text) => text.includes(value)));
  // The first change of a drawn list is its options, which go once one is chosen.
  if (did(act, 'SELECT') && now?.value && now.facts.tag !== 'select') {
    return (
      now.value === row?.value && !holds(now, now.value, act.value ?? '') && isGone(act.value ?? '')
    );
  }
  const wasToggled = act.receipt.effects.some(
    (effect) => effect === 'checked' || effect === 'attribute',
  );
  const isToggle = row && (hasState(row, 'pressed') || /checkbox|switch/.test(row.role));
  // A label that gave way to "Saving…" has rightly come back.
  const hasChanged =
    added.length > 0 ||
    (removed.some((text) => text !== row?.name) && firstChange?.added.length === 0);
  return (
    (typed.length > 0 && typed.every(isGone)) ||
    (hasChanged && news.length === 0 && added.every(isGone) && removed.every(isBack)) ||
    Boolean(isToggle && wasToggled && hasStayed)
  );
}

/** An act that wrote, and whose change the page showed at once and then took back. */
export function rolledBack(evidence: Evidence): StepRecord | undefined {
  const wrote = ({ once, traffic }: StepRecord) => once || mainWrites(traffic).length > 0;
  return evidence.acts.find(
    (act) => wrote(act) && !did(act, 'DIALOG') && isTakenBack(act, evidence),
  );
}
