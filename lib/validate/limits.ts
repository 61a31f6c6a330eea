import { LIMITS } from '../protocol/limits';
import { ProblemError } from '../wording/word-problem';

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
  const most = LIMITS.goalCharacters;
  if (goal.length > most || filledLength(goal, vars) > most) {
    throw new ProblemError('args.goal/too-long');
  }
  const varsLength = sum(Object.values(vars).map(lengthOf));
  if (varsLength > most) {
    throw new ProblemError('args.too-large/variables', { length: varsLength });
  }
  if (lengthOf(text ?? value) > LIMITS.textCharacters) {
    throw new ProblemError('args.too-large/text', { length: lengthOf(text ?? value) });
  }
  for (const [name, { length }] of Object.entries(secrets)) {
    if (length > LIMITS.secretCharacters) {
      throw new ProblemError('args.too-large/secret', { name, length });
    }
  }
  checkFileSizes([...files, ...(file ? [file] : [])].map(({ base64 }) => decodedBytes(base64)));
}

export function checkFileSizes(sizes: number[]): void {
  if (sizes.length > LIMITS.files || sum(sizes) > LIMITS.fileBytes) {
    throw new ProblemError('args.file/too-large', { count: sizes.length, bytes: sum(sizes) });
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
