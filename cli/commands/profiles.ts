import { closeAll, connectAll, type NamedBrowser, nameBrowsers } from '../../host/connect';
import { jevwHome } from '../../host/home';
import { ProblemError } from '../../lib/wording/word-problem';
import { printResult } from '../output/streams';
import { withBrowser } from '../with-browser';

const LIST_TIMEOUT_MS = 5000;

/** Lists each browser with its active tabs, since a generated name says little. */
export async function list(flags: { json?: boolean }): Promise<void> {
  const connected = await nameBrowsers(await connectAll(jevwHome()));
  const timer = setTimeout(() => closeAll(connected), LIST_TIMEOUT_MS);
  const browsers = await Promise.all(connected.map(describe));
  clearTimeout(timer);
  closeAll(connected);
  printResult({ browsers }, flags, () =>
    browsers.length === 0
      ? 'No browser is connected.'
      : browsers.map(({ name, showing }) => `${name}\t${JSON.stringify(showing)}`).join('\n'),
  );
}

export async function rename(name: string, flags: { browser?: string; json?: boolean }) {
  const named = await nameBrowsers(await connectAll(jevwHome()));
  closeAll(named);
  const find = (wanted?: string) =>
    named.find((each) => each.name.toLowerCase() === wanted?.toLowerCase());
  const chosen = flags.browser === undefined && named.length === 1 ? named[0] : find(flags.browser);
  if (chosen?.launched) {
    throw new ProblemError('args.invalid/rename-launched');
  }
  if (chosen && (find(name) ?? chosen) !== chosen) {
    throw new ProblemError('args.invalid/name-taken', { name });
  }
  await withBrowser(flags, (browser) => browser.call('rename', { name }));
  printResult({ name }, flags, () => `This browser is now "${name}".`);
}

async function describe({ name, connection }: NamedBrowser) {
  const { tabs } = await connection.call('tabs', {}).catch(() => ({ tabs: [] }));
  return { name, showing: tabs.filter(({ active }) => active).map(({ title }) => title) };
}
