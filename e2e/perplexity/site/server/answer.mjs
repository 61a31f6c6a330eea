import { createHash } from 'node:crypto';

const SITES = ['fieldnotes', 'almanac', 'handbook', 'gazette', 'registry', 'digest'];
const REFUSALS = { en: 'Sign up and repeat your request.', zh: '请注册并重复您的请求。' };
const FENCE = '```';

/** The answer depends on the question alone, and differs for each, so a mixed-up turn shows. */
export function answerTo(question, options, origin) {
  const key = createHash('sha256').update(question).digest('hex').slice(0, 8);
  if (options.signedOut === 'refusal') {
    return describe(REFUSALS[options.language], [], []);
  }
  const sources = Array.from({ length: options.sourceCount }, (_, index) => {
    const folder = options.brokenSources.includes(index + 1) ? 'gone' : 'source';
    const site = SITES[index % SITES.length];
    return {
      name: `Report ${index + 1} on topic ${key}`,
      site,
      url: `${origin}/${folder}/${site}/${key}-${index + 1}`,
      snippet: `What the ${site} recorded about topic ${key}.`,
    };
  });
  const own = typeof options.answer === 'function' ? options.answer(question) : options.answer;
  const followUps = ['How was it measured', 'What does it cost', 'Who disagrees'].map(
    (words) => `${words}, for topic ${key}?`,
  );
  const markdown = own || usualAnswer(key, options.language, sources.length);
  return describe(markdown, sources, options.followUps ? followUps : []);
}

/** `opening` and `closing` are the first and last lines as read; `cited` has the chips' addresses. */
function describe(markdown, sources, followUps) {
  const lines = markdown.replace(/\[\d+\]|\*\*/g, '').split('\n');
  const chips = [...markdown.matchAll(/\[(\d+)\](?:\[\d+\])*/g)];
  const cited = [...new Set(chips.flatMap(([, number]) => sources[number - 1]?.url ?? []))];
  return { markdown, opening: lines[0], closing: lines.at(-1), sources, cited, followUps };
}

function usualAnswer(key, language, sourceCount) {
  const cite = (...numbers) =>
    numbers.map((number) => (number <= sourceCount ? `[${number}]` : '')).join('');
  const chinese = language === 'zh';
  const opening = chinese
    ? `关于主题 ${key}，三项独立调查得出了相同的结论。`
    : `On topic ${key}, three independent surveys reach the same conclusion.`;
  const closing = chinese
    ? `以上是主题 ${key} 的全部结论。`
    : `That completes the findings on topic ${key}.`;
  return `${opening}${cite(1)}

## Main findings

- **Throughput** rose by 42% between 2024 and 2026.${cite(2, 3)}
- A client that sees "rate limit exceeded" or "too many requests" should stop and wait.${cite(4)}
- Nobody had to sign in, or to verify you are human, during the trial.

## Comparison

| Plan | Requests a minute | Price |
| --- | --- | --- |
| Basic | 60 | $5 |
| Team | 600 | $40${cite(1)} |

### How to apply it

1. Measure the present load.
2. Set \`retry_after\` from the reply.

${FENCE}python
def pause(reply):
    return min(reply.retry_after, 60) if reply.status > 400 else 0
${FENCE}

${closing}`;
}
