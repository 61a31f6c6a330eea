import type { RunPhase, RunSummary } from '../protocol/run';

/** The phase that each event leads to. docs/architecture.md draws this table. */
export const TRANSITIONS = {
  queued: { queue: 'queued', start: 'working', pause: 'blocked', stop: 'ended', finish: 'ended' },
  working: {
    ask: 'asking',
    pause: 'blocked',
    interrupt: 'blocked',
    stop: 'ended',
    finish: 'ended',
  },
  asking: { answer: 'working', withdraw: 'working' },
  blocked: { resume: 'queued', stop: 'ended' },
  ended: {},
} as const satisfies Record<RunPhase, Record<string, RunPhase>>;

export type PhaseEvent = { [P in RunPhase]: keyof (typeof TRANSITIONS)[P] }[RunPhase];

/** What an event brings with it. */
export type PhaseDetails = Partial<
  Pick<RunSummary, 'url' | 'queued' | 'question' | 'result' | 'failure'>
>;

export function nextPhase(phase: RunPhase, event: PhaseEvent): RunPhase | undefined {
  const moves: Partial<Record<PhaseEvent, RunPhase>> = TRANSITIONS[phase];
  return moves[event];
}

/** The run after an event. The last phase's details go, except that an ended run keeps its outcome. */
export function transition(run: RunSummary, event: PhaseEvent, details?: PhaseDetails): RunSummary {
  const phase = nextPhase(run.phase, event);
  if (!phase) {
    throw new Error(`Run ${run.run_id} is ${run.phase}, so it cannot ${event}.`);
  }
  const { queued: _place, question: _question, result, failure, ...lasting } = run;
  const outcome = phase === 'ended' ? { result, failure } : {};
  return { ...lasting, ...outcome, ...details, phase, resumable: phase === 'blocked' };
}
