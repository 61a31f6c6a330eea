import { jsonLine } from '../output/streams';
import type { BrowserFlags, StepFlags } from '../program/options';
import { withBrowser } from '../with-browser';

type Flags = BrowserFlags &
  Pick<StepFlags, 'tab'> & { url?: string; name: string; replace?: boolean };

export async function record(flags: Flags): Promise<void> {
  const { url, tab, name, replace } = flags;
  const flow = await withBrowser(flags, async (browser) => {
    const started = browser.call('record', { url, tab, name, replace });
    // Here Ctrl-C is the way to finish, and no failure.
    const finish = () =>
      void started.then(() => browser.call('finish_recording', {})).catch(() => {});
    process.once('SIGINT', finish).once('SIGTERM', finish);
    await started;
    process.stderr.write(
      'Recording. Do the job once in the browser, then press Finish there, or Ctrl-C here.\n',
    );
    return browser.call('await_recording', {});
  });
  process.stderr.write(`See its steps with: jevw flows show ${flow.id}\n`);
  process.stdout.write(jsonLine(flow));
}
