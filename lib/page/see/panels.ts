/** A page may set the parts of a record in boxes, each of which begins with its title. */
import { onceFor } from '../../once-for';
import { enclosing, type Place } from './place';
import type { Survey } from './survey';

const TITLES = 'h2, h3, h4, h5, h6, legend, [role=heading], [class*=title i]';
const BEYOND_PANEL = 'html, body, main, [role=main], dialog, [role=dialog], [role=alertdialog]';
const LONGEST_TITLE = 40;
/** How much space may come before a box's first words, in pieces of text. */
const MOST_BLANKS = 20;

function titleAtStart(box: Place, survey: Survey): string | undefined {
  const pieces = survey.pieces.slice(box.start, Math.min(box.end, box.start + MOST_BLANKS));
  const at = pieces.findIndex((piece) => piece.trim() !== '');
  const around = at < 0 ? [] : enclosing(survey.owners[box.start + at]);
  const inner = around.filter(({ order }) => order > box.order);
  const title = inner.find(({ element }) => element.matches(TITLES));
  const isControl = inner.some(({ element }) => element.matches('a, button'));
  const text = title && !isControl ? survey.textOf(title) : '';
  return text !== '' && text.length <= LONGEST_TITLE ? text : undefined;
}

/** The titles of the boxes around a place. A box that holds the page's own heading is the whole page. */
export const panelsAround = onceFor((box: Place, survey: Survey): string[] => {
  const { element, parent } = box;
  if (!parent || element.matches(BEYOND_PANEL)) {
    return [];
  }
  const outer = panelsAround(parent, survey);
  const title = titleAtStart(box, survey);
  return title && !outer.includes(title) && !element.querySelector('h1')
    ? [title, ...outer]
    : outer;
});
