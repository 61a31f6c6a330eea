import './list.css';
import { RefreshCw } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { ErrorNote } from '../../error-note';
import { TabChooser } from '../place-picker';
import { useSurface } from '../surface';
import { useOpenTabs } from '../use-open-tabs';
import { ListDownloads } from './list-downloads';
import { ListPreview } from './list-preview';
import { ListProgress, ListStatus } from './list-status';
import { isShownIn, type ListState } from './use-list';

/** The state is the caller's, so that a list outlasts a look at another view. */
export function ListView({ list }: { list: ListState }) {
  const inTab = useSurface().kind === 'tab';
  const tabs = useOpenTabs(inTab);
  const [tabId, setTabId] = useState<number>();
  const { shown, progress, edits } = list;
  const tab = tabId === undefined ? tabs?.[0] : tabs?.find(({ id }) => id === tabId);
  const isHere = shown !== undefined && isShownIn(tab, shown);

  // Opening the view reads the page, but never in place of many pages' records.
  useEffect(() => {
    if (tabs && !isHere && !shown?.allPages) {
      void list.preview(tab);
    }
  }, [tabs !== undefined]);

  if (progress) {
    return <ListProgress progress={progress} onStop={list.stop} />;
  }
  return (
    <>
      <div class="row spread">
        <TabChooser tab={tab} choices={inTab ? tabs : undefined} onChoose={setTabId} />
        <button type="button" onClick={() => list.preview(tab, isHere ? shown.list : undefined)}>
          <RefreshCw />
          {isHere ? 'Read again' : 'Read this page'}
        </button>
      </div>
      <ErrorNote message={list.error} />
      {shown && !isHere && <p class="muted clipped">Read earlier, from {shown.result.url}</p>}
      {isHere && shown.result.lists.length > 1 && (
        <select
          aria-label="List"
          value={shown.list ?? (shown.result.count > 0 ? 1 : '')}
          onChange={(event) => list.preview(tab, Number(event.currentTarget.value))}
        >
          {shown.result.lists.map(({ list: number, name, count, sample }) => (
            <option key={number} value={number}>
              {`List ${number}: ${name || sample} (${count})`}
            </option>
          ))}
        </select>
      )}
      {shown && <ListStatus shown={shown} onAll={isHere ? () => list.readAll(shown) : undefined} />}
      {shown && shown.result.count > 0 && (
        <>
          <ListPreview table={shown.result} edits={edits} onEdit={list.setEdits} />
          <ListDownloads result={shown.result} edits={edits} />
        </>
      )}
    </>
  );
}
