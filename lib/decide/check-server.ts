import { openChat } from './choose';
import type { Endpoint, Endpoints } from './endpoints';
import { JevClient, type Lent } from './jev/client';

/** Chrome stops a worker whose request has had no reply for 30 s. A local model may need most of that to load. */
const TIMEOUT_MS = 25_000;
const LONGEST_NAME = 200;
/** Names that stand for whichever version is current. */
const ALIAS = /[-:](?:latest|preview)$/;

export interface Checked {
  /** The model that answered, if the server names it. */
  model?: string;
  /** That is not the one asked for: some servers answer to any name. */
  is_other_model: boolean;
}

/** Puts one tiny question as a run would, with no page in it. Throws unless a real answer comes. */
export async function checkServer(
  server: keyof Endpoints,
  endpoint: Endpoint,
  lent?: Lent,
): Promise<Checked> {
  const client = server === 'jev' ? new JevClient(endpoint, lent) : openChat(endpoint);
  const model = (await client.check(endpoint.timeoutMs ?? TIMEOUT_MS))?.slice(0, LONGEST_NAME);
  const asked = endpoint.model;
  return { model, is_other_model: Boolean(model && asked && !isSameModel(asked, model)) };
}

/** A reply may add a version or a date to the name, and add or drop a vendor's prefix. */
function isSameModel(asked: string, answered: string): boolean {
  const bare = (name: string) => name.toLowerCase().replace(/.*\//, '').replace(ALIAS, '');
  const [wanted, got] = [bare(asked), bare(answered)];
  return got.startsWith(wanted) && !/^[a-z\d]/.test(got.slice(wanted.length));
}
