import type { Decider, Task } from '../decide/decider';
import type { ErrorCode } from '../protocol/error-codes';
import type { SiteWall } from '../protocol/frame';
import type { Answer, Escalation, Question } from '../protocol/question';
import type { RunOptions, Source } from '../protocol/run';
import type { Observation } from '../protocol/snapshot';
import type { StepContext } from '../step/step-context';
import type { RunState } from './run-state';
import type { WallClock } from './wall-clock';

type UserNeed = Omit<Extract<Question, { kind: 'user' }>, 'kind' | 'id'>;

/** Whoever can be asked. That changes during a run, as the popup opens and closes. */
export interface Audience {
  answerer(): 'command' | 'model' | 'caller' | undefined;
  hasPerson(): boolean;
  escalate(payload: Escalation, signal: AbortSignal): Promise<Answer>;
  askPerson(need: UserNeed, signal: AbortSignal): Promise<Answer>;
}

export interface RunSetup {
  task: Task;
  options: Pick<RunOptions, 'max_cycles' | 'max_wall_s' | 'expect' | 'expect_url' | 'thresholds'>;
  decider: Decider;
  audience: Audience;
  /** Its `steps` are the state's. */
  context: StepContext;
  state: RunState;
  /** Brings the tab to where the run starts. The wall clock is already running. */
  begin(signal: AbortSignal): Promise<void>;
  /** Whether a predicate vouches for this page's busy signal, so that it is worth any wait. */
  trustsBusy(url: string): boolean;
  /** Whether a script of the page keeps it from answering. */
  isHung?(): Promise<boolean>;
  /** What this page's predicate says that only the user can get past. */
  siteWall?(url: string, signal: AbortSignal): Promise<SiteWall | undefined>;
}

export interface Run extends RunSetup {
  clock: WallClock;
  /** The reading of the page that began as the last act ended. */
  nextLook?: Promise<Observation>;
  /** The highest row number of the page on which the last act was made. */
  newestRow?: number;
  /** Aborts when the run is stopped or out of time. */
  signal: AbortSignal;
}

export type RunEnd =
  | {
      status: 'done';
      answer: string | null;
      verifiedBy: string;
      sources?: Source[];
      siteChecks: Record<string, unknown>;
    }
  | {
      status: 'blocked' | 'exhausted';
      error_code: ErrorCode;
      reason: string;
      /** What it waits for, if it can be resumed. */
      awaits?: 'user' | 'answer';
    };
