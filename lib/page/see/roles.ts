import { getRole } from 'dom-accessibility-api';

const CONTROL_ROLES = new Set(
  `button checkbox combobox link listbox menuitem menuitemcheckbox menuitemradio option radio
   searchbox slider spinbutton switch tab textbox treeitem`.split(/\s+/),
);

export const FIELDS = 'input:not([type=hidden]), select, textarea';
const NATIVE_CONTROLS = `a[href], area[href], button, summary, ${FIELDS}`;
const CONTROL_TAGS = new Set(['a', 'area', 'button', 'input', 'select', 'textarea', 'summary']);

/** Matches most controls without reading any style. */
export const CONTROL_SELECTOR = [
  NATIVE_CONTROLS,
  '[contenteditable]:not([contenteditable=false])',
  ...[...CONTROL_ROLES].map((role) => `[role=${role}]`),
].join(',');

/** Spares most elements the cost of matching `CONTROL_SELECTOR`. */
export function mayBeControl(element: Element): boolean {
  return (
    CONTROL_TAGS.has(element.localName) ||
    element.hasAttribute('role') ||
    element.hasAttribute('contenteditable')
  );
}

export const OPTION_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem|radio)$/;

const TEXT_INPUTS = new Set(['text', 'search', 'email', 'tel', 'url', 'password', 'number']);
const PICKER_INPUTS = new Set([
  'date',
  'time',
  'datetime-local',
  'month',
  'week',
  'color',
  'range',
]);

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export function isTextField(element: Element | null): element is TextField {
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && TEXT_INPUTS.has(element.type))
  );
}

/** An input whose value is set, not typed. */
export function isPicker(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && PICKER_INPUTS.has(element.type);
}

export function isLink(element: Element): element is HTMLAnchorElement | HTMLAreaElement {
  return element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement;
}

export function isInput(element: unknown, ...types: string[]): element is HTMLInputElement {
  return element instanceof HTMLInputElement && types.includes(element.type);
}

export function isEditor(element: Element): boolean {
  if (element.localName === 'body' && document.designMode === 'on') {
    return true;
  }
  return (
    element.hasAttribute('contenteditable') &&
    element instanceof HTMLElement &&
    element.isContentEditable &&
    !element.parentElement?.isContentEditable
  );
}

export function takesText(element: Element): boolean {
  return isTextField(element) || isPicker(element) || isEditor(element) || hasEditContext(element);
}

/** The page takes the text that is typed there, and draws it itself. */
export function hasEditContext(element: Element): boolean {
  return element.role === 'textbox' && 'editContext' in element && element.editContext !== null;
}

/** The role of an element that is a control by its markup. */
export function controlRole(element: Element): string | undefined {
  if (!mayBeControl(element) && element.localName !== 'body') {
    return undefined;
  }
  const isNative = CONTROL_TAGS.has(element.localName) && element.matches(NATIVE_CONTROLS);
  if (isNative || element.hasAttribute('role')) {
    const role = getRole(element) ?? '';
    if (CONTROL_ROLES.has(role)) {
      return role;
    }
  }
  if (takesText(element)) {
    return 'textbox';
  }
  if (!isNative) {
    return undefined;
  }
  return element.hasAttribute('href') ? 'link' : 'button';
}

export function opensPopup(element: Element): boolean {
  return element.matches(
    '[aria-haspopup]:not([aria-haspopup=false]), [role=combobox], [aria-autocomplete]:not([aria-autocomplete=none]), input[list], input[class*=autocomplete i], [role=button][aria-expanded] input[aria-controls]',
  );
}
