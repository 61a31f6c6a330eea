import type { Rung } from '../../lib/protocol/row';
import { chips, composer, control, editor, modelButton } from './composer';
import { around, first, isShown, textOf } from './find';
import { menuElements } from './menus';
import { WORDS } from './selectors';
import { isAsTyped } from './typed';

export type Part =
  | 'composer'
  | 'send'
  | 'withheld'
  | 'attach'
  | 'mode'
  | 'model'
  | 'computer'
  | 'links-tab'
  | 'answer-tab'
  | 'dismiss'
  | `remove:${string}`
  | `row:${number}`
  | 'sources';

let chosenSources: Element | undefined;

/** Every turn has a sources button. This picks the one that acts will target. */
export function chooseSourcesButton(button: Element | undefined): void {
  chosenSources = button;
}

export function partOf(element: Element): Part | undefined {
  if (composer()?.contains(element)) {
    return composerPart(element);
  }
  if (element.role?.startsWith('menuitem')) {
    const at = menuElements().indexOf(element);
    return at < 0 ? undefined : `row:${at}`;
  }
  if (element.role === 'tab') {
    const other = around('answerTab', element) && 'answer-tab';
    return around('linksTab', element) ? 'links-tab' : other;
  }
  if (around('notice', element) && element === dismissButton()) {
    return 'dismiss';
  }
  return element === chosenSources ? 'sources' : undefined;
}

/** Closes a promotion, or answers the cookie dialog with its most private choice. */
export function dismissButton(): HTMLElement | undefined {
  const choices = first('consent', document, isShown)?.querySelectorAll('button') ?? [];
  const dialog = first('notice', document, (each) => each.role === 'dialog' && isShown(each));
  return (
    [...choices].find((button) => WORDS.onlyNecessary.test(textOf(button))) ??
    (around('consent', dialog) || around('signInSheet', dialog)
      ? undefined
      : first('dismiss', dialog))
  );
}

function composerPart(element: Element): Part | undefined {
  const parts: [Part, Element | undefined][] = [
    ['composer', editor()],
    [isAsTyped() ? 'send' : 'withheld', control('submit')],
    ['attach', control('attach')],
    ['mode', control('modeButton')],
    ['computer', control('computer')],
    ['model', modelButton()],
    ...chips().map(({ name, remove }): [Part, Element] => [`remove:${name}`, remove]),
  ];
  return parts.find(([, each]) => each === element)?.[0];
}

/** A file's name or a question may hold any word, so the composer's controls are not judged by theirs. */
export function isHarmless(element: Element): boolean {
  const part = partOf(element);
  // Any open menu has rows, and one of them may delete a thread.
  return part?.startsWith('row:') ? element.role === 'menuitemradio' : part !== undefined;
}

/** Submit sometimes ignores real clicks, but responds to `click()`. */
export function rungOf(element: Element): Rung | undefined {
  return element.localName === 'button' && element === control('submit') ? 1 : undefined;
}
