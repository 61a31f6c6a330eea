import { isPageParameter, type Turn, turnOf, turnOfMarkup } from '../language/list-words';
import type { NearControl, PageList } from '../protocol/lists';
import { numberOf } from './totals';

export interface Pager {
  /** What shows the next records. */
  onward?: NearControl;
  /** What shows the first page, when this is a later one. */
  first?: NearControl;
  /** What shows the page before. */
  back?: NearControl;
  isLater: boolean;
  /** The page has controls for turning it, even if all are disabled. */
  exists: boolean;
  /** The page that is shown, and the highest that is offered. */
  current?: number;
  highest?: number;
  /** `current`, where the page itself marks it. */
  marked?: number;
}

const ONWARD_SIGN = /^[›>→❯▶►⟩〉]$/;
/** Beside a single arrow, a double one leads to the last page. */
const DOUBLE_SIGN = /^(»|>>|››|≫)$/;

const isUsable = ({ id, isDisabled }: NearControl) => id !== undefined && !isDisabled;

function turnOfControl({ rel = '', text, label, hints }: NearControl): Turn | undefined {
  const declared = /\bnext\b/.test(rel) ? 'next' : /\bprev\b/.test(rel) ? 'previous' : undefined;
  return declared ?? turnOf(text) ?? turnOf(label) ?? turnOfMarkup(hints);
}

/** Page numbers, unlike a choice of page sizes, hold the neighbour of the current one. */
function numbersOf(controls: NearControl[], expected: number) {
  const grouped = controls.filter(({ group }) => group !== undefined);
  for (const group of Map.groupBy(grouped, ({ group }) => group).values()) {
    const byNumber = new Map(group.map((control) => [numberOf(control.text), control]));
    const hasNeighbour = (number: number) => byNumber.has(number - 1) || byNumber.has(number + 1);
    const marked = [
      ...group.filter(({ isCurrent }) => isCurrent),
      ...group.filter(({ isDisabled }) => isDisabled),
    ].map(({ text }) => numberOf(text));
    const current = [...marked, ...(group.length > 1 ? [expected] : [])].find(hasNeighbour);
    if (current !== undefined) {
      return {
        byNumber,
        current,
        marked: marked.find(hasNeighbour),
        highest: Math.max(current, ...byNumber.keys()),
      };
    }
  }
  return undefined;
}

/** Whether an address is this one, but for a page number or an offset that is one page on. */
function isOnePageOn(href: string, here: string, shown: number): boolean {
  const [there, now] = [href, here].map((address) => {
    const url = new URL(address);
    const [inPath = '', page] = /\/page\/(\d+)\/?$/.exec(url.pathname) ?? [];
    const path = url.pathname.slice(0, url.pathname.length - inPath.length).replace(/\/$/, '');
    const position = [...url.searchParams].find(([name]) => isPageParameter(name))?.[1] ?? page;
    return { place: url.origin + path, position: position === undefined ? undefined : +position };
  });
  if (there?.position === undefined || there.place !== now?.place) {
    return false;
  }
  return [(now.position ?? 1) + 1, (now.position ?? 0) + shown].includes(there.position);
}

/** `expected` is the number of this page, by how often we have turned. */
export function pagerOf({ controls, records }: PageList, url: string, expected: number): Pager {
  const doing = (turn: Turn) => controls.filter((control) => turnOfControl(control) === turn);
  const signed = (sign: RegExp) => controls.filter(({ text }) => sign.test(text));
  const numbers = numbersOf(controls, expected);
  const numbered = numbers?.byNumber.get(numbers.current + 1);
  const isLastNumber = numbers !== undefined && !numbered;
  const ways = [
    doing('next').filter(({ rel }) => rel?.includes('next')),
    numbered && isUsable(numbered) ? [numbered] : [],
    doing('next'),
    doing('more').filter(({ isAfter }) => isAfter),
    signed(ONWARD_SIGN),
    controls.filter(({ href }) => href && !isLastNumber && isOnePageOn(href, url, records.length)),
    signed(DOUBLE_SIGN),
    doing('bare-more').filter(({ isAfter }) => isAfter && !numbers),
  ];
  // The surest way that the page has decides, also when it is disabled.
  const [nearest] = ways.find(({ length }) => length > 0) ?? [];
  const staysHere = isLastNumber && nearest?.href === url;
  const back = doing('previous')[0];
  const first = [numbers?.byNumber.get(1), doing('first')[0]].find((one) => one && isUsable(one));
  const leadsBack = back !== undefined && isUsable(back) && !!back.href && back.href !== url;
  return {
    onward: nearest && isUsable(nearest) && !staysHere ? nearest : undefined,
    first,
    back: back && isUsable(back) ? back : undefined,
    isLater: numbers ? numbers.current > 1 : leadsBack,
    exists: numbers !== undefined || back !== undefined || doing('next').length > 0,
    current: numbers?.current,
    highest: numbers?.highest,
    marked: numbers?.marked,
  };
}
