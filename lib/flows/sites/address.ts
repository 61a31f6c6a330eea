import { holdsSearch, namesSection } from '../../language/sections';

/** A segment of a path or of a route behind `#`, or a parameter's value. */
const PART = /(?<=[/=])[^/?&#=]+/g;
/** Each parameter has a plain name and a value, so nothing but the parts can hold anyone's data. */
const SHAPE = /^\/[^?#&=]*(?:[?&][a-z_-]{1,24}=[^?&#=]*)*(?:#!?\/[^?&#=]*)?$/i;
const ANY = '*';

/** An address without its origin, and without a fragment that is no route. */
export function localPart(url: string): string {
  const { pathname, search, hash } = new URL(url);
  return pathname + search + (/^#!?\//.test(hash) ? hash : '');
}

/** A value is known by its parameter, and a segment by all that precedes it. */
const placeAfter = (before: string) => /[^?&]*=$/.exec(before)?.[0] ?? before;

function partsOf(url: string): Map<string, string> {
  const address = localPart(url);
  const parts = [...address.matchAll(PART)];
  return new Map(parts.map(({ 0: part, index }) => [placeAfter(address.slice(0, index)), part]));
}

/**
 * An address as it may be stored. A part that names no section becomes `*` if the page at `base` has
 * it in the same place. Otherwise it may be a record's name or a token, and there is no pattern.
 */
export function patternOf(
  url: string,
  base: string,
  sorts: ReadonlySet<string>,
): string | undefined {
  const [address, shared] = [localPart(url), partsOf(base)];
  let isPlain = SHAPE.test(address) && new URL(url).origin === new URL(base).origin;
  let above = '';
  const pattern = address.replace(PART, (part, at: number) => {
    const place = placeAfter(address.slice(0, at));
    const isValue = place.endsWith('=');
    isPlain &&= !(isValue && holdsSearch(place.slice(0, -1)));
    const isOwn = namesSection(part, isValue ? '' : above, sorts);
    isPlain &&= isOwn || shared.get(place) === part;
    above = isOwn ? part : ANY;
    return above;
  });
  return isPlain ? pattern : undefined;
}

/** The address that a pattern stands for on the page at `base`, if that has each of its open parts. */
export function fill(pattern: string, base: string): string | undefined {
  const shared = partsOf(base);
  const [first = '', ...rest] = pattern.split(ANY);
  let address = first;
  for (const piece of rest) {
    const part = shared.get(placeAfter(address));
    if (part === undefined) {
      return undefined;
    }
    address += part + piece;
  }
  return new URL(base).origin + address;
}

/** A pattern that ends in an open part is that of a record's own page. */
export function isSection(pattern: string): boolean {
  return !/\*\/?(?:\?[^#]*)?$/.test(pattern) || /=[^*&#]/.test(pattern) || /^[^*]*\?/.test(pattern);
}

/** How closely a pattern is tied to the project or folder that a run is in. */
export function scopeOf(pattern: string): number {
  return pattern.split(ANY).length - 1;
}
