/** Verbs that stand for several steps: get to a form, fill it in, and send it. */
import { begins, contains, entriesOf, isWord, says, spansOf, wordFor } from '../language/lexicon';
import {
  isCapitalised,
  isQuotation,
  sourceOf,
  type Token,
  textOf,
  tokenise,
} from '../language/tokens';
import type { FindStep, Pair } from '../protocol/plan';
import type { Clause } from './clauses';
import { withoutPlace, withPlaceChosen, withPurposeOpen } from './new-thing-place';
import { withoutAmount, withoutQualities } from './new-thing-qualities';
import { opening, subjectsOf } from './outcome-steps';
import { beginsWithField, countOf, fieldFirst, implied, pair, personal } from './pairs';
import { withNameDivided } from './person-names';
import { settings } from './read-setting';
import { tick } from './read-tick';
import { type Scope, targetOf } from './scope';
import { asLabel, open, type Parsed, press, type Readings, send, setting, sure } from './steps';
import { toValue } from './values';
import {
  after,
  cuts,
  hasLiteral,
  isAddress,
  isLiteral,
  isName,
  joined,
  trimCourtesy,
  type Words,
} from './words';

function findForm(names: string[], sought?: FindStep['sought']): Parsed {
  const ways = names.map((words) => ({ words }));
  return sure([[{ kind: 'find', ways, sought, after: 'nothing' }]]);
}

const isDue = (word: Token, next: Words) =>
  isWord(word, 'due') && !isName(word) && /^\d/.test(textOf(after('dueLink', next) ?? next));

/** In "named A with description B", "with" parts two fields as a comma would. So do "saying" and the like. */
function asList(fields: Words, atEveryWith = false): Words {
  // An address in brackets after a name is a field of its own.
  const words = tokenise(sourceOf(fields).replace(/ \(([^\s"]+@[^\s"]+)\)/, ', $1'));
  return words.flatMap((token, at) => {
    const [previous, next] = [words[at - 1], words.slice(at + 1, at + 5)];
    const isWith = isWord(token, 'with') && token.key !== ':';
    if (!previous || isWord(previous, 'joint')) {
      return previous && isWith ? [] : token;
    }
    if (
      isWord(token, 'saying') ||
      isDue(token, next) ||
      (previous.literal && isWord(token, 'from'))
    ) {
      return [{ ...token, key: ',', source: '', gap: '' }, token];
    }
    const isField =
      atEveryWith || previous.literal || beginsWithField(next) || hasLiteral(next.slice(1));
    return isWith && isField ? { ...token, key: ',' } : token;
  });
}

/** "With value 4" is no part of a name, even if the form has yet to show that field. */
function swallowsPair(item: Words): boolean {
  const name = after('named', item) ?? [];
  return name.some((word, at) => {
    const [field, value] = name.slice(at + 1);
    const isWith = !word.literal && isWord(word.text, 'with');
    const namesField = isWith && !isName(field) && !isWord(field, 'stopWord') && isName(value);
    return (
      namesField ||
      (isWith && countOf(name.slice(at + 1, at + 3)).length > 0) ||
      isDue(word, name.slice(at + 1))
    );
  });
}

/** A new thing's sort and its own name: "a project Apollo", "the Parking page", "a user dev". */
function divideName(words: Words, mayBeNamed: boolean): [sort: Words, name: Words] {
  const [first, last] = [words.findIndex(isName), words.findLastIndex(isName)];
  const bare = words.length > 1 && isWord(words.at(-1), 'anyItem') ? words.slice(0, -1) : words;
  if (!mayBeNamed || words.length < 2 || says('urgency', words.slice(first))) {
    return [bare, []];
  }
  if (first > 0) {
    return [words.slice(0, first), words.slice(first)];
  }
  if (first === 0 && last === words.length - 2) {
    return [words.slice(-1), words.slice(0, -1)];
  }
  const isHandle =
    words.length === 2 && isWord(words[0], 'hasHandle') && !isWord(words[1], 'thing', 'hasHandle');
  return isHandle ? [words.slice(0, 1), words.slice(1)] : [bare, []];
}

/** "Create an issue with title A and body B", or "contact them as Ann with the message A". */
export function creating({ words: whole, said }: Clause, scope: Scope): Parsed[] | undefined {
  const [described, traits] = withoutQualities(whole);
  const [all, amounts] = withoutAmount(described);
  const qualities = [...amounts, ...traits];
  const [words, holder] = begins('fresh', after('create', all) ?? []) ? withoutPlace(all) : [all];
  // A category is a field of the form, and a project is where the form is.
  const isFiled = holder && isWord(holder.noun[0], 'filedUnder');
  const filing = isFiled ? [setting('choosing', [pair(holder.noun, holder.name, scope)])] : [];
  const rest = after('create', words) ?? [];
  const isAddressed = isWord(rest[0], 'pronoun', 'speaker') && isWord(rest[1], 'with', 'as');
  // In "create the Parking page", the thing is new too.
  const named =
    begins('createButton', words) && !contains('to', rest) ? after('article', rest) : undefined;
  const about = after('fresh', rest) ?? named ?? (isAddressed ? rest : []);
  // A comma after the thing's name begins its fields.
  const endsName = (at: number) => about[at]?.key === ',' && about.slice(0, at).some(isName);
  const start = about.findIndex(
    (word, at) =>
      at > 0 &&
      (word.literal || isWord(word, 'details') || isDue(word, about.slice(at + 1)) || endsName(at)),
  );
  const given = start < 0 ? [] : about.slice(start);
  const details = after('joint', given) ?? given;
  const head = about.slice(0, start < 0 ? undefined : start).filter(({ key }) => key !== ',');
  const [sorted = head, place = isFiled ? undefined : holder?.words] = cuts(head, 'place')[0] ?? [];
  const [thing, ownName] = divideName(
    sorted,
    begins('createButton', words) && (!begins('naming', details) || begins('saying', details)),
  );
  const listed = after('with', given) ?? details;
  // In "a customer: Tom Berg, tom@example.com", the first value has no field, and is the name.
  const [lead = listed, others = []] = cuts(listed, 'joint')[0] ?? [];
  const leadsWithName =
    ownName.length === 0 &&
    given[0]?.key === ':' &&
    lead.length > 0 &&
    lead.every(isCapitalised) &&
    !beginsWithField(lead);
  const [name, fields] = leadsWithName ? [lead, others] : [ownName, listed];
  if (
    name.length + fields.length === 0 ||
    (isWord(given[0], 'to') && isWord(given[1], 'article'))
  ) {
    return undefined;
  }
  const [verb = '', noun = ''] = [said[0]?.text.toLowerCase(), thing.at(-1)?.text];
  // A thing's name may have a field that goes by the thing's sort, or be all that its form asks for.
  const bySort = (value?: Words): Pair[] =>
    value?.length
      ? [
          pair(joined(noun, wordFor('nameFields')), value, scope),
          pair(joined(noun), value, scope),
          { value: toValue(value, scope), onlyFieldFor: noun },
        ]
      : [];
  const pairsOf = (item: Words) =>
    isLiteral(trimCourtesy(item))
      ? [...implied('titleFields', item, scope), ...bySort(item)]
      : [
          ...implied('dueFields', after('dueOn', item), scope),
          ...fieldFirst(item, scope),
          ...countOf(item),
          ...personal(after('named', item)?.filter(({ text }) => text.includes('@')) ?? [], scope),
          ...personal(item, scope),
          ...bySort(after('named', item)),
        ];
  const titles = isAddress(name)
    ? implied('addressFields', name, scope)
    : [
        ...(name[0]?.text.includes('@') && !name[1]
          ? personal(name, scope)
          : implied('nameFields', name, scope)),
        ...bySort(name),
      ];
  const naming =
    name.length > 0
      ? [setting('any', [...titles, ...implied('accountFields', name, scope).slice(0, 1)])]
      : [];
  const lists = new Map(
    [true, false]
      .map((all) => asList(fields, all))
      .map((each) => [each.map(({ key }) => key).join(), each]),
  );
  const filled =
    fields.length > 0
      ? [...lists.values()].flatMap((list) =>
          settings(list, 'any', (item) => (swallowsPair(item) ? [] : pairsOf(item))),
        )
      : [[]];
  const fills = filled
    .flatMap((fill) => withNameDivided(noun, [...naming, ...fill, ...filing, ...qualities]))
    .flatMap((fill) => withPlaceChosen(withPurposeOpen(noun, fill)));
  // In "a private repository", the adjective may be a box to tick, or else part of the thing's name.
  const ticks = thing.slice(0, -1).map((quality) => tick([quality], scope, { impliedBy: noun }));
  const permits = [{ verb: wordFor('createButton') }];
  const create = (sort: string) => ({ ...send(verb, sort, 'create'), permits });
  const ticked = [...ticks, create(noun)];
  const endings = ticks.length > 0 ? [ticked, [create(textOf(thing))]] : [ticked];
  const readings = endings.flatMap((ending) => fills.map((fill) => [...fill, ...ending]));
  const openers = [...entriesOf('newButtons'), verb];
  const names = [...new Set([textOf(thing), noun])];
  const ways = names.flatMap((name) => openers.map((word) => `${word} ${name}`));
  const records = place ? subjectsOf(place).filter(({ reach }) => reach[0]) : [];
  const visit = place ? [sure([[open(place, scope)], ...records.map(opening)])] : [];
  const sought = {
    kind: 'new',
    words: textOf(thing),
    place: place
      ?.filter(isName)
      .map(({ text }) => text)
      .join(' '),
  } as const;
  const reach = findForm([...ways, noun, wordFor('newButtons'), verb], sought);
  return [...visit, reach, sure(readings)];
}

/** `Add "milk" to my list`: a new thing whose one value is its name. */
export function adding({ said, rest }: Clause, scope: Scope): Readings {
  const [value = [], place = []] = cuts(rest, 'to')[0] ?? [];
  const isNew = begins('createButton', said) && isLiteral(value) && isWord(place.at(-1), 'list');
  const name = setting('typing', implied('newButtons', value, scope));
  return isNew ? [[name, send(textOf(said))]] : [];
}

/** The verb's control opens a form, and the last argument fills it: "reply to Bob with…", "forward it to Ann". */
export function composing({ said, rest }: Clause, scope: Scope): Readings {
  const [text] = [...spansOf('saying', rest), ...spansOf('with', rest)].sort((a, b) => a[0] - b[0]);
  const [start, end = rest.length] = text ?? spansOf('to', rest).findLast(([at]) => at > 0) ?? [];
  const [value, inForm] = [rest.slice(end), { ...scope, within: undefined }];
  const pairs = text
    ? [pair(joined(said, wordFor('field')), value, inForm), ...implied('bodyFields', value, inForm)]
    : implied('recipientFields', value, inForm);
  const object = after('to', rest.slice(0, start)) ?? rest.slice(0, start);
  const item = object.length === 0 || says('pronoun', object) ? scope.it : object;
  // The control is on the item's row, or else appears once the item is opened.
  const control = (within?: Words) => asLabel({ said, rest: [] }, { within });
  const ways = [control(item), ...(item ? [[press(targetOf(item)), ...control()]] : [])];
  const steps = [setting('typing', pairs), send(wordFor('sends'), textOf(said).toLowerCase())];
  return value.length > 0 ? ways.map((way) => [...way, ...steps]) : [];
}

export function signingIn(clause: Clause, scope: Scope): Parsed[] | undefined {
  const { rest, verb, place } = clause;
  const atSite = begins('to', rest) ? cuts(rest, 'credentials')[0]?.[1] : undefined;
  const given = (place ? after('use', place) : (after('credentials', rest) ?? atSite)) ?? [];
  // "With a passkey" or "with Acme" is a way of signing in, which has a button. It is no account.
  const isMethod = begins('with', rest) && says('signInMethod', given) && !begins('account', given);
  if (given.length === 0 || (isMethod && given.every(({ source }) => /^\p{L}+$/u.test(source)))) {
    return given.length > 0 ? [sure([asLabel(clause, scope)])] : undefined;
  }
  const name = wordFor(verb === 'signUp' ? verb : 'signIn');
  const listed = asList(given);
  const fills = settings(listed, 'any', (item) =>
    item[0] === listed[0] && !contains('as', item) && !begins('account', item)
      ? implied('accountFields', item, scope)
      : fieldFirst(item, scope),
  );
  return [findForm([name]), sure(fills.map((fill) => [...fill, send(name)]))];
}

export function searching({ said, rest }: Clause, scope: Scope): Parsed[] {
  // In "search the issues for X", the words before "for" may name the box or only the site.
  const [among, sought] = (said.length === 1 && !rest[0]?.literal && cuts(rest, 'for')[0]) || [];
  const site = among?.filter((word) => !isWord(word, 'place', 'article'));
  const isBox = (field: Words) =>
    contains('searchBox', field) || isWord(field.at(-1), 'box', 'field');
  const placed = cuts(rest, 'searchPlace').find(([text, field]) => isLiteral(text) || isBox(field));
  const words = sought ?? placed?.[0] ?? rest;
  const box = site ? joined(said, site) : (placed?.[1] ?? scope.tool);
  const { field, value } = pair(box ?? [], words, scope);
  // Searching for "the cheapest" or "my orders" would not find what those words mean.
  const isRelative = begins('own', words) || isWord(words[1], 'superlative');
  value.described &&= isRelative || words.some(isQuotation);
  scope.it = words;
  const query = setting('searching', [
    { field: box && field, value },
    ...(site ? [{ value }] : []),
  ]);
  return [findForm([wordFor('search')]), sure([[query, send(wordFor('search'))]])];
}
