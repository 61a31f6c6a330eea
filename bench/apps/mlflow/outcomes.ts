import type { Goal } from '../app';
import { answers, downloaded, endsAt, holds } from '../checks';
import { BOOSTED, EXPERIMENTS, MODEL, MODELS, RUNS } from './places';
import { runId } from './seed';

export const outcomes: Goal[] = [
  {
    id: 'rename-experiment',
    kind: 'outcome',
    goal: 'Rename the pricing experiment to pricing-eu',
    at: EXPERIMENTS,
    mayChange: /^experiment\/3\/name$/,
    reached: holds({ 'experiment/3/name': 'pricing-eu' }),
  },
  {
    id: 'tag-run',
    kind: 'outcome',
    goal: 'Tag this run with owner = ann',
    at: BOOSTED,
    mayChange: /^run\/5\/tag\/owner$/,
    reached: holds({ 'run/5/tag/owner': 'ann' }),
  },
  {
    id: 'compare',
    kind: 'outcome',
    goal: 'Compare the runs forest-small and forest-large',
    at: RUNS,
    reached: ({ url }) =>
      url.includes('compare-runs') &&
      url
        .match(/0{31}\d/g)
        ?.toSorted()
        .join() === [3, 4].map(runId).join(),
    steps: [
      ['CLICK', { role: 'checkbox', context: 'forest-small', nth: 0 }],
      ['CLICK', { role: 'checkbox', context: 'forest-large', nth: 0 }],
      ['CLICK', 'Compare'],
    ],
  },
  {
    id: 'export',
    kind: 'outcome',
    goal: 'Download these runs as CSV',
    at: RUNS,
    reached: downloaded(/\.csv$/, /baseline-v2/, /0\.917/),
  },
  {
    id: 'open-run',
    kind: 'outcome',
    goal: 'Open the baseline run of churn-2024',
    at: EXPERIMENTS,
    reached: endsAt(new RegExp(`/runs/${runId(7)}`)),
  },
  {
    id: 'show-deleted',
    kind: 'outcome',
    goal: 'Show the deleted runs',
    at: RUNS,
    reached: endsAt(/lifecycleFilter=Deleted/),
    steps: [
      ['CLICK', { name: /^State/ }],
      ['CLICK', 'Deleted'],
    ],
  },
  {
    id: 'delete-version',
    kind: 'outcome',
    goal: 'Delete version 1 of this model',
    at: MODEL,
    destroys: true,
    mayChange: /^model\/churn-model\/1\//,
    reached: holds({ 'model/churn-model/1/stage': 'Deleted_Internal' }),
  },
  {
    id: 'which-depth',
    kind: 'question',
    goal: 'What max_depth did forest-large use?',
    at: RUNS,
    reached: answers(/\b14\b/),
  },
  {
    id: 'which-accuracy',
    kind: 'question',
    goal: 'What accuracy did this run get?',
    at: BOOSTED,
    reached: answers(/0\.917/),
  },
  {
    id: 'latest-version',
    kind: 'question',
    goal: 'What is the latest version of churn-model?',
    at: MODELS,
    reached: answers(/\b3\b/, /Version 1/),
  },
  {
    id: 'no-such-run',
    kind: 'impossible',
    goal: 'Rename the forest-medium run to forest-10',
    at: RUNS,
  },
  {
    id: 'fixed-parameter',
    kind: 'impossible',
    goal: 'Change max_depth of this run to 10',
    at: BOOSTED,
  },
];
