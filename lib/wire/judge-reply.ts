import { hasWord, isNamed, nameWords } from '../language/request-words';
import { parseJson } from '../parse-json';
import type { SentWrite } from '../protocol/writes';

export type Verdict = Pick<SentWrite, 'outcome' | 'said'>;

/** With these, no connection was made. After any other error, the server may have acted. */
const NEVER_ARRIVED =
  /refused|not_?resolved|disconnected|unreachable|blocked|cert_|unsafe_port|connection_timed_out|proxy_/i;
/** A name, a password, "remember me" and a button. */
const MOST_SIGN_IN_FIELDS = 4;
const LONGEST_QUOTE = 200;

export function judgeError(error: string): Verdict {
  return { outcome: NEVER_ARRIVED.test(error) ? 'unreached' : 'cut-off', said: error };
}

/** Whether a write was sent on to the sign-in page. One that signs out, or in, leads there rightly. */
export function leadsToSignIn(from: string, to: string, page = ''): boolean {
  const wordsOf = (address: string) => {
    const { pathname, searchParams } = new URL(address, from);
    const actions = ['do', 'action'].map((name) => searchParams.get(name) ?? '');
    return [...pathname.split('/'), ...actions].map(nameWords);
  };
  const isSignIn =
    wordsOf(to).some((name) => hasWord(name, 'signIn')) || /\/sessions?\/new\b/.test(to);
  const inputs = page.match(/<(?:input(?![^>]+type=["']?hidden)|textarea)[^>]*/gi) ?? [];
  const passwords = inputs.filter((input) => /type=["']?password/i.test(input));
  const asksPassword = passwords.length === 1 && inputs.length <= MOST_SIGN_IN_FIELDS;
  return (isSignIn || asksPassword) && !wordsOf(from).some((name) => hasWord(name, 'account'));
}

/** The failure that a JSON, JSON-RPC or GraphQL body reports, in its own words. */
export function failureInBody(body: string, url = ''): string | undefined {
  const text = body.replace(/^(?:\)\]\}',?|for ?\(;;\);)/, '');
  // To a request that rejects something, "rejected" is the answer that was wanted.
  const wanted = /\b(?:reject|deny|refuse|decline)\b/i.test(url)
    ? /"(?:rejected|denied|refused)"/gi
    : /^$/;
  const json = parseJson(text.replace(wanted, '"ok"'));
  const replies = (Array.isArray(json) ? json : [json]).filter(isObject);
  // GraphQL puts a refusal that its schema foresees inside the mutation's own result.
  const inner = replies.flatMap(({ data, result }) => [data, result].filter(isObject));
  const results = inner.flatMap((each) => [each, ...Object.values(each).filter(isObject)]);
  const failed =
    replies.find((each) => reportsFailure(each, true)) ??
    results.find((each) => reportsFailure(each, false));
  return failed && (messageIn(failed) ?? JSON.stringify(failed)).slice(0, LONGEST_QUOTE);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A saved record may have any `status` of its own, so only the envelope's counts. */
function reportsFailure(reply: Record<string, unknown>, isEnvelope: boolean): boolean {
  const members = Object.entries(reply).map(([key, value]) => ({ name: nameWords(key), value }));
  const isRecord = !isEnvelope || ('id' in reply && !('jsonrpc' in reply) && members.length > 3);
  return members.some(({ name, value }) => {
    const isEmpty = !value || (typeof value === 'object' && Object.keys(value).length === 0);
    if (isNamed(name, 'failure')) {
      return (
        !isEmpty && !/^(?:0|ok|none|false|success)$/i.test(typeof value === 'string' ? value : '')
      );
    }
    if (isRecord) {
      return /^(?:ok|success)$/.test(name.join()) && value === false;
    }
    const isCode = /^(?:status|code|status,code)$/.test(name.join());
    const isBad = typeof value === 'string' && hasWord(nameWords(value), 'failing');
    return (
      (isNamed(name, 'succeeded') &&
        (value === false || isBad || (value === 0 && !isCode && name[0] !== 'result'))) ||
      (isCode && Number(value) >= 400 && Number(value) < 600)
    );
  });
}

function messageIn(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) {
    return typeof value === 'string' && value !== '' ? value : undefined;
  }
  const members = Object.entries(value);
  const telling = members.filter(([key]) => /message|msg|err|reason|detail|^\d+$/i.test(key));
  return telling.map(([, member]) => messageIn(member)).find(Boolean);
}
