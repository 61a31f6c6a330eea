import { registerPlainText } from '@lexical/plain-text';
import { registerRichText } from '@lexical/rich-text';
import { basicSetup, EditorView } from 'codemirror';
import { $getRoot, createEditor } from 'lexical';
import Quill from 'quill';

function lexical(register) {
  return (root) => {
    const editor = createEditor({ onError: reportError });
    Object.assign(root, { contentEditable: 'true', role: 'textbox', ariaLabel: 'Editor' });
    root.style.whiteSpace = 'pre-wrap';
    editor.setRootElement(root);
    register(editor);
    const paragraphs = () => $getRoot().getChildren();
    const lines = () => paragraphs().map((each) => each.getTextContent());
    return () => editor.getEditorState().read(lines).join('\n');
  };
}

/** Each mounts an editor, and returns the reader of the library's own state. */
const EDITORS = {
  'plain Lexical': lexical(registerPlainText),
  'rich Lexical': lexical(registerRichText),
  Quill(root) {
    const quill = new Quill(root);
    quill.root.ariaLabel = 'Editor';
    quill.root.style.whiteSpace = 'pre-wrap';
    return () => quill.getText().slice(0, -1);
  },
  CodeMirror(parent) {
    const named = EditorView.contentAttributes.of({ 'aria-label': 'Editor' });
    const view = new EditorView({ parent, extensions: [basicSetup, named] });
    return () => view.state.doc.toString();
  },
};

const root = document.getElementById('root');
window.state = EDITORS[root.dataset.widget](root);
