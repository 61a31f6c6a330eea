import { Pencil } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';

interface Props {
  name: string;
  what: string;
  onRename(name: string): Promise<void>;
  children: ComponentChildren;
}

/** A name, and a pencil that turns it into a field. */
export function Renamable({ name, what, onRename, children }: Props) {
  const [draft, setDraft] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const action = useAction();
  const isEditing = draft !== undefined;
  useLayoutEffect(() => field.current?.select(), [isEditing]);
  if (!isEditing) {
    return (
      <div class="row renamable">
        {children}
        <button
          type="button"
          class="plain small"
          title="Rename"
          aria-label={`Rename ${what}`}
          onClick={() => setDraft(name)}
        >
          <Pencil />
        </button>
      </div>
    );
  }
  const save = (event: Event) => {
    event.preventDefault();
    void action.start(() => onRename(draft).then(() => setDraft(undefined)));
  };
  return (
    <form class="field renaming" onSubmit={save}>
      <div class="row">
        <input
          ref={field}
          aria-label={`New name of ${what}`}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Escape' && setDraft(undefined)}
        />
        <button type="submit">Save</button>
      </div>
      <ErrorNote message={action.error} />
    </form>
  );
}
