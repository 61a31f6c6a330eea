import type { RowOutcome } from '../protocol/batch';
import { headerKey, type Table } from '../sheet/table';
import type { Edge } from '../wording/problems/entry';
import { wordProblem } from '../wording/word-problem';

export function reasonOf({ failure }: Pick<RowOutcome, 'failure'>, edge: Edge): string {
  return wordProblem(edge, failure?.problem) ?? failure?.message ?? '';
}

/** The input, and beside each row its status, proof, reason, the values read and its run's id. */
export function resultLines(table: Table, outcomes: RowOutcome[], edge: Edge): string[][] {
  const read = [...new Set(outcomes.flatMap(({ values = {} }) => Object.keys(values)))];
  const header = [...table.columns];
  for (let name of ['status', 'proof', 'reason', ...read, 'run_id']) {
    while (header.some((taken) => headerKey(taken) === headerKey(name))) {
      name = `jevw_${name}`;
    }
    header.push(name);
  }
  const lines = table.rows.map(({ cells }, at) => {
    const outcome = outcomes[at] ?? { status: 'left' };
    const { status, proof = '', values, run_id = '' } = outcome;
    const found = read.map((name) => values?.[name] ?? '');
    return [...cells, status, proof, reasonOf(outcome, edge), ...found, run_id];
  });
  return [header, ...lines];
}

/** `people.xlsx` gives `people.results.xlsx`. Any other format gives CSV. */
export function resultsName(file: string): string {
  return `${file.replace(/\.\w+$/, '')}.results.${/\.xlsx$/i.test(file) ? 'xlsx' : 'csv'}`;
}
