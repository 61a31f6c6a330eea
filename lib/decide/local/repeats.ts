/** Twins that do the same, so that either will do. */
import { begins } from '../../language/lexicon';
import type { ObservedRow } from '../../protocol/row';
import { inReadingOrder, inSameForm, isInput, rowsOfForm } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { isSafeToLookAt } from '../../resolve/rank-links';
import type { Scene } from './move';

const likeness = ({ role, name, options, facts }: ObservedRow) =>
  JSON.stringify([role, name, options, facts.form?.native && facts.form.id, facts.href]);

/** A list may have the same toolbar above and below it, and a long form the same button. */
function encloseContent(first: ObservedRow, last: ObservedRow, { page }: Scene): boolean {
  const { form, submits, order, rowText, group } = first.facts;
  const isBetween = ({ facts }: ObservedRow) =>
    facts.order > order && facts.order < last.facts.order && facts.rowText !== rowText;
  // With a list before or after them too, each toolbar may have a list of its own.
  const items = page.rows.filter(({ facts }) => facts.listed);
  // A button of the card that holds the list is that card's alone.
  const isInCard = ({ facts }: ObservedRow) =>
    facts.rowText?.includes(items[0]?.facts.rowText ?? '') && last.facts.rowText !== rowText;
  const holdsList = items.length > 1 && items.every(isBetween) && ![first, last].some(isInCard);
  const hasInputs = rowsOfForm(first, page.rows).filter(isInput).some(isBetween);
  const holdsForm = form?.native && (first.options ?? submits) && hasInputs;
  return (
    last.facts.group === group && (holdsList || (!!holdsForm && last.facts.rowText === rowText))
  );
}

const isLink = ({ facts: { href = '#' } }: ObservedRow) => !/#$|^javascript:/.test(href);

/** Wherever it stands, it only shows the page at its address. */
const onlyLeadsOn = ({ name, facts: { href = '', request } }: ObservedRow) =>
  /^http[^#]*(?:#!?\/.+)?$/.test(href) && !request && isSafeToLookAt({ name, url: href });

/** Its toolbar stands twice on the page, with the same links. */
function hasLinksTwice(row: ObservedRow, { page }: Scene): boolean {
  const links = page.rows.filter(
    (each) => isLink(each) && each.facts.rowText === row.facts.rowText,
  );
  const copies = [...Map.groupBy(links, ({ facts }) => facts.href).values()];
  return copies.length > 1 && copies.every(({ length }) => length === 2);
}

/** Of two equal toolbars, the one in which something was just chosen. */
function toolbarInUse(twins: ObservedRow[], { acts }: Scene): ObservedRow | undefined {
  const from = acts.findLast((act) => did(act, 'SELECT'))?.row?.facts.order ?? 0;
  const distance = ({ facts }: ObservedRow) => Math.abs(facts.order - from);
  return twins.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Of a form's several Save buttons, the one that follows what was last changed in it. */
function nextSave(twins: ObservedRow[], { acts, page }: Scene): ObservedRow | undefined {
  const changed = page.rows.find((row) => isInput(row) && row.idx === acts.at(-1)?.row?.idx);
  const saves = (row: ObservedRow) =>
    row.facts.submits && inSameForm(row, changed) && begins('saveButton', row.name);
  const follows = ({ facts }: ObservedRow) => facts.order > (changed?.facts.order ?? 0);
  return changed && twins.every(saves) ? twins.find(follows) : undefined;
}

/** The one to use, if these are one control that the page repeats. */
export function repeated(all: ObservedRow[], scene: Scene): ObservedRow | undefined {
  const twins = inReadingOrder(all);
  const [first, last] = [twins[0], twins.at(-1)];
  if (!first || !last || first === last || likeness(first) !== likeness(last)) {
    return undefined;
  }
  // A page's own link stands above and below it. Those in between belong to its parts.
  const { column, rowText } = first.facts;
  const isOwnLink =
    (rowText === last.facts.rowText && (isLink(first) || hasLinksTwice(first, scene))) ||
    twins.every((row) => likeness(row) === likeness(first) && onlyLeadsOn(row));
  const isToolbar = !column && twins.length === 2 && encloseContent(first, last, scene);
  return isOwnLink ? first : isToolbar ? toolbarInUse(twins, scene) : nextSave(twins, scene);
}
