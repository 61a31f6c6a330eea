import type { Hands } from '../../e2e/flows/support/recording';
import type { Facts } from '../apps/app';

/** A chore that is recorded once by real input, and then run with other values. */
export interface Job {
  id: string;
  /** The path at which it starts. */
  at: string;
  show(hands: Hands): Promise<void>;
  /** For each value that was shown, the one to run it with. Each must have become a variable, and no other. */
  values: Record<string, string>;
  /** The facts that the run must change, by the end of their keys. */
  stores: Record<string, Facts[string] | RegExp>;
  /** Changes to `values` that the application turns down. */
  refused?: Record<string, string>;
  /** Its answer to those would also fit a record that was stored, so they must end in doubt. */
  isRefusalUnclear?: boolean;
}
