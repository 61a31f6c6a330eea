import { type Asking, WHETHER } from '../../language/asking';
import { isWord } from '../../language/lexicon';
import { terms } from '../../language/terms';
import { areKin, isDoer, isParticiple } from '../../language/word-roots';
import { agreed, type Contents, type Finding } from './finding';
import { Listing } from './fit-rows';
import { fromAdvice, fromLead } from './from-advice';
import { fromCells } from './from-cells';
import { fromLabels } from './from-labels';
import { fromProse } from './from-prose';
import { listedFor, without } from './labels';
import { holdsRecords, withNamedColumns } from './name-columns';
import { overLists } from './over-list';
import { yesOrNo } from './yes-or-no';

/**
 * What one page says to a question. Every word of it must be borne out by a label, a record or a
 * heading, so a page that speaks of something else gives nothing.
 */
export function findAnswer(asking: Asking, contents: Contents): Finding | undefined {
  const { link, words } = asking;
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
    (isIdle ? findStated({ ...asking, words: without(words, [link]) }, contents) : undefined)
  );
}

function findStated(asking: Asking, contents: Contents): Finding | undefined {
  const found = findFor(asking, contents);
  return found?.kind === 'answer' && !found.isProse && !found.isComputed ? found : undefined;
}

function findFor(asking: Asking, contents: Contents): Finding | undefined {
  const listings = contents.tables
    .filter(holdsRecords)
    .map((table) => new Listing(withNamedColumns(table), asking, contents));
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
  const mayBeProse = !asking.bound && !contents.isResults;
  return (
    worked ??
    stated ??
    (mayBeProse
      ? agreed([...fromProse(asking, contents), ...fromLead(asking, contents)])
      : undefined)
  );
}
