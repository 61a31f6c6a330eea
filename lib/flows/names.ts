import { toHex } from '@exodus/bytes/hex.js';
import { LONGEST_FLOW_NAME } from '../protocol/flow';
import { ProblemError } from '../wording/word-problem';
import { flowNamed, loadFlow } from './store';

/** The name as it is kept. Throws if it is none, or is another flow's than `ownId`'s. */
export async function checkName(given: string, ownId?: string): Promise<string> {
  const name = given.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (name === '' || name.length > LONGEST_FLOW_NAME) {
    throw new ProblemError('args.invalid/flow-name', { most: LONGEST_FLOW_NAME });
  }
  const other = (await loadFlow(name)) ?? (await flowNamed(name));
  if (other && other.id !== ownId) {
    throw new ProblemError('args.invalid/flow-name-taken', { name });
  }
  return name;
}

/** The id and name of a new flow. One that replaces another takes over its id, and so its schedule. */
export async function claimName(given: string, replaces = false) {
  const known = replaces ? await flowNamed(given) : undefined;
  const id = known?.id ?? toHex(crypto.getRandomValues(new Uint8Array(6)));
  return { id, name: await checkName(given, id) };
}
