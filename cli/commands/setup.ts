import { closeAll, connectAll } from '../../host/connect';
import { jevwHome } from '../../host/home';
import { VERSION } from '../../host/installation';
import { poll } from '../../host/poll';
import { install, installedPaths, uninstall } from '../../host/setup/install';
import { note, print } from '../output/streams';

const MAX_WAIT_S = 86_400;
const TYPE_A_PATH: Partial<Record<NodeJS.Platform, string>> = {
  darwin: ' (Cmd+Shift+G lets you type it)',
  linux: ' (Ctrl+L lets you type it)',
};

export async function setup(flags: { remove?: boolean; wait?: number }): Promise<void> {
  const home = jevwHome();
  if (flags.remove) {
    remove(home);
    return;
  }
  for (const { name, registration } of install(home)) {
    print(`Registered with ${name}: ${registration.path}`);
  }
  print(`
Load the extension, once:
  1. Open chrome://extensions and turn on "Developer mode".
  2. Click "Load unpacked" and choose this folder${TYPE_A_PATH[process.platform] ?? ''}:
     ${installedPaths(home).extension}
If it is loaded already, click its reload button.
`);
  const seconds = Math.min(flags.wait ?? (process.stderr.isTTY ? 180 : 5), MAX_WAIT_S);
  note(`Waiting up to ${seconds} s for it to connect…`, 'dim');
  const name = await poll(() => connectedName(home), AbortSignal.timeout(seconds * 1000));
  print(
    name === undefined
      ? 'It has not connected yet. Once you have loaded it, check with `jevw doctor`.'
      : `Connected to "${name}". Try: jevw tabs`,
  );
}

function remove(home: string): void {
  for (const { name } of uninstall(home)) {
    print(`Unregistered from ${name}.`);
  }
  print(`Remove the extension in chrome://extensions. Your other files in ${home} are kept.`);
}

/** The name of a browser of the user's that runs this version of the extension. */
async function connectedName(home: string): Promise<string | undefined> {
  const browsers = await connectAll(home);
  const hellos = await Promise.all(
    browsers
      .filter(({ launched }) => !launched)
      .map(({ connection }) => connection.hello().catch(() => undefined)),
  );
  closeAll(browsers);
  return hellos.find((hello) => hello?.version === VERSION)?.name;
}
