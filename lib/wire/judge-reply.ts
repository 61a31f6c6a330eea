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
const LONGEST_NAME = 2;
/** A new session, or what OAuth and SAML send to the provider of a sign-in. */
const SIGN_IN_ADDRESS = /\/sessions?\/new\b|[?&](?:response_type|SAMLRequest)=/;
const GUARD = /^\s*(?:\)\]\}',?|for ?\(;;\);|while ?\(1\);)?/;
/** A fault of SOAP or XML-RPC, a failing status in XML, or text that begins by saying so. */
const FAILING_TEXT =
  /^(?:<\?xml[^>]*>\s*)?<(?!!|html)[\w:]+[^>]*>\s*(?:<[\w:]+>\s*)?<(?:(?:\w+:)?fault>|status>(?:error|fail))|^(?:error|failed)\s*(?::|$)/i;

export function judgeError(error: string): Verdict {
  return { outcome: NEVER_ARRIVED.test(error) ? 'unreached' : 'cut-off', said: error };
}

/** Whether a write was sent on to the sign-in page. One that signs out, or in, leads there rightly. */
export function leadsToSignIn(from: string, to: string, page = ''): boolean {
  const wordsOf = (address: string) => {
    const { pathname, searchParams } = new URL(address, from);
    const actions = ['do', 'action', 'r', 'route'].map((name) => searchParams.get(name) ?? '');
    return [pathname, ...actions].join('/').split('/').map(nameWords);
  };
  // `/issues/fix-login-bug` is the record that was saved, and `/settings/sso` may be the form itself.
  const signsIn = (address: string) =>
    wordsOf(address).some((name) => hasWord(name, 'signIn') && name.length <= LONGEST_NAME);
  const isSignIn = (signsIn(to) && !signsIn(from)) || SIGN_IN_ADDRESS.test(to);
  const inputs = page.match(/<(?:input(?![^>]+type=["']?hidden)|textarea)[^>]*/gi) ?? [];
  const passwords = inputs.filter((input) => /type=["']?password/i.test(input));
  const asksPassword = passwords.length === 1 && inputs.length <= MOST_SIGN_IN_FIELDS;
  return (isSignIn || asksPassword) && !wordsOf(from).some((name) => hasWord(name, 'account'));
}

/** The failure that a body reports, in its own words. */
export function failureInBody(body: string, url = ''): string | undefined {
  const text = body.replace(GUARD, '');
  if (FAILING_TEXT.test(text)) {
    return text
      .replace(/(?:<[^>]*>|\s)+/g, ' ')
      .trim()
      .slice(0, LONGEST_QUOTE);
  }
  // To a request that rejects something, "rejected" is the answer that was wanted.
  const wanted = /\b(?:reject|deny|refuse|decline)\b/i.test(url)
    ? /"(?:rejected|denied|refused)"/gi
    : /^$/;
  const json = parseJson(text.replace(wanted, '"ok"'));
  const replies = (Array.isArray(json) ? json : [json]).filter(isObject).flatMap(unwrap);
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

/** A reply with the replies that it wraps: `{ "d": { "Success": false } }`. */
function unwrap(reply: Record<string, unknown>): Record<string, unknown>[] {
  const wrapped = Object.entries(reply).filter(
    ([key]) => !('id' in reply) && isNamed([key], 'wrapper'),
  );
  return [
    reply,
    ...wrapped
      .map(([, value]) => value)
      .filter(isObject)
      .flatMap(unwrap),
  ];
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null
    ? Object.values(value).every(isEmpty)
    : !value || /^(?:0|ok|none|false|success)$/i.test(String(value));
}

/** A saved record may have any `status` of its own, so only the envelope's counts. */
function reportsFailure(reply: Record<string, unknown>, isEnvelope: boolean): boolean {
  const members = Object.entries(reply).map(([key, value]) => ({ name: nameWords(key), value }));
  const isRecord = !isEnvelope || ('id' in reply && !('jsonrpc' in reply) && members.length > 3);
  const hasId = 'id' in reply;
  return members.some(({ name, value }) => {
    const rest = name.filter((word) => !hasWord([word], 'ofFailure'));
    if (isNamed(name, 'failure') || (!hasId && /^errors?$/.test(rest.join()))) {
      // Beside a code of 0, `errmsg` says that all went well.
      return !isEmpty(value) && !(name.join() === 'errmsg' && (reply.errcode ?? reply.errno) === 0);
    }
    if (name.join() === 'typename') {
      return /Error$/.test(String(value)) && !hasId;
    }
    if (!isRecord && !hasId && /^(?:type|state)$/.test(name.join())) {
      return /^(?:error|failure)$/i.test(String(value));
    }
    if (isRecord) {
      return /^(?:ok|success)$/.test(name.join()) && value === false;
    }
    const isCode = /^(?:status|code|status,code)$/.test(name.join());
    const isBad = typeof value === 'string' && hasWord(nameWords(value), 'failing');
    return (
      (isNamed(name, 'succeeded') &&
        (String(value) === 'false' || isBad || (value === 0 && !isCode && name[0] !== 'result'))) ||
      (isCode && /^(?:[45]\d\d|-\d+)$/.test(String(value)))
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
