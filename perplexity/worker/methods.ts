import { JevwError, toFailure } from '../../lib/protocol/errors';
import type { Call } from '../../lib/service/connections/call';
import { parseParams } from '../../lib/service/methods/parse-params';
import type { Application, Services } from '../../lib/service/state/services';
import { createReceiptWriter } from '../../lib/storage/receipts/receipt-store';
import { parsePageUrl } from '../../lib/validate/page-url';
import { finalAddress } from '../protocol/addresses';
import type { Failure } from '../protocol/failure';
import { METHOD_PREFIX, METHODS, type Method, type Params, type Result } from '../protocol/methods';
import { extract } from './extract';
import { attach, detach } from './files';
import { fill } from './fill';
import { find } from './find';
import { GateError } from './gate-error';
import { forget, history, thread } from './library';
import { setMode } from './mode';
import { listModels, setModel } from './model';
import { clearedComposer, isOnSite, load, open } from './open';
import { type GateState, SiteCall } from './site-call';
import { submit } from './submit';
import { wait } from './wait';

const DRIFT_MOUNT_MS = 5000;

interface Handler<M extends Method> {
  gate: string;
  /** It makes the session's tab if there is none. */
  opens?: boolean;
  /** It concerns a question that may have been sent. */
  afterSending?: boolean;
  run(siteCall: SiteCall, params: Params<M>): Promise<Result<M>>;
}

function inComposer<P, R>(run: (siteCall: SiteCall, params: P) => Promise<R>) {
  return async (siteCall: SiteCall, params: P) => {
    await clearedComposer(siteCall);
    return run(siteCall, params);
  };
}

const HANDLERS: { [M in Method]: Handler<M> } = {
  open: { gate: 'attach', opens: true, run: open },
  state: {
    gate: 'attach',
    async run(siteCall) {
      const page = await siteCall.read('state');
      return { page: { ...page, wall: page.wall?.error_code ?? null } };
    },
  },
  mode: {
    gate: 'mode',
    run: inComposer((siteCall, { mode }) => setMode(siteCall, mode).then(() => ({ mode }))),
  },
  models: { gate: 'model', run: inComposer(listModels) },
  model: { gate: 'model', run: inComposer((siteCall, { name }) => setModel(siteCall, name)) },
  attach: { gate: 'files', run: inComposer((siteCall, { files }) => attach(siteCall, files)) },
  detach: { gate: 'files', run: inComposer((siteCall, { name }) => detach(siteCall, name)) },
  fill: { gate: 'fill', run: fill },
  submit: { gate: 'submit', run: submit },
  wait: { gate: 'complete', afterSending: true, run: wait },
  extract: { gate: 'extract', afterSending: true, run: extract },
  find: { gate: 'submit', opens: true, afterSending: true, run: find },
  history: { gate: 'history', opens: true, run: history },
  thread: { gate: 'history', opens: true, run: thread },
  forget: { gate: 'history', opens: true, run: forget },
  drift: {
    gate: 'attach',
    opens: true,
    async run(siteCall) {
      if (!isOnSite(siteCall, await siteCall.session.url())) {
        await load(siteCall, siteCall.baseUrl);
      }
      await siteCall.pageUntil((page) => page.hasToolbar || page.wall !== null, DRIFT_MOUNT_MS);
      return siteCall.read('drift');
    },
  },
};

async function serve<M extends Method>(method: M, services: Services, raw: unknown, call: Call) {
  const { gate, opens, afterSending, run } = HANDLERS[method];
  const gateState: GateState = { gate, gates: {}, unsent: !afterSending };
  let url: string | null = null;
  try {
    const params = parseParams(method, METHODS[method].params, raw) as Params<M>;
    const given = { baseUrl: parsePageUrl(params.base_url), signal: call.peer.gone, gateState };
    const log = {
      runId: params.run_id ?? crypto.randomUUID(),
      receipts: createReceiptWriter(services.database, (receipt) =>
        call.emit({ type: 'receipt', receipt }),
      ),
    };
    const request = { name: params.session, site: 'perplexity', create: opens };
    const result = await services.sessions.use(request, async (session) => {
      try {
        return await run(new SiteCall(session, given, log), params);
      } finally {
        url = finalAddress(await session.url().catch(() => ''));
      }
    });
    return { ok: true, result: METHODS[method].result.parse(result), gates: gateState.gates };
  } catch (error) {
    const failure = failureOf(error, gateState, url);
    const hasNoPage = method === 'state' && failure.error_code === 'attach.no-tab';
    return hasNoPage ? { ok: true, result: { page: null }, gates: {} } : failure;
  }
}

function failureOf(error: unknown, gateState: GateState, url: string | null): Failure {
  const failure = { ok: false, ...gateState, url } as const;
  if (error instanceof GateError) {
    const ours = error.code === 'pending.page-moved' ? null : url;
    return { ...failure, url: ours, error_code: error.code, error: error.message };
  }
  if (
    error instanceof JevwError &&
    (error.code === 'session.none' || error.code === 'tab.closed')
  ) {
    const message = 'The Perplexity tab is not open. Open the thread again.';
    return { ...failure, error_code: 'attach.no-tab', error: message };
  }
  const { error_code, message, problem } = toFailure(error);
  return { ...failure, error_code, error: message, problem };
}

export const PERPLEXITY_METHODS: Application = new Map(
  (Object.keys(METHODS) as Method[]).map((method) => [
    METHOD_PREFIX + method,
    (services, params, call) => serve(method, services, params, call),
  ]),
);
