import { type Caused, type Entries, figure } from './entry';

const ALL_PAGES = {
  terminal: 'Add --all-pages for all of them.',
  pages: 'Ask for all pages.',
  mcp: 'Set `all_pages` for all of them.',
};
const AGAIN = 'Try again later.';

export const LIST_PROBLEMS = {
  'extract.no-list/none': () => [
    'The page shows no table and no repeated records.',
    'Open the page that lists them, signed in if need be.',
  ],
  'args.invalid/no-such-list': (p: { list: number; lists: number }) =>
    `There is no list ${p.list}: the page has ${p.lists}.`,
  'args.invalid/no-such-field': (p: { fields: string[]; columns: string[] }) => [
    `No column means ${p.fields.join(' or ')}.`,
    `The columns are: ${p.columns.join(', ')}.`,
  ],
  'args.invalid/no-such-cursor': () => [
    'That cursor is not one of the latest extractions.',
    'Extract the list again.',
  ],
  'args.file/records-format': (p: { path: string }) => [
    `The format of ${p.path} is not known.`,
    'End its name in .csv, .xlsx, .jsonl or .json.',
  ],
  'args.file/records': (p: Caused & { path: string }) => [
    `The records could not be written to ${p.path}: ${p.cause}`,
    'Choose another file.',
  ],
  'read.unanswered/quote-gone': () => [
    'The page does not show these words now.',
    'It may have changed, so ask again.',
  ],
  'extract.incomplete/more': () => ['The list has more records.', ALL_PAGES],
  'extract.incomplete/max-pages': () => [
    'The list goes on beyond the last page that was asked for.',
    'Ask for more pages.',
  ],
  'extract.incomplete/earlier': () => [
    'The list has records before those that were shown.',
    'Start from the top of its first page.',
  ],
  'extract.incomplete/count': (p: { count: number; total: number }) => [
    `The page says that there are ${figure(p.total)} records, and ${figure(p.count)} were read.`,
    'Look at the end of the list for a limit, or for a way on that was not recognised.',
  ],
  'extract.incomplete/unsure': () => [
    'These few words may not be the list of this page, which may be empty.',
    {
      terminal: 'If they are, add --list 1.',
      pages: 'Compare them with the page.',
      mcp: 'If they are, set `list` to 1.',
    },
  ],
  'extract.incomplete/columns': () => [
    'The grid has columns that it draws only when scrolled sideways.',
    'Widen the window, zoom out or hide some columns.',
  ],
  'extract.incomplete/no-way': () => [
    'The list has more pages, and no control was found that shows the next.',
    'Open the next page yourself, and extract again.',
  ],
  'extract.incomplete/unreachable': (p: { name: string }) => [
    `The control "${p.name}" cannot be reached.`,
    'Close whatever covers the page, and try again.',
  ],
  'extract.incomplete/undrawn': () => [
    'The list stands in a frame that could not be scrolled.',
    "Open the frame's own address.",
  ],
  'extract.incomplete/unread': (p: { name: string }) => [
    `The button "${p.name}" after the list may load more. Its words are not known, so it was not pressed.`,
    'If it does, press it until all are shown, and extract again.',
  ],
  'extract.incomplete/stuck': (p: { name: string }) => [
    `The control "${p.name}" brought no more records.`,
    AGAIN,
  ],
  'extract.incomplete/not-loaded': () => ['The page did not finish loading records.', AGAIN],
  'extract.incomplete/gap': () => ['Some rows were not drawn as they were scrolled past.', AGAIN],
  'extract.incomplete/circle': () => [
    'The pager led back to a page that had been read.',
    'Compare the count with what you expect.',
  ],
  'extract.incomplete/changed': () => [
    'The list changed while it was read, so a record may be missing.',
    'Try again, with the oldest records first if it can be sorted.',
  ],
  'extract.incomplete/lost': (p: { url: string }) => [`The list is not on ${p.url}.`, AGAIN],
  'extract.incomplete/wall': () => [
    'The site asks for a sign-in, a code or a check that only you can pass.',
    'Pass it in the tab, and extract again.',
  ],
  'extract.incomplete/writes': (p: { method: string; url: string }) => [
    `The next page is asked for by a request that may write, so it was not sent: ${p.method} ${p.url}.`,
    'Turn the page yourself and extract each, or have the site show more on one.',
  ],
  'extract.incomplete/stopped': (p: Caused) => `The next records could not be reached. ${p.cause}`,
  'extract.incomplete/interrupted': () => 'It was stopped before the end of the list.',
} satisfies Entries;
