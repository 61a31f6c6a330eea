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
  'canvas',
] as const;

export type Effect = (typeof EFFECTS)[number];
