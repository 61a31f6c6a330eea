import type { PageOp } from '../protocol/ops';
import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';

/** These leave a page's data as it is, however often they are made. */
export const ONLY_LOOKS: ReadonlySet<string> = new Set(['HOVER', 'SCROLL_UP', 'SCROLL_DOWN']);

/** A decision with its rows looked up: what the gates judge. It holds no secret. */
export interface Intent {
  op: PageOp;
  /** For a PRESS with no target, the row that has the keyboard. */
  row?: ObservedRow;
  dropOn?: ObservedRow;
  value: string | null;
  observation: Observation;
}

export interface Consequence {
  kind: 'none' | 'commit' | 'irreversible';
  /** It gets one activation. True of more than commits: any submit of a POST form, for one. */
  once: boolean;
  /** The words that it was judged by. */
  label: string;
  /** The control that is activated: for Enter in a field, the form's button. */
  control?: ObservedRow;
  submits?: boolean;
}
