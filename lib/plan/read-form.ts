import { begins, contains, entriesOf, isWord, says, spansOf } from '../language/lexicon';
import { isQuotation, textOf } from '../language/tokens';
import type { DoStep, Pair, Step } from '../protocol/plan';
import type { Clause } from './clauses';
import { asLabel, open, press } from './read-click';
import { setting, settings } from './read-setting';
import { tick } from './read-tick';
import { beginsWithField, fieldFirst, fieldOf, impliedPairs, valueOf } from './values';
import {
  after,
  cuts,
  isLiteral,
  joined,
  type Parsed,
  type Scope,
  sure,
  targetOf,
  trimCourtesy,
  type Words,
} from './words';

export function send(verb: string, noun?: string, kind: DoStep['kind'] = 'do'): DoStep {
  return { kind, verb, noun, after: 'finished' };
}

function findForm(ways: string[]): Parsed {
  return sure([[{ kind: 'find', ways: ways.map((words) => ({ words })), after: 'nothing' }]]);
}

/** In "named A with description B", "with" parts two fields as a comma would. So does "saying". */
function asList(fields: Words): Words {
  return fields.flatMap((token, at) => {
    const [previous, next] = [fields[at - 1], fields.slice(at + 1, at + 5)];
    const comma = { ...token, key: ',' };
    if (!previous || isWord(previous.key, 'joint')) {
      return previous && says('with', [token]) && token.key !== ':' ? [] : token;
    }
    if (says('saying', [token])) {
      return [{ ...comma, source: '', gap: '' }, token];
    }
    const isField =
      previous.literal || beginsWithField(next) || next.slice(1).some(({ literal }) => literal);
    return isWord(token.key, 'with') && token.key !== ':' && isField ? comma : token;
  });
}

/** Where the words about a new thing end, and its fields begin. */
function fieldsStart(words: Words): number {
  return words.findIndex(
    ({ key, literal }, at) =>
      at > 0 && (literal || isWord(key, 'with', 'named', 'titled', 'saying', 'to', 'as')),
  );
}

/** "Create an issue with title A and body B": get to the form, fill it, send it. */
export function creating({ words, said }: Clause, scope: Scope): Parsed[] | undefined {
  const rest = after('create', words) ?? [];
  const about =
    after('fresh', rest) ??
    (begins('with', rest.slice(1)) && isWord(rest[0]?.key, 'pronoun', 'speaker') ? rest : []);
  const start = fieldsStart(about);
  const given = about.slice(start);
  const fields = after('with', given) ?? given;
  if (
    start < 0 ||
    fields.length === 0 ||
    (begins('to', given) && begins('article', given.slice(1)))
  ) {
    return undefined;
  }
  const head = about.slice(0, start).filter(({ key }) => key !== ',');
  const [thing = head, place] = cuts(head, 'place')[0] ?? [];
  const [verb, noun] = [textOf(said.slice(0, 1)).toLowerCase(), textOf(thing.slice(-1))];
  const fills = settings(asList(fields), 'any', (item) => {
    const name = after('as', item);
    if (name || isLiteral(trimCourtesy(item))) {
      const value = name ?? item;
      return [
        ...impliedPairs(name ? 'nameFields' : 'titleFields', value, scope),
        ...fieldFirst(joined(noun, value), scope).slice(0, 1),
      ];
    }
    return fieldFirst(item, scope);
  });
  const ticks = thing
    .slice(0, -1)
    .map((quality) => tick([quality], true, scope, { impliedBy: noun }));
  const readings = [
    ...fills.map((fill) => [...fill, ...ticks, send(verb, noun, 'create')]),
    ...(ticks.length > 0
      ? fills.map((fill) => [...fill, send(verb, textOf(thing), 'create')])
      : []),
  ];
  const openers = [...entriesOf('newButtons'), verb];
  const ways = [...new Set([textOf(thing), noun])].flatMap((name) =>
    openers.map((word) => `${word} ${name}`),
  );
  const visit = place ? [sure([[open(targetOf(place, scope), place)]])] : [];
  return [...visit, findForm([...ways, `${noun}s`, ...openers.slice(0, 1), verb]), sure(readings)];
}

/** `Add "milk" to my list`: a new thing whose one value is its name. */
export function adding({ said, rest }: Clause, scope: Scope): Step[][] {
  const [value = [], place = []] = cuts(rest, 'to')[0] ?? [];
  const isNew =
    begins('createButton', said) && isLiteral(value) && isWord(place.at(-1)?.key, 'list');
  return isNew
    ? [
        [
          setting('typing', impliedPairs('newButtons', value, scope)),
          send(textOf(said).toLowerCase()),
        ],
      ]
    : [];
}

/** The verb's control opens a form, and the last argument fills it: "reply to Bob with…", "forward it to Ann". */
export function composing({ said, rest }: Clause, scope: Scope): Step[][] {
  const verb = textOf(said).toLowerCase();
  const text = [...spansOf('saying', rest), ...spansOf('with', rest)].sort(
    (a, b) => a[0] - b[0],
  )[0];
  const [start, end] = text ?? spansOf('to', rest).findLast(([at]) => at > 0) ?? [];
  if (end === undefined || end === rest.length) {
    return [];
  }
  const value = rest.slice(end);
  const pairs: Pair[] = text
    ? [
        { field: { words: `${verb} field` }, value: valueOf(value, scope) },
        ...impliedPairs('bodyFields', value, { ...scope, within: undefined }),
      ]
    : impliedPairs('recipientFields', value, { ...scope, within: undefined });
  const object = after('to', rest.slice(0, start)) ?? rest.slice(0, start);
  const item = object.length === 0 || says('pronoun', object) ? scope.it : object;
  // The control is on the item's row, or else appears once the item is opened.
  const ways = [
    asLabel({ said, rest: [] }, { within: item }),
    ...(item ? [[press('CLICK', targetOf(item)), ...asLabel({ said, rest: [] }, {})]] : []),
  ];
  return ways.map((way) => [...way, setting('typing', pairs), send('send', verb)]);
}

export function signingIn(clause: Clause, scope: Scope): Parsed[] | undefined {
  const { rest, verb, place } = clause;
  const given = place
    ? after('use', place)
    : (after('credentials', rest) ??
      (begins('to', rest) ? cuts(rest, 'credentials')[0]?.[1] : undefined));
  if (!given?.length) {
    return undefined;
  }
  // "With a passkey" or "with Acme" is a way of signing in, which has a button. It is no account.
  const isMethod =
    begins('with', rest) &&
    says('signInMethod', given) &&
    given.every(({ source }) => /^\p{L}+$/u.test(source));
  if (isMethod && !begins('account', given)) {
    return [sure([asLabel(clause, scope)])];
  }
  const name = verb === 'signUp' ? 'sign up' : 'sign in';
  const listed =
    given[1]?.source === '/'
      ? joined(given.slice(0, 1), 'and password', given.slice(2))
      : asList(given);
  const fills = settings(listed, 'any', (item) =>
    item[0] === listed[0] && !contains('as', item) && !begins('account', item)
      ? impliedPairs('accountFields', item, scope)
      : fieldFirst(item, scope),
  );
  return [findForm([name]), sure(fills.map((fill) => [...fill, send(name)]))];
}

export function searching({ said, rest }: Clause, scope: Scope): Parsed[] {
  const pair = (query: Words, field?: Words): Pair => {
    const value = valueOf(query, scope);
    // Searching for "the cheapest" or "my orders" would not find what those words mean.
    const needsJudging =
      query.some(isQuotation) || begins('own', query) || begins('superlative', query.slice(1));
    return {
      field: field && fieldOf(field, scope),
      value: { ...value, described: value.described && needsJudging },
    };
  };
  const placed = cuts(rest, 'searchPlace').filter(
    ([query, field]) =>
      isLiteral(query) ||
      isWord(field.at(-1)?.key, 'box', 'field', 'search') ||
      contains('searchBox', field),
  );
  // In "search the issues for X", the words before "for" may name the box or only the site.
  const [among] = said.length === 1 && !rest[0]?.literal ? cuts(rest, 'for') : [];
  const pairs = among
    ? [
        pair(
          among[1],
          joined(
            said,
            among[0].filter(({ key }) => !isWord(key, 'place', 'article')),
          ),
        ),
        pair(among[1]),
      ]
    : [
        ...placed.map(([query, field]) => pair(query, field)),
        pair(placed[0]?.[0] ?? rest, scope.tool),
      ];
  scope.it = among?.[1] ?? placed[0]?.[0] ?? rest;
  return [findForm(['search']), sure([[setting('searching', pairs), send('search')]])];
}
