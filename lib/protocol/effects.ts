export const EFFECTS = [
  'navigation',
  'tab',
  'dialog',
  'download',
  'request',
  'dom',
  'attribute',
  'value',
  'checked',
  'scroll',
  'focus',
  'media',
  'storage',
  'cookie',
] as const;

export type Effect = (typeof EFFECTS)[number];

/** The detail of `act.no-effect` when nothing more is known. */
export const NOTHING_SEEN = 'The input was delivered, and nothing was seen to change.';
