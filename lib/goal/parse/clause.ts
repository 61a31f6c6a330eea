import type { Action, Reading } from '../action';
import { fillingReadings, messageErrand } from './errands';
import { newThing, type Parsed, search, signIn } from './forms';
import {
  clickReadings,
  dragReadings,
  scrollReadings,
  tickReadings,
  uploadReadings,
  waitReadings,
} from './pointing';
import { type Scope, targetOf } from './scope';
import { changeReadings, choiceReadings, typingReadings } from './settings';
import { VERBS } from './verbs';

const CASING =
  /,? (?:in |using )?(?:all )?(upper|lower|capital|caps)(?:[- ]?case)?(?: letters|s)?(?= in| as|$)/i;
const TYPES = new RegExp(`^(?:${VERBS.type}|copy) `, 'i');
const ORDINAL = '(first|second|third|fourth|fifth|last|\\d+(?:st|nd|rd|th))';
const TWO_ORDINALS = new RegExp(
  `(?<=^(?:click|tick|untick|check|uncheck|select) (?:on )?the )${ORDINAL} and (?:the )?${ORDINAL} (.+)`,
  'i',
);
const DIALOG =
  /^(accept|confirm|ok|dismiss|cancel|decline|answer) (?:it|(?:the |any )?(?:browser )?(?:dialog|alert|prompt|confirmation|confirm|popup)(?: box| dialog)?)(?: with (.+))?$/i;
const SUBMIT =
  /^(submit|save|send|post)(?: it| (?:the|this|your|my) (?:form|changes|answer|message|comment))?$/i;
/** "The button that saves my work" is named by what it does. */
const BY_PURPOSE = / (?:that|which) (?!says|is )/;
const NO_LABEL = new RegExp(
  `^(?:${VERBS.other}|what|which|who|why|how|where|is|are|does|the|an?|i|it)\\b|如果|假如|除非|[吗？?]`,
  'i',
);
const FROM_MENU = /^(.+) (?:from|in|under|via|using) the (.+) menu$/i;
const EVERY_BOX = /^(?:all|every|each|both|everything)\b/;

type Family = (verb: string, rest: string, scope: Scope) => Parsed[] | undefined;

function sure(readings: Reading[]): Parsed[] {
  return [{ readings }];
}

/** The clause itself as a control's name and row: "archive the message from Bob". */
function asLabel(verb: string, rest: string, scope: Scope): Reading {
  const object = scope.subject ? rest.replace(/^it\b/, scope.subject) : rest;
  return [
    { kind: 'click', op: 'CLICK', manner: 'verb', target: targetOf(`${verb} ${object}`, scope) },
  ];
}

function guess(readings: Reading[]): Parsed[] {
  return [{ readings, loose: true }];
}

const FAMILIES: [string, Family][] = [
  [
    '(?:go|navigate) back',
    (_, rest) =>
      /^(?:|to the (?:previous|last) page|a page|one page)$/i.test(rest)
        ? sure([[{ kind: 'back' }]])
        : undefined,
  ],
  [
    '(?:go|navigate) back to|return to',
    (_, rest, scope) => guess(clickReadings('go to', rest, scope)),
  ],
  [
    '(?:put|place|move|set|give) (?:the |your )?(?:cursor|caret|focus) (?:in|into|inside|on|to)',
    (_, rest, scope) => sure(clickReadings('focus', rest, scope)),
  ],
  ['scroll', (_, rest, scope) => sure(scrollReadings(rest, scope))],
  ['wait', (_, rest, scope) => sure(waitReadings(rest, scope))],
  [
    VERBS.signIn,
    (verb, rest, scope) =>
      signIn(verb, rest, scope) ??
      (rest ? guess([asLabel(verb, rest, scope)]) : sure([[{ kind: 'submit', verb }]])),
  ],
  [
    VERBS.search,
    (verb, rest, scope) => (rest ? search(rest, scope) : sure([[{ kind: 'submit', verb }]])),
  ],
  [
    VERBS.click,
    (verb, rest, scope) => [
      { readings: rest ? clickReadings(verb, rest, scope) : [], loose: BY_PURPOSE.test(rest) },
    ],
  ],
  [
    VERBS.visit,
    (verb, rest, scope) => guess([...clickReadings(verb, rest, scope), asLabel(verb, rest, scope)]),
  ],
  [
    VERBS.type,
    (verb, rest, scope) => [
      {
        readings: typingReadings(verb, rest, scope),
        loose: /^(?:write|put|fill)/.test(verb) && !/ (?:into|in|with) /.test(rest),
      },
    ],
  ],
  [
    'make sure(?: that)?|ensure(?: that)?',
    (_, rest, scope) => {
      const [, box, state] =
        /^(.+) (?:is|are) (ticked|checked|selected|enabled|on|unticked|unchecked|disabled|off|not (?:ticked|checked))$/i.exec(
          rest,
        ) ?? [];
      return sure(
        box && state
          ? tickReadings(/^(?:un|dis|off|not)/i.test(state) ? 'untick' : 'tick', box, scope)
          : [],
      );
    },
  ],
  [
    VERBS.set,
    (verb, rest, scope) => {
      const readings = changeReadings(verb, rest, scope);
      const isPlain = readings.length > 0 && !/^(?:clear|empty)$/.test(verb);
      return isPlain ? sure(readings) : guess([...readings, asLabel(verb, rest, scope)]);
    },
  ],
  [
    VERBS.choose,
    (verb, rest, scope) =>
      sure(
        /^only /.test(rest)
          ? [...tickReadings('tick', rest, scope), ...choiceReadings(rest, scope)]
          : EVERY_BOX.test(rest)
            ? [
                asLabel(verb, rest, scope),
                ...tickReadings('tick', rest.replace(/^all$/, 'everything'), scope),
              ]
            : choiceReadings(rest, scope),
      ),
  ],
  [
    VERBS.tick,
    (verb, rest, scope) => [
      {
        readings: [...tickReadings(verb, rest, scope), asLabel(verb, rest, scope)],
        loose: verb === 'check',
      },
    ],
  ],
  [
    'drag and drop|drag',
    (_, rest, scope) => sure([...changeReadings('set', rest, scope), ...dragReadings(rest, scope)]),
  ],
  [
    'move',
    (verb, rest, scope) =>
      guess([
        ...changeReadings('set', rest, scope),
        ...dragReadings(rest, scope),
        asLabel(verb, rest, scope),
      ]),
  ],
  ['upload|attach', (_, rest, scope) => sure(uploadReadings(rest, scope))],
  [
    'copy',
    (verb, rest, scope) =>
      guess([
        ...typingReadings('type', rest.replace(/^(?!the )/, 'the '), scope),
        asLabel(verb, rest, scope),
      ]),
  ],
  [
    'mark',
    (verb, rest, scope) => {
      const item = /^(.+) as (?:done|complete|completed)$/i.exec(rest)?.[1];
      return guess([asLabel(verb, rest, scope), ...tickReadings('tick', item ?? rest, scope)]);
    },
  ],
  [
    'agree to|accept',
    (verb, rest, scope) =>
      guess([asLabel(verb, rest, scope), ...tickReadings('tick', rest, scope)]),
  ],
  [
    '(?:confirm|submit|finish|continue)(?: it)? (?:with|using)',
    (verb, rest, scope) =>
      guess([asLabel(verb, rest, scope), ...clickReadings('click', rest, scope)]),
  ],
  [
    '(?:sort|order) by',
    (verb, rest, scope) =>
      guess([asLabel(verb, rest, scope), ...changeReadings('set', `${verb} to ${rest}`, scope)]),
  ],
  [VERBS.labelled, (verb, rest, scope) => guess([asLabel(verb, rest, scope)])],
];

const PATTERNS = FAMILIES.map(
  ([verbs, family]) => [new RegExp(`^(${verbs})(?::?\\s+(.+))?$`, 'is'), family] as const,
);

function byFamily(text: string, scope: Scope): Parsed[] | undefined {
  for (const [pattern, family] of PATTERNS) {
    const [, verb, rest = ''] = pattern.exec(text) ?? [];
    const parsed = verb && family(verb.toLowerCase(), rest, scope);
    if (parsed) {
      return parsed;
    }
  }
  return undefined;
}

export function parseClause(said: string, outer: Scope): Parsed[] {
  const casing = TYPES.test(said) ? CASING.exec(said) : null;
  const text = casing ? said.replace(CASING, '') : said.replace(TWO_ORDINALS, '$1 $3 and $2 $3');
  const scope: Scope = casing
    ? { ...outer, casing: /lower/i.test(casing[0]) ? 'lower' : 'upper' }
    : outer;
  const [, answer, reply] = DIALOG.exec(text) ?? [];
  if (answer && !/^(?:cancel|decline) it$/i.test(text)) {
    const accept = !/^(?:dismiss|cancel|decline)$/i.test(answer);
    return sure([[{ kind: 'dialog', accept, text: reply && scope.literals.restore(reply) }]]);
  }
  const sent = SUBMIT.exec(text)?.[1];
  if (sent && !scope.within) {
    return sure([[{ kind: 'submit', verb: sent.toLowerCase() }]]);
  }
  // Any other verb may be a button's label.
  const otherwise = NO_LABEL.test(text) ? sure([]) : guess([asLabel(text, '', scope)]);
  const parsed =
    newThing(text, scope) ?? messageErrand(text, scope) ?? byFamily(text, scope) ?? otherwise;
  const [only, further] = parsed;
  if (!only || further) {
    return parsed;
  }
  const others = [...fillingReadings(text, scope), ...menuReadings(text, scope)];
  return [{ ...only, readings: [...only.readings, ...others] }];
}

/** "Export it from the Actions menu" may also mean: open Actions, then export it. */
function menuReadings(text: string, scope: Scope): Reading[] {
  const [, command, menu] = FROM_MENU.exec(text) ?? [];
  if (!command || !menu) {
    return [];
  }
  const open: Action = {
    kind: 'click',
    op: 'CLICK',
    manner: 'expand',
    target: targetOf(menu, scope),
  };
  const inside = parseClause(command, scope)[0]?.readings ?? [];
  return inside.map((reading) => [open, ...reading]);
}
