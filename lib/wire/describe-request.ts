import { hasWord, nameWords } from '../language/request-words';
import type { Unsent } from '../protocol/writes';
import { maskForModel } from '../redact/mask';
import { pathNames } from './find-harm';
import type { ReadRequest } from './read-request';

const MASKED = '[masked]';
const MOST_FIELDS = 100;
const LONGEST_VALUE = 2000;

/** The request as a person may be shown it. `secrets` are what was typed into secret fields. */
export function describeRequest(request: ReadRequest, secrets: readonly string[]): Unsent {
  const fields = new Map<string, string>();
  for (const { name, value, words } of request.fields.slice(0, MOST_FIELDS)) {
    const isSecret =
      hasWord(words, 'secretField') ||
      hasWord(nameWords(name), 'secretGroup') ||
      secrets.some((each) => value.includes(each));
    const shown = isSecret && value !== '' ? MASKED : maskForModel(value).slice(0, LONGEST_VALUE);
    const key = name || 'body';
    fields.set(key, fields.has(key) ? `${fields.get(key)}, ${shown}` : shown);
  }
  return { ...addressOf(request, secrets), fields: Object.fromEntries(fields) };
}

export function addressOf({ method, url }: ReadRequest, secrets: readonly string[]) {
  const shown = new URL(url);
  for (const [name, value] of url.searchParams) {
    if (secrets.includes(value)) {
      shown.searchParams.set(name, MASKED);
    }
  }
  return { method, url: maskForModel(shown.href.replace(/#.*/, '')) };
}

/** A moment to the millisecond, which no person enters. */
const isNow = (value: string) => /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.(?!000)\d{3}Z$/.test(value);

/** Equal when the same request is made again. Tokens, and an RPC call's number, are new each time. */
export function requestKey({ method, url, fields }: ReadRequest): string {
  const isRpc = fields.some(({ name }) => /(?:^|\.)jsonrpc$/.test(name));
  const lasting = fields.filter(
    ({ name, words, value, depth }) =>
      name !== '_' &&
      !isNow(value) &&
      !hasWord(words, 'passingField') &&
      !(isRpc && depth === 1 && words[0] === 'id'),
  );
  return JSON.stringify([
    method,
    url.origin,
    url.pathname,
    lasting.map(({ name, value }) => [name, value]),
  ]);
}

/** Equal for the requests of one poll or one tracker, whatever their values. */
export function requestShape(request: ReadRequest): string {
  const { method, url, operations, fields } = request;
  const names = new Set(fields.map(({ name }) => name.split(/[.[]/)[0]));
  return JSON.stringify([method, url.host, pathNames(request), operations, [...names].sort()]);
}
