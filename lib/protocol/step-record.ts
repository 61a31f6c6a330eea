import type { Seen } from './frame';
import type { Receipt } from './receipt';
import type { ObservedRow } from './row';
import { hasState, isInput } from './row-kinds';
import type { SentWrite, Traffic } from './writes';

/** Names a control across reloads, and alike whether it was clicked or reached by Enter. */
export interface ControlMark {
  key: string;
  idx: number;
  /** The text of its row, where only that tells it from its twins. */
  item?: string;
}

/** A step as the deciders, the gates and the DONE check remember it. Plain data, with no secret. */
export interface StepRecord {
  receipt: Receipt;
  /** The decision's value, with `{NAME}` still standing for a secret. */
  value: string | null;
  /** The target before the act; for a PRESS with none, the row that had the keyboard. */
  row?: ObservedRow;
  dropOn?: ObservedRow;
  readBack?: string;
  /** Its writes, as last heard of. */
  traffic?: Traffic;
  /** The run has stopped waiting for their replies. */
  isOverdue?: boolean;
  firstChange?: Seen['firstChange'];
  /** It committed, or was irreversible. */
  once: boolean;
  /** Its outcome is unknown, and the user has said to go on without repeating it. */
  passed?: boolean;
  /** What it activated, where that must not happen twice. */
  control?: ControlMark;
  /** The page that the decision was made on. */
  before: {
    url: string;
    title?: string;
    heading?: string;
    text: string;
    alerts: string[];
    modal?: string;
    digest: string;
    /** Its fields and boxes, which the act may take off the page. */
    fields?: ObservedRow[];
    /** The names of the buttons that could be pressed, outside any table. */
    buttons?: string[];
    /** The target's place, from 1, in each series that it may be counted in, and that one's length if known. */
    positions?: { place: number; of?: number }[];
  };
  /** The `subjectOf` the step that a person said this act makes. Empty if it makes none. */
  chosenFor?: string;
  /** It only looked for something on another page. */
  isLook?: boolean;
  /** The decider's note to itself. The DONE check does not read it. */
  memo?: string;
}

/** Each promise resolves only once the record is durable. */
export interface ReceiptWriter {
  add(receipt: Receipt, record?: StepRecord): Promise<number>;
  complete(key: number, receipt: Receipt, record?: StepRecord): Promise<void>;
  /** The outcome goes to the disk with the next intent, or after a moment, or at `flush`. */
  completeSoon?(key: number, record: StepRecord): void;
  flush?(): Promise<unknown>;
}

export function did(act: StepRecord | undefined, ...ops: Receipt['op'][]): boolean {
  return act !== undefined && ops.includes(act.receipt.op);
}

/** The step may have changed the page. Rung 0 is proof that it did not. */
export function reachedPage({ receipt }: StepRecord): boolean {
  if (receipt.op === 'DONE' || receipt.op === 'BLOCKED') {
    return false;
  }
  return (
    /^(?:ok|no_effect|unknown)$/.test(receipt.result) ||
    (receipt.result === 'error' && receipt.rung !== 0)
  );
}

/** The steps that were sent to the page, whatever came of them. */
export function actsOf(steps: readonly StepRecord[]): StepRecord[] {
  return steps.filter((step) => step.receipt.op !== 'WAIT' && reachedPage(step));
}

/** The lines of a page's text that were not there before an act. */
export function addedLines({ before }: StepRecord, { text }: { text: string }): string[] {
  const old = new Set(before.text.split('\n'));
  return text.split('\n').filter((line) => !old.has(line));
}

/** The writes that may have saved a field as it was set. Others only happened to leave at that moment. */
export function autosavesOf(entry: StepRecord): SentWrite[] {
  const { row, traffic } = entry;
  const isText = did(entry, 'TYPE_TEXT') && row && !row.facts.secret;
  return (traffic?.sent ?? []).filter(({ carried, namesOnlyPage }) =>
    isText && carried ? (carried[row.idx] ?? 'old') !== 'old' : !namesOnlyPage,
  );
}

export function sinceLastLook(acts: StepRecord[]): StepRecord[] {
  return acts.slice(acts.findLastIndex(({ isLook }) => isLook) + 1);
}

/** Setting a field on this page enabled the button, or brought it up. */
export function cameWithEntry(button: ObservedRow, acts: StepRecord[]): boolean {
  const { url, modal } = acts.at(-1)?.before ?? {};
  const lacked = ({ row, before }: StepRecord) =>
    row &&
    isInput(row) &&
    before.url === url &&
    before.modal === modal &&
    before.buttons?.includes(button.name) === false;
  return !hasState(button, 'disabled') && sinceLastLook(acts).some(lacked);
}

/** The last act that gave a field, a box or a list its value. A look's search is none. */
export function lastEntry(acts: StepRecord[]): StepRecord | undefined {
  return acts.findLast(
    ({ row, isLook }) =>
      row && !isLook && (isInput(row) || row.role === 'option' || row.facts.popup),
  );
}
