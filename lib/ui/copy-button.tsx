import { Check, Copy } from 'lucide-preact';
import { useState } from 'preact/hooks';

const LABELS = { copied: 'Copied', failed: 'Could not copy' };

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [state, setState] = useState<keyof typeof LABELS>();
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setState('copied'),
      () => setState('failed'),
    );
  return (
    <button type="button" onClick={copy} onBlur={() => setState(undefined)}>
      {state === 'copied' ? <Check /> : <Copy />}
      <span aria-live="polite">{state ? LABELS[state] : label}</span>
    </button>
  );
}
