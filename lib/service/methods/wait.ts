import type { Params, Result } from '../../protocol/requests';
import { scrubbedPage, scrubResult } from '../../step/scrubbed-page';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';
import { waitUntil } from '../steps/wait-until';

export function waitForPage(
  { sessions, secrets }: Services,
  { session: name, tab, ...wanted }: Params<'wait'>,
  { peer }: Call,
): Promise<Result<'wait'>> {
  if ((wanted.text ?? wanted.gone ?? wanted.url_part) === undefined) {
    throw new ProblemError('args.invalid/nothing-to-wait-for');
  }
  return sessions.use({ name, tab }, async (session) => {
    const start = performance.now();
    // The scrubbed page, or waiting would tell whether a guess at a secret is right.
    const scrubber = secrets.of(name);
    const url = () => scrubResult(session.url(), scrubber);
    await waitUntil(scrubbedPage(session, scrubber), { ...wanted, url }, peer.gone);
    return { ok: true, url: await url(), waited_ms: Math.round(performance.now() - start) };
  });
}
