import type { Deed, HeardWrite, Sighting, View } from '../../protocol/deed';
import { isTickable } from '../../protocol/row-kinds';

/** A deed, with what the worker and later deeds know of it. */
export interface Done extends Deed {
  write?: HeardWrite;
  /** Its frame, just before the next deed. */
  after?: View;
  /** The page was another one by then. */
  moved?: boolean;
  /** What a person would call the field, where its name is only its value. */
  label?: string;
  /** It repeats the value of this deed, as an option repeats what was typed to find it. */
  sameAs?: string;
}

export const isEntry = ({ op }: Deed) => op === 'TYPE_TEXT' || op === 'SELECT' || op === 'UPLOAD';
export const ticks = ({ op, target }: Deed) => op === 'CLICK' && !!target && isTickable(target.row);
export const hasConsequence = ({ write, moved }: Done) => Boolean(write || moved);

export function isSame(one?: Sighting, other?: Sighting): boolean {
  const key = ({ row, selectors }: Sighting) => [row.role, row.name, row.context, selectors].join();
  return !!one && !!other && key(one) === key(other);
}

export const onSameControl = (one: Deed, other: Deed | undefined) =>
  isSame(one.target, other?.target) ||
  (one.id.split('-')[0] === other?.id.split('-')[0] &&
    !!one.target &&
    one.target.row.idx === other?.target?.row.idx);
