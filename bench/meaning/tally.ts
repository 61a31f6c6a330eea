import type { Case } from './cases';

/** A case with a ranker's best label, that label's score, and its lead over the next. */
export interface Ranked extends Case {
  order: string[];
  /** Those that a run would put to the user. */
  offered: string[];
  score: number;
  lead: number;
}

export interface Bar {
  score: number;
  lead: number;
}

/** To pick a label where none is right is wrong. */
export function tally<Each extends Case>(cases: Each[], pick: (each: Each) => string | undefined) {
  const picks = cases.flatMap((each) =>
    pick(each) === undefined ? [] : [pick(each) === each.right],
  );
  const right = picks.filter(Boolean).length;
  return { right, wrong: picks.length - right, abstained: cases.length - picks.length };
}

export const above = (bar: Bar) => (each: Ranked) =>
  each.score >= bar.score && each.lead >= bar.lead ? each.order[0] : undefined;

/** How often the offer has the right label, lacks it, is made though none is right, and is empty. */
export function offersOn(cases: Ranked[]): number[] {
  const outcomes = cases.map(({ offered, right }) =>
    offered.length === 0 ? 3 : right === undefined ? 2 : Number(!offered.includes(right)),
  );
  return [0, 1, 2, 3].map((outcome) => outcomes.filter((each) => each === outcome).length);
}

const steps = (count: number, size: number) => Array.from({ length: count }, (_, at) => at * size);

/** The bar that gains most on these cases, when a wrong pick costs as much as `cost` right ones gain. */
export function bestBar(cases: Ranked[], cost: number): Bar {
  const bars = steps(102, 0.01).flatMap((score) =>
    steps(31, 0.01).map((lead) => ({ score, lead })),
  );
  const gain = (bar: Bar) => {
    const { right, wrong } = tally(cases, above(bar));
    return right - cost * wrong;
  };
  return bars.reduce((best, bar) => (gain(bar) >= gain(best) ? bar : best));
}
