import type { Connection } from '../../host/connection';
import { cutOff } from '../../lib/extract/cut-off';
import {
  type DataRow,
  type Extraction,
  type RecordBatch,
  withColumns,
} from '../../lib/protocol/extraction';
import type { ParamsInput } from '../../lib/protocol/requests';
import type { RecordsFile } from './records-file';

export interface Receiver {
  /** Takes the rows, in place of the result. */
  file?: RecordsFile;
  onBatch?(batch: RecordBatch): void;
}

/** Makes the request. If it is cut off after some records, those are the result, as incomplete. */
export async function streamRecords(
  browser: Connection,
  params: ParamsInput<'extract'>,
  { file, onBatch }: Receiver,
): Promise<Extraction> {
  const kept: DataRow[][] = [];
  let last: RecordBatch | undefined;
  let ownError: unknown;
  const take = (batch: RecordBatch) => {
    file ? file.add(batch) : kept.push(batch.rows);
    last = batch;
    onBatch?.(batch);
  };
  const endEarly = (error: unknown): Extraction => {
    if (!last) {
      file?.discard();
    }
    if (!last || ownError) {
      throw error;
    }
    return cutOff(last, error);
  };
  const { rows: _, ...ending } = await browser
    .call('extract', { ...params, stream: true }, (event) => {
      try {
        if (event.type === 'records' && !ownError) {
          take(event.batch);
        }
      } catch (error) {
        ownError = error;
        browser.fail(error as Error);
      }
    })
    .catch(endEarly);
  await file?.finish(ending);
  return { ...ending, rows: kept.flat().map((row) => withColumns(row, ending.columns)) };
}
