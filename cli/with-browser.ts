import { connect } from '../host/connect';
import type { Connection } from '../host/connection';
import { jevwHome } from '../host/home';
import { ProblemError } from '../lib/wording/word-problem';
import type { BrowserFlags } from './program/options';

/** Reaches the browser that the flags name, for as long as `work` takes. */
export async function withBrowser<T>(
  flags: BrowserFlags,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const { connection, release } = await connectOrLaunch(flags);
  try {
    return await work(connection);
  } finally {
    await release();
  }
}

export async function connectOrLaunch({ launch, browser, headless = false }: BrowserFlags) {
  if (launch) {
    const { launchBrowser } = await import('../host/launch/launch-browser');
    return launchBrowser(jevwHome(), { headless, want: 'borrow' });
  }
  if (headless) {
    throw new ProblemError('args.invalid/headless');
  }
  const connection = await connect(jevwHome(), browser);
  return { connection, release: () => connection.close() };
}
