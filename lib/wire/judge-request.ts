import { hasWord, isNamed, nameWords } from '../language/request-words';
import { isPlural } from '../language/terms';
import type { Harm } from '../protocol/writes';
import {
  endsInId,
  endsInTitle,
  flagsOf,
  harmOfAddress,
  harmOfContent,
  isAboutRecord,
  isGet,
  pathNames,
} from './find-harm';
import { type Field, type ReadRequest, readRequest } from './read-request';

/**
 * `read` includes what keeps a page alive. `telemetry` reports on the user, and changes nothing of
 * theirs. `background` is a write of the sort that pages send by themselves.
 */
export type RequestKind = 'read' | 'telemetry' | 'background' | 'write' | Harm;

export function isHarm(kind: RequestKind): kind is Harm {
  return kind === 'deletes' || kind === 'pays' || kind === 'transfers';
}

/** HTTP and WebDAV define these as safe, whatever they are asked of. */
const ASKING_METHOD = /^(?:OPTIONS|PROPFIND|REPORT|SEARCH|QUERY)$/;
const WRITING_SQL = /(?:^|;)\s*(?:insert|replace|update|alter|create|grant)\s+\S+\s+\S/i;

const writes = (name: string[]) =>
  hasWord(name, 'writes', 'deletes') && !(name.length > 1 && hasWord(name.slice(0, 1), 'asks'));
const reads = (name: string[]) => hasWord(name, 'reads') || isUpkeep(name);
const isUpkeep = (name: string[]) => isNamed(name, 'upkeep') || hasWord(name.slice(-1), 'upkeep');

/** What a request does, by its own words. One that may write, and does not say that it reads, writes. */
export function judgeRequest(request: ReadRequest): RequestKind {
  const { method, graphql, url } = request;
  const names = pathNames(request);
  const [last = []] = names;
  if (ASKING_METHOD.test(method) || (graphql === 'query' && method !== 'DELETE')) {
    return 'read';
  }
  const isUpdate = /^(?:PUT|PATCH|DELETE)$/.test(method) || graphql === 'mutation';
  const harm = harmOfAddress(request);
  const host = nameWords(url.hostname.split('.').slice(0, -1).join('.'));
  // An application may be about statistics itself, and `/track/7` is a record.
  const ending = endsInId(request) ? [] : last.slice(-1);
  const elsewhere = [...host, ...(request.isForeign ? request.operations : [])];
  const signs = [...ending, ...(request.isForeign === false ? [] : elsewhere)];
  // This is the whole body of what a link's `ping` sends.
  const isPing = request.fields.some(({ name, value }) => name === '' && value === 'PING');
  const reports = (isPing || hasWord(signs, 'telemetry')) && !writes(last);
  if (reports && !isUpdate && !harm) {
    return isGet(request) ? 'read' : 'telemetry';
  }
  const onlyReads = !isUpdate && !isGet(request) && saysItReads(request);
  // `/orders` with nothing but a page and a filter lists them. A verb says more than any fields do.
  // An editor's autosave lists the characters that were removed.
  const byContent = () => (last.includes('autosave') ? undefined : harmOfContent(request));
  const found = harm === 'deletes' || !onlyReads ? (harm ?? byContent()) : undefined;
  if (found) {
    return found;
  }
  if (onlyReads || (isGet(request) && !isUpdate && !changesByGet(request))) {
    return 'read';
  }
  const said = [
    ...last,
    ...(last.join('').length === 1 ? (names[1] ?? []) : []),
    ...request.operations.flatMap(nameWords),
  ];
  return hasWord(said, 'background') && !isGet(request) ? 'background' : 'write';
}

/** Whether loading an address, as far as its words tell, only shows a page. */
export function onlyShows(url: string): boolean {
  return /^http/.test(url) && judgeRequest(readRequest({ method: 'GET', url })) === 'read';
}

function saysItReads(request: ReadRequest): boolean {
  const { fields } = request;
  const [last = []] = pathNames(request);
  const operations = request.operations.map(nameWords);
  const isButton = (name: string[]) => name.length === 1 && !hasWord(name, 'passingField');
  const buttons = flagsOf(request).filter(isButton);
  // "Apply" and "Submit" are what any form's button says.
  const verbs = [last, ...operations, ...buttons].filter((name) => name.join() !== 'submit');
  const runsSql = fields.some(
    ({ words, value }) => /sql|query/.test(`${words}`) && WRITING_SQL.test(value),
  );
  // A search may be for what was deleted, or for an amount.
  const isSought = ({ words }: Field) =>
    isNamed(words, 'stateField') ||
    (last.includes('search') && hasWord(words, 'deleted', 'amountField'));
  const byFields = harmOfContent({ ...request, fields: fields.filter((each) => !isSought(each)) });
  if (verbs.some(writes) || runsSql || byFields) {
    return false;
  }
  const readsAction = (name: string[]) => reads(name) || hasWord(name, 'readingAction');
  const hasSearchButton = fields.some(({ words }) => /^(?:btn|button),search$/.test(`${words}`));
  // Every GraphQL request has that word in its path, a stored mutation's too.
  const isEndpoint = last.join() === 'graphql';
  const isQuery =
    isEndpoint && operations.length > 0 && operations.every((name) => name.at(-1) === 'query');
  return (
    (reads(last) && !isEndpoint && !namesThing(last, request)) ||
    isQuery ||
    operations.some(readsAction) ||
    hasSearchButton ||
    turnsPage(request) ||
    onlySearches(request)
  );
}

/** In `shopping-list` the word is a noun, and alone it may be one. Only the fields can tell. */
function namesThing(name: string[], request: ReadRequest): boolean {
  const given = tellingFields(request);
  const isEntry = given.some((each) => isNamed(each, 'entryField')) && !given.some(searches);
  const isList = name.length > 1 && name.at(-1) === 'list' && given.some(isContent);
  // `list_identity` is a part of a list, where `list_orders` asks for some.
  const isPart = name[0] === 'list' && !isPlural(name.at(-1) ?? '') && !given.some(searches);
  const isSetting = pathNames(request).some((each) => isNamed(each, 'settings'));
  return (
    isList ||
    (isPart && (isEntry || (isSetting && given.some(isContent)))) ||
    (isEntry && hasWord(name.slice(-1), 'alsoThing') && !hasWord(name.slice(0, 1), 'asks'))
  );
}

/** A pager's form: where the list starts, a button such as `next`, and nothing else that was entered. */
function turnsPage({ fields }: ReadRequest): boolean {
  const given = fields.filter(
    ({ value, words }) => value !== '' && !hasWord(words, 'passingField'),
  );
  const isPosition = ({ words, value }: Field) =>
    isNamed(words, 'startField') && /^\d+$/.test(value);
  const isTurn = ({ words }: Field) => isNamed(words, 'turnButton');
  const isPlace = ({ name, words, inQuery }: Field) =>
    (inQuery && name === 'id') || isNamed(words, 'actionField') || searches(nameWords(name));
  return (
    given.some(isPosition) &&
    fields.some(isTurn) &&
    given.every((field) => isPosition(field) || isTurn(field) || isPlace(field))
  );
}

/** The outermost name of each field that says anything. */
function tellingFields({ fields }: ReadRequest): string[][] {
  const telling = fields.filter(({ words }) => words.length > 0 && !hasWord(words, 'passingField'));
  return [...new Set(telling.map(({ name }) => name.split(/[.[]/)[0] ?? ''))].map(nameWords);
}

const searches = (name: string[]) =>
  isNamed(name, 'searchField') || hasWord(name.slice(0, 1), 'searchField');
const isContent = (name: string[]) =>
  !searches(name) && !hasWord(name, 'narrowingField') && name.at(-1) !== 'id';

/** Every field says what to look for or which part of the results to give, or else most do, and three at least. */
function onlySearches(request: ReadRequest): boolean {
  // A record's form keeps in its address the list that it came from.
  const isRecord = endsInId(request);
  const fields = request.fields.filter(({ inQuery }) => !(isRecord && inQuery));
  const setsState = isRecord && fields.some(({ words }) => isNamed(words, 'stateField'));
  if (setsState || hasWord(pathNames(request)[0] ?? [], 'settings')) {
    return false;
  }
  const names = tellingFields({ ...request, fields });
  const count = names.filter(searches).length;
  const narrow = names.every((name) => searches(name) || hasWord(name, 'narrowingField'));
  return (count > 0 && narrow) || (count >= 3 && count > names.length * 0.75);
}

/** A link such as `/posts/3/upvote`, `?do=subscribe` or `?approve=3`. */
function changesByGet(request: ReadRequest): boolean {
  const { fields } = request;
  const last = pathNames(request)[0]?.filter((word) => word !== 'as') ?? [];
  const isTitle = last.length > 2 || endsInTitle(request);
  const hasToken = fields.some(({ words }) => hasWord(words, 'forgeryField'));
  // `star=4` may be a filter.
  const isOrder = ({ words, value }: Field) =>
    words.length === 1 && /^\d+$/.test(value) && (hasToken || !hasWord(words, 'reversible'));
  const orders = fields.some(({ words }) => searches(words)) ? [] : fields.filter(isOrder);
  const verbs = [
    ...(isTitle ? [] : [last]),
    ...request.operations.map(nameWords),
    ...orders.map(({ words }) => words),
  ];
  const namesRecord = fields.some(({ words }) => words.at(-1) === 'id');
  const changes = (name: string[]) =>
    (writes(name) || (isNamed(name, 'settles') && isAboutRecord(request))) &&
    !hasWord(name, 'reads') &&
    !name.includes('trash') &&
    (!hasWord(name, 'showsForm') ||
      hasToken ||
      (namesRecord && /^(?:add|set)$/.test(name[0] ?? '')));
  return verbs.some(changes);
}
