import { parseArgs } from 'node:util';
import { MEANING_MODEL } from '../../lib/protocol/meaning-model';
import { LEAST_NEARNESS, MOST_OFFERED } from '../../lib/resolve/candidates';
import { type Case, HALVES, readCases } from './cases';
import { match } from './match';
import { BY_LETTERS, type Ranker, scoredBefore, shippedModel } from './rankers';
import { above, bestBar, offersOn, type Ranked, tally } from './tally';

/** How many right acts one wrong act undoes. */
const COST_OF_A_WRONG_ACT = 5;

const { values: flags } = parseArgs({
  options: {
    model: { type: 'boolean' },
    scores: { type: 'string', multiple: true, default: [] },
    misses: { type: 'boolean' },
  },
});

const line = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
const shown = (counts: object) => Object.values(counts).join(' / ');
const matched = (each: Case) => match(each).label;

async function rank({ nearness }: Ranker, cases: Case[]): Promise<Ranked[]> {
  const ranked: Ranked[] = [];
  for (const each of cases) {
    const scores = new Map<string, number>();
    for (const label of each.labels) {
      scores.set(label, await nearness(each.phrase, label));
    }
    const scoreOf = (label = '') => scores.get(label) ?? 0;
    const order = each.labels.toSorted((a, b) => scoreOf(b) - scoreOf(a));
    const score = scoreOf(order[0]);
    const offered = order
      .filter((label) => scoreOf(label) >= LEAST_NEARNESS)
      .slice(0, MOST_OFFERED);
    ranked.push({ ...each, order, offered, score, lead: score - scoreOf(order[1]) });
  }
  return ranked;
}

const halves = HALVES.map(readCases);
console.log('Each count is right / wrong / abstained.\n');
line('The matcher', 'Cases', 'With a right label', 'All', 'English', 'Other languages', 'Unproven');
for (const [at, cases] of halves.entries()) {
  const parts = [
    cases,
    ...[false, true].map((is) => cases.filter((each) => each.isForeign === is)),
  ];
  const counts = parts.map((part) => shown(tally(part, matched)));
  const unproven = cases.filter((each) => !match(each).isProven).length;
  line(HALVES[at], cases.length, cases.filter(({ right }) => right).length, ...counts, unproven);
}

const rankers = [
  BY_LETTERS,
  ...(flags.model ? [await shippedModel()] : []),
  ...flags.scores.map(scoredBefore),
];
console.log(
  '\nEach bar is set on the tuning half. "Left" are the cases on which the matcher abstains.\n',
);
line('Ranker', 'Half', 'Acting alone', 'Acting on those left', 'Left: first, in three, of');
const offers: unknown[][] = [];
for (const ranker of rankers) {
  const ranked: Ranked[][] = [];
  for (const cases of halves) {
    ranked.push(await rank(ranker, cases));
  }
  const left = ranked.map((cases) => cases.filter((each) => !matched(each)));
  const acting = (sets: Ranked[][], at: number) =>
    shown(tally(sets[at] ?? [], above(bestBar(sets[0] ?? [], COST_OF_A_WRONG_ACT))));
  for (const [at, half] of HALVES.entries()) {
    const places = (left[at] ?? []).flatMap(({ order, right }) =>
      right ? [order.indexOf(right)] : [],
    );
    const within = [1, 3, Number.POSITIVE_INFINITY].map(
      (most) => places.filter((place) => place < most).length,
    );
    line(ranker.name, half, acting(ranked, at), acting(left, at), within.join(', '));
    if (ranker.name === MEANING_MODEL.name) {
      offers.push([half, ...offersOn(left[at] ?? [])]);
    }
  }
}

if (offers.length > 0) {
  console.log();
  line(
    'Offered, on those left',
    'The right label',
    'Only others',
    'Though none is right',
    'Nothing',
  );
  for (const cells of offers) {
    line(...cells);
  }
}

// The held-out half is never listed, so that nobody tunes on it.
for (const each of flags.misses ? readCases('tuning') : []) {
  if (matched(each) !== each.right) {
    console.log(
      `${each.phrase}: ${matched(each) ?? 'nothing'}, and not ${each.right ?? 'nothing'}`,
    );
  }
}
