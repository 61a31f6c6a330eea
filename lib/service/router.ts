import { messageOf, toFailure } from '../protocol/errors';
import { type Reply, requestSchema } from '../protocol/messages';
import { METHODS, type Method, type Params, type Result } from '../protocol/requests';
import { modelStatus } from '../storage/model-files';
import { readReceipts } from '../storage/receipts/receipt-store';
import { withSettings } from '../storage/settings/apply';
import { loadSettings } from '../storage/settings/store';
import { ProblemError } from '../wording/word-problem';
import type { Call, Serve } from './connections/call';
import { actOnPage } from './methods/act';
import { answerRun, outlineTarget, pickTarget, readGoal } from './methods/answer';
import { BATCH_HANDLERS } from './methods/batches';
import { hello, keepAwake, rename } from './methods/browser';
import { checkServers } from './methods/check-models';
import { extractRecords } from './methods/extract';
import { FLOW_HANDLERS } from './methods/flows';
import { applyRetention, deleteHistory, listHistory, readFailureShot } from './methods/history';
import { installMeaningModel, removeMeaningModel } from './methods/meaning-model';
import {
  openPage,
  printPage,
  readLogs,
  readPage,
  screenshotPage,
  snapshotPage,
} from './methods/pages';
import { parseParams } from './methods/parse-params';
import { dismissRun, onlyPages, seeRun, showTab, testEndpoint, watchRuns } from './methods/popup';
import { resumeRun, startRun, stopRun } from './methods/runs';
import { clearSites, listSites } from './methods/sites';
import { takeSteps } from './methods/steps';
import { waitForPage } from './methods/wait';
import { runRows } from './rows/run-batch';
import type { Application, Services } from './state/services';

type Handlers = {
  [M in Method]: (services: Services, params: Params<M>, call: Call) => Promise<Result<M>>;
};

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

const HANDLERS: Handlers = {
  hello,
  rename,
  run: once(async (services, params, call) =>
    startRun(services, withSettings(params, await loadSettings(services.database)), call),
  ),
  resume: once(resumeRun),
  heard: async ({ requests }, { request_id, step }) => {
    requests.heard(request_id, step);
    return {};
  },
  answer: answerRun,
  stop: stopRun,
  watch: onlyPages(watchRuns),
  receipts: ({ database }, { run_id, after, limit }) =>
    readReceipts(database, run_id, after, limit),
  history: listHistory,
  failure_shot: readFailureShot,
  delete_runs: onlyPages(deleteHistory),
  apply_retention: onlyPages(applyRetention),
  outline: onlyPages(outlineTarget),
  pick: onlyPages(pickTarget),
  seen: onlyPages(seeRun),
  read_goal: onlyPages(readGoal),
  show_tab: onlyPages(showTab),
  test_endpoint: onlyPages(testEndpoint),
  dismiss: onlyPages(dismissRun),
  ...FLOW_HANDLERS,
  ...BATCH_HANDLERS,
  run_rows: once(runRows),
  check_models: checkServers,
  sites: listSites,
  clear_sites: clearSites,
  open: once(openPage),
  snapshot: snapshotPage,
  act: once(actOnPage),
  steps: once(takeSteps),
  wait: waitForPage,
  logs: readLogs,
  read: readPage,
  extract: extractRecords,
  screenshot: screenshotPage,
  pdf: printPage,
  close: async ({ sessions }, { session }) => ({ closed: await sessions.close(session) }),
  model: modelStatus,
  install_model: installMeaningModel,
  remove_model: removeMeaningModel,
  keep_awake: keepAwake,
  tabs: async ({ sessions, secrets }, { session }) => {
    const all = secrets.all.scrub(await sessions.listTabs());
    return { tabs: all.filter((tab) => session === undefined || tab.session === session) };
  },
};

export function createRouter(services: Services, application: Application): Serve {
  const route = (method: string, params: unknown, call: Call) => {
    if (isMethod(method)) {
      return dispatch(services, method, params, call);
    }
    const handle = application.get(method);
    if (!handle) {
      throw new ProblemError('args.invalid/no-such-method', { name: method });
    }
    return handle(services, params, call);
  };
  return async (message, peer, send) => {
    const request = requestSchema.safeParse(message);
    const id = request.data?.id ?? '';
    const reply = (content: Reply) => {
      if (!peer.gone.aborted) {
        send(content);
      }
    };
    try {
      const { method = '', params } = request.data ?? {};
      const call: Call = {
        id: UUID.test(id) ? id : crypto.randomUUID(),
        confirms: request.data?.confirms,
        peer,
        emit: (event) => reply({ kind: 'event', id, event }),
      };
      reply({ kind: 'result', id, result: await route(method, params, call) });
    } catch (error) {
      reply({
        kind: 'failure',
        id,
        failure: toFailure(isTooLarge(error) ? new ProblemError('reply.too-large/limit') : error),
      });
    }
  };
}

/** What Chrome throws from `postMessage`. */
function isTooLarge(error: unknown): boolean {
  return /^(?:Error in invocation.*)?Message .*exceeded maximum allowed/s.test(messageOf(error));
}

function once<P, R>(handle: (services: Services, params: P, call: Call) => Promise<R>) {
  return (services: Services, params: P, call: Call) =>
    services.requests.once(call, (lasting) => handle(services, params, lasting));
}

function isMethod(name: string): name is Method {
  return Object.hasOwn(METHODS, name);
}

function dispatch<M extends Method>(services: Services, method: M, params: unknown, call: Call) {
  const parsed = parseParams(method, METHODS[method].params, params);
  return HANDLERS[method](services, parsed as Params<M>, call);
}
