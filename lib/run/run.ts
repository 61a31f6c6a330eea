import type { Decider, Situation, StuckAt } from '../decide/decider';
import type { Replay } from '../flows/plan-of-flow';
import type { Rewording } from '../plan/make-plan';
import type { Decision } from '../protocol/decision';
import type { Effect } from '../protocol/effects';
import type { ErrorCode } from '../protocol/error-codes';
import type { Problem } from '../protocol/errors';
import type { SiteWall } from '../protocol/frame';
import type { Compare } from '../protocol/meaning-model';
import type { ModelPlan, Notebook, Tokens } from '../protocol/model-plan';
import type { Plan } from '../protocol/plan';
import type { Answer, Escalation, Question, Stuck } from '../protocol/question';
import type { Answered, Evidence, RunOptions, Source } from '../protocol/run';
import type { Recollection } from '../protocol/site-memory';
import type { Download, Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import type { Task } from '../protocol/task';
import type { Proof, Unsent } from '../protocol/writes';
import type { Proposal, Refusal, StepContext } from '../step/step-context';
import type { Cause } from '../wording/problem';
import type { WallClock } from './wall-clock';

type UserNeed = Omit<Extract<Question, { kind: 'user' }>, 'kind' | 'id'>;

/** `overtaken`: the page has moved on, and the question no longer stands. */
export type Reply = (Answer | { kind: 'overtaken' } | { kind: 'plan'; plan: ModelPlan }) & {
  isPersons?: boolean;
};

/** Whoever can answer the run's questions. That changes during a run, as the popup opens and closes. */
export interface Responders {
  answerer(): 'command' | 'model' | 'caller' | 'person' | undefined;
  hasPerson(): boolean;
  escalate(payload: Escalation, signal: AbortSignal, stuck?: Stuck): Promise<Reply>;
  askPerson(need: UserNeed, signal: AbortSignal): Promise<Reply>;
}

/** All that the loop works with. */
export interface Run {
  task: Task;
  options: Pick<
    RunOptions,
    'max_cycles' | 'max_wall_s' | 'expect' | 'expect_url' | 'thresholds' | 'proof'
  >;
  decider: Decider;
  responders: Responders;
  /** Its `steps` are the state's. */
  context: StepContext;
  state: RunState;
  /** Brings the tab to where the run starts. The wall clock is already running. */
  begin(signal: AbortSignal): Promise<void>;
  open(url: string, signal: AbortSignal): Promise<void>;
  /** Whether the site's predicate gives this page's busy signal, which is then waited for in full. */
  trustsBusy(url: string): boolean;
  /** Whether a script of the page keeps it from answering. */
  isHung?(): Promise<boolean>;
  /** A sign-in, quota or challenge that the site's predicate sees on the page. */
  siteWall?(url: string, signal: AbortSignal): Promise<SiteWall | undefined>;
  /** Learns from the page, and says what is remembered of its site, for a plan that is not the task's. */
  recollect?(situation: Situation, plan: Plan): Promise<Recollection | undefined>;
  /** Asks the meaning model, if the user has installed it. */
  compare?: Compare;
  clock: WallClock;
  /** The reading of the page that began as the last act ended. */
  nextLook?: Promise<Observation>;
  /** The highest row number of the page on which the last act was made. */
  newestRow?: number;
  /** Aborts when the run is stopped. */
  stop: AbortSignal;
  /** Aborts when the run is stopped or out of time. */
  signal: AbortSignal;
}

export type RunEnd =
  | {
      status: 'done';
      answer: string | null;
      evidence?: Evidence;
      verifiedBy: string;
      proof?: Proof;
      sources?: Source[];
      siteChecks: Record<string, unknown>;
    }
  | { status: 'rehearsed'; reason: string; problem: Problem; wouldSend: Unsent[] }
  | {
      status: 'blocked' | 'exhausted';
      error_code: ErrorCode;
      reason: string;
      problem?: Problem;
      /** What it waits for, if it can be resumed. */
      awaits?: 'user' | 'answer';
    };

/** Why the run cannot go on by itself. */
export interface Obstacle extends Refusal {
  proposed?: Decision;
  suggested?: Decision[];
  stuckAt?: StuckAt;
}

/** An act that waits for a person, with the key of exactly what they are shown. */
type HeldAct = Omit<Proposal, 'observation' | 'cycle' | 'approved'> & { key: string };

/** How a doubt about a step ended: the page showed its effect, it may be redone, or it is skipped. */
export type Settlement = Effect | 'void' | 'passed';

/** All that a run remembers. Plain data with no secret, so it can be stored and resumed. */
export interface RunState {
  steps: StepRecord[];
  cycles: number;
  escalations: number;
  modelCalls: number;
  tokens?: Tokens;
  notebook?: Notebook;
  wallMs: number;
  url: string;
  /** The address that the run was given, or found its tab at. */
  startUrl?: string;
  downloads: Download[];
  /** How many escalations have failed in a row. */
  failures: number;
  /** The next cycle escalates this instead of asking the decider. */
  pending?: Obstacle;
  held?: HeldAct;
  /** A person approved `held`; the next cycle checks it again and takes it. */
  approved: boolean;
  /** The steps that are yet to be made again for an approved request. */
  remaking?: { left: number[]; hasReloaded?: boolean };
  /** The acts that a model thought irreversible. They stay so, whoever proposes them next. */
  suspects: string[];
  /** The numbers of the steps that a model chose. */
  byModel?: number[];
  /** Those of them that set something which the goal does not ask for, until a person lets that be sent. */
  strays?: number[];
  /** The origins whose text a model may have read. */
  shown?: string[];
  /** By the step's number. */
  settled?: Record<number, Settlement>;
  /** The run's page was lost, and the new one has yet to be compared with what the run remembers. */
  reopened?: { wasAt?: string };
  /** The user was asked to get past this wall. `landedAt` is set once the run has gone back from there. */
  signingIn?: { wall: 'sign-in' | 'code'; url: string; askedWho: boolean; landedAt?: string };
  /** The page asked about this step, in a dialog or in this modal, while the run waited for help. */
  openQuestion?: { step: number; modal?: string };
  rewordings?: Rewording[];
  answers?: Answered[];
  /** The lists that were read whole for a question, which is done once. */
  listsRead?: string[];
  /** The flow that this run is remembered as, and its start page. */
  flow?: { id: string; url: string };
  /** Gone once the decider has taken over. */
  replay?: Replay;
  /** A decider's outage, which the result names however the run ends. The last release stored a sentence. */
  outage?: Cause;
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
