import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Database } from '../../lib/storage/receipts/database';
import { DEFAULT_SETTINGS } from '../../lib/storage/settings/schema';
import { loadSettings, saveSettings } from '../../lib/storage/settings/store';
import { ErrorNote } from '../../lib/ui/error-note';
import { useAction } from '../../lib/ui/use-action';
import type { Caller } from '../../lib/ui/worker-connection';
import { wordError } from '../../lib/wording/word-problem';
import type { Form } from './field';
import { readValues, toValues, type Values } from './form-values';
import { RetentionSection, SiteSection, ThresholdSection } from './rule-sections';
import { ServerSection } from './server-section';

interface Props {
  database: Database;
  worker: Caller;
}

export function SettingsForm({ database, worker }: Props) {
  const [stored, setStored] = useState<{ values: Values; trouble?: string }>();
  const [edits, setEdits] = useState<Values>({});
  const [faults, setFaults] = useState<Values>({});
  const [news, setNews] = useState('');
  const [refusals, setRefusals] = useState(0);
  const saving = useAction();
  const isEdited = Object.keys(edits).length > 0;

  const read = () =>
    loadSettings(database).then(
      (settings) => ({ values: toValues(settings) }),
      (error) => ({ values: toValues(DEFAULT_SETTINGS), trouble: wordError('pages', error) }),
    );

  useEffect(() => void read().then(setStored), []);
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [refusals]);
  useEffect(() => {
    const warn = (event: Event) => isEdited && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isEdited]);

  async function save(): Promise<void> {
    // Read again, so that a tab left open does not undo a rule that was saved from another.
    const { settings, faults } = readValues({ ...(await read()).values, ...edits });
    setFaults(faults);
    if (!settings) {
      setNews('Not saved. Mend the marked fields.');
      setRefusals(refusals + 1);
      return;
    }
    await saveSettings(database, settings);
    setStored({ values: toValues(settings) });
    setEdits((now) =>
      Object.fromEntries(Object.entries(now).filter(([name, text]) => text !== edits[name])),
    );
    setNews('Saved.');
    const { deleted } = await worker.call('apply_retention', {});
    if (deleted > 0) {
      setNews(`Saved. ${deleted} old ${deleted === 1 ? 'run was' : 'runs were'} deleted.`);
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    void saving.start(save);
  }

  if (!stored) {
    return null;
  }
  const form: Form = {
    values: { ...stored.values, ...edits },
    faults,
    change(name, value) {
      setEdits((old) => ({ ...old, [name]: value }));
      setFaults((old) => ({ ...old, [name]: undefined }));
      setNews('Not saved yet.');
    },
  };
  return (
    <form class="settings" onSubmit={submit} noValidate>
      <ErrorNote message={stored.trouble} />
      <ServerSection worker={worker} form={form} server="jev" />
      <ServerSection worker={worker} form={form} server="llm" />
      <SiteSection form={form} />
      <ThresholdSection form={form} />
      <RetentionSection form={form} />
      <div class="row save">
        <ErrorNote message={saving.error} />
        <p role="status">{news}</p>
        <button type="submit" class="primary">
          Save
        </button>
      </div>
    </form>
  );
}
