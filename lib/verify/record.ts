/** What a run changed, in terms that a freshly loaded page can bear out. */
import { isSearchBox } from '../language/controls';
import { mentions, squeeze } from '../language/terms';
import { holds } from '../language/values';
import type { PageText } from '../protocol/page-driver';
import type { ObservedRow } from '../protocol/row';
import { isTickable, isTicked } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import type { Evidence } from './evidence';

export interface Page {
  observation: Observation;
  text: PageText;
}

/** Whether a fresh page has one part of the record. */
type Mark = (fresh: Page) => boolean;

/** A fresh page is the same view if it has this share of the lines. */
const SAME_VIEW = 0.8;

const isAccepted = (act: StepRecord) =>
  (act.once ? mainWrites(act.traffic) : (act.traffic?.sent ?? [])).some(
    ({ outcome }) => outcome === 'accepted',
  );
const keepsLocally = ({ receipt }: StepRecord) => receipt.effects.includes('storage');
const isTwin = (row: ObservedRow, other: ObservedRow) =>
  row.role === other.role && row.name === other.name && row.context === other.context;

/** It enters a part of a record: no search, and nothing of a sign-in. */
function isEntry(act: StepRecord): boolean {
  const { row } = act;
  const sets = did(act, 'TYPE_TEXT', 'SELECT') || (did(act, 'CLICK') && row && isTickable(row));
  return (
    !!sets &&
    !!row &&
    !isSearchBox(row) &&
    !row.facts.form?.search &&
    !row.facts.form?.secrets.includes('password')
  );
}

/** The act that saved the run's last change, unless something was entered or committed after it. */
export function lastSave({
  acts,
}: Pick<Evidence, 'acts'>): { act: StepRecord; isAccepted: boolean } | undefined {
  const act = acts.findLast((each) => each.once || isEntry(each) || isAccepted(each));
  const last = acts.at(-1);
  if (act && isAccepted(act)) {
    return { act, isAccepted: true };
  }
  return last && keepsLocally(last) ? { act: last, isAccepted: false } : undefined;
}

function entryMark(act: StepRecord, { acts }: Evidence): Mark {
  const { row, before } = act;
  const value = act.readBack ?? act.value ?? '';
  return ({ observation: { rows, alerts, url }, text }) => {
    const fields = rows.filter((each) => row && isTwin(each, row));
    if (row && isTickable(row)) {
      return fields.length > 0 && fields.every((each) => isTicked(each) !== isTicked(row));
    }
    const count = (within: string) => squeeze(within).split(squeeze(value)).length - 1;
    const wasThere = Math.max(count(before.text), count(acts[0]?.before.text ?? ''));
    // A notice, or an address that holds the value, may only echo it.
    const isEchoed = [...new URL(url).searchParams.values()].some((each) => mentions(each, value));
    const isListed = value !== '' && count(text.main) - count(alerts.join('\n')) > wasThere;
    return !isEchoed && (fields.some((each) => holds(each, each.value, value)) || isListed);
  };
}

/** With nothing entered, the record is what the save changed on its own page: a line gone, a control turned. */
function changeMarks(save: StepRecord, { acts, observation }: Evidence): Mark[] {
  const opener = acts
    .slice(0, acts.indexOf(save) + 1)
    .findLast(({ row, before }) => row && before.modal === undefined);
  const { row, before } = opener ?? save;
  const linesOf = (text: string) => text.split('\n').map(squeeze).filter(Boolean);
  const [was, is] = [linesOf(before.text), linesOf(observation.text)];
  const own = squeeze(row?.facts.rowText ?? row?.name ?? '');
  const gone = was.filter(
    (line) => !is.includes(line) && own !== '' && (own.includes(line) || line.includes(own)),
  );
  const isSameView = ({ text }: Observation) =>
    is.filter((line) => linesOf(text).includes(line)).length >= Math.floor(is.length * SAME_VIEW) &&
    text !== '';
  const now = observation.rows.find(({ idx }) => idx === row?.idx);
  const isTurned = row && now && isTicked(now) !== isTicked(row);
  if (before.url !== observation.url || (gone.length === 0 && !isTurned)) {
    return [];
  }
  return [
    ({ observation: fresh }) => fresh.url === observation.url && isSameView(fresh),
    ({ observation: fresh }) => !linesOf(fresh.text).some((line) => gone.includes(line)),
    ({ observation: { rows } }) =>
      !now ||
      !isTurned ||
      rows.some((each) => isTwin(each, now) && isTicked(each) === isTicked(now)),
  ];
}

/** Undefined when the run left nothing that a page could show. */
export function recordOf(save: StepRecord, evidence: Evidence): Mark | undefined {
  const entries = evidence.acts.filter(isEntry);
  const latest = entries.filter(
    (act) =>
      entries.findLast(({ row }) => row?.idx === act.row?.idx) === act ||
      evidence.acts.slice(evidence.acts.indexOf(act), evidence.acts.indexOf(save)).some(isAccepted),
  );
  const marks =
    latest.length > 0 ? latest.map((act) => entryMark(act, evidence)) : changeMarks(save, evidence);
  return marks.length > 0 ? (fresh) => marks.every((mark) => mark(fresh)) : undefined;
}
