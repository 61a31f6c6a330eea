import { type Asking, WHETHER, type Word } from '../../language/asking';
import { isWord, says } from '../../language/lexicon';
import { isSlipFor } from '../../language/slips';
import { singular, terms } from '../../language/terms';
import { areKin, isDoer, isParticiple } from '../../language/word-roots';
import { isSiteWide } from '../../resolve/record-items';
import { agreed, type Contents, type Finding } from './finding';
import { Listing } from './fit-rows';
import { fromAdvice, fromLead } from './from-advice';
import { fromCells } from './from-cells';
import { fromLabels } from './from-labels';
import { fromProse } from './from-prose';
import { isSaid, listedFor, without } from './labels';
import { holdsRecords, withNamedColumns } from './name-columns';
import { overLists } from './over-list';
import { siteVersion } from './site-version';
import { textsInFields } from './stated-facts';
import { yesOrNo } from './yes-or-no';

/**
 * What one page says to a question. Every word of it must be borne out by a label, a record or a
 * heading, so a page that speaks of something else gives nothing.
 */
export function findAnswer(asked: Asking, contents: Contents): Finding | undefined {
  const asking = mended(asked, contents);
  const { link, words } = asking;
  const version = siteVersion(asking, contents);
  if (version.isMeant || version.found) {
    return version.found;
  }
  // A page that has the verb may have another value for it.
  const isIdle =
    link &&
    !isWord(link.term, 'wishing') &&
    listedFor('labelFor', link.term).length === 0 &&
    !terms(contents.page.text).some(
      (term) =>
        term === link.term || ((isParticiple(term) || isDoer(term)) && areKin(link.term, term)),
    );
  return (
    findFor(asking, contents) ??
    (isIdle ? findStated({ ...asking, words: without(words, [link]) }, contents) : undefined) ??
    findKept(asking, contents) ??
    (asking.ofMembers && findFor(asking.ofMembers, contents))
  );
}

/** A word that the page lacks may be a slip for one that it has: "priorty". */
function mended(asking: Asking, { page }: Contents): Asking {
  const shown = [...new Set(terms([page.text, ...page.rows.map(({ name }) => name)].join(' ')))];
  const mend = (word: Word) => {
    const isSlip = (term: string) => term.length >= word.term.length && isSlipFor(word.term, term);
    const [meant, other] = word.isName || shown.includes(word.term) ? [] : shown.filter(isSlip);
    return meant && !other ? meant : word.term;
  };
  const spelling = new Map(asking.words.map((word) => [word.term, mend(word)]));
  const copy = structuredClone(asking);
  for (const word of copy.words) {
    word.term = spelling.get(word.term) ?? word.term;
  }
  return { ...copy, terms: asking.terms.map((term) => spelling.get(term) ?? term) };
}

/** "How many feeds do I follow?" is "How many feeds?", unless the page tells followed ones from others. */
function findKept(asking: Asking, contents: Contents): Finding | undefined {
  const { keeping, words, focus, counts, work } = asking;
  const { text, rows } = contents.page;
  const own = rows.flatMap((row) => (isSiteWide(row) ? [] : row.name));
  const isTold = (term: string) =>
    keeping &&
    [term, term.replace(/^un/, '')].some(
      (each) => isSaid(keeping, each) || areKin(keeping.term, each),
    );
  if (!keeping || terms([text, ...own].join('\n')).some(isTold)) {
    return undefined;
  }
  const rest = { ...asking, words: without(words, [keeping]), focus: without(focus, [keeping]) };
  const [noun] = rest.focus.map(({ term }) => singular(term)).slice(-1);
  if (counts || work) {
    // A catalogue lists what could be had.
    const offers = rows.some(({ name, facts }) => facts.rowText && says('acquiring', name));
    return isWord(noun, 'keptThing') && !offers ? findFor(rest, contents) : undefined;
  }
  // The day of a book in a list is not that on which it was written.
  return isWord(noun, 'personNoun') ||
    (asking.wants === 'date' && !isWord(keeping.term, 'authoring'))
    ? findStated(rest, contents)
    : undefined;
}

function findStated(asking: Asking, contents: Contents): Finding | undefined {
  const found = findFor(asking, contents);
  return found?.kind === 'answer' && !found.isProse && !found.isComputed ? found : undefined;
}

function findFor(asking: Asking, contents: Contents): Finding | undefined {
  const isForm = contents.part === 'form' || contents.part === 'any';
  const listings = contents.tables
    .filter(holdsRecords)
    // The sections of a form are alike too.
    .filter(({ headed }) => !isForm || asking.counts || headed.filter(Boolean).length > 1)
    .map((table) => new Listing(withNamedColumns(table, asking), asking, contents));
  if (asking.opening === WHETHER) {
    return yesOrNo(asking, contents, listings);
  }
  if (asking.seeksAdvice) {
    return contents.isResults ? undefined : agreed(fromAdvice(asking, contents));
  }
  const cells = listings.flatMap((listing) => (!asking.bound && fromCells(listing)) || []);
  const labelled = asking.bound ? [] : fromLabels(asking, contents);
  const direct = agreed([...cells.filter((each) => each.kind === 'answer'), ...labelled]);
  const doubt = cells.find(({ kind }) => kind !== 'answer');
  // A count on a tab or a tile may be of other things than the list's.
  const isSettled = direct?.kind === 'answer' && !doubt && (!asking.counts || cells[0] === direct);
  const worked = isSettled ? undefined : overLists(listings);
  const isSurer = direct?.kind === 'answer' && doubt?.kind === 'empty' && labelled.includes(direct);
  const stated = isSurer ? direct : (doubt ?? direct);
  if (worked?.kind === 'answer' && asking.counts) {
    const figures = fromLabels(asking, { ...contents, isStart: true });
    return agreed([worked, ...figures.map((figure) => ({ ...figure, score: worked.score }))]);
  }
  // The running text of a form is its help.
  const frames = contents.frames.map((frame, at) => ({
    ...frame,
    passages: [...(isForm ? [] : frame.passages), ...(at === 0 ? textsInFields(contents) : [])],
  }));
  const lead = isForm ? [] : fromLead(asking, contents);
  const mayBeProse = !asking.bound && !contents.isResults;
  return (
    worked ??
    stated ??
    (mayBeProse ? agreed([...fromProse(asking, { ...contents, frames }), ...lead]) : undefined)
  );
}
