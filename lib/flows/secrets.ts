import { contains, isWord } from '../language/lexicon';
import { PLACEHOLDER, piecesOf, usesVariable } from '../language/template';
import { keyOf } from '../language/terms';
import type { Flow } from '../protocol/flow';
import type { StepRecord } from '../protocol/step-record';
import { holdsToken, maskForModel } from '../redact/mask';
import { isCharacter } from './given-text';

const SIGNED_ADDRESS = /\/\/[^/]*@|[?&#][\w-]*(?:token|key|code|passw\w*|pwd|otp|secret|sig\w*)=/i;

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
  return (
    (['password', 'token', 'oneTimeCode'] as const).filter((kind) => contains(kind, ownWords))
      .length + Number(isPin)
  );
}

/** A variable's name may run its words together: `dbPassword`, `apikey2`. */
function namesSecret(name: string): boolean {
  const letters = keyOf(name).replace(/\d+$/, '');
  const parts = [...letters].flatMap((_, start) =>
    [...letters.slice(start)].map((_, extra) => letters.slice(start, start + extra + 1)),
  );
  return isWord(letters, 'secretName') || parts.some((part) => isWord(part, 'password', 'token'));
}

/** A password that was not given as a secret is in the goal or a variable, which a flow keeps. */
export function mayHoldSecret(
  { goal, text, vars }: Pick<Flow, 'goal' | 'text' | 'vars'>,
  steps: readonly StepRecord[],
  secretNames: string[],
): boolean {
  const isSecret = (value: string | null) => secretNames.some((name) => value === `{${name}}`);
  const callsForAnother = piecesOf(goal).some(
    (clause) => kindsIn(clause) > secretNames.filter((name) => usesVariable(clause, name)).length,
  );
  const typesAnother = ({ receipt, row, value }: StepRecord) =>
    receipt.op === 'TYPE_TEXT' &&
    Boolean(value) &&
    !isSecret(value) &&
    (callsForAnother || kindsIn(row?.name ?? '') > 0);
  return (
    kindsIn(goal) > secretNames.length ||
    steps.some(typesAnother) ||
    Object.keys(vars).some(namesSecret) ||
    holdsToken([goal, text, vars]) ||
    steps.some(
      ({ receipt, row, value }) =>
        row?.facts.secret !== undefined &&
        (receipt.op === 'TYPE_TEXT' ? !isSecret(value) : isCharacter(value ?? '')),
    )
  );
}
