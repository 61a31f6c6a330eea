import { Cpu, Download } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import {
  type Availability,
  builtInAvailability,
  downloadBuiltIn,
} from '../../lib/decide/llm/built-in';
import { BUILT_IN } from '../../lib/protocol/model-settings';
import { ErrorNote } from '../../lib/ui/error-note';
import { useAction } from '../../lib/ui/use-action';
import type { Form } from './field';

const ADDRESS = 'models.llm.url';

/** Offers Chrome's own model, in a browser that has it. */
export function BuiltInModel({ form }: { form: Form }) {
  const [availability, setAvailability] = useState<Availability>('unavailable');
  const [share, setShare] = useState<number>();
  const downloading = useAction();
  const look = () => builtInAvailability().then(setAvailability);
  useEffect(() => void look(), []);

  async function download(): Promise<void> {
    setShare(0);
    await downloadBuiltIn(setShare).finally(() => setShare(undefined));
    await look();
  }

  if (availability === 'unavailable') {
    return null;
  }
  const isChosen = form.values[ADDRESS]?.trim() === BUILT_IN;
  return (
    <div class="row test">
      {availability === 'available' ? (
        <button type="button" disabled={isChosen} onClick={() => form.change(ADDRESS, BUILT_IN)}>
          <Cpu />
          Use Chrome's model
        </button>
      ) : (
        <button
          type="button"
          disabled={share !== undefined}
          onClick={() => downloading.start(download)}
        >
          <Download />
          Download Chrome's model
        </button>
      )}
      <p class="muted" aria-live="polite">
        {share === undefined
          ? `It needs no key, and pages stay on this computer.${availability === 'available' ? '' : ' It takes several gigabytes.'}`
          : `Downloading: ${Math.round(share * 100)}%`}
      </p>
      <ErrorNote message={downloading.error} />
    </div>
  );
}
