import type { Snapshot, SnapshotDiff } from '../../lib/protocol/snapshot';
import { diffSnapshots } from '../../lib/protocol/snapshot-diff';
import { paginate } from '../../lib/validate/paginate';
import { ProblemError } from '../../lib/wording/word-problem';
import { fromPage } from '../output/address';
import { foldDiff, foldSnapshot } from '../output/fold-page';
import { formatSnapshot, type Hints, paragraphs } from '../output/format-page';

/** Clients cut a reply at 10,000 to 25,000 tokens. */
export const PART_BYTES = 20_000;

const PAGES_KEPT = 3;

const HINTS: Hints = {
  dialog: 'Answer it with `act`: DIALOG, and the value accept or dismiss.',
  more: 'call `snapshot` with `find`, or with `all`',
  read: 'call `read` for the rest',
};

/** What the agent was last shown of each session's page, so that it need be told only the news. */
export class SeenPages {
  /** The latest first. */
  readonly #shown = new Map<string, Snapshot[]>();
  readonly isUnfolded: boolean;

  constructor({ unfolded = false }) {
    this.isUnfolded = unfolded;
  }

  whole(session: string, snapshot: Snapshot): string {
    this.#shown.set(session, [snapshot]);
    return this.isUnfolded ? unfoldedPart(snapshot, 1) : foldSnapshot(snapshot, HINTS);
  }

  news(session: string, snapshot: Snapshot): { diff: SnapshotDiff; text: string } {
    const [last, ...earlier] = this.#shown.get(session) ?? [];
    const diff = diffSnapshots(last, snapshot, earlier);
    if (!last || this.isUnfolded) {
      return { diff, text: this.whole(session, snapshot) };
    }
    const isSamePage = last.url === snapshot.url && last.title === snapshot.title;
    const kept = [snapshot, ...(isSamePage ? [] : [last]), ...earlier];
    this.#shown.set(session, kept.slice(0, PAGES_KEPT));
    const place = isSamePage ? { url: '', title: '' } : { url: fromPage(snapshot.url, last.url) };
    return { diff, text: foldDiff({ ...diff, ...place }, HINTS) };
  }

  forget(session: string): void {
    this.#shown.delete(session);
  }
}

/** A row a line, with nothing folded. */
export function unfoldedPart(snapshot: Snapshot, page: number): string {
  const parts = paginate(formatSnapshot(snapshot, HINTS), PART_BYTES, { inBytes: true });
  const part = parts[page - 1];
  if (part === undefined) {
    throw new ProblemError('args.invalid/no-such-part', { page, pages: parts.length });
  }
  const more = `Part ${page} of ${parts.length}. \`snapshot\` with \`all\` takes \`page\`.`;
  return paragraphs(part, parts.length > 1 ? more : '');
}
