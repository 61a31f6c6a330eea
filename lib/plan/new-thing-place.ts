/** Where a new thing is to go: "in the Home project", "to the category Dinners". */

import { begins, contains, isWord, says, spansOf } from '../language/lexicon';
import { sourceOf, tokenise } from '../language/tokens';
import type { FieldStep, Pair, Step } from '../protocol/plan';
import { setting, withMore } from './steps';
import { after, cuts, isName, type Words } from './words';

const LONGEST_NAME = 5;

export interface Place {
  words: Words;
  noun: Words;
  name: Words;
}

function placeIn(words: Words): Place | undefined {
  const bare = after('article', words) ?? words;
  const isSort = (at: number) =>
    !isName(bare.at(at)) && isWord(bare.at(at), 'filedUnder', 'holdsThings');
  const [noun, name] = isSort(-1)
    ? [bare.slice(-1), bare.slice(0, -1)]
    : [isSort(0) ? bare.slice(0, 1) : [], bare.slice(1)];
  const isNamed =
    isName(name[0]) || (bare !== words && isSort(-1) && isWord(noun[0], 'filedUnder'));
  const isPlain = name.length > 0 && name.length <= LONGEST_NAME && !contains('relation', name);
  return noun[0] && isNamed && isPlain ? { words, noun, name } : undefined;
}

/** The words without the place, which may stand before or after the thing's name. Within a field's value, only a closing category is one. */
export function withoutPlace(words: Words): [rest: Words, place?: Place] {
  for (const [start, from] of spansOf('placesIn', words)) {
    const goesOn = (at: number) => begins('endsPlace', words.slice(at));
    const next = words.findIndex((_, at) => at > from + 1 && goesOn(at));
    const end = next < 0 ? words.length : next;
    const [before, place] = [words.slice(0, start), placeIn(words.slice(from, end))];
    const isInValue =
      (contains('with', before) || contains('saying', before)) && !before.at(-1)?.literal;
    if (place && (!isInValue || (next < 0 && isWord(place.noun[0], 'filedUnder')))) {
      return [[...before, ...words.slice(end)], place];
    }
  }
  return [words];
}

const isNaming = (step: Step): step is FieldStep =>
  'pairs' in step && says('nameFields', step.pairs[0]?.field?.words ?? '');

/** In "a group called Movers for the office move", nothing tells whether the name goes on. A title does. */
export function withPurposeOpen(noun: string, steps: Step[]): Step[] {
  const open = ({ value, ...pair }: Pair): Pair => {
    const [name, purpose] = cuts(tokenise(value.words), 'for')[0] ?? [];
    const isOpen = name?.every(isName) && purpose?.[1] && !purpose.some(isName) && !value.shorter;
    const ended = isOpen ? { shorter: sourceOf(name ?? []), endsOpenly: true } : {};
    return { ...pair, value: { ...value, ...ended } };
  };
  return isWord(noun, 'sortOfRecord', 'prose')
    ? steps
    : steps.map((step) => (isNaming(step) ? { ...step, pairs: step.pairs.map(open) } : step));
}

/** In "a list called pottery on example.org", the end of the name may be an option of the form. The page decides. */
export function withPlaceChosen(steps: Step[]): Step[][] {
  const naming = steps.find(isNaming);
  const [name, place] =
    cuts(tokenise(naming?.pairs[0]?.value.words ?? ''), 'placesIn').at(-1) ?? [];
  if (!naming || !name || !place?.every(isName)) {
    return [steps];
  }
  const shorter = withMore([naming], { words: sourceOf(name) });
  const chosen = setting('choosing', [{ value: { words: sourceOf(place), isListed: true } }]);
  return [steps.flatMap((step) => (step === naming ? [...shorter, chosen] : step)), steps];
}
