import { jevwHome } from '../../host/home';
import { launchBrowser, stopBrowser } from '../../host/launch/launch-browser';
import { note, printJson } from '../output/streams';

export async function start({ headless = false }: { headless?: boolean }): Promise<void> {
  const browser = await launchBrowser(jevwHome(), { headless, want: 'keep' });
  await browser.release();
  if (browser.headless && !headless) {
    note('The browser has no window: there is no display, or it was running headless already.');
  }
  printJson({ pid: browser.pid });
}

export async function stop(): Promise<void> {
  printJson({ stopped: await stopBrowser(jevwHome()) });
}
