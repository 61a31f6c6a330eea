import type { Params } from '../../protocol/requests';
import type { TabChoice } from '../../protocol/run';
import { withDropped } from '../../protocol/snapshot';
import { scrubResult } from '../../step/scrubbed-page';
import type { Session } from '../../tab/session-api';
import { parsePageUrl } from '../../validate/page-url';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';

interface Place {
  session: string;
  tab?: TabChoice;
  create?: boolean;
}

function readSession<T>(services: Services, place: Place, work: (session: Session) => Promise<T>) {
  const { session: name, tab, create } = place;
  return scrubResult(services.sessions.use({ name, tab, create }, work), services.secrets.of(name));
}

export function openPage(services: Services, params: Params<'open'>, { peer }: Call) {
  const url = parsePageUrl(params.url);
  return readSession(services, { ...params, create: true }, async (session) => {
    await session.open(url, peer.gone, { isReadOnly: params.read_only === true });
    return withDropped(await session.observe({}, peer.gone), session.takeDropped());
  });
}

export function snapshotPage(services: Services, params: Params<'snapshot'>, { peer }: Call) {
  const { all, find } = params;
  return readSession(services, params, async (session) =>
    withDropped(await session.observe({ all, find }, peer.gone), session.takeDropped()),
  );
}

export function readPage(services: Services, params: Params<'read'>, { peer }: Call) {
  const { tables, page } = params;
  const whole = params.whole || tables;
  return readSession(services, params, (session) =>
    session.read({ tables, whole, page }, peer.gone),
  );
}

export function screenshotPage(
  { sessions }: Services,
  params: Params<'screenshot'>,
  { peer }: Call,
) {
  return sessions.use({ name: params.session, tab: params.tab }, async (session) => ({
    base64: await session.screenshot(params.format, peer.gone),
  }));
}
