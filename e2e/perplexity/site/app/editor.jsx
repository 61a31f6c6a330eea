import { registerRichText } from '@lexical/rich-text';
import {
  $createParagraphNode,
  $createTextNode,
  $getRoot,
  COMMAND_PRIORITY_HIGH,
  createEditor,
  INSERT_PARAGRAPH_COMMAND,
  KEY_ENTER_COMMAND,
  PASTE_COMMAND,
} from 'lexical';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { state } from './store';

export function newEditor() {
  return createEditor({ namespace: 'ask', onError: reportError });
}

export function textOf(editor) {
  const lines = () => $getRoot().getChildren();
  return editor.read(() =>
    lines()
      .map((line) => line.getTextContent())
      .join('\n'),
  );
}

export function clear(editor) {
  editor.update(() => $getRoot().clear().append($createParagraphNode()));
}

export function prepend(editor, text) {
  editor.update(() =>
    $getRoot()
      .getFirstChild()
      .splice(0, 0, [$createTextNode(text)]),
  );
}

export function Editor({ editor, hint, empty, onText, onEnter, onFiles }) {
  const root = useRef();
  const changed = useEffectEvent(onText);
  const entered = useEffectEvent((event) => {
    event?.preventDefault();
    if (event?.shiftKey) {
      editor.dispatchCommand(INSERT_PARAGRAPH_COMMAND);
    } else {
      queueMicrotask(onEnter);
    }
    return true;
  });
  const pasted = useEffectEvent((event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= state.options.pasteLimit) {
      return false;
    }
    event.preventDefault();
    onFiles([new File([text], 'paste.txt', { type: 'text/plain' })]);
    return true;
  });

  useLayoutEffect(() => {
    editor.setRootElement(root.current);
    registerRichText(editor);
    editor.registerCommand(KEY_ENTER_COMMAND, entered, COMMAND_PRIORITY_HIGH);
    editor.registerCommand(PASTE_COMMAND, pasted, COMMAND_PRIORITY_HIGH);
    editor.registerTextContentListener(changed);
    clear(editor);
    return () => editor.setRootElement(null);
  }, [editor]);

  return (
    <div className="relative">
      {/* biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: The site's markup. */}
      <div
        ref={root}
        contentEditable
        id="ask-input"
        role="textbox"
        spellCheck
        aria-placeholder={hint}
      />
      <div aria-hidden="true">{empty && <div className="hint">{hint}</div>}</div>
    </div>
  );
}
