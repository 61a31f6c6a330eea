import { resolveEndpoints } from '../../lib/decide/endpoints';
import { thresholdsSchema } from '../../lib/protocol/thresholds';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '../../lib/storage/settings/schema';
import { readCount, readShare } from '../../lib/validate/number';
import { splitSites } from '../../lib/validate/site-list';
import { splitWords } from '../../lib/validate/word-list';
import { wordError } from '../../lib/wording/word-problem';

/** Text by field. A field is named by its path in the settings, such as `retention.days`. */
export type Values = Partial<Record<string, string>>;

export type Server = keyof Settings['models'];

const THRESHOLDS = thresholdsSchema.keyof().options;
const SITE_LISTS = settingsSchema.shape.sites.unwrap().keyof().options;

export function isList(name: string): boolean {
  return name === 'pause_before' || name.startsWith('sites.');
}

export function entriesOf(name: string, text = ''): string[] {
  return name === 'pause_before' ? splitWords(text) : splitSites(text);
}

export function toValues({ models, thresholds, sites, pause_before, retention }: Settings): Values {
  const groups = { 'models.jev': models.jev, 'models.llm': models.llm, thresholds, retention };
  const fields = Object.entries(groups).flatMap(([group, parts]) =>
    Object.entries(parts).map(([name, value]) => [`${group}.${name}`, String(value ?? '')]),
  );
  return {
    ...Object.fromEntries(fields),
    ...Object.fromEntries(SITE_LISTS.map((list) => [`sites.${list}`, sites[list].join('\n')])),
    pause_before: pause_before.join('\n'),
  };
}

function serverOf(values: Values, server: Server) {
  const part = (name: string) => values[`models.${server}.${name}`]?.trim() || undefined;
  const own = { url: part('url'), model: part('model'), key: part('key') };
  const screenshots = part('screenshots') === 'true' || undefined;
  return server === 'llm' ? { ...own, timeout_s: part('timeout_s'), screenshots } : own;
}

/** A server's fields, as a request takes them. */
export function settingsOf(values: Values, server: Server) {
  return { [server]: serverOf(values, server) };
}

/** Throws for an address or a key that cannot be one. */
export function endpointOf(values: Values, server: Server) {
  return resolveEndpoints({ jev: {}, llm: {}, ...settingsOf(values, server) })[server];
}

/** The settings, or else what is wrong with each field. */
export function readValues(values: Values): { settings?: Settings; faults: Values } {
  const entries = (name: string) => entriesOf(name, values[name]);
  const numbers = (group: string, names: readonly string[], read: (text: string) => number) =>
    Object.fromEntries(
      names
        .filter((name) => values[`${group}.${name}`]?.trim())
        .map((name) => [name, read(values[`${group}.${name}`] ?? '')]),
    );
  const parsed = settingsSchema.safeParse({
    v: DEFAULT_SETTINGS.v,
    models: { jev: serverOf(values, 'jev'), llm: serverOf(values, 'llm') },
    thresholds: numbers('thresholds', THRESHOLDS, readShare),
    sites: Object.fromEntries(SITE_LISTS.map((list) => [list, entries(`sites.${list}`)])),
    pause_before: entries('pause_before'),
    retention: numbers('retention', ['days', 'receipts'], readCount),
  });
  const faults: Values = { ...serverFaults(values, 'jev'), ...serverFaults(values, 'llm') };
  for (const { path, message } of parsed.error?.issues ?? []) {
    faults[path.filter((part) => typeof part === 'string').join('.')] ??= message;
  }
  return Object.keys(faults).length > 0 ? { faults } : { settings: parsed.data, faults };
}

function serverFaults(values: Values, server: Server): Values {
  const faults: Values = {};
  for (const name of ['url', 'key', 'timeout_s'].map((part) => `models.${server}.${part}`)) {
    try {
      endpointOf({ [name]: values[name] }, server);
    } catch (error) {
      faults[name] = wordError('pages', error);
    }
  }
  const { url, model, key } = serverOf(values, server);
  if (server === 'llm' && !url && (model || key)) {
    faults['models.llm.url'] = 'Give the address too, or empty the model name and the key.';
  }
  return faults;
}
