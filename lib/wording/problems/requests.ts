import { LIMITS, MIB } from '../../protocol/limits';
import { type Caused, type Entries, figure } from './entry';

const SAVE_AGAIN = "Save them again on the extension's options page.";

/** What is wrong with a request, or with the settings that it needs. */
export const REQUEST_PROBLEMS = {
  'args.goal/empty': () => [
    'The goal is empty.',
    {
      terminal: 'Say what to do: --goal "click Sign in".',
      pages: 'Say what jevw should do.',
      mcp: 'Say what to do in `goal`, such as "click Sign in".',
    },
  ],
  'args.goal/too-long': () => [
    `The goal, with its variables, is longer than ${figure(LIMITS.goalCharacters)} characters.`,
    longText('Split it.'),
  ],
  'args.goal/unknown-variable': ({ name, given }: { name: string; given: string[] }) => [
    `{${name}} has no value.${given.length > 0 ? ` Given: ${given.join(', ')}.` : ''}`,
    {
      terminal: `Give it one with --var ${name}=VALUE or --secret ${name}. To type the braces themselves, give --var '${name}={${name}}'.`,
      pages: 'Write its value into the goal.',
      mcp: `Give it one in \`vars\`. To type the braces themselves, give it the value "{${name}}".`,
    },
  ],
  'args.url/empty': () => ['The address is empty.', 'Give one such as example.com.'],
  'args.url/invalid': (p: { url: string }) => [
    `"${p.url}" is not a web address.`,
    'Give a URL such as https://example.com/page.',
  ],

  'args.too-large/variables': (p: { length: number }) => [
    tooLong('The variables have', p.length, LIMITS.goalCharacters),
    longText('Shorten them.'),
  ],
  'args.too-large/text': (p: { length: number }) => [
    tooLong('The text has', p.length, LIMITS.textCharacters),
    'Upload a file.',
  ],
  'args.too-large/secret': (p: { name: string; length: number }) => [
    tooLong(`The secret ${p.name} has`, p.length, LIMITS.secretCharacters),
    'Upload a file.',
  ],
  'args.too-large/request': () => [
    `The request is larger than ${LIMITS.requestCharacters / MIB} MiB.`,
    'Send less at a time.',
  ],
  'reply.too-large/limit': () => [
    `The reply is larger than the ${LIMITS.replyBytes / MIB} MiB that Chrome lets an extension send.`,
    'Ask for less at a time.',
  ],
  'args.file/too-large': (p: { count: number; bytes: number }) => [
    `The files are too large or too many: ${p.count} of ${figure(p.bytes)} bytes, and the limit is ${LIMITS.files} files and ${LIMITS.fileBytes / MIB} MiB in all.`,
    'Upload them in several runs.',
  ],
  'args.file/not-uploadable': (p: Caused & { path: string }) => [
    `"${p.path}" cannot be uploaded (${p.cause}).`,
    `Name a readable file of at most ${LIMITS.fileBytes / MIB} MiB.`,
  ],

  'args.invalid/no-such-part': (p: { page: number; pages: number }) =>
    `There is no page ${p.page}: the text has ${p.pages}.`,
  'args.invalid/no-such-method': (p: { name: string }) => [
    `The extension has no method "${p.name}".`,
    'If the extension and jevw differ in version, run `jevw setup`.',
  ],
  'args.invalid/params': (p: { name: string; faults: string[] }) =>
    `Bad arguments for ${p.name}. ${p.faults.join('; ')}.`,
  'args.invalid/pages-only': () => "Only the extension's own pages can ask for that.",
  'args.invalid/browser-name': () => [
    'A name has up to 40 letters, digits, dots and dashes, and is not "launched".',
    'Try one such as work.',
  ],
  'args.invalid/no-such-site': (p: { site: string; sites: string[] }) => [
    `There is no site "${p.site}".`,
    `Use one of: ${p.sites.join(', ')}.`,
  ],
  'args.invalid/not-a-site': (p: { entry: string }) => [
    `"${p.entry}" is not a site.`,
    'Write one such as example.com, or paste its address.',
  ],
  'run.not-found/no-receipts-yet': () => 'There are no receipts to download: no step was taken.',
  'session.busy/delete': () => ['A run that is in progress cannot be deleted.', 'Stop it.'],
  'gate.needs-approval/not-a-person': () => [
    'Only a person can answer this question.',
    'Answer it at the terminal that started the run, or in the popup.',
  ],
  'args.invalid/not-asking': () => [
    'That run is not waiting for an answer.',
    '`poll` tells how it stands.',
  ],
  'run.not-found/not-started-here': (p: { runId: string }) =>
    `This server started no run "${p.runId}".`,

  'settings.unreadable/version': () => [
    'The stored settings are of another version of jevw.',
    SAVE_AGAIN,
  ],
  'settings.unreadable/damaged': (p: { part: string }) => [
    `The stored settings are damaged (${p.part}).`,
    SAVE_AGAIN,
  ],
} satisfies Entries;

function tooLong(subject: string, length: number, most: number): string {
  return `${subject} ${figure(length)} characters, and the limit is ${figure(most)}.`;
}

function longText(cure: string) {
  return {
    terminal: `${cure} Pass a long text to type with --text.`,
    pages: cure,
    mcp: `${cure} Type a long text with \`act\`.`,
  };
}
