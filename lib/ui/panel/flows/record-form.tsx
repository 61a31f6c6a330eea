import { Circle } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../protocol/client';
import { LONGEST_FLOW_NAME } from '../../../protocol/flow';
import { ProblemError } from '../../../wording/word-problem';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';
import { EMPTY_DRAFT } from '../draft';
import { PlacePicker } from '../place-picker';
import { inTab, whereOf } from '../run-request';
import { moveToPanel, useSurface } from '../surface';
import { useOpenTabs } from '../use-open-tabs';

export function RecordForm({ client }: { client: Client }) {
  const surface = useSurface();
  const isTab = surface.kind === 'tab';
  const tabs = useOpenTabs(isTab);
  const [name, setName] = useState('');
  const [place, setPlace] = useState(EMPTY_DRAFT);
  const [tabId, setTabId] = useState<number>();
  const tab = tabs?.find(({ id }) => id === tabId) ?? tabs?.[0];
  const action = useAction();

  async function record(): Promise<void> {
    const isHere = whereOf(place, tab) === 'tab';
    if (!isHere && place.address.trim() === '') {
      throw new ProblemError('args.url/empty');
    }
    await client.call('record', {
      name,
      ...(isHere ? { tab: inTab(tab).tab } : { url: place.address }),
    });
    await moveToPanel(surface);
  }

  return (
    <form
      class="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void action.start(record);
      }}
    >
      <label class="field">
        <span class="label">Show jevw a job once</span>
        <input
          aria-label="Name of the job"
          placeholder="Name it, such as “Add a contact”"
          maxLength={LONGEST_FLOW_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <PlacePicker
        draft={place}
        tab={tab}
        choices={isTab ? tabs : undefined}
        invalid={false}
        onChange={(fields) => setPlace({ ...place, ...fields })}
        onChooseTab={setTabId}
      />
      <ErrorNote message={action.error} />
      <button type="submit" class="primary record" disabled={action.busy}>
        <Circle />
        Record
      </button>
      <p class="muted">
        Do it by hand, for real. jevw can then do it again with other values, or for every row of a
        spreadsheet.
      </p>
    </form>
  );
}
