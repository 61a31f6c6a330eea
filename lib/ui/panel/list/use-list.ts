import { useRef, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { cutOff } from '../../../extract/cut-off';
import type { DataRow, Extraction, RecordBatch } from '../../../protocol/extraction';
import type { ParamsInput } from '../../../protocol/requests';
import { useAction } from '../../use-action';
import { connectUntil } from '../../worker-connection';
import { inTab, type OpenTab } from '../run-request';
import type { ColumnEdits } from './column-edits';

/** A list as it was read from a tab. */
export interface ReadList {
  result: Extraction;
  /** Its number among the page's lists, if the user chose one. */
  list?: number;
  allPages: boolean;
  /** The tab as the reading left it. */
  tab: OpenTab;
}

export interface Progress {
  allPages: boolean;
  batch?: RecordBatch;
}

/** Whether the tab still has this list. After Stop, one more page of it may have been on its way. */
export function isShownIn(tab: OpenTab | undefined, { tab: left, allPages }: ReadList): boolean {
  const placeOf = (url: string) => (allPages ? url.replace(/(\/\d+\/?)?([?#].*)?$/, '') : url);
  return tab?.id === left.id && placeOf(tab.url) === placeOf(left.url);
}

/** If it is cut off after some records, those are the result, as incomplete. */
async function extract(
  params: ParamsInput<'extract'>,
  onBatch: (batch: RecordBatch) => void,
  signal: AbortSignal,
): Promise<Extraction> {
  const pages: DataRow[][] = [];
  let last: RecordBatch | undefined;
  const ending = await connectUntil(signal)
    .call('extract', { ...params, stream: true }, (event) => {
      if (event.type === 'records') {
        last = event.batch;
        pages.push(last.rows);
        onBatch(last);
      }
    })
    .catch((error) => (last ? cutOff(last, error) : Promise.reject(error)));
  return { ...ending, rows: pages.flat() };
}

/** The list that was read last, and what the user has made of its columns. */
export function useList() {
  const [shown, setShown] = useState<ReadList>();
  const [edits, setEdits] = useState<ColumnEdits>(new Map());
  const [progress, setProgress] = useState<Progress>();
  const reading = useRef<AbortController>(null);
  const action = useAction();

  async function read(tab: OpenTab | undefined, list: number | undefined, allPages: boolean) {
    const place = inTab(tab);
    const stopper = new AbortController();
    reading.current = stopper;
    setProgress({ allPages });
    try {
      const params = { ...place, list, all_pages: allPages };
      const onBatch = (batch: RecordBatch) => setProgress({ allPages, batch });
      const result = await extract(params, onBatch, stopper.signal);
      const { url = '', title = '' } = (await browser.tabs.get(place.tab).catch(() => {})) ?? {};
      setShown({ result, list, allPages, tab: { id: place.tab, url, title } });
      if (!allPages) {
        setEdits(new Map());
      }
    } catch (error) {
      if (!stopper.signal.aborted) {
        throw error;
      }
    } finally {
      stopper.abort();
      setProgress(undefined);
    }
  }

  return {
    shown,
    edits,
    setEdits,
    progress,
    error: action.error,
    preview: (tab?: OpenTab, list?: number) => action.start(() => read(tab, list, false)),
    readAll: ({ tab, list }: ReadList) => action.start(() => read(tab, list, true)),
    stop: () => reading.current?.abort(),
  };
}

export type ListState = ReturnType<typeof useList>;
