import { JevwError } from '../protocol/errors';
import type { ModelSettings } from '../protocol/model-settings';

export const VARIABLES = {
  jev: { url: 'TYPESAFE_BASE_URL', model: 'TYPESAFE_DEFAULT_MODEL', key: 'TYPESAFE_API_KEY' },
  llm: { url: 'JEZW_ESCALER_URL', model: 'JEZW_ESCALER_MODEL', key: 'JEZW_ESCALER_API_KEY' },
} as const;

const JEV_URL = 'https://api.typesafe.ai';
/** Local servers take any word for a key, and a message must not lose every "x" to one. */
const SHORTEST_REAL_KEY = 8;

export interface Endpoint {
  /** For Jev the root, without `/v1`. For a language model, its chat-completions address. */
  url: string;
  model?: string;
  key?: string;
}

export interface Endpoints {
  jev?: Endpoint;
  llm?: Endpoint;
}

/** The one place where settings become the servers that a run may talk to. */
export function resolveEndpoints(settings: ModelSettings): Endpoints {
  const [jev, llm] = [readServer(settings, 'jev'), readServer(settings, 'llm')];
  return {
    jev: jev.url || jev.key ? { ...jev, url: jevRoot(jev.url ?? new URL(JEV_URL)) } : undefined,
    llm: llm.url && { ...llm, url: chatAddress(llm.url) },
  };
}

export function requireEndpoint(endpoints: Endpoints, name: keyof Endpoints): Endpoint {
  const endpoint = endpoints[name];
  if (endpoint) {
    return endpoint;
  }
  const { url, model, key } = VARIABLES[name];
  throw new JevwError(
    'args.invalid',
    name === 'jev'
      ? `Jev is not set up. Set ${key} (or ${url}, for a server that needs no key). --decider local needs neither.`
      : `No language model is set up. Set ${url} to an OpenAI-compatible endpoint, with ${model} and, if it needs one, ${key}.`,
  );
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
    const cure = 'holds a line break or a character that no key has. Copy it again.';
    throw new JevwError('args.invalid', `${VARIABLES[name].key} ${cure}`);
  }
  const url = address && URL.canParse(address) ? new URL(address) : undefined;
  if (address && (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)) {
    const cure = 'must be an address that starts with http:// or https://, and has no password.';
    throw new JevwError('args.invalid', `${VARIABLES[name].url} ${cure}`);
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
