import type { Predicate } from '../lib/protocol/predicate';

export const WHY_OVERRIDE =
  'GitHub swaps pages in place, and keeps spinners in lazy fragments that never load.';

export const github: Predicate = {
  name: 'github',
  hosts: ['github.com', 'www.github.com'],
  busy: () => document.querySelector('html[aria-busy=true], .turbo-progress-bar') !== null,
};
