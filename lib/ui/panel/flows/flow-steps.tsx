import { Plus, X } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeEntries } from '../../../flows/entries';
import { variableName } from '../../../flows/recorder/variables';
import type { Flow } from '../../../protocol/flow';
import type { FlowEdit } from '../../../protocol/flow-edit';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';
import { StepWords } from './step-words';

interface Props {
  flow: Flow;
  onEdit(edit: FlowEdit): Promise<void>;
}

const LOOKS = {
  check: {
    button: 'Add a check',
    label: 'Words that the page must show',
    example: 'Contact saved',
  },
  read: {
    button: 'Add a value to read',
    label: 'Its label on the page, or a question',
    example: 'Order number',
  },
};
type Look = keyof typeof LOOKS;

export function FlowSteps({ flow, onEdit }: Props) {
  const steps = describeEntries(flow);
  const [adding, setAdding] = useState<Look>();
  const [deleting, setDeleting] = useState<number>();
  const action = useAction();
  const remove = (step: number) =>
    action.start(() => onEdit({ kind: 'delete', step }).finally(() => setDeleting(undefined)));
  return (
    <section class="field" aria-labelledby="steps-title">
      <h3 class="label" id="steps-title">
        Steps
      </h3>
      <ol class="flow-steps">
        {steps.map((words, at) => (
          <li key={at}>
            <StepWords words={words} />
            {deleting === at ? (
              <button
                type="button"
                class="primary bad small"
                onClick={() => remove(at + 1)}
                onBlur={() => setDeleting(undefined)}
              >
                Delete
              </button>
            ) : (
              <button
                type="button"
                class="plain small"
                title="Delete this step"
                aria-label={`Delete step ${at + 1}`}
                onClick={() => setDeleting(at)}
              >
                <X />
              </button>
            )}
          </li>
        ))}
      </ol>
      {!flow.whole && <p class="muted">The rest is decided afresh each time.</p>}
      <ErrorNote message={action.error} />
      {adding ? (
        <LookForm
          look={adding}
          steps={steps.length}
          onEdit={onEdit}
          onClose={() => setAdding(undefined)}
        />
      ) : (
        <div class="row wrapping additions">
          {(['check', 'read'] as const).map((look) => (
            <button key={look} type="button" class="plain" onClick={() => setAdding(look)}>
              <Plus />
              {LOOKS[look].button}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

function LookForm({
  look,
  steps,
  onEdit,
  onClose,
}: Pick<Props, 'onEdit'> & { look: Look; steps: number; onClose(): void }) {
  const [words, setWords] = useState('');
  const [into, setInto] = useState<string>();
  const [after, setAfter] = useState(steps);
  const first = useRef<HTMLInputElement>(null);
  const action = useAction();
  useLayoutEffect(() => first.current?.focus(), []);
  const name = into ?? variableName(words);
  const add = (event: Event) => {
    event.preventDefault();
    const edit = {
      kind: 'add',
      words,
      after,
      into: look === 'read' ? name.trim().replace(/\s+/g, '_') : undefined,
    } as const;
    void action.start(() => onEdit(edit).then(onClose));
  };
  return (
    <form class="card neutral" aria-label={LOOKS[look].button} onSubmit={add}>
      <label class="field">
        <span class="label">{LOOKS[look].label}</span>
        <input
          ref={first}
          placeholder={LOOKS[look].example}
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      </label>
      {look === 'read' && (
        <label class="field">
          <span class="label">Call it</span>
          <input value={name} onInput={(event) => setInto(event.currentTarget.value)} />
        </label>
      )}
      <label class="field">
        <span class="label">When</span>
        <select value={after} onChange={(event) => setAfter(Number(event.currentTarget.value))}>
          {Array.from({ length: steps + 1 }, (_, at) => (
            <option key={at} value={at}>
              {at === steps ? 'At the end' : at === 0 ? 'At the start' : `After step ${at}`}
            </option>
          ))}
        </select>
      </label>
      <ErrorNote message={action.error} />
      <div class="row">
        <button type="submit" class="primary active">
          Add
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}
