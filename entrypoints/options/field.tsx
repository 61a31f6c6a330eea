import { CircleAlert } from 'lucide-preact';
import { ErrorNote } from '../../lib/ui/error-note';
import type { Values } from './form-values';
import { type Reading, Understood } from './understood';

export interface Form {
  values: Values;
  faults: Values;
  clashes: string[];
  change(name: string, value: string): void;
}

interface Props {
  form: Form;
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  kind?: 'text' | 'key' | 'number' | 'lines';
  /** For a list: what its text was read as. */
  readings?: Reading[];
}

export function Field({
  form,
  name,
  label,
  hint,
  placeholder,
  kind = 'text',
  readings = [],
}: Props) {
  const fault = form.faults[name];
  const shared = {
    id: name,
    value: form.values[name] ?? '',
    placeholder,
    spellcheck: false,
    autocomplete: 'off',
    'aria-invalid': fault !== undefined,
    'aria-describedby': `${name}-fault ${name}-clash ${name}-understood ${name}-hint`,
    onInput: (event: { currentTarget: { value: string } }) =>
      form.change(name, event.currentTarget.value),
  };
  return (
    <div class={`field ${kind}`}>
      <label class="label" for={name}>
        {label}
      </label>
      {kind === 'lines' && <textarea {...shared} />}
      {kind === 'key' && <input {...shared} type="password" />}
      {kind === 'text' && <input {...shared} />}
      {kind === 'number' && <input {...shared} inputMode="decimal" />}
      <ErrorNote id={`${name}-fault`} message={fault} />
      {form.clashes.includes(name) && (
        <p class="noted warning clash" id={`${name}-clash`} role="status">
          <CircleAlert />
          Another tab has saved a different value. Save replaces it with this one.
        </p>
      )}
      <Understood id={`${name}-understood`} readings={readings} />
      <p class="muted" id={`${name}-hint`}>
        {hint}
      </p>
    </div>
  );
}
