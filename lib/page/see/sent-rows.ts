import type { FrameResult } from '../../protocol/frame';
import type { ObservedRow } from '../../protocol/row';

export type RowChanges = Pick<FrameResult<'snapshot'>, 'serial' | 'ids' | 'changed'>;

/** Sending and parsing a row costs more than reading it, and a step leaves most rows as they were. */
export class SentRows {
  #serial = 0;
  #texts = new Map<number, string>();

  /** Every row counts as changed unless `since` names the last snapshot that was sent. */
  changes(rows: ObservedRow[], since: number | undefined): RowChanges {
    const before = since === this.#serial ? this.#texts : undefined;
    const texts = new Map(rows.map((row) => [row.idx, JSON.stringify(row)]));
    this.#texts = texts;
    return {
      serial: ++this.#serial,
      ids: rows.map(({ idx }) => idx),
      changed: rows.filter(({ idx }) => texts.get(idx) !== before?.get(idx)),
    };
  }
}
