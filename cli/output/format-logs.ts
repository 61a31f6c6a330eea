import type { Result } from '../../lib/protocol/requests';
import { paragraphs } from './format-page';
import { countFitting } from './room';

/** With `room`, each of the three lists keeps the latest entries that fit in so many characters. */
export function formatLogs(logs: Result<'logs'>, room = Number.POSITIVE_INFINITY): string {
  let { omitted } = logs;
  const section = (title: string, entries: string[]) => {
    const kept = entries.slice(entries.length - countFitting(entries.toReversed(), room));
    omitted += entries.length - kept.length;
    const lines = kept.map((entry) => `  ${entry.replaceAll('\n', '\n    ')}`);
    return [`${title}:${lines.length > 0 ? '' : ' none'}`, ...lines].join('\n');
  };
  const requests = logs.requests.map(
    ({ method, url, status, error }) => `${status ?? error ?? 'no reply'} ${method} ${url}`,
  );
  const sections = [
    section(
      'Console',
      logs.console.map(({ level, text }) => `${level}: ${text}`),
    ),
    section(
      'Errors',
      logs.errors.map(({ text }) => text),
    ),
    section('Requests', requests),
  ];
  return paragraphs(...sections, omitted > 0 ? `${omitted} older entries are left out.` : '');
}
