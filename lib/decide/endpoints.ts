import { BUILT_IN, JEV_URL, type ModelSettings } from '../protocol/model-settings';
import { ProblemError } from '../wording/word-problem';

/** Local servers take any word for a key, and a message must not lose every "x" to one. */
const SHORTEST_REAL_KEY = 8;
const LONGEST_TIMEOUT_S = 3600;

export interface Endpoint {
  /** For Jev the root, without `/v1`. For a language model, its chat-completions address, or `BUILT_IN`. */
  url: string;
  model?: string;
  key?: string;
  timeoutMs?: number;
  screenshots?: boolean;
}

export interface Endpoints {
  jev?: Endpoint;
  llm?: Endpoint;
}

/** The one place where settings become the servers that a run may talk to. */
export function resolveEndpoints(settings: ModelSettings): Endpoints {
  const jev = readServer(settings, 'jev');
  return {
    jev: jev.url || jev.key ? { ...jev, url: jevRoot(jev.url ?? new URL(JEV_URL)) } : undefined,
    llm: chatEndpoint(settings),
  };
}

function chatEndpoint(settings: ModelSettings): Endpoint | undefined {
  const { url = '', timeout_s, screenshots } = settings.llm;
  const seconds = timeout_s === undefined ? undefined : Number(timeout_s);
  if (seconds !== undefined && !(seconds >= 1 && seconds <= LONGEST_TIMEOUT_S)) {
    throw new ProblemError('args.invalid/model-timeout', { most: LONGEST_TIMEOUT_S });
  }
  const timeoutMs = seconds && Math.round(seconds * 1000);
  if (url.trim().toLowerCase() === BUILT_IN) {
    return { url: BUILT_IN, timeoutMs };
  }
  const llm = readServer(settings, 'llm');
  return llm.url && { ...llm, url: chatAddress(llm.url), timeoutMs, screenshots };
}

export function requireEndpoint(endpoints: Endpoints, name: keyof Endpoints): Endpoint {
  const endpoint = endpoints[name];
  if (endpoint) {
    return endpoint;
  }
  throw new ProblemError(`args.invalid/no-${name}`);
}

/** For what a server or a command wrote, either of which may quote a key. */
export function hideKeys(text: string, ...endpoints: (Endpoint | undefined)[]): string {
  return endpoints
    .map((endpoint) => endpoint?.key ?? '')
    .filter((key) => key.length >= SHORTEST_REAL_KEY)
    .reduce((hidden, key) => hidden.replaceAll(key, '[key]'), text);
}

/** No message repeats a value: a key may have been put in the wrong variable. */
function readServer(settings: ModelSettings, name: keyof Endpoints) {
  const [address, model, key] = (['url', 'model', 'key'] as const).map(
    (part) => settings[name][part]?.trim() || undefined,
  );
  if (key && !/^[ -~]+$/.test(key)) {
    throw new ProblemError('args.invalid/model-key', { isJev: name === 'jev' });
  }
  const url = address && URL.canParse(address) ? new URL(address) : undefined;
  if (address && (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)) {
    throw new ProblemError('args.invalid/model-url', { isJev: name === 'jev' });
  }
  return { url, model, key };
}

function jevRoot({ origin, pathname }: URL): string {
  return origin + pathname.replace(/(\/v1(\/systemone)?)?\/*$/, '');
}

function chatAddress({ origin, pathname, search }: URL): string {
  const base = pathname.replace(/\/+$/, '') || '/v1';
  return `${origin}${base.replace(/\/chat\/completions$/, '')}/chat/completions${search}`;
}
