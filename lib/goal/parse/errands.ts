import type { Action, Instruction, Pair, Reading, Value } from '../action';
import { isLiteral } from './literals';
import { fieldFirst } from './pairs';
import { type Parsed, type Scope, valueFrom } from './scope';
import { settingReadings } from './settings';

const REPLY =
  /^(?:reply|respond)(?: to (.+?))?,? (?:with(?: the (?:text|message|words))?|saying):? (.+)$/i;
const FORWARD = /^forward (.+) to (.+)$/i;
const ADD_TO_LIST = /^add (\S) to (?:the|my) (?:\S+ )?list$/i;
const SECTION =
  /^(?:update|edit|change|set|enter|fill(?: in| out)?) (?:the|my) ([^:]+?)(?::| with:?) (.+(?:,| and) .+)$/i;
const REPEAT =
  /^(?:(?:confirm|repeat|verify|retype|re-?enter) (?:it|the password)|(?:type|enter) it again)$/i;

function typeInto(fields: string[], value: Value, scope: Scope): Action {
  const pairs = fields.map((field): Pair => ({ field: scope.literals.phrase(field), value }));
  return { kind: 'set', manner: 'type', pairs };
}

/** The verb's control is on the item's row, or else appears once the item is opened. */
function onItem(verb: string, said: string | undefined, fill: Action, scope: Scope): Parsed {
  const item = !said || /^(?:it|them|him|her|that \w+)$/.test(said) ? scope.subject : said;
  const click = (words: string, manner?: 'verb'): Action => ({
    kind: 'click',
    op: 'CLICK',
    manner,
    target: scope.literals.phrase(words),
  });
  const ways = item
    ? [[click(`${verb} for ${item}`, 'verb')], [click(item), click(verb, 'verb')]]
    : [[click(verb, 'verb')]];
  return {
    readings: ways.map((way) => [...way, fill, { kind: 'submit', verb: 'send', noun: verb }]),
  };
}

/** "Reply to the message from Bob with…", "forward it to Ann". */
export function messageErrand(text: string, scope: Scope): Parsed[] | undefined {
  const [, answered, reply] = REPLY.exec(text) ?? [];
  if (reply) {
    const fill = typeInto(
      ['reply field', 'body field', 'textarea'],
      valueFrom(reply, scope),
      scope,
    );
    return [onItem('reply', answered, fill, scope)];
  }
  const [, item, recipient] = FORWARD.exec(text) ?? [];
  if (recipient) {
    const fill = typeInto(['To', 'recipient'], valueFrom(recipient, scope), scope);
    return [onItem('forward', item, fill, scope)];
  }
  return undefined;
}

/** Further readings, for clauses that fill a form without saying "type". */
export function fillingReadings(text: string, scope: Scope): Reading[] {
  const item = ADD_TO_LIST.exec(text)?.[1];
  if (item && isLiteral(item)) {
    const fill = typeInto(['new', 'add'], valueFrom(item, scope), scope);
    return [[fill, { kind: 'submit', verb: 'add' }]];
  }
  const [, section, fields] = SECTION.exec(text) ?? [];
  if (!section || !fields) {
    return [];
  }
  const inSection = { ...scope, within: `in ${section}` };
  return settingReadings(fields, 'any', (each) => fieldFirst(each, inSection)).filter(
    (reading) => reading.length > 1,
  );
}

/** "Confirm it", after a password was given, is typing it once more. */
export function repeatReading(text: string, previous: Instruction | undefined, scope: Scope) {
  const typed = previous?.readings[0]?.at(-1);
  const pair =
    REPEAT.test(text) && typed?.kind === 'set'
      ? typed.pairs.find(({ field }) => /password$/i.test(field?.text ?? ''))
      : undefined;
  return pair && [typeInto(['confirm', 'repeat', 'verify', 'retype', 'again'], pair.value, scope)];
}
