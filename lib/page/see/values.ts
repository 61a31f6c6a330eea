import type { RowFacts } from '../../protocol/row';
import { collapse, shorten, tidyLines } from '../dom/strings';
import { labelsOf } from '../dom/tree';
import type { Control } from './place';
import { enclosing, type Place } from './place';
import { isEditor, isInput, isPicker, isTextField, opensPopup } from './roles';
import { secretKind } from './secrets';
import type { Survey } from './survey';
import { pickerOf } from './two-lists';

const MAX_VALUE = 2000;
const LISTS = '[role=listbox], [role=menu]';

/** `innerText` doubles the break between paragraphs; an editor means one line by each. */
export function editorText(editor: HTMLElement): string {
  // An empty editor may write its prompt into itself.
  const blocks = editor.classList.contains('placeholder') ? [] : [...editor.childNodes];
  const isLine = (node: Node) => node instanceof HTMLElement && /^(p|div)$/.test(node.localName);
  const lines = blocks.every(isLine) ? (blocks as HTMLElement[]) : [editor];
  const shown = lines.map((line) => {
    const hint = line.querySelector<HTMLElement>('[class*=placeholder][contenteditable=false]');
    return line.innerText.replace(hint?.innerText ?? '', '').replace(/\n$/, '');
  });
  return shown
    .join('\n')
    .replace(/\u00a0/g, ' ')
    .replace(/[\u200b\ufeff]/g, '');
}

export function shownValue(control: Control, survey: Survey): string {
  const { element, frame, place } = control;
  if (secretKind(element)) {
    return '';
  }
  const isDrawn = frame && place === frame && !(isTextField(element) && element.value);
  const own = isDrawn ? '' : openValue(control, survey);
  return shorten(own || (frame ? framedChoices(frame, element, survey) : ''), MAX_VALUE);
}

/** What a list's frame draws, less its prompt, and the hints and options under its input. */
function framedChoices(frame: Place, field: Element, survey: Survey): string {
  const { bottom } = field.getBoundingClientRect();
  const isChoice = ({ element, appearance }: Place) =>
    appearance.box.top < bottom && !element.closest(`label, [class*=placeholder i], ${LISTS}`);
  return choicesIn(frame, survey, isChoice);
}

/** A code editor draws its line numbers in a margin, where the cursor is not that of text. */
function withoutLineNumbers({ start, end }: Place, { pieces, owners }: Survey): string {
  const isText = (at: number) => owners[at]?.appearance.traits.cursor === 'text';
  const isNumber = (piece: string, at: number) => /^\d+$/.test(piece) && !isText(start + at);
  return pieces
    .slice(start, end)
    .filter((piece, at) => !isNumber(piece, at))
    .join('');
}

/** A picker's list of chosen items holds them all, marked or not. */
export function choicesOf(list: HTMLSelectElement): string[] {
  const chosen = pickerOf(list) ? list.options : list.selectedOptions;
  return [...chosen].map((option) => collapse(option.label));
}

function openValue({ element, role, place, list }: Control, survey: Survey): string {
  const isTypedIn = isTextField(element) && element.value !== '';
  const select = isTypedIn ? element : (list ?? element);
  if (select instanceof HTMLSelectElement) {
    return choicesOf(select).join(', ');
  }
  if (isInput(element, 'file')) {
    return [...(element.files ?? [])].map((file) => file.name).join(', ');
  }
  if (role === 'textbox' && place.element !== element) {
    return tidyLines(withoutLineNumbers(place, survey));
  }
  if (role === 'combobox' && place.element !== element && isTextField(element)) {
    return element.value || choicesIn(place, survey);
  }
  // An input that nobody sees may only count the choices that are drawn over it.
  const isCovered = role === 'combobox' && isTextField(element) && element.readOnly;
  if (isCovered && !place.appearance.visible && place.parent) {
    return choicesIn(place.parent, survey) || element.value;
  }
  if (isTextField(element) || isPicker(element)) {
    return element.value || (role === 'combobox' ? drawnValue(place, survey) : '');
  }
  if (element instanceof HTMLElement && isEditor(element)) {
    const [whole, legible] = [editorText(element), tidyLines(survey.rawText(place))];
    const count = (text: string) => text.replace(/\s/g, '').length;
    return count(legible) < count(whole) ? legible : whole;
  }
  if (role === 'listbox') {
    const chosen = element.querySelectorAll('[aria-selected=true]');
    return [...chosen].map((option) => collapse(option.textContent ?? '')).join(', ');
  }
  if (role === 'slider' || role === 'spinbutton') {
    return element.ariaValueNow ?? element.ariaValueText ?? '';
  }
  if (role === 'combobox') {
    return withoutOptions(survey.textOf(place), { element, role, place }, survey);
  }
  if (isLabelledOpener(element, role)) {
    return survey.textOf(place);
  }
  return role === 'textbox' ? tidyLines(survey.rawText(place)) : '';
}

/** A button that has a label and opens a picker shows what was picked. */
export function isLabelledOpener(element: Element, role: string): boolean {
  return role === 'button' && opensPopup(element) && labelsOf(element).length > 0;
}

/** A list may open inside its control, which is not then called by all of its options. */
export function withoutOptions(text: string, { element, role }: Control, survey: Survey): string {
  const list = role === 'combobox' || element.ariaHasPopup ? element.querySelector(LISTS) : null;
  const place = list && survey.places.get(list);
  const options = place ? survey.textOf(place) : '';
  return (options && collapse(text.replace(options, ''))) || text;
}

/** What the box around a combobox's input draws, apart from its label. */
function choicesIn(
  { start, end }: Place,
  { pieces, owners }: Survey,
  isChoice = ({ element }: Place) => !element.closest('label'),
): string {
  const drawn = pieces.slice(start, end).map((piece, at) => {
    const owner = owners[start + at];
    // Chips on one line are parted only by the gap after each one's box.
    return owner?.end === start + at ? '\n' : !owner || isChoice(owner) ? piece : '';
  });
  return drawn
    .join('')
    .split('\n')
    .map(collapse)
    .filter((line) => /[^×✕✖]/.test(line))
    .join(', ');
}

/** Some comboboxes empty their input, and draw the chosen value beside it on the same line. */
function drawnValue(place: Place, survey: Survey): string {
  const { box } = place.appearance;
  const wrapper = enclosing(place.parent)
    .slice(0, 2)
    .find((each) => survey.textOf(each));
  const isTight = wrapper && wrapper.appearance.box.height < box.height * 2;
  if (!isTight || wrapper.element.matches('label, body, form, p, td')) {
    return '';
  }
  const hasOtherText = wrapper.element.querySelector(
    'label, legend, [id*=placeholder], [class*=placeholder i]',
  );
  const hasLooseText = survey.owners
    .slice(wrapper.start, wrapper.end)
    .some((owner, index) => owner === wrapper && survey.pieces[wrapper.start + index]?.trim());
  return hasOtherText || hasLooseText ? '' : choicesIn(wrapper, survey);
}

export function rangeOf(element: Element, role: string): RowFacts['range'] {
  if (role !== 'slider' && role !== 'spinbutton') {
    return undefined;
  }
  const read = (name: string, fallback: number) => {
    const text = element.getAttribute(name) ?? element.getAttribute(`aria-value${name}`);
    return text && Number.isFinite(Number(text)) ? Number(text) : fallback;
  };
  const unbounded = role === 'spinbutton' ? Number.MAX_SAFE_INTEGER : undefined;
  return {
    min: read('min', unbounded ? -unbounded : 0),
    max: read('max', unbounded ?? 100),
    step: read('step', 1),
  };
}
