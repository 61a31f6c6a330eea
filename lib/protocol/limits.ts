import { JevwError } from './errors';

export const MIB = 2 ** 20;

/** docs/limits.md states each of these. */
export const LIMITS = {
  /** With its variables filled in. It also bounds all variables together. */
  goalCharacters: 10_000,
  /** `--text`, and the value of a single step. */
  textCharacters: 1_000_000,
  /** Every text that is read is searched for a secret's echoes. */
  secretCharacters: 1024,
  /** All the files of a request. As base64 they fit in a request with room to spare. */
  fileBytes: 32 * MIB,
  files: 100,
  requestCharacters: 48 * MIB,
  /** Chrome's own limit on a message from an extension. */
  replyBytes: 64 * MIB,
  runs: 8,
  queuedRuns: 64,
  finishedSessions: 16,
} as const;

/** The parts of any method's parameters that have a limit. */
export interface Limited {
  goal?: string;
  vars?: Record<string, string>;
  secrets?: Record<string, string>;
  text?: string;
  value?: string;
  file?: { base64: string };
  files?: { base64: string }[];
}

export function checkLimits(params: Limited): void {
  const { goal = '', vars = {}, secrets = {}, text, value, file, files = [] } = params;
  const longText = 'Pass a long text to type with --text.';
  const most = LIMITS.goalCharacters;
  if (goal.length > most || filledLength(goal, vars) > most) {
    const message = `The goal, with its variables, is longer than ${figure(most)} characters.`;
    throw new JevwError('args.goal', `${message} Split it. ${longText}`);
  }
  refuseAbove(most, sum(Object.values(vars).map(lengthOf)), 'The variables have', longText);
  refuseAbove(LIMITS.textCharacters, lengthOf(text ?? value), 'The text has', 'Upload a file.');
  for (const [name, secret] of Object.entries(secrets)) {
    refuseAbove(LIMITS.secretCharacters, secret.length, `The secret ${name} has`, 'Upload a file.');
  }
  checkFileSizes([...files, ...(file ? [file] : [])].map(({ base64 }) => decodedBytes(base64)));
}

export function checkFileSizes(sizes: number[]): void {
  if (sizes.length > LIMITS.files || sum(sizes) > LIMITS.fileBytes) {
    const limit = `${LIMITS.files} files and ${LIMITS.fileBytes / MIB} MiB in all`;
    const given = `${sizes.length} of ${figure(sum(sizes))} bytes`;
    throw new JevwError(
      'args.file',
      `The files are too large or too many: ${given}, and the limit is ${limit}. Upload them in several runs.`,
    );
  }
}

export function requestTooLarge(): JevwError {
  return new JevwError(
    'args.too-large',
    `The request is larger than ${LIMITS.requestCharacters / MIB} MiB. Send less at a time.`,
  );
}

export function replyTooLarge(): JevwError {
  return new JevwError(
    'reply.too-large',
    `The reply is larger than the ${LIMITS.replyBytes / MIB} MiB that Chrome lets an extension send. Ask for less at a time.`,
  );
}

function refuseAbove(most: number, length: number, subject: string, cure: string): void {
  if (length > most) {
    const cause = `${subject} ${figure(length)} characters, and the limit is ${figure(most)}.`;
    throw new JevwError('args.too-large', `${cause} ${cure}`);
  }
}

/** Counted, not built: a short goal can name a long variable thousands of times. */
function filledLength(goal: string, vars: Record<string, string>): number {
  const growth = [...goal.matchAll(/\{([^{}]+)\}/g)].map(([whole, name = '']) =>
    Object.hasOwn(vars, name) ? lengthOf(vars[name]) - whole.length : 0,
  );
  return goal.length + sum(growth);
}

export function decodedBytes(base64: string): number {
  const padding = base64.endsWith('==') ? 2 : Number(base64.endsWith('='));
  return Math.floor((base64.length * 3) / 4) - padding;
}

function lengthOf(text: string | undefined): number {
  return text?.length ?? 0;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function figure(number: number): string {
  return number.toLocaleString('en');
}
