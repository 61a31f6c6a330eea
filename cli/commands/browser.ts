import { jevwHome } from '../../host/home';
import { launchBrowser, stopBrowser } from '../../host/launch/launch-browser';
import { signIn as openForSignIn } from '../../host/launch/sign-in';
import { parsePageUrl } from '../../lib/validate/page-url';
import { note, printJson } from '../output/streams';

export async function start({ headless = false }: { headless?: boolean }): Promise<void> {
  const browser = await launchBrowser(jevwHome(), { headless, want: 'keep' });
  await browser.release();
  if (browser.headless && !headless) {
    note('The browser has no window: there is no display, or it was running headless already.');
  }
  printJson({ pid: browser.pid });
}

export async function signIn(url: string | undefined): Promise<void> {
  await openForSignIn(jevwHome(), url === undefined ? url : parsePageUrl(url), () =>
    note('Sign in to your sites in the window that opens, then quit that browser.'),
  );
  note('The profile is kept for `jevw browser start` and --launch.');
}

export async function stop(): Promise<void> {
  printJson({ stopped: await stopBrowser(jevwHome()) });
}
