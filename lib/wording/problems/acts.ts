import type { Caused, Entries } from './entry';

const CHOOSE_ROW = 'Choose the idx of a row in the latest snapshot.';

/** Why an act was not made, or did not work. "It" is the act's target. */
export const ACT_PROBLEMS = {
  'act.invalid-target/missing': (p: { operation: string }) => [
    `${p.operation} needs a target.`,
    CHOOSE_ROW,
  ],
  'act.invalid-target/no-focus': () => [
    'TYPE_TEXT has no target, and no field has the focus.',
    CHOOSE_ROW,
  ],
  'act.invalid-target/no-row': (p: { row: number }) => [`There is no row ${p.row}.`, CHOOSE_ROW],
  'act.invalid-target/no-drop-row': (p: { row: string }) => [
    `There is no row ${p.row} to drop on.`,
    CHOOSE_ROW,
  ],
  'act.invalid-target/container': () => [
    'It is filled by other controls, and a press would land on one of them.',
    'Name that one.',
  ],

  'act.unsupported-op/not-an-act': (p: { operation: string }) =>
    `${p.operation} is a decision of a run, not an act on the page.`,
  'act.unsupported-op/not-for-models': () => 'A model may not choose GO. It can click a link.',
  'act.unsupported-op/not-for-row': (p: {
    row: number;
    control: string;
    name: string;
    operation: string;
    takes: string[];
  }) =>
    `Row ${p.row} (${p.control} "${p.name}") does not take ${p.operation}. It takes: ${p.takes.join(', ') || 'nothing'}.`,
  'act.unsupported-op/across-frames': () => 'A row cannot be dragged into another frame.',
  'act.unsupported-op/not-focusable': () => [
    'It cannot take the keyboard focus.',
    'Press the key with no row.',
  ],

  'act.invalid-value/missing': (p: { operation: string; wanted: string }) =>
    `${p.operation} needs a value: ${p.wanted}.`,
  'act.invalid-value/needs': (p: { wanted: string }) => `It needs ${p.wanted}.`,
  'act.invalid-value/format': (p: { wanted: string }) => `It takes ${p.wanted}.`,
  'act.invalid-value/one-line': () => 'It holds one line, and the text has several.',
  'act.invalid-value/range': (p: { min: string | null; max: string | null; step?: string }) =>
    `It goes from ${p.min ?? 'any number'} to ${p.max ?? 'any number'}${p.step ? `, in steps of ${p.step}` : ''}.`,
  'act.invalid-value/file-type': (p: { accept: string }) => `It accepts only ${p.accept}.`,

  'act.stale/page-changed': () => 'The page has changed since the snapshot.',
  'act.stale/page-leaving': () => 'The tab is on its way to another page.',
  'act.stale/removed': () => 'It is no longer on the page.',
  'act.stale/hidden': () => 'It is no longer shown.',
  'act.stale/drop-place-removed': () => 'The place to drop on is no longer on the page.',
  'act.stale/toggled': (p: { isOn: boolean }) =>
    `It has been turned ${p.isOn ? 'on' : 'off'} since the snapshot.`,
  'act.stale/reworded': (p: { before: string; now: string }) =>
    `It read "${p.before}" and now reads "${p.now}".`,
  'act.stale/moved': () => 'It moved or changed just before the click, which was not made.',
  'act.stale/kept-moving': () => 'It kept moving from under the pointer, and was not dragged.',
  'act.stale/other-record': () => 'Its row now shows another record, so nothing was entered.',
  'act.stale/other-record-mid-click': () => [
    'Its row changed to another record as the button went down, so the click was stopped there.',
    'Look at the page before trying again.',
  ],
  'act.stale/text-changed': () => [
    'The box no longer holds the text that was typed.',
    'Type it again before sending.',
  ],

  'act.covered/by': (p: { cover: string }) => `It is covered by ${p.cover}.`,
  'act.covered/out-of-view': () => 'It cannot be scrolled into view.',

  'act.disabled/control': () => 'It is disabled.',
  'act.disabled/read-only': () => 'It is read-only.',
  'act.disabled/no-pointer': () => 'The page has turned off pointer input for it.',
  'act.disabled/option': (p: { label: string }) => `The option "${p.label}" is disabled.`,

  'act.no-effect/user-acted': () => [
    'The input was delivered, and you used the page before any effect of it was seen.',
    'Check whether it worked.',
  ],
  'act.no-effect/nothing-seen': () => 'The input was delivered, and nothing was seen to change.',
  'act.no-effect/not-retried': (p: Caused) => `It was not tried again. ${p.cause}`,
  'act.no-effect/opens-chooser': () => 'It opens a file chooser: use UPLOAD.',
  'act.no-effect/invalid-form': (p: { label: string; isEmpty: boolean; rule?: string }) =>
    `The form was not sent: "${p.label}" ${p.isEmpty ? 'is required' : 'is not valid'}. ${p.rule ?? ''}`,
  'act.no-effect/scroll-end': (p: { isDown: boolean }) =>
    `It is already at the ${p.isDown ? 'bottom' : 'top'}.`,
  'act.no-effect/no-history': () => 'There is no page to go back to.',
  'act.no-effect/drop-refused': () => 'The page does not take this drop.',
  'act.no-effect/nothing-moved': () => 'It was dragged there, and nothing was seen to move.',
  'act.no-effect/option-not-shown': (p: { label: string }) =>
    `"${p.label}" was chosen, but the list does not show it.`,
  'act.no-effect/no-file-input': () => 'There is no file input beside it.',
  'act.no-effect/file-not-taken': () => 'It opened no file chooser, and took no drop.',
  'act.no-effect/file-unconfirmed': () =>
    'The page left, or opened a dialog, before it was seen to take the file.',

  'act.text-rejected/too-long': (p: { most: number }) => `It takes at most ${p.most} characters.`,
  'act.text-rejected/focus-moved': () =>
    'The page moved the focus elsewhere, so the text was not typed.',
  'act.text-rejected/unconfirmed': () =>
    'The page left, or opened a dialog, before the text could be read back.',
  'act.text-rejected/not-kept': ({ held }: { held?: string }) => {
    const now = held === undefined ? '' : ` It holds ${held ? `"${held}"` : 'nothing'}.`;
    return `The page did not keep the text.${now}`;
  },

  'act.no-option/no-match': (p: { label: string; offered: string[]; hasMore: boolean }) => {
    const list = `${p.offered.map((each) => `"${each}"`).join(', ')}${p.hasMore ? '…' : '.'}`;
    const offer = p.offered.length === 0 ? 'It shows no options.' : `It offers ${list}`;
    return `No single option is called "${p.label}". ${offer}`;
  },

  'act.dialog-open/blocks-act': (p: { text: string }) => [
    `The dialog "${p.text}" is open.`,
    'Answer it with DIALOG first.',
  ],
  'act.dialog-open/froze-page': () => [
    'A dialog is open.',
    'Answer it first, with DIALOG accept or dismiss.',
  ],
  'act.dialog-open/unsaved-work': () => [
    'Your tab warns of unsaved work, so it was not left.',
    'Save it, or use a new tab.',
  ],
  'act.no-dialog/none-open': () => ['No dialog is open.', 'Take a snapshot to see the page.'],
} satisfies Entries;
