import type { Scored } from './score';

const KINDS = ['plain', 'paraphrase', 'abstain'];
const OUTCOMES = ['right', 'wrong', 'abstained'];

function tally(scored: Scored[]) {
  const count = (wanted: string) => scored.filter(({ outcome }) => outcome === wanted).length;
  return {
    cases: scored.length,
    ...Object.fromEntries(OUTCOMES.map((name) => [name, count(name)])),
  };
}

export function summarise(decider: string, scored: Scored[]) {
  const times = scored.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share: number) => Number(times[Math.ceil(times.length * share) - 1]?.toFixed(1));
  const kinds = KINDS.map(
    (name) => [name, tally(scored.filter(({ kind }) => kind === name))] as const,
  );
  return {
    decider,
    ...tally(scored),
    latency_ms: { median: at(0.5), p95: at(0.95) },
    kinds: Object.fromEntries(kinds),
  };
}

export function formatReport(decider: string, scored: Scored[]): string {
  const { kinds, latency_ms } = summarise(decider, scored);
  const line = (name: string, cells: unknown[]) =>
    name.padEnd(12) + cells.map((cell) => String(cell).padStart(10)).join('');
  return [
    ...scored
      .filter(({ outcome }) => outcome !== 'right')
      .map(
        ({ outcome, page, goal, said }) =>
          `${outcome.padEnd(10)}${page}: ${goal}\n${' '.repeat(10)}${said}`,
      ),
    '',
    line(decider, ['cases', ...OUTCOMES]),
    ...Object.entries({ ...kinds, all: tally(scored) }).map(([name, counts]) =>
      line(name, Object.values(counts)),
    ),
    `latency: median ${latency_ms.median} ms, 95th percentile ${latency_ms.p95} ms`,
  ].join('\n');
}
