import type { Caused, Entries } from './entry';

const ANOTHER_SOURCE = {
  terminal: 'Try again, or give another --hub or a --from folder.',
  pages: 'Try again, or choose a folder that has its files.',
  mcp: 'Ask the user to try again.',
};

export const MEANING_PROBLEMS = {
  'model.unavailable/no-reply': (p: { host: string }) => [
    `The model could not be downloaded from ${p.host}.`,
    ANOTHER_SOURCE,
  ],
  'model.unavailable/refused': (p: { host: string; status: number; file: string }) => [
    `${p.host} answered ${p.status} when asked for the model's ${p.file}.`,
    ANOTHER_SOURCE,
  ],
  'model.unavailable/not-stored': (p: Caused) => [
    `The browser could not store the model: ${p.cause}`,
    'Free some disk space, and try again.',
  ],
  'model.invalid/missing': (p: { file: string; model: string }) => [
    `The folder has no ${p.file} that can be read.`,
    `It must hold the files of ${p.model}, laid out as on the hub.`,
  ],
  'model.invalid/other': (p: { file: string; model: string }) => [
    `That ${p.file} is damaged, or is not the one of ${p.model}.`,
    'Nothing was changed.',
  ],
  'note/nearest-meaning': (p: Caused & { named: string[] }, edge) =>
    edge === 'pages' ? p.cause : `${p.cause} Nearest in meaning: ${p.named.join(', ')}.`,
} satisfies Entries;
