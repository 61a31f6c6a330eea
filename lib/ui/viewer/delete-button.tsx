import { Trash2 } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  label: string;
  question: string;
  onDelete(): void;
}

export function DeleteButton({ label, question, onDelete }: Props) {
  const [isAsking, setAsking] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), [isAsking]);

  function close(): void {
    if (dialog.current?.returnValue === 'delete') {
      onDelete();
    }
    setAsking(false);
  }

  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        <Trash2 />
        {label}
      </button>
      {isAsking && (
        <dialog ref={dialog} aria-labelledby="delete-question" onClose={close}>
          <form method="dialog" class="stack bad">
            <h2 id="delete-question">{question}</h2>
            <p>This cannot be undone. Files that you have exported stay as they are.</p>
            <div class="row">
              <button type="submit">Keep</button>
              <button type="submit" value="delete" class="primary">
                Delete for good
              </button>
            </div>
          </form>
        </dialog>
      )}
    </>
  );
}
