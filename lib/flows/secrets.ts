import type { Flow } from '../protocol/flow';
import type { StepRecord } from '../protocol/step-record';
import { maskForModel } from '../redact/mask';
import { isCharacter } from './given-text';
import { clausesOf, PLACEHOLDER, usesVariable } from './template';

const SECRET_NAME = /pass(?:word|wd|phrase|code)|pwd|secret|token|api.?key|密码/i;
const SHORT_SECRET_NAME = /^(?:pw|pass|pin|otp|cv[cv])\d*$/i;
const SECRETS_IN_A_GOAL = [
  /\bpass(?:word|phrase|code)\b|密码/i,
  /\b(?:token|api key|secret)\b|令牌|密钥/i,
  /\b(?:cv[cv]|otp|(?:verification|security|one-time|recovery) code)\b|验证码/i,
  // In "pin issue 7" it is a verb.
  /\bPIN\b|\b[Pp]in (?:code|number|to|is|\d)/,
];
const SIGNED_ADDRESS = /\/\/[^/]*@|[?&#][\w-]*(?:token|key|code|passw\w*|pwd|otp|secret|sig\w*)=/i;
/** The mask takes `state` for OAuth's. As a plain word, it is a list's filter. */
const FILTER = /(?<=[?&])state=[a-z]{1,12}(?![^&#\s"])/g;

/** Such a secret may be short enough to guess from the flow's id, so the run has no flow at all. */
export function isSignedAddress(url: string): boolean {
  return SIGNED_ADDRESS.test(url);
}

/** An address with a token, a JSON web token or a card number, anywhere in plain data. */
export function holdsToken(data: unknown): boolean {
  const text = JSON.stringify(data).replace(FILTER, '');
  return maskForModel(text) !== text;
}

export function withoutTokens(url: string): string {
  return holdsToken(url) ? maskForModel(url) : url;
}

function kindsIn(text: string): number {
  const ownWords = text.replace(PLACEHOLDER, ' ');
  return SECRETS_IN_A_GOAL.filter((kind) => kind.test(ownWords)).length;
}

/** A password that was not given as a secret is in the goal or a variable, which a flow keeps. */
export function mayHoldSecret(
  { goal, text, vars }: Pick<Flow, 'goal' | 'text' | 'vars'>,
  steps: readonly StepRecord[],
  secretNames: string[],
): boolean {
  const isSecret = (value: string | null) => secretNames.some((name) => value === `{${name}}`);
  const callsForAnother = clausesOf(goal).some(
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
    Object.keys(vars).some((name) => SECRET_NAME.test(name) || SHORT_SECRET_NAME.test(name)) ||
    holdsToken([goal, text, vars]) ||
    steps.some(
      ({ receipt, row, value }) =>
        row?.facts.secret !== undefined &&
        (receipt.op === 'TYPE_TEXT' ? !isSecret(value) : isCharacter(value ?? '')),
    )
  );
}
