/** The parts of a page whose words are not about its record. */
import type { Fact } from '../../protocol/facts';
import { classesOf, findIn, type Shown } from '../records/shown';
import { isPageBoilerplate } from '../see/page-text';
import { isTakingValue } from './labelled-values';

const LONGEST_HELP = 600;
const SITE_BAR = /^(?:(?:top|nav|app)-?bar|(?:site-)?footer|site-header|user-?(?:menu|nav|bar))$/i;
const EDITOR = '[contenteditable]:not([contenteditable=false])';

function isMargin(node: Shown): boolean {
  const { element, tag } = node;
  const isBar =
    [element.id, ...classesOf(element)].some((name) => SITE_BAR.test(name)) &&
    !element.closest('main, [role=main], article');
  // A record's own header has its name, and a side bar may have its values.
  return (
    (isBar || (tag !== 'aside' && isPageBoilerplate(element))) && !element.querySelector('h1, h2')
  );
}

/** One field with its label and its help, or else a short form. */
const isOfFields = (node: Shown) =>
  node.size <= LONGEST_HELP &&
  node.element.closest('form') !== null &&
  findIn(node, isTakingValue).length > 0;

/** Where an element stands, given where its parent does. */
export function placeOf(node: Shown, outer: Fact['place']): Fact['place'] {
  if (node.element.matches(EDITOR)) {
    return undefined;
  }
  return outer ?? (isMargin(node) ? 'margin' : isOfFields(node) ? 'help' : undefined);
}
