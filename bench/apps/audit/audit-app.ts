import { type CDPSession, chromium, type Page } from '@playwright/test';
import { EXTENSION_ID } from '../../../lib/protocol/identity';
import type { App, MainPage } from '../app';
import { type Bench, withApp } from '../with-app';
import { chromeView } from './chrome-view';
import { compare, type Findings } from './compare';

export type PageFindings = Findings & { page: string };

export function auditApp(app: App): Promise<PageFindings[]> {
  return withApp(app, async (bench) => {
    const all: PageFindings[] = [];
    for (const main of app.pages) {
      await bench.running.reset();
      const frames = await auditPage(bench, bench.running.url(main.at), main.prepare);
      all.push(...frames.map((frame) => ({ ...frame, page: main.name })));
    }
    return all;
  });
}

/** Takes one snapshot of the page, and holds the rows of each frame against Chrome's view of it. */
export async function auditPage(
  { client, devtools }: Pick<Bench, 'client' | 'devtools'>,
  url: string,
  prepare?: MainPage['prepare'],
  afterSnapshot?: (page: Page) => Promise<unknown>,
): Promise<Findings[]> {
  const browser = await chromium.connectOverCDP(devtools.origin);
  const page = await (browser.contexts()[0] ?? browser).newPage();
  try {
    await page.goto(url);
    await prepare?.(page);
    await page.evaluate(stillness);
    await client.call('snapshot', { session: 'audit', tab: 'active', all: true });
    await afterSnapshot?.(page);
    const cdp = await page.context().newCDPSession(page);
    const findings: Findings[] = [];
    for (const world of await contentScriptWorlds(cdp)) {
      findings.push(await auditFrame(cdp, world));
    }
    return findings;
  } finally {
    await client.call('close', { session: 'audit' });
    await page.close();
    await browser.close();
  }
}

/** Runs in the page. Ends when nothing has been added or removed for a second, or after ten. */
function stillness(): Promise<unknown> {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, 1000);
    new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(resolve, 1000);
    }).observe(document, { subtree: true, childList: true });
    setTimeout(resolve, 10_000);
  });
}

type World = { id: number; frameId: string };

async function contentScriptWorlds(cdp: CDPSession): Promise<World[]> {
  const worlds: World[] = [];
  cdp.on('Runtime.executionContextCreated', ({ context: { id, origin, auxData } }) => {
    if (origin === `chrome-extension://${EXTENSION_ID}`) {
      worlds.push({ id, frameId: auxData?.frameId ?? '' });
    }
  });
  await cdp.send('Runtime.enable');
  if (worlds.length === 0) {
    throw new Error('The snapshot was not taken in the page that is audited.');
  }
  return worlds;
}

async function auditFrame(cdp: CDPSession, { id, frameId }: World): Promise<Findings> {
  const references = await chromeView(cdp, frameId);
  const nodes = await Promise.all(
    references.map(({ backendNodeId }) =>
      cdp.send('DOM.resolveNode', { backendNodeId, executionContextId: id }).then(
        ({ object }) => ({ objectId: object.objectId }),
        // It has left the page since.
        () => ({ value: null }),
      ),
    ),
  );
  const { result, exceptionDetails } = await cdp.send('Runtime.callFunctionOn', {
    executionContextId: id,
    functionDeclaration: String(compare),
    arguments: [{ value: references }, ...nodes],
    returnByValue: true,
  });
  if (exceptionDetails) {
    throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  }
  return result.value;
}
