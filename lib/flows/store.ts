import { toHex } from '@exodus/bytes/hex.js';
import Dexie, { type Table } from 'dexie';
import { type Flow, flowSchema, MOST_FLOWS } from '../protocol/flow';
import { announceChanges } from '../storage/changes';
import { ProblemError } from '../wording/word-problem';

let opened: Table<Flow, string> | undefined;

/** A database of their own: flows outlive the receipts that retention deletes. */
function table(): Table<Flow, string> {
  if (!opened) {
    const database = new Dexie('jevw-flows');
    announceChanges(database);
    database.version(1).stores({ flows: 'id, used_at' });
    opened = database.table('flows');
  }
  return opened;
}

export async function flowId(flow: Pick<Flow, 'goal' | 'text' | 'url' | 'vars'>): Promise<string> {
  const key = JSON.stringify([flow.goal, flow.text, flow.url, Object.keys(flow.vars).sort()]);
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(key));
  return toHex(new Uint8Array(digest, 0, 6));
}

export async function loadFlow(id: string): Promise<Flow | undefined> {
  return flowSchema.safeParse(await table().get(id)).data;
}

const folded = (name = '') => name.normalize().trim().toLowerCase();

/** Case does not tell names apart. */
export async function flowNamed(name: string): Promise<Flow | undefined> {
  const isNamed = (flow: Flow) => flow.name !== undefined && folded(flow.name) === folded(name);
  return flowSchema.safeParse(await table().filter(isNamed).first()).data;
}

export async function requireFlow(idOrName: string): Promise<Flow> {
  const flow = (await loadFlow(idOrName)) ?? (await flowNamed(idOrName));
  if (!flow) {
    throw new ProblemError('args.invalid/no-such-flow', { flow: idOrName });
  }
  return flow;
}

/** The latest used first. */
export async function loadFlows(): Promise<Flow[]> {
  const stored = await table().orderBy('used_at').reverse().toArray();
  return stored.flatMap((flow) => flowSchema.safeParse(flow).data ?? []);
}

export async function saveFlow(flow: Flow): Promise<void> {
  await table().put(flow);
  if ((await table().count()) > MOST_FLOWS) {
    const unnamed = table()
      .orderBy('used_at')
      .reverse()
      .filter(({ name }) => name === undefined);
    await table().bulkDelete(await unnamed.offset(MOST_FLOWS).primaryKeys());
  }
}

/** Does nothing to a flow that has been removed meanwhile. */
export async function markFlow(
  id: string,
  mark: Partial<Pick<Flow, 'last_run' | 'in_doubt' | 'used_at'>>,
) {
  await table().update(id, mark);
}

export function deleteFlow(id: string): Promise<void> {
  return table().delete(id);
}
