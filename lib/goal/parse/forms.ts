import type { Action, Pair, Reading } from '../action';
import { isLiteral } from './literals';
import { fieldFirst } from './pairs';
import { cuts, type Parsed, type Scope, targetOf, valueFrom } from './scope';
import { settingReadings } from './settings';

const NEW_THING =
  /^(create|add|open|file|make|start|write|compose|send|post|submit|register) (?:an? new |an? |new )(.+?)(?: (?:in|on|under) (.+?))?,? (?:with:? |(?=(?:named|called|titled|entitled|saying|to) )|(?=[\uE000-\uF8FF]))(.+)$/i;

/** Searching for these words would not find what they mean. */
const NEEDS_JUDGING = /^(?:my |the (?:\w{3,}est|best|most|least) )/;

function reach(openers: string[], scope: Scope): Parsed {
  return {
    readings: [[{ kind: 'reach', openers: openers.map((name) => scope.literals.phrase(name)) }]],
  };
}

/** "named A with description B" lists two fields, as "name A and description B" does. */
function asList(fields: string): string {
  return fields.replace(
    /(?<=[\uE000-\uF8FF]),? with |,? with (?=(?:the |an? )?(?:\w+ ){1,2}[\uE000-\uF8FF]|(?:the |an? )?(?:description|body|subject|title|password|email|message)\b)/gi,
    ' and ',
  );
}

/** "Create an issue with title A and body B": get to the form, fill it, send it. */
export function newThing(text: string, scope: Scope): Parsed[] | undefined {
  const [, said, thing, place, fields] = NEW_THING.exec(text) ?? [];
  if (!said || !thing || !fields || /^to (?:the|my) /.test(fields)) {
    return undefined;
  }
  const verb = said.toLowerCase();
  const [noun = thing, ...qualities] = thing.split(' ').reverse();
  const fills = settingReadings(asList(fields), 'any', (item) => {
    const alone = isLiteral(item) ? ['title', 'name', noun].map((name) => `${name} ${item}`) : [];
    const meant = /^saying /.test(item) ? [item.replace('saying', 'body')] : [item];
    return (alone.length > 0 ? alone : meant).flatMap((words) => fieldFirst(words, scope));
  });
  const ticks = qualities.map(
    (quality): Action => ({
      kind: 'tick',
      target: targetOf(quality, scope),
      on: true,
      impliedBy: noun,
    }),
  );
  const readings = [
    ...fills.map((fill): Reading => [...fill, ...ticks, { kind: 'submit', verb, noun }]),
    ...(ticks.length > 0
      ? fills.map((fill): Reading => [...fill, { kind: 'submit', verb, noun: thing }])
      : []),
  ];
  const openers = [...new Set([thing, noun])].flatMap((name) =>
    ['new', 'create', 'add', verb].map((word) => `${word} ${name}`),
  );
  const visit: Parsed[] = place
    ? [
        {
          readings: [
            [{ kind: 'click', op: 'CLICK', manner: 'place', target: targetOf(place, scope) }],
          ],
        },
      ]
    : [];
  return [...visit, reach([...openers, `${noun}s`, 'new', verb], scope), { readings }];
}

export function signIn(verb: string, rest: string, scope: Scope): Parsed[] | undefined {
  const said = /^(?:to .+? )?(?:as|with|using) (.+)$/i.exec(rest)?.[1];
  if (!said) {
    return undefined;
  }
  // "With a passkey" or "with Acme" is a way of signing in, which has a button. It is no account.
  const isMethod = /^(?:with|using) (?:(?:an?|my) )?[a-z]+(?: (?:account|id|key|link))?$/i.test(
    rest,
  );
  if (isMethod && !/^(?:user(?:name)?|e-?mail|login|name|password) /i.test(said)) {
    const target = targetOf(`${verb} ${rest}`, scope);
    return [{ readings: [[{ kind: 'click', op: 'CLICK', manner: 'verb', target }]] }];
  }
  const name = /up|register/.test(verb) ? 'sign up' : 'sign in';
  const listed = asList(
    said.replace(/,? using /i, ' with ').replace(/^(\S+) \/ (\S+)$/, '$1 and password $2'),
  );
  const readings = settingReadings(listed, 'any', (item): Pair[] =>
    listed.startsWith(item) &&
    !item.includes(' as ') &&
    !/^(?:the |my )?(?:user|e-?mail|login|name|password)\S* /i.test(item)
      ? ['username', 'email', 'name'].flatMap((field) =>
          fieldFirst(`${field} = ${item}`, scope).slice(0, 1),
        )
      : fieldFirst(item, scope),
  );
  return [
    reach([name], scope),
    { readings: readings.map((fill) => [...fill, { kind: 'submit', verb: name }]) },
  ];
}

export function search(rest: string, scope: Scope): Parsed[] {
  const pair = (query: string, field?: string): Pair => {
    const value = valueFrom(query, scope);
    const described =
      value.described && (scope.literals.hasQuotation(query) || NEEDS_JUDGING.test(query));
    return { field: field ? targetOf(field, scope) : undefined, value: { ...value, described } };
  };
  const query = rest.replace(/^for /i, '');
  const placed = cuts(query, /\s(?:in|using|with|on)(?=\s)/).filter(
    ([words, field]) => isLiteral(words) || /\b(?:box|field|bar|search)$/i.test(field),
  );
  // In "search the issues for X", the words before "for" may name the box or only the site.
  const [among] = query === rest && !isLiteral(rest.charAt(0)) ? cuts(rest, /\sfor(?=\s)/) : [];
  const pairs = among
    ? [pair(among[1], `search ${among[0].replace(/^(?:in )?(?:the )?/, '')}`), pair(among[1])]
    : [
        ...placed.map(([words, field]) => pair(words, field)),
        pair(placed[0]?.[0] ?? query, scope.tool),
      ];
  return [
    reach(['search'], scope),
    {
      readings: [
        [
          { kind: 'set', manner: 'search', pairs },
          { kind: 'submit', verb: 'search' },
        ],
      ],
    },
  ];
}
