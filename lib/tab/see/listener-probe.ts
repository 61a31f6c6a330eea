import { LISTENS_EVENT } from '../../protocol/frame-names';
import type { DrivenTab } from '../driven-tab';

const TELLING = new Set(
  `click dblclick contextmenu mousedown mouseup pointerdown pointerup mouseenter mouseover
   pointerenter drop keydown keypress keyup beforeinput`.split(/\s+/),
);
/** Chrome takes about 50 µs to describe a listener, so a larger page is judged by its cursors alone. */
const MAX_ELEMENTS = 10_000;
const MAX_NEW_NODES = 600;
/** A script can add a listener without changing the document. */
const REFRESH_MS = 500;
const PROBE_MS = 3000;
const OBJECT_GROUP = 'jevw';

/** Runs in the page's world, where named elements hide the members of a form and of the document. */
const REPORT = `function (types, ...nodes) {
  const member = (node, name) => Reflect.get(Object.getPrototypeOf(node), name, node);
  nodes.forEach((node, index) => member(node, 'dispatchEvent').call(member(node, 'documentElement') ?? node,
    new CustomEvent('${LISTENS_EVENT}', { detail: types[index], composed: true })));
}`;

interface Known {
  /** What has been reported for each node. */
  reported: Map<string, string>;
  /** The debugger's handle on each process's document. */
  documents: Map<string | undefined, string>;
}

interface Probed extends Known {
  generation: number;
  at: number;
}

const probed = new WeakMap<DrivenTab, Probed>();

/** Tells the content scripts which elements have listeners, which only the debugger can see. */
export async function probeListeners(tab: DrivenTab, signal: AbortSignal, { force = false } = {}) {
  const { generation } = tab.frames;
  const last = probed.get(tab);
  const sameDocuments = last?.generation === generation;
  const isCurrent = sameDocuments && !tab.grew && performance.now() - last.at < REFRESH_MS;
  // Commands wait for a navigation that has begun.
  if (!tab.cdp.attached || tab.activity.navigations.awaitsResponse() || (isCurrent && !force)) {
    return;
  }
  const known: Known = sameDocuments ? last : { reported: new Map(), documents: new Map() };
  tab.grew = false;
  await tab.top(signal);
  const sizes = await tab.askAll('size', () => ({}), signal);
  if (sizes.reduce((sum, size) => sum + size, 0) <= MAX_ELEMENTS) {
    const sessions = [undefined, ...tab.cdp.frameSessions];
    await tab.tryWithin(
      Promise.allSettled(sessions.map((id) => probeProcess(tab, id, known))),
      PROBE_MS,
      signal,
    );
  }
  probed.set(tab, { ...known, generation, at: performance.now() });
}

async function probeProcess(
  tab: DrivenTab,
  sessionId: string | undefined,
  { reported, documents }: Known,
) {
  const send = <T>(method: string, params: Record<string, unknown>) =>
    tab.cdp.send<T>(method, params, sessionId);
  const list = (objectId: string) =>
    send<{ listeners: { type: string; backendNodeId?: number }[] }>(
      'DOMDebugger.getEventListeners',
      {
        objectId,
        depth: -1,
        pierce: true,
      },
    );
  const listAfresh = async () => {
    // With no object group, Chrome does not wrap each handler for us.
    const { result } = await send<{ result: { objectId: string } }>('Runtime.evaluate', {
      expression: 'document',
    });
    documents.set(sessionId, result.objectId);
    return list(result.objectId);
  };
  // A handle does not outlive the debugger's attachment.
  const handle = documents.get(sessionId);
  const { listeners } = await (handle ? list(handle).catch(listAfresh) : listAfresh());

  const byNode = Map.groupBy(
    listeners.filter(({ type }) => TELLING.has(type)),
    ({ backendNodeId }) => backendNodeId,
  );
  const fresh = [...byNode]
    .map(([backendNodeId, own]) => ({
      backendNodeId,
      key: `${sessionId} ${backendNodeId}`,
      types: [...new Set(own.map(({ type }) => type))].join(' '),
    }))
    .filter(({ key, types }) => reported.get(key) !== types)
    .slice(0, MAX_NEW_NODES);
  if (fresh.length === 0) {
    return;
  }
  const nodes = await Promise.all(
    fresh.map(async ({ backendNodeId, key, types }) => {
      reported.set(key, types);
      const resolving = send<{ object: { objectId: string } }>('DOM.resolveNode', {
        backendNodeId,
        objectGroup: OBJECT_GROUP,
      });
      return resolving.then(
        ({ object }) => [{ objectId: object.objectId, types }],
        () => [],
      );
    }),
  );
  // An object's id begins with its frame's context, and one call cannot span two.
  const byContext = Map.groupBy(nodes.flat(), ({ objectId }) => objectId.replace(/\.\d+$/, ''));
  await Promise.allSettled(
    [...byContext.values()].map((group) =>
      send('Runtime.callFunctionOn', {
        objectId: group[0]?.objectId,
        functionDeclaration: REPORT,
        arguments: [
          { value: group.map(({ types }) => types) },
          ...group.map(({ objectId }) => ({ objectId })),
        ],
      }),
    ),
  );
  await send('Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP });
}
