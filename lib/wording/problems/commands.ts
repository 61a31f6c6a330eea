import { OPS } from '../../protocol/ops';
import type { Caused, Entries } from './entry';

export interface FileFault extends Caused {
  path: string;
}

const CHOOSE_PLACE = 'Choose a place that you can write to.';

/** Only the commands raise these, so they are worded for a terminal alone. */
export const COMMAND_PROBLEMS = {
  'args.invalid/usage': (p: Caused) => [p.cause, 'Add --help for usage.'],
  'args.invalid/unknown-op': (p: { name: string }) => [
    `"${p.name}" is no operation.`,
    `Use one of ${OPS.join(', ')}.`,
  ],
  'args.invalid/row-missing': (p: { operation: string }) =>
    `${p.operation} needs a row's number, as \`jevw snapshot\` lists it.`,
  'args.invalid/row-unwanted': (p: { operation: string }) => [
    `${p.operation} takes no row.`,
    'Leave the number out.',
  ],
  'args.invalid/value-missing': (p: { operation: string; wanted: string }) =>
    `${p.operation} needs --value with ${p.wanted}.`,
  'args.invalid/escaler-input': (p: { field?: string }) => [
    `Expected an escalation payload on stdin, as JSON${p.field ? ` with a valid "${p.field}"` : ''}.`,
    'Use it as: jevw run --escalate-cmd "jevw escaler".',
  ],
  'args.invalid/rename-launched': () => [
    'The launched browser keeps its name.',
    'Name one of your own, with --browser.',
  ],
  'args.invalid/name-taken': (p: { name: string }) => [
    `Another browser is named "${p.name}".`,
    'Choose another name.',
  ],
  'args.invalid/flow-file': (p: FileFault) => [
    `${p.path} cannot be imported: ${p.cause}.`,
    'Give a file that `jevw flows export` wrote.',
  ],
  'args.invalid/threshold': (p: { given: string; names: string[] }) => [
    `--threshold takes NAME=VALUE, with a value from 0 to 1, and "${p.given}" is not that.`,
    `The names are: ${p.names.join(', ')}.`,
  ],
  'args.invalid/variable': (p: { given: string }) =>
    `--var takes NAME=VALUE, and "${p.given}" is not that.`,
  'args.invalid/secret-name': () =>
    '--secret takes the name of an environment variable, never its value: PW=… jevw run --secret PW',
  'args.invalid/secret-unset': (p: { name: string }) =>
    `--secret ${p.name}: set ${p.name} in the environment first.`,
  'args.invalid/headless': () => ['--headless applies to a launched browser.', 'Add --launch.'],
  'args.url/no-start': () =>
    'Say where to start: --url URL, --tab ID or --tab active, or a --session that has a tab.',

  'args.file/upload-folder': (p: { path: string }) =>
    `--allow-upload takes a folder, and "${p.path}" is not one.`,
  'args.file/screenshot': (p: FileFault) => [
    `${p.path} cannot be written (${p.cause}).`,
    'Name a file in a folder that you can write to.',
  ],
  'args.file/report': (p: FileFault) => [
    `The report cannot be written to ${p.path} (${p.cause}).`,
    CHOOSE_PLACE,
  ],
  'receipt.write-failed/file': (p: FileFault & { hasBegun: boolean }) => [
    `Receipts cannot be written to ${p.path} (${p.cause}).`,
    p.hasBegun
      ? '`jevw receipts` shows the steps that were taken.'
      : `Nothing was done. ${CHOOSE_PLACE}`,
  ],

  'run.not-found/no-receipts': (p: { runId: string }) => [
    `This browser has no receipts of "${p.runId}".`,
    '`jevw receipts` prints those of every run.',
  ],
  'run.stopped/interrupted': () => [
    'Interrupted.',
    'The act may have happened: see `jevw receipts`.',
  ],
} satisfies Entries;
