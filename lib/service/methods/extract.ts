import { extractList } from '../../extract/extract-list';
import {
  type DataRow,
  type Extraction,
  type RecordBatch,
  withColumns,
} from '../../protocol/extraction';
import type { Params } from '../../protocol/requests';
import { scrubbedPage, scrubResult } from '../../step/scrubbed-page';
import type { StepContext } from '../../step/step-context';
import { createReceiptWriter } from '../../storage/receipts/receipt-store';
import type { Session } from '../../tab/session-api';
import { parsePageUrl } from '../../validate/page-url';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';

/** Its page turns are one entry in the receipts, under the request's id. */
export function extractRecords(
  services: Services,
  params: Params<'extract'>,
  call: Call,
): Promise<Extraction> {
  const signal = call.peer.gone;
  const url = params.url === undefined ? undefined : parsePageUrl(params.url);
  const scrubber = services.secrets.of(params.session);
  const kept: DataRow[][] = [];
  const onBatch = (batch: RecordBatch) => {
    if (params.stream) {
      call.emit({ type: 'records', batch: scrubber.scrub(batch) });
    } else {
      kept.push(batch.rows);
    }
  };

  async function extract(session: Session): Promise<Extraction> {
    if (url) {
      await session.open(url, signal, { isReadOnly: true });
    }
    const page = scrubbedPage(session, scrubber);
    const writer = createReceiptWriter(services.database, () => {}, 'step');
    const context: StepContext = {
      runId: call.id,
      page,
      receipts: {
        add: (receipt) => writer.add(scrubber.scrub(receipt)),
        complete: (key, receipt) => writer.complete(key, scrubber.scrub(receipt)),
      },
      steps: [],
      policy: {
        goal: null,
        allowDestructive: false,
        rules: session.rules,
        pauseBefore: session.pauseWords,
        allowSites: [],
        files: [],
        secrets: {},
        secretHome: '',
      },
    };
    const source = { page, lists: session.lists.bind(session) };
    const ending = await extractList({ ...params, source, context, onBatch }, signal);
    const rows = kept.flat().map((row) => withColumns(row, ending.columns));
    return { ...ending, rows, run_id: call.id };
  }

  const request = { name: params.session, tab: params.tab, create: url !== undefined };
  return scrubResult(services.sessions.use(request, extract), scrubber);
}
