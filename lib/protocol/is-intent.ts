import type { Receipt } from './receipt';

/** Its act is still under way. An `unknown` that will stay so has an `error_code`, which says why. */
export function isIntent({ result, error_code }: Receipt): boolean {
  return result === 'unknown' && error_code === undefined;
}
