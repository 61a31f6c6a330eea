import { begins, contains, entriesOf, isWord } from '../language/lexicon';
import { isCapitalised, sourceOf, textOf } from '../language/tokens';
import type { Step } from '../protocol/plan';
import { command, opening, subjectsOf } from './outcome-steps';
import { namesMany } from './read-view';
import { press, type Readings } from './steps';
import { after, cuts, type Words } from './words';

/** The steps that lead to the list of such things. None for the list at hand. */
function listOf(words: Words): Step[] {
  const noun = textOf(
    words.filter((word) => !isWord(word, 'stopWord', 'every', 'list', 'pronoun')),
  );
  const isNamed = noun !== '' && !begins('thisRecord', words);
  return isNamed
    ? [{ kind: 'find', ways: [], sought: { kind: 'list', words: noun }, after: 'nothing' }]
    : [];
}

/** A list is sorted by its column's heading, and exported in a format. */
export function listActsOf(verb: string, rest: Words): Readings {
  const [sorted = [], column = after('means', rest)] = cuts(rest, 'means').at(-1) ?? [];
  if (column && isWord(verb, 'sortVerb')) {
    const heading = press({ words: sourceOf(after('article', column) ?? column) });
    return [[heading], [...listOf(sorted), heading]];
  }
  const [list = [], type = []] = [...cuts(rest, 'as'), ...cuts(rest, 'to')].at(-1) ?? [];
  const [format, more] = type.filter((word) => !isWord(word, 'article', 'thing'));
  const permits = entriesOf('exportVerb').map((each) => ({ verb: each }));
  const step = { ...command(verb, [{}]), format: format?.text, permits };
  if (!isWord(verb, 'exportVerb')) {
    return [];
  }
  const isWholeList = type.length === 0 && namesMany(rest) && !contains('relation', rest);
  const whole = isWholeList ? [[...listOf(rest), { ...step, format: '' }]] : [];
  // "The Alpha project" is one record, and no list of projects.
  const isNamed = list.some((word) => word.literal || isCapitalised(word) || /\d/.test(word.text));
  const ways = isNamed ? subjectsOf(list).map(opening) : [listOf(list)];
  return format && !more ? ways.map((way) => [...way, step]) : whole;
}
