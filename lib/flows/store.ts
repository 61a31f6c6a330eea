import { toHex } from '@exodus/bytes/hex.js';
import Dexie, { type Table } from 'dexie';
import { type Flow, flowSchema, MOST_FLOWS } from '../protocol/flow';
import { announceChanges } from '../storage/changes';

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

/** The latest used first. */
export async function loadFlows(): Promise<Flow[]> {
  const stored = await table().orderBy('used_at').reverse().toArray();
  return stored.flatMap((flow) => flowSchema.safeParse(flow).data ?? []);
}

export async function saveFlow(flow: Flow): Promise<void> {
  await table().put(flow);
  const unused = await table().orderBy('used_at').reverse().offset(MOST_FLOWS).primaryKeys();
  await table().bulkDelete(unused);
}

/** Does nothing to a flow that has been removed meanwhile. */
export async function markFlow(id: string, mark: Partial<Pick<Flow, 'last_run' | 'in_doubt'>>) {
  await table().update(id, mark);
}

export function deleteFlow(id: string): Promise<void> {
  return table().delete(id);
}
