import type { Receipt } from './receipt';
import type { ObservedRow } from './row';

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
  /** It committed, or was irreversible. */
  once: boolean;
  /** Its outcome is unknown, and the user has said to go on without repeating it. */
  passed?: boolean;
  /** What it activated, where that must not happen twice. */
  control?: ControlMark;
  /** The page that the decision was made on. */
  before: {
    url: string;
    text: string;
    alerts: string[];
    modal?: string;
    digest: string;
    /** Its fields and boxes, which the act may take off the page. */
    fields?: ObservedRow[];
  };
  /** The decider's note to itself. The DONE check does not read it. */
  memo?: string;
}
