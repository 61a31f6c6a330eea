import type { Entries } from './entry';

export const FLOW_PROBLEMS = {
  'args.invalid/no-such-flow': (p: { flow: string }) => [
    `There is no flow "${p.flow}".`,
    { terminal: 'See `jevw flows list`.', pages: '', mcp: '' },
  ],
  'args.invalid/masked-flow': () => [
    "The flow's start address had a token masked.",
    'Put the whole address in the file\'s "url".',
  ],
} satisfies Entries;
