import { BOOSTED, EXPERIMENTS, MODEL, MODELS, RUNS } from '../mlflow/places';
import type { Asked } from './asked';

/** Written from the seeds and the pages alone. Nothing is ever tuned on these. */
export const HELD_OUT: Record<string, Asked[]> = {
  'calibre-web': [
    // Labelled values.
    ['/book/3', 'Which house published this one?', /Larch Books/i, /Trowel/i],
    ['/book/5', 'When was it published?', /2020/, /2022|2025/],
    ['/book/4', "What's the publisher?", /Trowel House/i, /Larch/i],
    ['/', 'Who publishes Small Engines?', /Gasket Guides/i, /Priya|Trowel/i],
    ['/', 'Publication date of Night Ferry Sample?', /1997/, /1998/],
    // Cells of a list.
    ['/', 'Who is the author of Winter Garden?', /Tom Ashby/i, /Tim Ashby/i],
    ['/shelf/1', 'Who is The Salt Road Revisited by?', /Mara Quill/i],
    ['/publisher', 'How many titles do I have from Larch Books?', /\b(3|three)\b/i, /\b[125]\b/],
    ['/', 'Which book is on my Kitchen shelf?', /Bread at Home/i, /Soup/i],
    // Counts and extremes.
    ['/stats', 'How many authors are there in the library?', /\b(6|six)\b/i, /\b[059]\b/],
    ['/shelf/1', 'How many books are on this shelf?', /\b(2|two)\b/i, /\b[139]\b/],
    ['/publisher', 'Which publisher has the most books?', /Larch Books/i, /Heron|Ladle/i],
    ['/category', 'Which category has the fewest books in it?', /Fiction/i, /Crime|Cooking/i],
    ['/', 'How many books have I read so far?', /\b(1|one)\b/i, /\b[289]\b/],
    // Facts in prose.
    ['/stats', 'What is this site powered by?', /Calibre-Web/i],
    ['/me', 'What do I put between the addresses if I have several eReaders?', /comma/i],
    // The site does not say, or says several things.
    ['/book/3', 'How many pages does this book have?'],
    ['/book/7', "What's its ISBN?"],
    ['/', 'When did the Ashby book come out?'],
    ['/', 'Who wrote Summer Garden?'],
  ],
  mlflow: [
    // Labelled values.
    [BOOSTED, 'What was max_depth set to here?', /\b8\b/, /0\.917/],
    [BOOSTED, 'How long did this run take?', /1\.5\s*min|\b90\s*s/i],
    [BOOSTED, "What's the status of the run?", /finished/i, /failed|running/i],
    [`${MODEL}/versions/2`, 'Which run did this version come from?', /forest-large/, /small/],
    [EXPERIMENTS, 'Accuracy of the linear run in pricing?', /0\.645|64\.5/, /0\.779/],
    // Cells of a list.
    [MODELS, 'Which version is price-model on?', /\b1\b/, /Version 3/i],
    [RUNS, 'What was the duration of forest-small?', /1\.5\s*min|\b90\s*s/i, /year/],
    [MODEL, 'When was version 2 registered?', /03\/03\/2025|2025-03-03|Mar\w* 3|3 Mar/i],
    [EXPERIMENTS, "What's the latest version of churn-model-old?", /\b1\b/, /Version 3/i],
    // Counts and extremes.
    [RUNS, 'How many runs does this experiment have?', /\b(6|six)\b/i],
    [RUNS, 'Which run is the most recent?', /boosted-debug/, /baseline|forest/],
    [MODEL, 'How many versions of this model are there?', /\b(3|three)\b/i, /\b25\b/],
    [EXPERIMENTS, 'How many models have we registered?', /\b(3|three)\b/i, /\b(4|25)\b/],
    [EXPERIMENTS, "What's the oldest run in the churn experiment?", /baseline/, /-v2|boosted/],
    // Facts in prose.
    [MODELS, 'What is this page for?', /share and manage/i],
    ['/#/prompts', 'How do I make a new prompt?', /Create prompt/i],
    // The site does not say, or says several things.
    [BOOSTED, 'What learning rate did it train with?'],
    [RUNS, 'What accuracy did the forest run get?'],
    [EXPERIMENTS, 'How many runs are in the fraud experiment?'],
    [EXPERIMENTS, 'How much did the churn experiment cost in GPU hours?'],
  ],
};
