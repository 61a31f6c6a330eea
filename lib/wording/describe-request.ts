import type { SentWrite, Unsent, Write } from '../protocol/writes';
import { quote } from './format-row';

const SHOWN = { requests: 3, fields: 12, characters: 80 };

function some<T>(items: T[], most: number, show: (item: T) => string, joint: string): string {
  const more = items.length > most ? [`and ${items.length - most} more`] : [];
  return [...items.slice(0, most).map(show), ...more].join(joint);
}

function describeField([name, value]: [string, string]): string {
  const clip = (text: string) =>
    text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text;
  return `${quote(clip(name)).slice(1, -1)}=${quote(clip(value))}`;
}

export function describeWrite({ method, url, status }: Write): string {
  return `${method} ${url} (${status ?? 'no reply'})`;
}

/** Such as `POST https://shop.example/pay with amount="12", card="[masked]"`. */
export function describeUnsent(requests: Unsent[]): string {
  const describe = ({ method, url, fields }: Unsent) => {
    const shown = some(Object.entries(fields), SHOWN.fields, describeField, ', ');
    return `${method} ${url.replace(/\?.*/, '')}${shown && ` with ${shown}`}`;
  };
  return some(requests, SHOWN.requests, describe, '; ');
}

type Told = Omit<SentWrite, 'key'>;

const FAILURES: Record<Exclude<SentWrite['outcome'], 'accepted'>, (write: Told) => string> = {
  pending: () => 'has had no reply',
  'cut-off': () => 'got no reply',
  unreached: () => 'did not reach the server',
  'bad-status': ({ status }) => `failed with HTTP ${status}`,
  'bad-body': () => 'was answered with a failure',
  'sign-in': () => 'was sent on to a sign-in page',
};

export function describeOutcome(write: Told): string {
  const { method, url, outcome, said } = write;
  const what = outcome === 'accepted' ? 'was accepted' : FAILURES[outcome](write);
  const path = URL.canParse(url) ? new URL(url).pathname : url;
  return `${method} ${path} ${what}${said ? ` (${JSON.stringify(said)})` : ''}.`;
}
