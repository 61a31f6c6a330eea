import { shorten } from '../../page/dom/strings';
import type { Receipt } from '../../protocol/receipt';
import type { Params } from '../../protocol/requests';
import type { TabChoice } from '../../protocol/run';
import { mapText } from '../../redact/map-text';
import { maskForModel, maskLogged } from '../../redact/mask';
import type { Scrubber } from '../../redact/scrubber';
import { recordOpen } from '../../step/record-open';
import { scrubResult } from '../../step/scrubbed-page';
import { createReceiptWriter } from '../../storage/receipts/receipt-store';
import type { Session } from '../../tab/session-api';
import { parsePageUrl } from '../../validate/page-url';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';
import { LOOK, show, showOrDiff } from '../steps/shown';

const LONGEST_LOGGED = 500;

interface Place {
  session: string;
  tab?: TabChoice;
  create?: boolean;
}

function readSession<T>(
  services: Services,
  { session: name, tab, create }: Place,
  work: (session: Session, scrubber: Scrubber) => Promise<T>,
) {
  const scrubber = services.secrets.of(name);
  const working = services.sessions.use({ name, tab, create }, (it) => work(it, scrubber));
  return scrubResult(working, scrubber);
}

export function openPage(services: Services, params: Params<'open'>, call: Call) {
  const url = parsePageUrl(params.url);
  const signal = call.peer.gone;
  return readSession(services, { ...params, create: true }, async (session, scrubber) => {
    const announce = (receipt: Receipt) => call.emit({ type: 'receipt', receipt });
    const context = {
      runId: call.id,
      ready: call.ready?.bind(call),
      receipts: createReceiptWriter(services.database, announce, 'step'),
      // An address may be a link that signs in.
      clean: (receipt: Receipt) => maskForModel(scrubber.scrub(receipt)),
    };
    session.viewer.log.hearConsole();
    const load = () => session.open(url, signal, { isReadOnly: params.read_only === true });
    const look = () => session.observe(LOOK, signal);
    const observation = await recordOpen(context, url, signal, load, look);
    return { ...(await show(session, scrubber, observation, params)), run_id: call.id };
  });
}

export function snapshotPage(services: Services, params: Params<'snapshot'>, { peer }: Call) {
  const { all, find, diff } = params;
  if (diff && find !== undefined) {
    throw new ProblemError('args.invalid/diff-and-find');
  }
  return readSession(services, params, async (session, scrubber) =>
    showOrDiff(session, scrubber, await session.observe({ ...LOOK, all, find }, peer.gone), params),
  );
}

export function readPage(services: Services, params: Params<'read'>, { peer }: Call) {
  const { tables, page, part_size: partSize } = params;
  const whole = params.whole || tables;
  return readSession(services, params, (session) =>
    session.read({ tables, whole, page, partSize }, peer.gone),
  );
}

export function readLogs(services: Services, params: Params<'logs'>, { peer }: Call) {
  return readSession(services, params, async (session) => {
    const logs = await session.viewer.log.read(session.rules, peer.gone);
    const scrubbed = services.secrets.withTyped(session.name).scrub(logs);
    return mapText(maskLogged(scrubbed), (text) => shorten(text, LONGEST_LOGGED));
  });
}

export function screenshotPage(
  { sessions, secrets }: Services,
  { session: name, tab, format, marks }: Params<'screenshot'>,
  { peer }: Call,
) {
  return sessions.use({ name, tab }, async (session) => {
    const seen = marks ? await session.observe(LOOK, peer.gone) : undefined;
    const shot = { format, findSecrets: secrets.finder(name), rows: seen?.rows };
    return {
      base64: await session.viewer.screenshot(shot, peer.gone),
      snapshot: seen && (await show(session, secrets.of(name), seen, { isAside: true })),
    };
  });
}

export function printPage({ sessions, secrets }: Services, params: Params<'pdf'>, { peer }: Call) {
  return sessions.use({ name: params.session, tab: params.tab }, async ({ name, viewer }) => ({
    base64: await viewer.pdf(secrets.finder(name), peer.gone),
  }));
}
