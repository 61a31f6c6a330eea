import type { Replay } from '../decide/replay';
import type { Decision } from '../protocol/decision';
import type { Effect } from '../protocol/effects';
import type { Download } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import type { Proposal, Refusal } from '../step/step-context';

/** Why the run cannot go on by itself. */
export interface Obstacle extends Refusal {
  proposed?: Decision;
}

/** An act that waits for a person, with the key of exactly what they are shown. */
type HeldAct = Omit<Proposal, 'observation' | 'cycle' | 'approved'> & { key: string };

/** What became of a step afterwards: the page showed this effect, it may be made anew, or it is let be. */
export type Settlement = Effect | 'void' | 'passed';

/** All that a run remembers. Plain data with no secret, so it can be stored and resumed. */
export interface RunState {
  steps: StepRecord[];
  cycles: number;
  escalations: number;
  modelCalls: number;
  wallMs: number;
  url: string;
  downloads: Download[];
  /** Escalations that failed, running. */
  failures: number;
  /** The next cycle escalates this instead of asking the decider. */
  pending?: Obstacle;
  held?: HeldAct;
  /** A person approved `held`; the next cycle checks it again and takes it. */
  approved: boolean;
  /** The acts that a model thought irreversible. They stay so, whoever proposes them next. */
  suspects: string[];
  /** By step. */
  settled?: Record<number, Settlement>;
  /** The run's page was lost, and the new one has yet to be compared with what the run remembers. */
  reopened?: { wasAt?: string };
  /** The flow that this run is remembered as, and its start page. */
  flow?: { id: string; url: string };
  /** Gone once the decider has taken over. */
  replay?: Replay;
  /** A decider's outage, which the result names however the run ends. */
  outage?: string;
  /** The page that stayed busy for so long that the run stopped waiting for it. */
  alwaysBusy?: { url: string; sinceLoad: boolean };
}

export function newRunState(url: string): RunState {
  return {
    steps: [],
    cycles: 0,
    escalations: 0,
    modelCalls: 0,
    wallMs: 0,
    url,
    downloads: [],
    failures: 0,
    approved: false,
    suspects: [],
  };
}
