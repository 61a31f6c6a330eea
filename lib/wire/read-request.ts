import { Kind, parse, type SelectionSetNode } from 'graphql';
import { isNamed, nameWords } from '../language/request-words';
import { parseJson } from '../parse-json';

export interface RawRequest {
  method: string;
  url: string;
  body?: string;
  /** By their names in lower case. */
  headers?: Record<string, string>;
}

export interface Field {
  /** A member of JSON has its path, such as `items.0.id`. */
  name: string;
  value: string;
  /** The words of the name's last part. */
  words: string[];
  depth: number;
  /** It comes from the address, and not from the body. */
  inQuery: boolean;
}

/** What a request says, however it was encoded. */
export interface ReadRequest {
  /** The one that the server obeys, after any override. */
  method: string;
  url: URL;
  /** It goes to another site than the page's. Undefined if the page is not known. */
  isForeign?: boolean;
  segments: string[];
  fields: Field[];
  /** The names of what it asks for: action values, RPC methods and GraphQL mutations. */
  operations: string[];
  graphql?: 'query' | 'mutation';
}

const OVERRIDES = ['x-http-method-override', 'x-http-method', 'x-method-override'];
const OPERATION_HEADERS = ['soapaction', 'x-amz-target'];
/** The operation of XML-RPC and of SOAP, and a deletion in a batch of HTTP requests. */
const IN_BODY = [/<methodName>(.*?)</, /<\w+:Body>\s*<(?:\w+:)?(\w+)/, /^(DELETE) \S+ HTTP\/1/m];
const METHOD = /^(?:post|put|patch|delete)$/i;
/** Anything deeper is the content that is being saved, and no instruction. */
const DEEPEST_ACTION = 3;
const DEEPEST_FIELD = 8;
const MOST_FIELDS = 1000;
const IDENTIFIER = /^[\w$.:/#-]{1,80}$/;
const PART =
  /content-disposition: form-data; name="(.*?)"(?:; filename="(.*?)")?.*?\r\n\r\n(.*?)\r\n--/gis;

const siteOf = (url: URL) => url.hostname.split('.').slice(-2).join('.');

/** `senders` are the addresses of the page and the frame that it may come from, where those are known. */
export function readRequest(
  { method, url: address, body = '', headers = {} }: RawRequest,
  senders: (string | undefined)[] = [],
) {
  const url = new URL(address);
  const fields = [...fieldsOf([...url.searchParams], true), ...fieldsOf(entriesOf(body), false)];
  const override = [
    ...OVERRIDES.map((name) => headers[name]),
    ...fields.filter(({ name }) => /^_+method$/i.test(name)).map(({ value }) => value),
  ].find((value) => METHOD.test(value ?? ''));
  const graphql = readGraphql(fields, body);
  const named = [
    ...fields.filter((field) => namesAction(field, method)).map(({ value }) => value),
    ...OPERATION_HEADERS.flatMap((name) => headers[name]?.split(/[/#]/).at(-1) ?? []),
    ...IN_BODY.flatMap((pattern) => pattern.exec(body)?.slice(1) ?? []),
  ];
  const sites = senders.flatMap((each = '') => (/^http/.test(each) ? siteOf(new URL(each)) : []));
  const read: ReadRequest = {
    method: (override ?? method).toUpperCase(),
    url,
    segments: [url.pathname, ...fields.flatMap(routeIn)].join('/').split('/').filter(Boolean),
    fields,
    operations: graphql ? graphql.mutations : named,
    graphql: graphql?.kind,
    isForeign: sites.length > 0 ? !sites.includes(siteOf(url)) : undefined,
  };
  return read;
}

/** `?r=post/delete` and `?/post/delete` go on with the path. */
function routeIn({ name, words, value, inQuery }: Field): string[] {
  const isRoute = isNamed(words, 'routeField') && /^\w[\w-]*\/[\w/.-]+$/.test(value);
  return !inQuery ? [] : isRoute ? [value] : name.startsWith('/') ? [name] : [];
}

function namesAction({ name, words, value, depth }: Field, method: string): boolean {
  // With a space in it, a `task` or an `event` is one that a person wrote.
  const isKind = isNamed(words, 'kindField') && depth === 1 && !value.includes(' ');
  const isAction =
    isNamed(words, 'actionField') ||
    (words.at(-1) === 'action' && words.length === 2) ||
    (isKind && !/^(?:GET|PUT|PATCH)$/.test(method));
  const isName = IDENTIFIER.test(value.replaceAll(' ', '_')) && value.split(' ').length <= 3;
  return isAction && depth <= DEEPEST_ACTION && isName && !/^_+method$/i.test(name);
}

function entriesOf(body: string): [string, unknown][] {
  if (body.startsWith('--')) {
    return [...body.matchAll(PART)].map(([, name = '', file, value]) => [name, file ?? value]);
  }
  const isForm = /^[\w%.[\]$:-]+=/.test(body);
  return isForm ? [...new URLSearchParams(body)] : body === '' ? [] : [['', body]];
}

/** JSON is read wherever it stands: as the body, or as the value of a form's field. */
function fieldsOf(entries: [string, unknown][], inQuery: boolean): Field[] {
  const fields: Field[] = [];
  const add = (name: string, value: unknown, depth: number) => {
    if (typeof value === 'object' && value !== null && depth < DEEPEST_FIELD) {
      for (const [key, member] of Object.entries(value).slice(0, MOST_FIELDS)) {
        add(name ? `${name}.${key}` : key, member, depth + Number(!Array.isArray(value)));
      }
    } else if (fields.length < MOST_FIELDS || depth <= 1) {
      // A button that is a picture sends where it was clicked, as `name.x` and `name.y`.
      const parts = name.replace(/\.[xy]$/, '').split(/[.[\]$:]/);
      const last = parts.findLast((part) => /\D/.test(part)) ?? '';
      fields.push({ name, value: String(value), words: nameWords(last), depth, inQuery });
    }
  };
  for (const [name, value] of entries) {
    const json = /^\s*[[{]/.test(String(value)) ? parseJson(String(value)) : undefined;
    const depth = name === '' ? 0 : 1 + (name.match(/\[\D/g)?.length ?? 0);
    add(name, json ?? value, json ? Math.max(0, depth - 1) : depth);
  }
  return fields;
}

/** Each document of a batch counts, and of each only the operation that is asked for. */
function readGraphql(fields: Field[], body: string) {
  const documents = fields.filter(
    ({ name, value }) => (/(?:^|\.)query$/.test(name) || value === body) && value.includes('{'),
  );
  const operations = documents.flatMap(({ name, value }) => {
    const chosen = fields.find((each) => each.name === name.replace(/query$/, 'operationName'));
    const all = operationsIn(value);
    const asked = all.filter((each) => each.name === chosen?.value);
    return asked.length > 0 ? asked : all;
  });
  const mutations = operations.filter(({ isMutation }) => isMutation);
  const kind = mutations.length > 0 ? ('mutation' as const) : ('query' as const);
  return operations.length > 0
    ? { kind, mutations: mutations.flatMap(({ name, calls }) => [name, ...calls].filter(Boolean)) }
    : undefined;
}

function operationsIn(document: string) {
  try {
    const { definitions } = parse(document);
    const inFragments = definitions.flatMap((each) =>
      each.kind === Kind.FRAGMENT_DEFINITION && /mutation/i.test(each.typeCondition.name.value)
        ? callsIn(each.selectionSet)
        : [],
    );
    return definitions
      .filter((each) => each.kind === Kind.OPERATION_DEFINITION)
      .map(({ name, operation, selectionSet }) => ({
        name: name?.value ?? '',
        isMutation: operation === 'mutation',
        calls: [...callsIn(selectionSet), ...inFragments],
      }));
  } catch {
    // Any search may have a brace in it.
    return /^\s*mutation\b/.test(document) ? [{ name: '', isMutation: true, calls: [] }] : [];
  }
}

/** A field with no arguments may only group its operations: `issue { delete(id: 3) }`. */
function callsIn(set: SelectionSetNode | undefined, isTop = true): string[] {
  return (set?.selections ?? []).flatMap((each) => {
    if (each.kind !== Kind.FIELD) {
      return each.kind === Kind.INLINE_FRAGMENT ? callsIn(each.selectionSet, isTop) : [];
    }
    const own = isTop || each.arguments?.length ? [each.name.value] : [];
    return isTop && !each.arguments?.length ? [...own, ...callsIn(each.selectionSet, false)] : own;
  });
}
