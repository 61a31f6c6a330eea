import { fromFailure, toFailure } from '../protocol/errors';
import type { FrameLists } from '../protocol/lists';
import type { PageDriver } from '../protocol/page-driver';
import type { ObservedRow } from '../protocol/row';
import type { Scrubber } from '../redact/scrubber';

export interface ScrubbedPage extends PageDriver {
  /** Scrubs a row that was read some other way, so that it can still be acted on. */
  adopt(row: ObservedRow): ObservedRow;
}

/** Secrets are taken out where the page is read, so nothing further in can pass one on. */
export function scrubbedPage(page: PageDriver, scrubber: Scrubber): ScrubbedPage {
  // The stale check compares a row with the page, so it needs the unscrubbed row.
  const originals = new WeakMap<ObservedRow, ObservedRow>();
  const original = (row?: ObservedRow) => row && (originals.get(row) ?? row);
  const adopt = (row: ObservedRow) => {
    const scrubbed = scrubber.scrub(row);
    originals.set(scrubbed, row);
    return scrubbed;
  };
  const clean = <T>(work: Promise<T>) => scrubResult(work, scrubber);
  return {
    adopt,
    async observe(options, signal) {
      let rows: ObservedRow[] = [];
      const rest = await clean(
        page.observe(options, signal).then((observation) => {
          rows = observation.rows.map(adopt);
          return { ...observation, rows: [] };
        }),
      );
      return { ...rest, rows };
    },
    perform: (act, signal) =>
      clean(page.perform({ ...act, row: original(act.row), dropOn: original(act.dropOn) }, signal)),
    trafficOf: (owner) => scrubber.scrub(page.trafficOf(owner)),
    hasSocket: () => page.hasSocket(),
    sentByOthers: () => scrubber.scrub(page.sentByOthers()),
    mayYetWrite: () => page.mayYetWrite(),
    leaveToUser: () => page.leaveToUser(),
    wasDialogAccepted: () => page.wasDialogAccepted(),
    reload: (signal) => clean(page.reload(signal)),
    readAfresh: (url, read, signal) =>
      page.readAfresh(url, (copy) => read(scrubbedPage(copy, scrubber)), signal),
    readText: (signal) => clean(page.readText(signal)),
    async lists(query, signal) {
      const frames = await page.lists(query, signal);
      // A recipe goes back to the page, and holds none of its text.
      const scrubbed = ({ found, list, url }: FrameLists) => ({
        ...scrubber.scrub({ list, url }),
        found: found.map((each) => ({ ...scrubber.scrub(each), recipe: each.recipe })),
      });
      return frames.map((frame) => ({ ...frame, ...scrubbed(frame) }));
    },
    facts: (signal) => clean(page.facts(signal)),
    quiet: (signal) => clean(page.quiet(signal)),
    startedUp: (isBlank, signal) => clean(page.startedUp(isBlank, signal)),
    nextChange: (signal) => clean(page.nextChange(signal)),
    takeDownloads: (signal) => clean(page.takeDownloads(signal)),
  };
}

/** An error can quote the page or its address too. */
export async function scrubResult<T>(work: Promise<T>, scrubber: Scrubber): Promise<T> {
  try {
    return scrubber.scrub(await work);
  } catch (error) {
    throw fromFailure(scrubber.scrub(toFailure(error)));
  }
}
