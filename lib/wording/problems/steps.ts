import { type Caused, type Entries, figure } from './entry';

const LOOK_FIRST = 'Look at the page before you go on.';
const NEW_PICTURE = 'Take a screenshot, and give a point of that.';

/** What can go wrong in single steps alone. */
export const STEP_PROBLEMS = {
  'act.invalid-target/no-such-name': (p: { name: string; near: string[] }) => [
    `No row that takes this operation is named "${p.name}".`,
    p.near.length > 0
      ? `The nearest are: ${p.near.join('; ')}.`
      : 'Give the whole name of a row, or its idx as a number.',
  ],
  'act.invalid-target/several': (p: { name: string; count: number; rows: string[] }) => [
    `${p.count} rows are named "${p.name}", so none was chosen: ${p.rows.join('; ')}.`,
    'Give the idx of one, or add `in` with words of its context, or its `role`.',
  ],
  'act.write-failed/refused': (p: Caused) => [`The act was made, but ${p.cause}`, LOOK_FIRST],
  'act.write-failed/page-says': (p: { text: string }) => [
    `The act was made, and the page now shows an error: "${p.text}"`,
    LOOK_FIRST,
  ],
  'act.stale/other-site': (p: { site: string }) => [
    `The steps before led to another site, ${p.site}.`,
    LOOK_FIRST,
  ],
  'run.interrupted/steps': () => [
    'The extension restarted, so the steps from this one on were not made.',
    LOOK_FIRST,
  ],
  'run.max-wall/steps': () => [
    'The call ran out of time, so the steps from this one on were not made.',
    'Send those in another call.',
  ],
  'note/steps-made': (p: Caused & { made: number }) => [
    p.cause,
    `Steps made before that: ${p.made}. The next may have been made too, so look before you repeat any.`,
  ],
  'act.unsupported-op/single-step': (p: { operation: string }) =>
    `${p.operation} is for single steps, and cannot be a step of a run.`,

  'act.invalid-value/point': (p: { width: number; height: number }) =>
    `It needs x,y within the screenshot, which is ${p.width} by ${p.height}.`,
  'act.stale/no-screenshot': () => ['This page has had no screenshot.', NEW_PICTURE],
  'act.stale/point': () => ['What is at that point has changed since the screenshot.', NEW_PICTURE],
  'act.covered/unread-frame': () => 'That point is in a frame that cannot be read.',
  'act.no-effect/no-forward': () => 'There is no page to go forward to.',
  'act.unsupported-op/reload-form': () => [
    'This page may be the answer to a form, and reloading it could send that again.',
    'Open its address instead.',
  ],
  'act.unsupported-op/reload-act': () => [
    "An act was made by loading this page's address, and reloading it could make that act again.",
    'Open another page to see the result.',
  ],
  'act.unsupported-op/history-act': () => [
    'That could lead to an address which acts when it is loaded, and so make its act again.',
    'Open the page that you want by its own address.',
  ],
  'tab.not-found/not-own': (p: { tab: string; own: string[] }) =>
    `"${p.tab}" is not a tab of this session. Its tabs are ${p.own.join(', ')}.`,
  'act.tool-failed/threw': (p: { said: string }) => [
    `The page's tool was called, and failed: "${p.said}"`,
    'It may have done part of its work. Look before you call it again.',
  ],
  'act.tool-failed/silent': (p: { seconds: number }) => [
    `The page's tool was called, and has not answered in ${p.seconds} s.`,
    'It may yet do its work. Look before you call it again.',
  ],

  'page.wait-timeout/unmet': (p: { seconds: number; unmet: string[] }) => [
    `After ${p.seconds} s, ${p.unmet.join(', and ')}.`,
    'Take a snapshot to see the page, or wait again.',
  ],
  'args.invalid/nothing-to-wait-for': () =>
    'Say what to wait for: a text to come, a text to go, or a part of the address.',
  'args.invalid/diff-and-find': () => 'A diff is of the whole page, so it cannot go with `find`.',
  'args.invalid/op-or-steps': () => 'Give either one operation or a list of steps.',
  'args.invalid/no-such-tool': (p: { name: string; tools: string[] }) =>
    `There is no tool "${p.name}". There are: ${p.tools.join(', ')}.`,
  'args.invalid/two-targets': () => '`target` and `idx` both name the row, so give one of them.',
  'args.invalid/steps': (p: { fault: string }) => [
    `The steps cannot be read. ${p.fault}`,
    'Give a list such as [{"op":"CLICK","target":"Save"}].',
  ],
  'gate.needs-approval/spent': () => [
    'That question was answered before, so nothing more was done.',
    LOOK_FIRST,
  ],
  'args.invalid/step': (p: { step: number; fault: string }) =>
    `Step ${p.step} ${p.fault}. No step was made.`,
  'args.too-large/steps': (p: { length: number }) => [
    `The steps hold ${figure(p.length)} characters, which is too many for one call.`,
    'Divide them among several.',
  ],
  'gate.secret/picture': () => [
    'The page shows a secret in a place where it cannot be hidden, so no picture was taken.',
    'Read the page instead.',
  ],
} satisfies Entries;
