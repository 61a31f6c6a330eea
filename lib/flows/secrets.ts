import { contains, isWord } from '../language/lexicon';
import { PLACEHOLDER, piecesOf, usesVariable } from '../language/template';
import { keyOf } from '../language/terms';
import type { Flow } from '../protocol/flow';
import type { StepRecord } from '../protocol/step-record';
import { holdsToken, maskForModel } from '../redact/mask';
import { isCharacter } from './given-text';

/** A run that ended in a verified DONE. Its goal and text are templates. */
export interface Lesson extends Pick<Flow, 'goal' | 'text' | 'vars'> {
  steps: readonly StepRecord[];
  secretNames: string[];
  suspects: string[];
  byModel?: number[];
}

const SIGNED_ADDRESS = /\/\/[^/]*@|[?&#][\w-]*(?:token|key|code|passw\w*|pwd|otp|secret|sig\w*)=/i;
const SECRET_KINDS = ['password', 'token', 'oneTimeCode'] as const;

/** Such a secret may be short enough to guess from the flow's id, so the run has no flow at all. */
export function isSignedAddress(url: string): boolean {
  return SIGNED_ADDRESS.test(url);
}

export function withoutTokens(url: string): string {
  return holdsToken(url) ? maskForModel(url) : url;
}

function kindsIn(text: string): number {
  const ownWords = text.replace(PLACEHOLDER, ' ');
  // In "pin issue 7" it is a verb.
  const isPin = /\bPIN\b/.test(ownWords) || contains('pinCode', ownWords);
  return SECRET_KINDS.filter((kind) => contains(kind, ownWords)).length + Number(isPin);
}

export function speaksOfSecret(label: string): boolean {
  return kindsIn(label) > 0;
}

/** A variable's name may run its words together: `dbPassword`, `apikey2`. */
export function namesSecret(name: string): boolean {
  const letters = keyOf(name).replace(/\d+$/, '');
  const ends = [...letters].map((_, start) => letters.slice(start));
  const parts = ends.flatMap((end) => [...end].map((_, at) => end.slice(0, at + 1)));
  return isWord(letters, 'secretName') || parts.some((part) => isWord(part, 'password', 'token'));
}

/** A password that was not given as a secret is in the goal or a variable, which a flow keeps. */
export function mayHoldSecret({ goal, text, vars, steps, secretNames }: Lesson): boolean {
  const secretsIn = (clause: string) => secretNames.filter((name) => usesVariable(clause, name));
  const callsForAnother = piecesOf(goal).some((each) => kindsIn(each) > secretsIn(each).length);
  const entersAnother = ({ receipt, row, value }: StepRecord) => {
    const isOwn = secretNames.some((name) => value === `{${name}}`);
    const isHidden = row?.facts.secret !== undefined;
    const looksSecret = value && (callsForAnother || kindsIn(row?.name ?? '') > 0);
    return receipt.op === 'TYPE_TEXT'
      ? !isOwn && (isHidden || looksSecret)
      : isHidden && isCharacter(value ?? '');
  };
  const isNamed = kindsIn(goal) > secretNames.length || Object.keys(vars).some(namesSecret);
  return isNamed || steps.some(entersAnother) || holdsToken([goal, text, vars]);
}
