import { browser } from 'wxt/browser';
import type { Params, Result } from '../../protocol/requests';
import { ProblemError } from '../../wording/word-problem';
import type { Call, Peer } from '../connections/call';
import { bootId } from '../state/boot-id';

const NAME_KEY = 'browserName';
const NAME = /^(?!launched$)[\p{L}\p{N}][\p{L}\p{N}._-]{0,39}$/iu;

const holders = new Set<Peer>();
let name: Promise<string> | undefined;

export async function hello(): Promise<Result<'hello'>> {
  name ??= profileName();
  return {
    version: browser.runtime.getManifest().version,
    name: await name,
    user_agent: navigator.userAgent,
    boot: await bootId(),
    has_wire_gate: true,
  };
}

export async function rename(_: unknown, params: Params<'rename'>): Promise<Result<'rename'>> {
  if (!NAME.test(params.name)) {
    throw new ProblemError('args.invalid/browser-name');
  }
  await browser.storage.local.set({ [NAME_KEY]: params.name });
  name = Promise.resolve(params.name);
  return {};
}

/** Chrome does not tell an extension its profile's name, so one is made up once and kept. */
async function profileName(): Promise<string> {
  const stored = (await browser.storage.local.get(NAME_KEY))[NAME_KEY];
  if (typeof stored === 'string' && NAME.test(stored)) {
    return stored;
  }
  const brand = navigator.userAgent.includes('Edg/') ? 'edge' : 'chrome';
  const made = `${'brave' in navigator ? 'brave' : brand}-${crypto.randomUUID().slice(0, 4)}`;
  await browser.storage.local.set({ [NAME_KEY]: made });
  return made;
}

/** Chrome keeps one request an extension, so it is released when the last holder has gone. */
export async function keepAwake(_services: unknown, _params: unknown, { peer }: Call) {
  if (peer.gone.aborted || holders.has(peer)) {
    return {};
  }
  holders.add(peer);
  browser.power.requestKeepAwake('system');
  peer.gone.addEventListener('abort', () => {
    holders.delete(peer);
    releaseUnheldWake();
  });
  return {};
}

/** A request outlives the worker that made it, so a new worker calls this too. */
export function releaseUnheldWake(): void {
  if (holders.size === 0) {
    browser.power.releaseKeepAwake();
  }
}
