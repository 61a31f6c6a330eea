import { text } from 'node:stream/consumers';
import { isatty } from 'node:tty';
import { openChat } from '../../lib/decide/choose';
import { requireEndpoint, resolveEndpoints } from '../../lib/decide/endpoints';
import { askForDecision } from '../../lib/decide/llm/ask';
import { briefSchema } from '../../lib/decide/llm/brief';
import { parseJson } from '../../lib/parse-json';
import { decisionSchema } from '../../lib/protocol/decision';
import { IN_RUN } from '../../lib/protocol/model-variables';
import { ProblemError } from '../../lib/wording/word-problem';
import { readModelSettings } from '../model-settings';
import { printJson } from '../output/streams';

export async function escaler(): Promise<void> {
  const payload = isatty(0) ? undefined : parseJson(await text(process.stdin));
  if (briefSchema.pick({ reason: true }).safeParse(payload).data?.reason === 'done_verify') {
    printJson(decisionSchema.parse({ op: 'DONE' }));
    return;
  }
  const brief = briefSchema.safeParse(payload);
  if (!brief.success) {
    const field = brief.error.issues[0]?.path.join('.');
    throw new ProblemError('args.invalid/escaler-input', { field });
  }
  const endpoint = requireEndpoint(resolveEndpoints(readModelSettings(process.env)), 'llm');
  // Each request has a time limit, and the run that waits for this process ends it.
  const { signal } = new AbortController();
  const decision = await askForDecision(openChat(endpoint), brief.data, { signal });
  printJson(process.env[IN_RUN] ? { ...decision, by_model: true } : decision);
}
