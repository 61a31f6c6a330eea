import { ErrorNote } from '../../lib/ui/error-note';
import type { Values } from './form-values';

export interface Form {
  values: Values;
  faults: Values;
  change(name: string, value: string): void;
}

interface Props {
  form: Form;
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  kind?: 'text' | 'key' | 'number' | 'lines';
}

export function Field({ form, name, label, hint, placeholder, kind = 'text' }: Props) {
  const fault = form.faults[name];
  const shared = {
    id: name,
    value: form.values[name] ?? '',
    placeholder,
    spellcheck: false,
    autocomplete: 'off',
    'aria-invalid': fault !== undefined,
    'aria-describedby': `${name}-hint ${name}-fault`,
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
      <p class="muted" id={`${name}-hint`}>
        {hint}
      </p>
    </div>
  );
}
