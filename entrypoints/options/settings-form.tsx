import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { onChanges } from '../../lib/storage/changes';
import type { Database } from '../../lib/storage/receipts/database';
import { DEFAULT_SETTINGS } from '../../lib/storage/settings/schema';
import { loadSettings, updateSettings } from '../../lib/storage/settings/store';
import { ErrorNote } from '../../lib/ui/error-note';
import { useAction } from '../../lib/ui/use-action';
import type { Caller } from '../../lib/ui/worker-connection';
import { wordError } from '../../lib/wording/word-problem';
import { afterSave, type Draft, EMPTY_DRAFT, rebase, shownValues, withEdit } from './draft';
import type { Form } from './field';
import { readValues, toValues, type Values } from './form-values';
import { MeaningSection } from './meaning-section';
import { RetentionSection, SiteSection, ThresholdSection } from './rule-sections';
import { ServerSection } from './server-section';

interface Props {
  database: Database;
  worker: Caller;
}

export function SettingsForm({ database, worker }: Props) {
  const [draft, setDraft] = useState<Draft>();
  const [trouble, setTrouble] = useState<string>();
  const [faults, setFaults] = useState<Values>({});
  const [news, setNews] = useState('');
  const [refusals, setRefusals] = useState(0);
  const saving = useAction();
  const isEdited = Object.keys(draft?.edits ?? {}).length > 0;

  async function read(): Promise<void> {
    let settings = DEFAULT_SETTINGS;
    try {
      settings = await loadSettings(database);
      setTrouble(undefined);
    } catch (error) {
      setTrouble(wordError('pages', error));
    }
    setDraft((old = EMPTY_DRAFT) => rebase(old, toValues(settings)));
  }

  useEffect(() => {
    void read();
    return onChanges(['settings'], read);
  }, []);
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [refusals]);
  useEffect(() => {
    const warn = (event: Event) => isEdited && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isEdited]);

  async function save(sent: Draft): Promise<void> {
    // Another tab may have saved since this one last heard.
    const { settings, faults } = await updateSettings(database, (stored) =>
      readValues(shownValues(rebase(sent, toValues(stored)))),
    );
    setFaults(faults);
    if (!settings) {
      setNews('Not saved. Mend the marked fields.');
      setRefusals(refusals + 1);
      return;
    }
    setTrouble(undefined);
    setDraft((now = sent) => afterSave(now, sent.edits, toValues(settings)));
    setNews('Saved.');
    const { deleted } = await worker.call('apply_retention', {});
    if (deleted > 0) {
      setNews(`Saved. ${deleted} old ${deleted === 1 ? 'run was' : 'runs were'} deleted.`);
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    void saving.start(() => save(draft ?? EMPTY_DRAFT));
  }

  if (!draft) {
    return null;
  }
  const form: Form = {
    values: shownValues(draft),
    clashes: draft.clashes,
    faults,
    change(name, value) {
      setDraft((old = draft) => withEdit(old, name, value));
      setFaults((old) => ({ ...old, [name]: undefined }));
      setNews('Not saved yet.');
    },
  };
  return (
    <form class="settings" onSubmit={submit} noValidate>
      <ErrorNote message={trouble} />
      <ServerSection worker={worker} form={form} server="jev" />
      <ServerSection worker={worker} form={form} server="llm" />
      <MeaningSection worker={worker} />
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
