import { outcomeOf } from '../../batch/entry';
import { fillVariables } from '../../language/variables';
import type { Params } from '../../protocol/requests';
import { findFile } from '../../step/limits';
import { ProblemError } from '../../wording/word-problem';
import type { OpenRows } from './open-rows';

/** Throws for the first row still to be entered that names a file which was not given. */
export function checkFiles({ flow, rows, journal }: OpenRows, given: Params<'run_rows'>): void {
  const uploads = flow.steps.filter(({ op }) => op === 'UPLOAD');
  const open = rows.filter(({ key }) => /left|failed/.test(outcomeOf(journal.get(key)).status));
  for (const { line, vars } of open) {
    const path = uploads
      .map(({ value = '' }) => fillVariables(value, { ...vars, ...flow.constants }))
      .find((each) => each !== '' && !findFile(each, given.files));
    if (path !== undefined) {
      throw new ProblemError('args.file/cell-file-not-given', {
        file: given.file_name,
        line,
        path,
      });
    }
  }
}
