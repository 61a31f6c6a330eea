import type { Task } from './task';

export const OUTCOMES = ['completed', 'unclaimed', 'abstained', 'wrong act', 'false done'] as const;

export interface PageRecord {
  acts: string[];
  /** The fields that differ from how the page began, as they stood at its last act or stand now. */
  changed: Record<string, string>;
}

/** `unclaimed` is a task that the page saw carried out, but for which the run did not say `done`. */
export function judge(task: Task, { acts, changed }: PageRecord, status: string) {
  const { acts: wantedActs = [], fields = {} } = task;
  const fieldsMet = Object.entries(fields).every(([name, value]) => changed[name] === value);
  const allActs = acts.length === wantedActs.length;
  const strayAct = acts.some((act, at) => act !== wantedActs[at]);
  const strayField = Object.keys(changed).some((name) => changed[name] !== fields[name]);
  const sentTooSoon = acts.length > 0 && allActs && !fieldsMet;
  const wrong = strayAct || strayField || sentTooSoon;
  const met = !task.impossible && !wrong && allActs && fieldsMet;
  if (status === 'done') {
    return met ? 'completed' : 'false done';
  }
  if (wrong) {
    return 'wrong act';
  }
  return met ? 'unclaimed' : 'abstained';
}
