import { collapse, shorten } from '../dom/strings';
import { timeSlicer } from '../dom/task';
import { referenced, renderedChildren } from '../dom/tree';
import {
  type Appearance,
  appearanceOf,
  type Inherited,
  MAX_DEPTH,
  TOO_DEEP,
} from '../see/appearance';
import { isLegible } from '../see/legibility';
import { isPageBoilerplate } from '../see/page-text';
import { isLink, isTextField } from '../see/roles';
import { secretKind, secretScrubber } from '../see/secrets';
import { runsInline } from '../see/traits';

/** Classes name the language of code, and help to tell an article from what is around it. */
const KEPT_ATTRIBUTES = [
  'class',
  'id',
  'role',
  'start',
  'colspan',
  'rowspan',
  'aria-colspan',
  'aria-rowspan',
];
const NOT_TEXT = /^(i?frame|object|embed|canvas|video|audio|datalist)$/;
/**
 * Labels and alt texts are invisible, so they are cut short to keep a page from hiding long text in
 * them.
 */
const MAX_LABEL = 120;

/**
 * Copies what a person can see of an element into a document that loads and runs nothing, with shadow
 * roots flattened and each field replaced by its value.
 */
export async function visibleCopy(root: Element, inherited: Inherited): Promise<HTMLElement> {
  const inert = document.implementation.createHTMLDocument();
  const breathe = timeSlicer();

  async function copy(element: Element, around: Inherited, into: Element): Promise<void> {
    const appearance = appearanceOf(element, around);
    const isLeftOut =
      NOT_TEXT.test(element.localName) || (element !== root && isPageBoilerplate(element));
    if (!appearance || appearance.concealed || isLeftOut) {
      return;
    }
    if (appearance.inner.depth > MAX_DEPTH) {
      into.append(element.hasChildNodes() ? TOO_DEEP : '');
      return;
    }
    if (element.matches('input, textarea, select')) {
      into.append(appearance.visible ? ` ${fieldText(element)} ` : '');
      return;
    }
    if (element.localName === 'img' && !appearance.visible) {
      return;
    }
    const { display } = appearance.traits;
    const twin = shallowCopy(element, appearance, inert);
    // Markdown would join these inline tags, although the page lays them out as separate boxes.
    const gap = runsInline(display) && element.localName !== 'area' ? [] : [' '];
    into.append(...gap, twin, ...gap);
    for (const child of renderedChildren(element)) {
      if (child instanceof Element) {
        await copy(child, appearance.inner, twin);
      } else if (child instanceof Text) {
        twin.append(...copyText(child, element, appearance, inert));
      }
    }
    await breathe();
  }

  await copy(root, inherited, inert.body);
  maskSecrets(inert);
  return inert.body;
}

function copyText(
  text: Text,
  parent: Element,
  appearance: Appearance,
  inert: Document,
): (Node | string)[] {
  if (text.data.trim() !== '' && !isLegible(text, parent, appearance)) {
    return [];
  }
  const keepsLines =
    appearance.traits.style.whiteSpaceCollapse !== 'collapse' && !parent.closest('pre');
  const lines = keepsLines ? text.data.split('\n') : [text.data];
  return lines.flatMap((line, index) => (index > 0 ? [inert.createElement('br'), line] : line));
}

/** Secrets are masked here, before Markdown's escapes make them unrecognisable. */
function maskSecrets(inert: Document): void {
  const scrub = secretScrubber();
  const texts = inert.createTreeWalker(inert.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    text.nodeValue = scrub(text.nodeValue ?? '');
  }
}

function tagFor(element: Element, display: string): string {
  if (element.getAttribute('role') === 'heading') {
    return `h${/^[1-6]$/.exec(element.ariaLevel ?? '') ?? 2}`;
  }
  if (element.localName === 'area') {
    return 'a';
  }
  // Custom elements and slots mean nothing to Markdown, but their being a block or not does.
  const isPlain = /\W|^(slot|span|body|label|button)$/.test(element.localName);
  if (element instanceof HTMLElement && !isPlain) {
    return element.localName;
  }
  return /^(inline|contents)/.test(display) || element instanceof SVGElement ? 'span' : 'div';
}

function labelOf(element: Element): string {
  const named = referenced(element, 'aria-labelledby').map((label) => label.textContent);
  const label = element.getAttribute('alt') ?? element.ariaLabel ?? named.join(' ');
  return shorten(collapse(label), MAX_LABEL);
}

function shallowCopy(element: Element, { traits, visible }: Appearance, inert: Document): Element {
  const twin = inert.createElement(tagFor(element, traits.display));
  const label = visible && element.hasAttributes() ? labelOf(element) : '';
  if (label) {
    twin.ariaLabel = label;
  }
  for (const name of element.hasAttributes() ? KEPT_ATTRIBUTES : []) {
    const value = element.getAttribute(name);
    if (value !== null) {
      twin.setAttribute(name, value);
    }
  }
  if (isLink(element) && /^(https?|mailto|tel):/.test(element.href)) {
    twin.setAttribute('href', element.href);
  }
  if (element instanceof HTMLImageElement && element.src.startsWith('http')) {
    twin.setAttribute('src', element.src);
  }
  return twin;
}

function fieldText(field: Element): string {
  if (field instanceof HTMLSelectElement) {
    return [...field.selectedOptions].map((option) => option.label).join(', ');
  }
  if (field instanceof HTMLInputElement && /^(checkbox|radio)$/.test(field.type)) {
    return field.checked ? '☑' : '☐';
  }
  const isShown = isTextField(field)
    ? !secretKind(field)
    : !field.matches('[type=file], [type=image]');
  return isShown ? (field as HTMLInputElement).value : '';
}
