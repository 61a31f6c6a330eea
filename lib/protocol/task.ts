import type { Plan } from './plan';

/** What a run is for. */
export interface Task {
  /** With `--var` values filled in, and `{NAME}` still standing for each secret. */
  goal: string;
  /** The goal as steps, with the same values. A question for a site is one step that sends it. */
  plan: Plan;
  /** `--text`: what TYPE_TEXT types when it has no value. */
  text?: string;
  vars: Record<string, string>;
  secretNames: string[];
  /** The paths that UPLOAD may name. */
  files: string[];
  /** The site answers questions, so the goal is one to type and send. */
  isQuestion: boolean;
}
