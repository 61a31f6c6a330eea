/** An icon font draws a picture in the place of its written name, or of a code that is no letter. */
import { collapse } from '../dom/strings';

const CLASSES = '[class*=material-icons], [class*=material-symbols], mat-icon, md-icon';
const FIRST_FAMILY = /^[^,]*\b(?:icons|symbols)\b/i;
const LIGATURE = /^\s*[a-z][a-z\d_]+\s*$/;
const PRIVATE_CODES = /\p{Co}/gu;
const PARTS_TRIED = 6;

/** Whether this text, which stands directly in the element, is drawn as a picture. */
export function isLigature(text: string, element: Element, style?: CSSStyleDeclaration): boolean {
  return (
    LIGATURE.test(text) &&
    (element.matches(CLASSES) || FIRST_FAMILY.test((style ?? getComputedStyle(element)).fontFamily))
  );
}

/** The written names of the pictures that such a font draws in the element. */
export function ligaturesIn(element: Element): string[] {
  const parts =
    element.childElementCount > 0 ? element.querySelectorAll('i, span, :not(:has(*))') : [element];
  return [...parts]
    .filter((part) => part.childElementCount === 0 && part instanceof HTMLElement)
    .slice(0, PARTS_TRIED)
    .flatMap((part) => ligatureOf(part) ?? []);
}

function ligatureOf(part: Element): string | undefined {
  const written = part.textContent;
  if (written !== '') {
    return isLigature(written, part) ? written.trim() : undefined;
  }
  return ['::before', '::after']
    .map((side) => getComputedStyle(part, side))
    .map((style) => ({ style, text: /^"(.*)"$/.exec(style.content)?.[1] ?? '' }))
    .find(({ style, text }) => isLigature(text, part, style))?.text;
}

/** A name that was computed from these elements, less their pictures. */
export function withoutIcons(name: string, sources: Element[]): string {
  const pictures = /[a-z]/.test(name) ? sources.flatMap(ligaturesIn) : [];
  const without = (rest: string, picture: string) =>
    rest.replace(new RegExp(`^${picture}|${picture}$|(?<= )${picture}(?= )`), '').trim();
  return collapse(pictures.reduce(without, name).replace(PRIVATE_CODES, ''));
}
