import type { Receipt } from './receipt';

/**
 * Whether the receipt's act is still under way. An outcome that will stay `unknown` has an
 * `error_code`, which says why.
 */
export function isIntent({ result, error_code }: Receipt): boolean {
  return result === 'unknown' && error_code === undefined;
}
