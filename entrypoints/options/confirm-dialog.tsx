import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const MOST_NAMED = 5;

interface Props<Item> {
  question: string;
  /** What would go. The first few are named. */
  items: Item[];
  describe(item: Item): [name: string, note: string];
  confirmLabel: string;
  children?: ComponentChildren;
  onClose(isConfirmed: boolean): void;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** Asks before something is deleted. Enter and Escape both keep it. */
export function ConfirmDialog<Item>(props: Props<Item>) {
  const { question, items, describe, confirmLabel, children, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="confirm-question"
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue === 'confirm')}
    >
      <form method="dialog" class="stack bad">
        <h2 id="confirm-question">{question}</h2>
        <ul class="card neutral">
          {items
            .slice(0, MOST_NAMED)
            .map(describe)
            .map(([name, note], at) => (
              <li key={at}>
                <b class="brief">{name}</b>
                <span class="muted clipped">{note}</span>
              </li>
            ))}
          {items.length > MOST_NAMED && <li>and {counted(items.length - MOST_NAMED, 'other')}</li>}
        </ul>
        {children}
        <p>This cannot be undone. Files that you have exported stay as they are.</p>
        <div class="row">
          <button type="submit" autofocus>
            Keep
          </button>
          <button type="submit" value="confirm" class="primary">
            {confirmLabel}
          </button>
        </div>
      </form>
    </dialog>
  );
}
