import type { Entry, Registry } from '../../../lib/page/see/registry';
import type { Row } from '../../../lib/protocol/row';
import type { Snapshot } from '../../../lib/protocol/snapshot';
import type { Bench } from '../with-app';

/** An element's row as its own frame knows it. The session numbers rows anew, in the same order. */
interface Sighting extends Pick<Row, 'role' | 'name' | 'context'> {
  /** Its place among the rows that read the same. */
  nth: number;
  /** The label of the option that the selector names. */
  option?: string;
  language: string;
}

export type Target = Pick<Sighting, 'option' | 'language'> & { row: Row };

/** The row, among those of the latest snapshot, of the first element that fits and has one. */
export async function locate(
  { devtools, running }: Bench,
  { rows, modal }: Snapshot,
  selector: string,
): Promise<Target | undefined> {
  const sightings: (Sighting | null)[] = await devtools.inWorker(`(async () => {
    const [tab] = await chrome.tabs.query({ url: ${JSON.stringify(running.url('/*'))} });
    const frames = await chrome.scripting.executeScript({
      target: { tabId: tab.id, allFrames: true },
      injectImmediately: true,
      func: ${sight},
      args: ${JSON.stringify([selector, modal !== undefined])},
    }).catch(() => []);
    return frames.map(({ result }) => result);
  })()`);
  const seen = sightings.find(Boolean);
  if (!seen) {
    return undefined;
  }
  const named = rows.filter(({ role, name }) => role === seen.role && name === seen.name);
  const twins = named.filter(({ context }) => named.length === 1 || context === seen.context);
  const row = twins.sort((a, b) => a.idx - b.idx)[seen.nth];
  return row && { row, option: seen.option, language: seen.language };
}

/** Runs in the content script's world, so it names nothing outside itself. It changes nothing. */
function sight(selector: string, isModal: boolean): Sighting | null {
  const registry = (globalThis as { jevwRegistry?: Registry }).jevwRegistry;
  const entries: Entry[] = [];
  for (let id = 1, entry = registry?.find(id); entry; entry = registry?.find(++id)) {
    if (entry.row && entry.face.checkVisibility({ visibilityProperty: true })) {
      entries.push(entry);
    }
  }
  for (const found of document.querySelectorAll(selector)) {
    const option = found instanceof HTMLOptionElement ? found.label : undefined;
    const wanted = (option !== undefined && found.closest('select')) || found;
    const entry =
      entries.find(({ element, face }) => wanted === element || wanted === face) ??
      entries.find(({ element }) => wanted.contains(element));
    if (entry?.row) {
      const { role, name, context, facts } = entry.row;
      const twins = entries
        .filter(({ row }) => row?.role === role && row.name === name && row.context === context)
        // What lies behind a modal keeps its entry, and is not listed.
        .filter(({ row }) => !isModal || row?.facts.region === facts.region);
      const language = document.documentElement.lang;
      return { role, name, context, nth: twins.indexOf(entry), option, language };
    }
  }
  return null;
}
