import { browser } from 'wxt/browser';
import { type Compare, DEFAULT_HUB } from '../../protocol/meaning-model';
import type { Params } from '../../protocol/requests';
import { z } from '../../protocol/zod';
import { fromHub, installModel, modelStatus, removeModel } from '../../storage/model-files';
import { parsePageUrl } from '../../validate/page-url';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';

/** A run does without suggestions that take longer. */
const COMPARE_TIMEOUT_MS = 15_000;

const closeDocument = () => browser.offscreen.closeDocument().catch(() => {});

/** What is not base64 becomes an empty file, which is then refused like any other that is wrong. */
function decoded(base64: string): Blob {
  try {
    const letters = atob(base64);
    return new Blob([new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at))]);
  } catch {
    return new Blob();
  }
}

export function installMeaningModel(
  _: Services,
  { hub, contents }: Params<'install_model'>,
  call: Call,
) {
  return installModel(
    contents
      ? async (file) => (contents[file] === undefined ? undefined : decoded(contents[file]))
      : fromHub(parsePageUrl(hub ?? DEFAULT_HUB), call.peer.gone),
  );
}

export async function removeMeaningModel() {
  await closeDocument();
  return removeModel();
}

let opening: Promise<void> | undefined;

/** An extension has one offscreen document at most, and a second try fails while the first still loads. */
async function openDocument(): Promise<void> {
  const open = await browser.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] });
  if (open.length === 0) {
    await browser.offscreen.createDocument({
      url: 'offscreen.html',
      reasons: ['WORKERS'],
      justification: "Runs the user's sentence encoder, which a service worker cannot load.",
    });
  }
}

async function askDocument(pairs: Parameters<Compare>[0]): Promise<number[] | undefined> {
  opening ??= openDocument().finally(() => {
    opening = undefined;
  });
  await opening;
  const reply = await browser.runtime.sendMessage({ kind: 'compare', pairs });
  const scores = z.array(z.number()).length(pairs.length).safeParse(reply).data;
  // A model that would not load gets a new document the next time.
  await (!scores && closeDocument());
  return scores;
}

export const compareByModel: Compare = async (pairs, stop) => {
  if (!(await modelStatus()).installed || stop.aborted) {
    return undefined;
  }
  const signal = AbortSignal.any([stop, AbortSignal.timeout(COMPARE_TIMEOUT_MS)]);
  const givenUp = new Promise<undefined>((resolve) =>
    signal.addEventListener('abort', () => resolve(undefined)),
  );
  return Promise.race([askDocument(pairs).catch(() => undefined), givenUp]);
};
