import { runOptionsSchema } from '../../lib/protocol/run';
import { z } from '../../lib/protocol/zod';
import { modeSchema } from '../../perplexity/protocol';
import { addTool, ONLY_ADDS, type ToolContext } from './add-tool';
import { WAIT_S } from './inputs';
import { Job } from './job';
import { report } from './report';

const ASK = {
  description:
    "Asks one question in the user's Perplexity account, and returns the answer as Markdown with its sources. " +
    'If it is still running, `poll`. After a failure, ask again only if `unsent` is true.',
  input: {
    question: z.string().regex(/\S/),
    mode: modeSchema.optional(),
    model: z.string().optional().describe("A name in the site's model picker."),
    recipe: runOptionsSchema.shape.recipe
      .unwrap()
      .optional()
      .describe('Adds rules about sources and citations.'),
    thread: z.string().optional().describe('The url of an earlier answer, to ask a follow-up.'),
    wait_s: WAIT_S,
  },
  annotations: ONLY_ADDS,
};

export function addPerplexityTool(context: ToolContext): void {
  const { jevw, jobs, permissions } = context;
  addTool(context, 'ask_perplexity', ASK, ({ question, wait_s, ...asking }, call) => {
    const job = new Job(async (self) => {
      const run_id = crypto.randomUUID();
      self.started(run_id);
      const { answer, sources, follow_ups, url, site_checks } = await jevw.askPerplexity(question, {
        ...asking,
        run_id,
        session: permissions.session('perplexity'),
        onProgress: (stage) => self.progress(`The question was ${stage}`),
        signal: self.stopper.signal,
      });
      return { status: 'done', answer, sources, follow_ups, url, site_checks };
    });
    jobs.add(job);
    return report(job, wait_s, call);
  });
}
