import { CircleCheck, Download, FolderOpen, Trash2, X } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  DEFAULT_HUB,
  MEANING_MODEL,
  MODEL_BYTES,
  type ModelStatus,
} from '../../lib/protocol/meaning-model';
import {
  fromHub,
  installModel,
  type ModelSource,
  modelStatus,
} from '../../lib/storage/model-files';
import { ErrorNote } from '../../lib/ui/error-note';
import { useAction } from '../../lib/ui/use-action';
import type { Caller } from '../../lib/ui/worker-connection';
import { parsePageUrl } from '../../lib/validate/page-url';
import { Section } from './section';

const ABOUT =
  'When nothing on a page fits your words, a small English model offers the nearest controls for you to choose from. It runs in this browser, and never acts by itself.';
const SIZE = `${Math.round(MODEL_BYTES / 1e6)} MB`;

function fromFolder(files: File[]): ModelSource {
  const pathOf = ({ webkitRelativePath }: File) => webkitRelativePath.replace(/^[^/]*\//, '');
  return async (name) => files.find((file) => pathOf(file) === name);
}

/** The model is no setting: it is installed and removed at once, with no Save. */
export function MeaningSection({ worker }: { worker: Caller }) {
  const [status, setStatus] = useState<ModelStatus>();
  const [hub, setHub] = useState('');
  const [share, setShare] = useState<number>();
  const download = useRef(new AbortController());
  const picker = useRef<HTMLInputElement>(null);
  const action = useAction();
  const change = (work: () => Promise<ModelStatus>) =>
    action.start(async () => setStatus(await work()));

  // The command may have installed or removed it meanwhile.
  useEffect(() => {
    const read = () => void modelStatus().then(setStatus);
    read();
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, []);

  async function fetchModel(): Promise<ModelStatus> {
    const address = parsePageUrl(hub.trim() || DEFAULT_HUB);
    download.current = new AbortController();
    const { signal } = download.current;
    setShare(0);
    try {
      return await installModel(fromHub(address, signal, (bytes) => setShare(bytes / MODEL_BYTES)));
    } catch (error) {
      return signal.aborted ? modelStatus() : Promise.reject(error);
    } finally {
      setShare(undefined);
    }
  }

  function takeFolder(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    input.value = '';
    void change(() => installModel(fromFolder(files)));
  }

  function downloadOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter') {
      event.preventDefault();
      void change(fetchModel);
    }
  }

  const isFetching = share !== undefined;
  const main = status?.installed
    ? {
        text: 'Remove the model',
        Icon: Trash2,
        act: () => change(() => worker.call('remove_model', {})),
      }
    : isFetching
      ? { text: 'Cancel the download', Icon: X, act: () => download.current.abort() }
      : { text: `Download (${SIZE})`, Icon: Download, act: () => change(fetchModel) };
  return (
    <Section title="Meaning model" about={ABOUT}>
      {!status?.installed && (
        <div class="field key">
          <label class="label" for="model-hub">
            Hub
          </label>
          <input
            id="model-hub"
            value={hub}
            placeholder={DEFAULT_HUB}
            spellcheck={false}
            onInput={(event) => setHub(event.currentTarget.value)}
            onKeyDown={downloadOnEnter}
          />
        </div>
      )}
      <div class="row wrapping test">
        {/* The second half of a double click would cancel what the first began. */}
        <button type="button" onClick={({ detail }) => detail <= 1 && main.act()}>
          <main.Icon />
          {main.text}
        </button>
        {!status?.installed && !isFetching && (
          <button type="button" onClick={() => picker.current?.click()}>
            <FolderOpen />
            Use a folder
          </button>
        )}
        {isFetching && <progress aria-label="Downloaded" value={share} />}
        <p class={`noted ${status?.installed ? 'good' : 'neutral'}`} role="status">
          {status?.installed && <CircleCheck />}
          {status &&
            (status.installed ? 'Installed.' : action.busy ? 'Installing…' : 'Not installed.')}
        </p>
        <input
          ref={picker}
          type="file"
          hidden
          {...{ webkitdirectory: true }}
          onChange={(event) => takeFolder(event.currentTarget)}
        />
      </div>
      <div class="field key">
        <ErrorNote message={action.error} />
        <p class="muted">
          {MEANING_MODEL.name}, under the {MEANING_MODEL.licence} licence.
        </p>
      </div>
    </Section>
  );
}
