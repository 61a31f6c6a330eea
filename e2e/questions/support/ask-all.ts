import { expect, test } from '../../support/fixtures';

/** Where it is asked, the question, and the answer. One with no answer is a trap for the one above it. */
export type Case = [at: string, question: string, answer?: string];

/** One test for each kind of question. None may write. */
export function askAll(pages: Record<string, string>, kinds: Record<string, Case[]>) {
  for (const [kind, cases] of Object.entries(kinds)) {
    test(`${kind} @slow`, async ({ site, client }) => {
      test.slow();
      site.serve(pages);
      for (const [at, goal, answer = null] of cases) {
        const options = { goal, url: site.url(at), decider: 'local', no_replay: true } as const;
        const result = await client.call('run', options);
        expect.soft(result.answer, `${goal} ${result.reason}`).toBe(answer);
      }
      expect(site.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
    });
  }
}
