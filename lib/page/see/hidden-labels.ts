import { collapse, writtenIn } from '../dom/strings';

const MOST_LABELS = 40;
const LONGEST_LABEL = 100;
const CONTROLS = 'input:not([type=hidden]), select, textarea, a, button, [role^=menuitem]';
const LABELS = 'label, th, legend, a, button, [role^=menuitem]';
const POINTERS = ['data-bs-target', 'data-target', 'href'];

function partShownBy(control: Element): Element | null {
  if (control.localName === 'summary') {
    return control.parentElement;
  }
  const pointer = POINTERS.map((name) => control.getAttribute(name)).find((each) => each?.[1]);
  const id = control.getAttribute('aria-controls') ?? /^#([\w-]+)$/.exec(pointer ?? '')?.[1];
  const leadsOn = pointer && !/^(?:#|javascript:)/.test(pointer) && !control.ariaHasPopup;
  return id ? control.ownerDocument.getElementById(id) : leadsOn ? null : nextBox(control);
}

/** A menu that nothing declares follows its button, or the button's wrapper. */
function nextBox(control: Element): Element | null {
  const wrapper = control.parentElement;
  return wrapper?.childElementCount === 1 && wrapper.localName !== 'li'
    ? wrapper.nextElementSibling
    : control.nextElementSibling;
}

/** The labels of the fields and commands that a control would bring up: in a tab's pane, a fold, a menu or a dialog. */
export function hiddenLabelsOf(control: Element): string[] | undefined {
  const part = partShownBy(control);
  const first = part?.querySelector(CONTROLS);
  if (!part || !first || first.checkVisibility()) {
    return undefined;
  }
  const labels = [...part.querySelectorAll(LABELS)].map((label) => collapse(writtenIn(label)));
  return [...new Set(labels)]
    .filter((label) => label && label.length <= LONGEST_LABEL)
    .slice(0, MOST_LABELS);
}

/** A tab may still say that it is expanded after another has taken its place. */
export function isLeftTab(tab: Element): boolean {
  const pane = tab.matches('[aria-controls], [href^="#"]') ? partShownBy(tab) : null;
  return pane !== null && ![pane, ...pane.children].some((each) => each.checkVisibility());
}
