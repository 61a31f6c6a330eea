import { editorText } from '../../lib/page/see/values';
import type { Mode } from '../protocol/shapes';
import { all, around, first, isShown, labelOf, piecesOf } from './find';
import { MODE_SIGNS, type Name, WORDS } from './selectors';

export function editor(): HTMLElement | undefined {
  return all('editor', document, isShown).at(-1);
}

export function composer(): HTMLElement | undefined {
  const inner = around('composer', editor());
  // The site nests two of these boxes, and attachments may sit in the outer one.
  const outer = around('composer', inner?.parentElement ?? undefined);
  return outer?.hasAttribute('data-ask-input-container') ? outer : inner;
}

export function control(name: Name): HTMLElement | undefined {
  return all(name, composer()).at(-1);
}

export function draft(): string | null {
  const field = editor();
  if (!field) {
    return null;
  }
  return field instanceof HTMLTextAreaElement ? field.value : editorText(field);
}

export function isGenerating(): boolean {
  return control('stop') !== undefined;
}

export function canSubmit(): boolean {
  return control('submit')?.matches(':not(:disabled, [aria-disabled="true"])') ?? false;
}

export function isComputerOn(): boolean {
  return control('computer')?.ariaPressed === 'true';
}

/** The mode that a button or a row of a menu stands for. */
export function modeOf(element: Element | undefined): Mode | null {
  const modes = Object.keys(MODE_SIGNS) as Mode[];
  const words = (element && piecesOf(element)[0]) ?? '';
  // Known words outrank an icon, which a button may keep whatever its mode.
  return (
    modes.find((mode) => MODE_SIGNS[mode].words.test(words)) ??
    modes.find((mode) => element?.querySelector(MODE_SIGNS[mode].icon)) ??
    null
  );
}

export function currentMode(): Mode | null {
  return modeOf(control('modeButton'));
}

export function modelButton(): HTMLElement | undefined {
  const others = [control('attach'), control('modeButton'), control('computer')];
  const isOwn = (button: HTMLElement) =>
    !others.includes(button) && !WORDS.drafts.test(labelOf(button));
  return all('modelButton', composer(), isOwn).at(-1);
}

export function chips(): { name: string; remove: HTMLElement }[] {
  return all('removeFile', composer()).map((remove) => {
    const label = labelOf(remove);
    const [shown] = piecesOf(remove.parentElement ?? remove);
    const name = WORDS.removeFile.test(label) ? label.replace(WORDS.removeFile, '') : shown;
    return { name: name || label, remove };
  });
}

export function isUploading(): boolean {
  return first('uploading', composer()) !== undefined;
}
