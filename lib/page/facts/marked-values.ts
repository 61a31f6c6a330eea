/** A value with no label may be named by its microdata or its class: `<span class="entry-author">`. */
import { contains, tableOf } from '../../language/lexicon';
import { terms } from '../../language/terms';
import { findIn, lineage, type Shown, textOf } from '../records/shown';
import { isPageBoilerplate } from '../see/page-text';

const LONGEST = 300;
/** These may follow the word that names the value: "state-label". */
const WRAPPING = /^(?:label|badge|name|text|value|link)$/;
const NO_VALUE =
  'h1, h2, h3, h4, h5, h6, th, dt, label, form, button, [role=button], tr *, dd, dd *, blockquote *, del, del *, s, s *';
const CONTROLS = 'input, select, textarea, button, h1, h2, h3, h4, h5, h6';

const wordsOf = (name: string) => terms(name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' '));

/** "entry-author" is an author, but "due-date" and "billing-email" are not the record's date and email. */
function labelOf(name: string): string | undefined {
  const words = wordsOf(name.replace(/--.*/, '')).filter((word) => !WRAPPING.test(word));
  const [last = '', before, more] = words.toReversed();
  const isOwn =
    !before ||
    (!more && wordsOf(location.pathname).some((word) => word.startsWith(before.slice(0, -1))));
  return isOwn || contains('markedRecord', before ?? '')
    ? tableOf('markedField').get(last)
    : undefined;
}

/** It is one of several like it, or in a margin, a comment or the like. */
function isAside(node: Shown): boolean {
  return lineage(node).some(
    ({ element, tag, kind, parent }) =>
      tag !== 'body' &&
      (isPageBoilerplate(element) ||
        contains('markedAside', wordsOf(`${element.getAttribute('class')} ${element.id}`)) ||
        (/^(?:li|article)$/.test(tag) && parent?.children.filter((each) => each.kind === kind)[1])),
  );
}

/** Beside a link to another record, a bare "date" or "location" is that one's. */
function isBesideRecord({ element, parent }: Shown): boolean {
  const leadsAway = ({ element: link }: Shown) =>
    link instanceof HTMLAnchorElement &&
    !element.contains(link) &&
    /\/\d+\/?$/.test(link.pathname) &&
    link.pathname !== location.pathname;
  return parent !== undefined && parent.size <= LONGEST && findIn(parent, leadsAway).length > 0;
}

export function markOf(node: Shown): { label: string; text: string } | undefined {
  const { element, size } = node;
  if (size === 0 || size > LONGEST) {
    return undefined;
  }
  const names = ['itemprop', 'rel', 'class'].flatMap(
    (each) => element.getAttribute(each)?.split(/\s+/) ?? [],
  );
  const name = names.find(labelOf) ?? '';
  const label = labelOf(name);
  const isValue =
    label &&
    !element.matches(NO_VALUE) &&
    findIn(node, (each) => each.element.matches(CONTROLS)).length === 0 &&
    !isAside(node) &&
    (contains('markedRecord', wordsOf(name)) || !isBesideRecord(node));
  const text = isValue ? textOf(node).replace(/^(?:[\s–—·|,-]|by\s)+/i, '') : '';
  // One that has its own label is read by that.
  return label && text && !/:\s|:$/.test(text) ? { label, text } : undefined;
}
