import type { Predicate } from '../lib/protocol/predicate';
import { isBusy, lastAnswer, reply, wall } from '../perplexity/page/loop-hooks';
import { isHarmless, partOf, rungOf } from '../perplexity/page/parts';
import { READERS } from '../perplexity/page/readers';
import { afterFill } from '../perplexity/page/typed';
import { applyRecipe } from '../perplexity/protocol/recipes';

export const WHY_OVERRIDE =
  'A saved draft can join the typed text, Submit ignores real clicks, answers stream with no ' +
  'single sign of their end, and a refusal can come as the answer.';

export const perplexity: Predicate = {
  name: 'perplexity',
  hosts: ['www.perplexity.ai', 'perplexity.ai'],
  wordQuestion: applyRecipe,
  post_fill_js: afterFill,
  busy: isBusy,
  answer: lastAnswer,
  reply,
  wall,
  part: partOf,
  harmless: isHarmless,
  rung: rungOf,
  readers: READERS,
};
