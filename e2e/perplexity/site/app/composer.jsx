import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { useEffect, useState } from 'react';
import { ask } from './actions';
import { AddFiles, Chips, upload } from './attachments';
import { clear, Editor, newEditor, prepend, textOf } from './editor';
import { IconButton } from './icon';
import { Menu } from './menu';
import { ModeToggle, SlashMenu } from './mode-menu';
import { chosenModel, ModelPicker } from './model-picker';
import { Cover, QuotaAlert } from './overlays';
import { spend, state, useLateMount, useStore } from './store';
import { SubmitSlot } from './submit-slot';
import { useWords } from './words';

let stuck = false;

function useDraft(editor, typed) {
  const { draft, draftAfter, draftDelayMs } = useStore().options;
  const due = Boolean(draft) && (typed || draftAfter === 'mount');
  useEffect(() => {
    if (due) {
      spend('draft');
      setTimeout(() => prepend(editor, draft), draftDelayMs);
    }
  }, [due, draft, draftDelayMs, editor]);
}

export function Composer() {
  const t = useWords();
  const { options, view } = useStore();
  const toolbarMounted = useLateMount();
  const [editor] = useState(newEditor);
  const [text, setText] = useState('');
  const [files, setFiles] = useState([]);
  const [mode, setMode] = useState('search');
  const [switched, setComputer] = useState();
  const computer = switched ?? options.computerOn;
  const empty = text.trim() === '' && files.length === 0;
  useDraft(editor, text !== '');
  useEffect(() => {
    if (state.kept) {
      prepend(editor, state.kept);
    }
  }, [editor]);

  const onText = (typed) => {
    if (typed && state.options.stuckSubmit) {
      stuck = true;
      spend('stuckSubmit');
    }
    setText(typed);
  };
  const onFiles = (added) =>
    Promise.all(added.map(upload)).then((done) => setFiles((before) => [...before, ...done]));
  const onMode = (id) => {
    setMode(id);
    setComputer(false);
  };
  // Nothing here guards against a second click: whatever is sent twice must show in the record.
  const send = async () => {
    const question = textOf(editor);
    if (stuck || (question.trim() === '' && files.length === 0)) {
      return;
    }
    const accepted = await ask({
      text: question,
      mode: computer ? 'computer' : mode,
      files: files.map(({ id: _, ...file }) => file),
      ...chosenModel(),
    });
    if (accepted) {
      setFiles([]);
    }
    if (accepted && !options.keepsText) {
      clear(editor);
    }
  };
  const onSlashMode = (id) => {
    onMode(id);
    clear(editor);
  };

  return (
    <div className="relative composer">
      <QuotaAlert />
      <div data-ask-input-container="true">
        <Chips files={files} onRemove={(file) => setFiles(files.filter((each) => each !== file))} />
        <Editor
          editor={editor}
          hint={t(view === 'home' ? 'Ask anything…' : 'Ask a follow-up')}
          empty={text === ''}
          onText={onText}
          onFiles={onFiles}
          onEnter={() => options.ignoreEnter || send()}
        />
        {toolbarMounted && (
          <div className="row spread">
            <div className="row">
              <AddFiles onFiles={onFiles} />
              {options.modeButton && (
                <ModeToggle
                  mode={mode}
                  onMode={onMode}
                  computer={computer}
                  onComputer={setComputer}
                />
              )}
            </div>
            <div className="row">
              {options.drafts > 0 && <Drafts label={`${options.drafts} ${t('drafts')}`} />}
              <ModelPicker />
              <IconButton
                label={options.dictating ? 'Stop dictation' : 'Dictation'}
                icon={options.dictating ? 'player-stop-filled' : 'microphone'}
              />
              <SubmitSlot empty={empty} ready={!empty && !stuck} onSend={send} />
            </div>
          </div>
        )}
      </div>
      {view === 'home' && text === '/' && <SlashMenu onMode={onSlashMode} />}
      <Cover />
    </div>
  );
}

function Drafts({ label }) {
  const trigger = (
    <button type="button" aria-label={label}>
      <span>{label}</span>
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <Dropdown.Item>An unfinished question</Dropdown.Item>
    </Menu>
  );
}
