import { ask } from '../../perplexity/protocol';
import { expect, test } from './site/asking';

const QUESTIONS = 7;
const CASES = {
  'a stream of 2.5 s': { answerMs: 2500 },
  'a stop button that lingers': { answerMs: 2500, stopLingerMs: 500 },
  'a stop button that leaves early': { answerMs: 2500, stopLeavesEarly: true },
  'no JSON routes': { answerMs: 2500, routesOff: ['all'] },
  'no JSON routes, and an answer of 0.12 s': { routesOff: ['all'] },
};

for (const [name, options] of Object.entries(CASES)) {
  test(`an answer is returned within 2 s of its end: ${name}`, async ({ tab, perplexity }) => {
    await perplexity.set(options);
    const delays = [];
    for (let count = 0; count < QUESTIONS; count++) {
      await ask(tab, { question: `Question ${count}?` });
      delays.push(Date.now() - perplexity.sends.at(-1).endedAt);
    }
    delays.sort((a, b) => a - b);
    console.log(`${name}: median ${delays[(QUESTIONS - 1) / 2]} ms, most ${delays.at(-1)} ms`);
    expect(delays.at(-1)).toBeLessThan(2000);
  });
}
