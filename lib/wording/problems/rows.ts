import { type Caused, type Entries, figure } from './entry';

type Row = { file: string; line: number };
type Cell = Row & { column: string };

export const rowsOf = (count: number) => `${figure(count)} ${count === 1 ? 'row' : 'rows'}`;

const GO_ON = {
  terminal: 'The same command goes on from there.',
  pages: 'Press Go on when you are ready.',
  mcp: 'The same call goes on from there.',
};
const AS_IS = {
  terminal: 'If it is meant so, add --as-is.',
  pages: 'If it is meant so, choose to take the rows as they are.',
  mcp: 'If it is meant so, set `as_is`.',
};

export const ROW_PROBLEMS = {
  'args.file/no-rows': (p: { file: string }) => `${p.file}: there are no rows below the header.`,
  'args.file/too-many-rows': (p: { file: string; most: number }) => [
    `${p.file}: it has more than ${rowsOf(p.most)}.`,
    'Split it.',
  ],
  'args.file/missing-columns': (p: { file: string; names: string[]; columns: string[] }) => [
    `${p.file}: no column is headed ${p.names.map((name) => `"${name}"`).join(' or ')}. Its columns are: ${p.columns.join(', ')}.`,
    {
      terminal: 'Rename a header, or give --column NAME=HEADER, or --var NAME=VALUE for all rows.',
      pages: 'Choose the column for each value.',
      mcp: 'Name the header in `columns`, or give one value for all rows in `vars`.',
    },
  ],
  'args.invalid/column-and-value': (p: { file: string; name: string }) => [
    `${p.file} has a column for "${p.name}", and one value was given for all rows too.`,
    'Leave one of them out.',
  ],
  'args.invalid/not-a-variable': (p: { name: string; names: string[] }) =>
    `The flow has no variable "${p.name}". It has: ${p.names.join(', ')}.`,
  'args.invalid/takes-no-rows': () => [
    'No variable of the flow is left for the rows to fill, so every row would do the same.',
    'Make one of its values a variable.',
  ],
  'args.file/cell-error': (p: Cell & { value: string }) => [
    `${p.file}: line ${p.line} has the spreadsheet error ${p.value} under "${p.column}".`,
    'Mend the cell.',
  ],
  'args.file/cell-controls': (p: Cell) => [
    `${p.file}: line ${p.line} has control characters under "${p.column}".`,
    'Type the value again.',
  ],
  'args.file/cell-names-nothing': (p: Cell) => [
    `${p.file}: line ${p.line} is empty under "${p.column}", which the flow cannot do without.`,
    'Fill the cell, or delete the row.',
  ],
  'args.file/cell-not-yes-or-no': (p: Cell & { value: string }) => [
    `${p.file}: line ${p.line} has "${p.value}" under "${p.column}", which sets a box.`,
    'Write yes or no.',
  ],
  'args.file/cell-file-not-given': (p: Row & { path: string }) => [
    `${p.file}: line ${p.line} uploads "${p.path}", which is not the name or the path of just one given file.`,
    { terminal: 'Give it with --file.', pages: 'Choose it among the files.', mcp: '' },
  ],
  'args.file/row-too-long': (p: Row & { most: number }) =>
    `${p.file}: the values of line ${p.line} have more than ${figure(p.most)} characters.`,
  'args.file/doubtful-digits': (p: Cell & { value: string }) => [
    `${p.file}: line ${p.line} has ${p.value} under "${p.column}", which is how a spreadsheet shortens a long number. Format the column as text.`,
    AS_IS,
  ],
  'args.file/doubtful-row': (p: Row) => [
    `${p.file}: line ${p.line} is mostly empty, as a total or a note is. Delete it, or fill it.`,
    AS_IS,
  ],
  'args.file/doubtful-spelling': (p: Row & { was: string }) => [
    `${p.file}: line ${p.line} looks like a row that was entered before (${p.was}), though it, its address or the flow has changed since. Delete it, or it is entered twice.`,
    AS_IS,
  ],
  'note/more-bad-rows': (p: Caused & { lines: number[]; count: number }) =>
    `${p.cause} Also look at ${rowsOf(p.count)} more, at line ${p.lines.join(', ')}.`,
  'args.file/results-format': (p: { path: string }) => [
    `The results cannot go to ${p.path}.`,
    'Name a .csv or .xlsx file that is not the one with the rows.',
  ],
  'args.file/results': (p: Caused & { path: string }) => [
    `The results could not be written to ${p.path}: ${p.cause}`,
    'Close it, or choose another file. Rows that are done are not entered again.',
  ],
  'args.invalid/no-batch': () => 'That flow has not been run for any rows.',
  'args.invalid/nothing-to-rehearse': () => 'No row is left to enter.',
  'args.invalid/row-not-unknown': (p: { line: number }) =>
    `Line ${p.line} of the latest batch is not in doubt.`,
  'args.invalid/no-approval-asked': () => 'That batch is not waiting for this approval.',
  'session.busy/rows': (p: { flow: string }) => [
    `"${p.flow}" is already running for other rows.`,
    'Wait for that batch, or stop it.',
  ],
  'gate.needs-approval/rows': (p: { act: string; rows: number }) => [
    `${p.act} The same is to be done for ${rowsOf(p.rows)}.`,
    {
      terminal: 'Approve it at a terminal or in the side panel, or add --allow-destructive.',
      pages: 'Press Go on to be asked again.',
      mcp: "Ask the user to go on from the flow's page in the side panel, and approve it there.",
    },
  ],
  'run.blocked/rows-failing': (p: { count: number }) => [
    `${p.count} rows in a row did not go through, so the rest were not tried.`,
    GO_ON,
  ],
  'run.stopped/rows': () => ['It was stopped.', GO_ON],
  'run.interrupted/rows': () => ['The browser stopped while it ran.', GO_ON],
  'note/rows-wait': (p: Caused) => [p.cause, GO_ON],
  'run.in-doubt/row': (p: Caused) => `${p.cause} The row may have been entered.`,
  'run.in-doubt/row-unrecorded': () =>
    'Its run was cut off and has been deleted from the history. The row may have been entered.',
  'args.invalid/cron': (p: Caused & { cron: string }) => [
    `"${p.cron}" is not a schedule: ${p.cause}.`,
    'Give minute, hour, day, month and weekday, as in "0 9 * * 1-5".',
  ],
  'gate.read-only/schedule': () => 'This server may not write, so it cannot change a schedule.',
  'args.invalid/schedule-needs-caller': () =>
    'That flow needs a secret or a file. Those are never stored, so it cannot run by itself.',
} satisfies Entries;
