/** Whether a write that the server answered with no error status was nonetheless not taken. */
import { contains } from '../language/lexicon';
import { partlySucceeds } from '../language/messages';
import { mentions, squeeze } from '../language/terms';
import { stepsOf } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { hasState, isTextField } from '../protocol/row-kinds';
import { addedLines, did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import type { Evidence } from './evidence';
import { bears } from './recorded-values';

const isRedirect = (status?: number | null) => Number(status) >= 300 && Number(status) < 400;

/** The fields that the run had filled when it sent them. A page never gives a secret back. */
function filledFields({ before }: StepRecord, { acts }: Evidence): ObservedRow[] {
  const wasSet = (field: ObservedRow) =>
    acts.some(({ row }) => row?.idx === field.idx && row.name === field.name);
  return (before.fields ?? []).filter(
    (field) => isTextField(field) && field.value !== '' && !field.facts.secret && wasSet(field),
  );
}

/** A form that holds its values after a good save too says nothing by holding them now. */
function staysWhenSaved(sender: StepRecord, isRedirected: boolean, evidence: Evidence): boolean {
  return evidence.task.plan.parts
    .flatMap((part) => stepsOf(part)[0]?.recorded ?? [])
    .filter((step) => did(sender, step.op) && bears(sender.row, step, evidence))
    .some(({ wrote, leaves }) => wrote && !leaves && (isRedirected || !isRedirect(wrote.status)));
}

/** The page has begun to list the values as a record, or says that something was done. */
function showsRecord(news: string[], filled: ObservedRow[], lang?: string): boolean {
  const values = [...new Set(filled.map(({ value }) => squeeze(value)))];
  const lists = (line: string) =>
    values[0] === squeeze(line) || values.filter((value) => mentions(line, value)).length > 1;
  return news.some((line) => lists(line) || partlySucceeds(line, lang));
}

/**
 * An error on the page is no evidence, since a site may store a record and then fail to mail it. The
 * same form must be there, and either be drawn anew with all its values, or hold some and fault one.
 */
export function wasFormRefused(writer: StepRecord, evidence: Evidence): boolean {
  const { acts, observation } = evidence;
  const [write, another] = mainWrites(writer.traffic).filter(({ status }) => Number(status) < 400);
  // Of several writes, one may have stored the record before the other was refused.
  if (!write || another || (write.outcome === 'accepted' && mainWrites(writer.traffic)[1])) {
    return false;
  }
  const sender = (did(writer, 'DIALOG') && acts[acts.indexOf(writer) - 1]) || writer;
  const filled = filledFields(sender, evidence);
  const now = filled.map((was) =>
    observation.rows.find(
      ({ name, value, facts }) =>
        name === was.name &&
        squeeze(value) === squeeze(was.value) &&
        facts.form?.submitName === was.facts.form?.submitName,
    ),
  );
  const isRedirected = isRedirect(write.status);
  // The stored record's own form has the same values, at another address.
  const isElsewhere = isRedirected && observation.url !== sender.before.url;
  const news = addedLines(sender, observation);
  const isGone = filled.length > 0 && !now.some(Boolean);
  if (isGone || isElsewhere || showsRecord(news, filled, observation.lang)) {
    return false;
  }
  const shouldHaveGone = filled.length > 0 && !staysWhenSaved(sender, isRedirected, evidence);
  // A form for the next record may keep some values of the last.
  const isDrawnAnew =
    !now.includes(undefined) &&
    (writer.receipt.effects.includes('navigation') ||
      now.every((field, at) => field?.idx !== filled[at]?.idx));
  const findsFault =
    now.some((field) => field && hasState(field, 'invalid')) ||
    [write.said ?? '', ...news].some((line) => contains('badValue', line));
  return write.outcome === 'bad-body' ? findsFault : shouldHaveGone && (isDrawnAnew || findsFault);
}
