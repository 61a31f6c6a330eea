/** The version of the application itself, from its footer or its page about itself. */
import { escapePattern } from '../../escape-pattern';
import type { Asking } from '../../language/asking';
import { contains, says, wordFor } from '../../language/lexicon';
import { addressWords } from '../../language/records';
import { asksVersion, isOfSiteVersion } from '../../language/site-version';
import { keyOf, terms } from '../../language/terms';
import { piecesOf } from './context';
import { type Answer, agreed, type Contents, type Finding } from './finding';

const LINES_OF_A_FOOTER = 10;
const NUMBER = 'v?\\d+\\.\\d[\\w.+-]*(?<![.-])';

/** `isMeant`: the question is of the application, so no record's version will do. */
export function siteVersion(
  asking: Asking,
  { page, frames }: Contents,
): { isMeant: boolean; found?: Finding } {
  if (!asksVersion(asking)) {
    return { isMeant: false };
  }
  const said = asking.words.flatMap(({ term, isName }) => (isName ? term : [])).join(' ');
  const pieces = piecesOf(page.title);
  const name = said || pieces.at(-1) || '';
  // A title begins with the name of a record, which may have a version too.
  const ends = [pieces[0], terms(addressWords(page.url)).at(-1)];
  const isAbout =
    ends.some((end = '') => says('aboutPage', end)) ||
    (says('siteSettings', ends[0] ?? '') && pieces.length === 2);
  const isSites = pieces
    .slice(Number(!isAbout))
    .some((piece) => keyOf(piece).startsWith(keyOf(name)));
  const lines = page.text.split('\n');
  // A sentence tells of some version: one that is out, or that is needed.
  const text = (isAbout ? lines : lines.slice(-LINES_OF_A_FOOTER))
    .flatMap((line) => line.split(/ [|·•] /))
    .filter((line) => !contains('otherVersion', line))
    .join('\n');
  const [by, version] = [wordFor('byWord'), wordFor('versionWord')];
  const lead = isSites || isAbout ? '(?<![\\w-])' : `(?<=\\b${by}\\s)`;
  const named = `${lead}${escapePattern(name)}(?:\\s${version})?:?\\s+(${NUMBER})`;
  const answerOf = (text: string, ...parts: string[]): Answer => {
    return { kind: 'answer', text, parts, score: 1 };
  };
  const beside = [...(name ? text.matchAll(new RegExp(named, 'gi')) : [])].map(
    ([part, number = '']) => answerOf(number, part),
  );
  const isOwnHeading = (heading: string) =>
    [...pieces, name].some((each) => keyOf(each) === keyOf(heading)) ||
    contains('ownSection', heading) ||
    says('versionWord', heading);
  const labelled = frames.flatMap(({ labelled }) =>
    labelled.flatMap(({ label, text, under }) =>
      isAbout &&
      isSites &&
      under.every(isOwnHeading) &&
      says('versionWord', label) &&
      new RegExp(`^${NUMBER}`).test(text)
        ? answerOf(text, label, text)
        : [],
    ),
  );
  const isMeant = isOfSiteVersion(asking, page.title);
  return { isMeant, found: agreed(beside[0] ? beside : labelled) };
}
