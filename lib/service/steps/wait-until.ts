import { squeeze } from '../../language/terms';
import type { PageReader } from '../../protocol/page-driver';
import type { Params } from '../../protocol/requests';
import { dialogText } from '../../wording/describe-dialog';
import { ProblemError } from '../../wording/word-problem';

type Wanted = Omit<Params<'wait'>, 'session' | 'tab'>;

export async function waitUntil(
  page: PageReader,
  { text, gone, url_part, timeout_s, url }: Wanted & { url?(): Promise<string> },
  signal: AbortSignal,
): Promise<void> {
  const until = performance.now() + timeout_s * 1000;
  const plain = (words: string) => squeeze(words).toLowerCase();
  for (;;) {
    const { all } = await page.readText(signal);
    // A page that a dialog has frozen has no text, which does not mean that any has gone.
    const dialog = all === '' ? (await page.observe({}, signal)).dialog : undefined;
    const shows = (words: string) => plain(dialog?.message ?? all).includes(plain(words));
    const unmet = [
      text && !shows(text) && `"${text}" has not appeared`,
      gone && (dialog || shows(gone)) && `"${gone}" is still there`,
      url_part && !(await url?.())?.includes(url_part) && `the address lacks "${url_part}"`,
    ].filter((each) => typeof each === 'string');
    if (unmet.length === 0) {
      return;
    }
    if (dialog) {
      throw new ProblemError('act.dialog-open/blocks-act', { text: dialogText(dialog) });
    }
    if (performance.now() >= until) {
      throw new ProblemError('page.wait-timeout/unmet', { seconds: timeout_s, unmet });
    }
    await page.nextChange(signal);
  }
}
