/** A rich editor hides a `textarea`, which keeps the label, and stands right after it. */
import { collapse } from '../dom/strings';
import { isEditor } from './roles';

const MAX_CLIMB = 6;

/** The label of the `textarea` that this editor writes to. */
export function replacedAreaLabel(editor: Element): string {
  const area =
    isEditor(editor) || editor.matches('textarea:not([name], [id])')
      ? areaBefore(editor)
      : undefined;
  const before = area?.previousElementSibling;
  const label = area?.labels[0] ?? (before?.matches('label:not([for])') ? before : undefined);
  return collapse(
    (label && !label.contains(area ?? null) ? label.textContent : area?.ariaLabel) ?? '',
  );
}

/** An editor may be the whole body of a frame. The elements around that are another window's, so `instanceof` fails on them. */
function areaBefore(editor: Element): HTMLTextAreaElement | undefined {
  let box = editor === document.body ? window.frameElement : editor;
  for (let climbed = 0; box && climbed < MAX_CLIMB && !box.matches('form, main'); climbed++) {
    const before = box.previousElementSibling;
    if (before?.matches('textarea:is([name], [id])')) {
      return before.checkVisibility({ visibilityProperty: true })
        ? undefined
        : (before as HTMLTextAreaElement);
    }
    box = box.parentElement;
  }
  return undefined;
}
