import type { Receipt } from '../protocol/receipt';
import type { ObservedRow } from '../protocol/row';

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
  /** Equal for two activations of the same committing control. */
  control?: string;
  /** The page that the decision was made on. */
  before: { url: string; text: string; alerts: string[]; modal?: string; digest: string };
  /** The decider's note to itself. The DONE check does not read it. */
  memo?: string;
}
