import { hasWord, isNamed, nameWords } from '../language/request-words';
import { singular } from '../language/terms';
import type { Harm } from '../protocol/writes';
import type { Field, ReadRequest } from './read-request';

const SCRIPT = /\.(?:php\d?|aspx?|ashx|jsp|cgi|do|action|pl|json|xml|html?)$/i;
const FILE = /\.(?:md|txt|pdf|png|jpe?g|gif|svg|webp|ico|css|m?js|csv|zip|ipynb|py|docx?|xlsx?)$/i;
const IDENTIFIER = /^[\d,]+$|^(?=.*\d)[\da-f-]{8,}$|^(?=.*\d.*\d)[\w-]{16,}$/i;
const IS_OFF = /^(?:|0|false|no|off|null|undefined|none)$/i;
const LOSING_SQL = /(?:^|;)\s*(?:delete\s+from|drop\s+(?:table|database|schema|view)|truncate)\s/i;
const RUN_TOGETHER =
  /^(?:(?:delete|remove|destroy)(?!d[^aeor]|able|rs?$)[a-z]{4,}|(?!un|auto|can|no)[a-z]{4,}delete)$/;
const LONGEST_NAME = 4;

export const isGet = ({ method }: ReadRequest) => /^(?:GET|HEAD|OPTIONS)$/.test(method);

export const endsInId = ({ segments }: ReadRequest) => IDENTIFIER.test(segments.at(-1) ?? '');

/** The last word of the path stands by a record's id: `/tags/3/delete`, `/news/delete/3`. */
export const isAboutRecord = ({ segments, fields }: ReadRequest) =>
  segments.slice(-2).some((each) => IDENTIFIER.test(each)) ||
  fields.some(({ name, words }) => name === 'id' || hasWord(words, 'forgeryField'));

/** Under `/docs` or `/blog`, the path's last words are a title, unless they are one verb for a record. */
export function endsInTitle(request: ReadRequest): boolean {
  const [last = [], ...above] = pathNames(request);
  const isVerb = last.length === 1 && isAboutRecord(request);
  return !isVerb && above.some((name) => isNamed(name, 'reading'));
}

/** The words of each part of the path that is neither a record's id nor a file's name, last first. */
export function pathNames({ segments }: ReadRequest): string[][] {
  return segments
    .flatMap((segment) => (IDENTIFIER.test(segment) ? [] : segment.split(/[,:]/)))
    .map((name) => (FILE.test(name) ? [] : nameWords(name.replace(SCRIPT, ''))))
    .reverse();
}

/** A button sends its name, and so does a flag that is on: `delete=`, `item[_destroy]=1`. */
export function flagsOf({ fields, operations }: ReadRequest): string[][] {
  return fields.flatMap(({ name, words, value, depth }) => {
    const own = words.filter((word) => !hasWord([word], 'filler'));
    const isButton = value === '' && /^(?:btn.?)?[a-z]+$/i.test(name) && own.length === 1;
    const isOn = !IS_OFF.test(value) || isButton;
    const isUnderSettings = hasWord([name, ...operations].flatMap(nameWords), 'settings');
    const isChoice = isUnderSettings && own.length === 2 && !hasWord(own, 'kept');
    const above = name.split('.').slice(0, -1).map(nameWords);
    const isRight = value === 'true' && isNamed(above.at(-1) ?? [], 'rights') && !/\._/.test(name);
    const isSetting = isChoice || isRight || hasWord(own, 'setting');
    return isOn && own.length <= 2 && depth <= 3 && !isSetting ? [own] : [];
  });
}

function deletes(name: string[]): boolean {
  const destroys =
    hasWord(name, 'deletes') ||
    (hasWord(name, 'empties') && hasWord(name, 'kept')) ||
    (name.length === 1 && RUN_TOGETHER.test(name.join()) && !/cart|filter/.test(name.join()));
  return destroys && !isReversible(name);
}

const isReversible = (name: string[] = []) => hasWord(name.map(singular), 'reversible');

/** `subject` is what the path says that the verb is done to. */
function harmOfName(name: string[], subject: string[] = []): Harm | undefined {
  const [verb = ''] = name;
  if (hasWord([verb], 'asks') && name.length > 1) {
    return undefined;
  }
  if (deletes(name) || (isNamed(name, 'empties') && deletes([verb, ...subject.map(singular)]))) {
    return name.length === 1 && isReversible(subject) ? undefined : 'deletes';
  }
  // "Payment" pays where it is made, and "pay" where it leads: not in `payment_method` or `list_orders`.
  const isMade = hasWord(name, 'concludes');
  const rest = name.filter((word) => !hasWord([word], 'concludes'));
  const noun = (rest.length > 0 ? rest.slice(-1) : subject.slice(0, 1)).map(singular);
  // `addNoteToOrder` makes a note, and no order.
  const annotates =
    hasWord([verb], 'creates') &&
    hasWord(name.slice(1, 2), 'annotation') &&
    /^(?:to|for|on)$/.test(name[2] ?? '') &&
    name.length === 4;
  if (annotates || hasWord(name, 'reads') || (!isMade && hasWord(name, 'writes'))) {
    return undefined;
  }
  if (hasWord([verb], 'transfers') || (isMade && hasWord(noun, 'transfers', 'money'))) {
    return 'transfers';
  }
  const leads = hasWord([verb], 'pays') || (name.length === 2 && hasWord(noun, 'pays'));
  return leads || (isMade && hasWord(noun, 'payment', 'pays')) ? 'pays' : undefined;
}

function harmOfPath(request: ReadRequest): Harm | undefined {
  const { method, fields, segments } = request;
  const names = pathNames(request);
  const [last = [], before = []] = names;
  // What is deleted may have a path of its own: `/delete/docs/notes.md`.
  const leads = names.slice(1).some((name) => /^(?:delete|destroy|remove)$/.test(name.join()));
  if (leads && method === 'POST' && !hasWord(last, 'reads') && !names.some(isReversible)) {
    return 'deletes';
  }
  // A record's name may stand in the path, and a PUT has no verb there.
  if (last.length > (/^(?:PUT|PATCH)$/.test(method) ? 1 : LONGEST_NAME)) {
    return undefined;
  }
  const found = harmOfName(last, before) ?? (isNamed(before, 'deletes') ? 'deletes' : undefined);
  if (isGet(request)) {
    const hasObject = fields.some(isObject) || segments.some((each) => IDENTIFIER.test(each));
    // `/purchase/1042` is the receipt.
    const isRecord = endsInId(request) && hasWord(last, 'payment', 'transfers');
    // So is `/del-mar` a place.
    const isTitle = endsInTitle(request) || (last.length > 1 && last.includes('del') && !hasObject);
    const isCommand =
      found === 'deletes' ? last.length <= 2 : hasObject && last.length === 1 && !isRecord;
    // These are pages too: the form for a payment, and the folder of what was deleted.
    const isPlace = /^(?:checkout|trash|new|create|add|confirm|complete)$/.test(last.join());
    return isCommand && (!isPlace || isNamed(before, 'deletes')) && !isTitle ? found : undefined;
  }
  const thing = last.filter((word) => !hasWord([word], 'money'));
  const creates = method === 'POST' && thing.length === 1 && !endsInId(request);
  const isListed =
    hasField(fields, 'positionField') || fields.some(isPageNumber) || fields.some(isOnlyAnOrder);
  const noun = creates && !isListed ? thing.map(singular) : [];
  return (
    found ??
    (hasWord(noun, 'transfers') ? 'transfers' : hasWord(noun, 'payment') ? 'pays' : undefined)
  );
}

/** It may say what is acted on, and not only which view is wanted. */
const isObject = ({ words }: Field) =>
  words[0] !== 'utm' && !isNamed(words, 'searchField', 'narrowingField');

/** `with_selected=delete`, `submit=Delete`. In an address, `mode=trash` is a view. */
function commandsDeletion({ words, value, depth, inQuery }: Field): boolean {
  const command = nameWords(value);
  const isSwitch = inQuery && /^(?:task|mode)$/.test(words.join());
  const isCommand =
    isSwitch || (hasWord(words, 'commandField') && !hasWord(words, 'setting') && depth <= 2);
  const isVerb = command.length <= 2 && hasWord(command, 'deletes') && !isReversible(command);
  return isCommand && isVerb && !(inQuery && command.includes('trash'));
}

/** `status=deleted`, `is_deleted=1`, or a time in `deleted_at`. */
function marksDeleted({ name, words, value, depth, inQuery }: Field): boolean {
  if (inQuery || depth > (/^data\.attributes\./.test(name) ? 3 : 2)) {
    return false;
  }
  if (isNamed(words, 'stateField')) {
    return hasWord([value.toLowerCase()], 'deleted');
  }
  const isFlag = isNamed(words.slice(Number(words[0] === 'is')), 'deleted');
  return isFlag
    ? /^(?:1|true)$/.test(value)
    : words.join() === 'deleted,at' && /^[1-9]/.test(value);
}

/** Alone, `to` may be the end of a span of dates. */
const namesPayee = ({ words, value }: Field) =>
  value !== '' &&
  (hasWord(words, 'payeeField') ||
    isNamed(words.slice(0, 2), 'payeeField') ||
    (/^(?:to|destination)$/.test(words.join()) && !/^\d{4}-\d\d-\d\d/.test(value)));

/** `order[]=3&order[]=1` puts a list in order. */
const isOnlyAnOrder = ({ name }: Field) => /^order(?:\[\d*\]|\.\d+)$/.test(name);

const isPageNumber = ({ words, value }: Field) => words[0] === 'page' && /^\d+$/.test(value);

function hasField(fields: Field[], kind: Parameters<typeof hasWord>[1]): boolean {
  return fields.some(({ words, value }) => hasWord(words, kind) && value !== '');
}

function harmOfFields(request: ReadRequest): Harm | undefined {
  const { fields } = request;
  const isFlag = (name: string[]) => deletes(name) && (!isGet(request) || !isNamed(name, 'kept'));
  // In an address, `trash=1` and `status=deleted` only choose what a list shows.
  const flags = flagsOf(request).filter((name) => !isGet(request) || !name.includes('trash'));
  const isSlight = isReversible(pathNames(request)[0]);
  if (flags.some(isFlag) || (!isSlight && fields.some(commandsDeletion))) {
    return 'deletes';
  }
  if (isGet(request)) {
    return undefined;
  }
  const runsSql = ({ words, value }: Field) =>
    /^(?:sql|query|statement)$/.test(words.join()) && LOSING_SQL.test(value);
  if (fields.some((field) => marksDeleted(field) || runsSql(field))) {
    return 'deletes';
  }
  if (fields.some(namesPayee) && hasField(fields, 'amountField')) {
    return 'transfers';
  }
  const buttons = flags.filter((name) => isNamed(name, 'pays') && name[0] !== 'charge');
  return hasField(fields, 'cardField') || buttons.length > 0 ? 'pays' : undefined;
}

/** `/posts/3/like`, `/following/ann` and `/carts/2/items/3` are. `/sessions/2/recordings/3` is not. */
function isPutBack(request: ReadRequest): boolean {
  const [last = [], before = []] = pathNames(request).map((name) => name.map(singular));
  const isRecord = endsInId(request);
  return (
    hasWord(before, 'holder') ||
    (isReversible(last) && !(isRecord && hasWord(last, 'alsoKept'))) ||
    (isReversible(before) && !isAboutRecord(request))
  );
}

/** What the method and the path say cannot be undone. */
export function harmOfAddress(request: ReadRequest): Harm | undefined {
  return request.method === 'DELETE' && !isPutBack(request) ? 'deletes' : harmOfPath(request);
}

/** What the operations and the fields say cannot be undone. */
export function harmOfContent(request: ReadRequest): Harm | undefined {
  const [subject] = pathNames(request);
  const named = request.operations.map((name) => harmOfName(nameWords(name), subject));
  return named.find(Boolean) ?? harmOfFields(request);
}
