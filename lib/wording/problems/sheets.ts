import { type Caused, type Entries, figure } from './entry';

type File = { name: string };

const NAME_ENCODING = {
  terminal: 'Save it as UTF-8, or name its encoding, as in --encoding gbk.',
  pages: 'Save it as XLSX or as "CSV UTF-8", or paste its cells.',
  mcp: 'Save it as UTF-8.',
};

export const SHEET_PROBLEMS = {
  'args.file/unreadable': (p: File & Caused) => [
    `${p.name}: it cannot be read (${p.cause}).`,
    'Check the path.',
  ],
  'args.file/over-limit': (p: File & { mib: number }) => [
    `${p.name}: it is over the limit of ${figure(p.mib)} MiB.`,
    'Split it.',
  ],
  'args.file/not-text': (p: File) => [
    `${p.name}: it is not a text file.`,
    'Save it as UTF-8 text or CSV.',
  ],
  'args.file/other-encoding': (p: File & { encoding: string }) => [
    `${p.name}: it is not in ${p.encoding}.`,
    NAME_ENCODING,
  ],
  'args.file/unknown-encoding': (p: File) => [
    `${p.name}: it is not in UTF-8, and its bytes do not say which encoding it is in.`,
    NAME_ENCODING,
  ],
  'args.file/read-as-western': (p: File & { sample: string }) => [
    `${p.name} is not UTF-8, and was read as Windows-1252 ("${p.sample}").`,
    { terminal: 'See --encoding.', pages: '', mcp: '' },
  ],
  'args.file/open-quote': (p: File & { line: number }) => [
    `${p.name}: a quote opens at line ${p.line}, and takes in the lines after it.`,
    'Close the quote; a quote inside a quoted cell is written twice.',
  ],
  'args.file/extra-cells': (p: File & { line: number; delimiter: string }) => [
    `${p.name}: line ${p.line} has more cells than the header names.`,
    `Give the column a header, or put a value that contains "${p.delimiter}" in double quotes.`,
  ],
  'args.file/twin-columns': (p: File & { column: string }) => [
    `${p.name}: two columns are headed "${p.column}".`,
    'Rename one.',
  ],
  'args.file/workbook': (p: File & Caused) => [
    `${p.name}: it cannot be read as an XLSX workbook (${p.cause}).`,
    'Save it again as XLSX or CSV.',
  ],
  'args.file/old-workbook': (p: File) => [
    `${p.name}: it is an XLS workbook, or has a password.`,
    'Save it as XLSX with no password, or as CSV.',
  ],
  'args.file/which-sheet': (p: File & { sheets: string[] }) => [
    `${p.name}: it is not clear which sheet is meant. It has: ${p.sheets.join(', ')}.`,
    {
      terminal: 'Name one with --sheet.',
      pages: 'Choose one, or paste its cells.',
      mcp: 'Name one in `sheet`.',
    },
  ],
} satisfies Entries;
