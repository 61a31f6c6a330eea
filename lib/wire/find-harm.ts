import { hasWord, isNamed, nameWords } from '../language/request-words';
import { singular } from '../language/terms';
import type { Harm } from '../protocol/writes';
import type { Field, ReadRequest } from './read-request';

const SCRIPT = /\.(?:php\d?|aspx?|ashx|jsp|cgi|do|action|pl|json|xml|html?)$/i;
const FILE = /\.(?:md|txt|pdf|png|jpe?g|gif|svg|webp|ico|css|m?js|csv|zip|ipynb|py|docx?|xlsx?)$/i;
const IDENTIFIER = /^[\d,]+$|^(?=.*\d)[\da-f-]{8,}$|^(?=.*\d.*\d)[\w-]{16,}$/i;
const IS_OFF = /^(?:|0|false|no|off|null|undefined|none)$/i;
const LOSING_SQL = /(?:^|;)\s*(?:delete\s+from|drop\s+(?:table|database|schema|view)|truncate)\s/i;
const LONGEST_NAME = 4;

export const isGet = ({ method }: ReadRequest) => /^(?:GET|HEAD|OPTIONS)$/.test(method);

export const endsInId = ({ segments }: ReadRequest) => IDENTIFIER.test(segments.at(-1) ?? '');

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
    const isSetting = isChoice || hasWord(own, 'setting');
    return isOn && own.length <= 2 && depth <= 3 && !isSetting ? [own] : [];
  });
}

function deletes(name: string[]): boolean {
  const destroys = hasWord(name, 'deletes') || (hasWord(name, 'empties') && hasWord(name, 'kept'));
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
  if (hasWord(name, 'reads') || (!isMade && hasWord(name, 'writes'))) {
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
  const leads = names.slice(2).some((name) => /^(?:delete|destroy|remove)$/.test(name.join()));
  if (leads && method === 'POST' && !hasWord(last, 'reads') && !names.some(isReversible)) {
    return 'deletes';
  }
  // A record's name may stand in the path, and a PUT has no verb there.
  if (last.length > (/^(?:PUT|PATCH)$/.test(method) ? 1 : LONGEST_NAME)) {
    return undefined;
  }
  const found = harmOfName(last, before) ?? (isNamed(before, 'deletes') ? 'deletes' : undefined);
  if (isGet(request)) {
    const hasObject = fields.length > 0 || segments.some((each) => IDENTIFIER.test(each));
    // `/purchase/1042` is the receipt.
    const isRecord = endsInId(request) && hasWord(last, 'payment', 'transfers');
    const isTitle = names.slice(1).some((name) => isNamed(name, 'reading'));
    const isCommand =
      found === 'deletes' ? last.length <= 2 : hasObject && last.length === 1 && !isRecord;
    // These are pages too: the form for a payment, and the folder of what was deleted.
    const isPlace = /^(?:checkout|trash|new|create|add|confirm|complete)$/.test(last.join());
    return isCommand && (!isPlace || isNamed(before, 'deletes')) && !isTitle ? found : undefined;
  }
  const creates = method === 'POST' && last.length === 1 && !endsInId(request);
  const isListed =
    hasField(fields, 'positionField') || fields.some(isPageNumber) || fields.some(isOnlyAnOrder);
  const noun = creates && !isListed ? last.map(singular) : [];
  return (
    found ??
    (hasWord(noun, 'transfers') ? 'transfers' : hasWord(noun, 'payment') ? 'pays' : undefined)
  );
}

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
  if (flags.some(isFlag)) {
    return 'deletes';
  }
  if (isGet(request)) {
    return undefined;
  }
  const marksDeleted = ({ words, value, depth, inQuery }: Field) =>
    depth <= 2 &&
    !inQuery &&
    (isNamed(words, 'stateField')
      ? hasWord([value.toLowerCase()], 'deleted')
      : isNamed(words.slice(Number(words[0] === 'is')), 'deleted') && /^(?:1|true)$/.test(value));
  const runsSql = ({ words, value }: Field) =>
    /^(?:sql|query|statement)$/.test(words.join()) && LOSING_SQL.test(value);
  if (fields.some((field) => marksDeleted(field) || runsSql(field))) {
    return 'deletes';
  }
  const hasPayee = fields.some(({ words, value }) => isNamed(words, 'payeeField') && value !== '');
  if (hasPayee && hasField(fields, 'amountField')) {
    return 'transfers';
  }
  const buttons = flags.filter((name) => isNamed(name, 'pays') && name[0] !== 'charge');
  return hasField(fields, 'cardField') || buttons.length > 0 ? 'pays' : undefined;
}

/** What the method and the path say cannot be undone. */
export function harmOfAddress(request: ReadRequest): Harm | undefined {
  // `/cart/items/3` is the cart's.
  const isPutBack = pathNames(request).slice(0, 2).some(isReversible);
  return request.method === 'DELETE' && !isPutBack ? 'deletes' : harmOfPath(request);
}

/** What the operations and the fields say cannot be undone. */
export function harmOfContent(request: ReadRequest): Harm | undefined {
  const [subject] = pathNames(request);
  const named = request.operations.map((name) => harmOfName(nameWords(name), subject));
  return named.find(Boolean) ?? harmOfFields(request);
}
