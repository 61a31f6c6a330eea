import { jevwHome } from '../../host/home';
import { launchBrowser, stopBrowser } from '../../host/launch/launch-browser';
import { printJson } from '../output/streams';

export async function start({ headless = false }: { headless?: boolean }): Promise<void> {
  const { pid, release } = await launchBrowser(jevwHome(), { headless, want: 'keep' });
  await release();
  printJson({ pid });
}

export async function stop(): Promise<void> {
  printJson({ stopped: await stopBrowser(jevwHome()) });
}
