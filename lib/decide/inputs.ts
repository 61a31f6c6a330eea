import type { Escalation } from '../protocol/question';
import type { Task } from '../protocol/task';

/** What the user gave a run to work with, for whoever decides from outside. */
export function inputsOf(task: Task): Escalation['inputs'] {
  const { vars, secretNames } = task;
  const text = task.text ?? (task.isQuestion ? task.goal : undefined);
  const files = fileLabels(task.files);
  const count = Object.keys(vars).length + secretNames.length + files.length;
  return text === undefined && count === 0
    ? undefined
    : { text, vars, secret_names: secretNames, files };
}

/** A path tells of the user's disk, so it is shown only where two files have one name. */
export function fileLabels(paths: string[]): string[] {
  const names = paths.map((path) => path.split(/[\\/]/).at(-1) ?? path);
  return new Set(names).size === names.length ? names : paths;
}
