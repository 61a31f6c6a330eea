import type { Wall } from '../policy/walls';
import type { Decision, EscalationReason } from '../protocol/decision';
import type { ErrorCode } from '../protocol/error-codes';
import type { Problem } from '../protocol/errors';
import type { PageDriver } from '../protocol/page-driver';
import type { Plan } from '../protocol/plan';
import type { Receipt } from '../protocol/receipt';
import type { UploadFile } from '../protocol/run';
import type { SiteRules, WriteLimit } from '../protocol/sites';
import type { Observation } from '../protocol/snapshot';
import type { ReceiptWriter, StepRecord } from '../protocol/step-record';

/** What the user allowed. Nothing that a page or a decider says is ever added to it. */
export interface Policy {
  /** The user's own words. Null when the caller names each act itself. */
  goal: string | null;
  /** Commits pass when this permits them. With none, every one does. */
  plan?: Plan;
  allowDestructive: boolean;
  /** The caller's own, for every site. */
  limit?: WriteLimit;
  rules?: SiteRules;
  pauseBefore: string[];
  allowSites: string[];
  files: UploadFile[];
  secrets: Record<string, string>;
  /** An address on the site that the secrets were given for. */
  secretHome: string;
}

export interface StepContext {
  runId: string;
  page: PageDriver;
  receipts: ReceiptWriter;
  policy: Policy;
  /** Waits until the caller is connected, so that it receives the act's receipt. */
  ready?(signal: AbortSignal): Promise<void>;
  /** The steps so far. Each new one is appended. */
  steps: StepRecord[];
}

/** A decision, with who made it and on which page. */
export interface Proposal {
  decision: Decision;
  observation: Observation;
  source: Receipt['source'];
  cycle: number;
  /** Why it was escalated. */
  reason?: EscalationReason;
  preGate?: Receipt['pre_gate'];
  memo?: string;
  timing?: { observe: number; decide: number };
  /** A model thinks it irreversible. That can add caution; nothing here takes any away. */
  suspect?: boolean;
  /** An escalation confirmed it, although the goal does not ask for this commit. */
  confirmed?: boolean;
  /** The `approvalKey` of the act that a person approved. */
  approved?: string;
  /** The keys of the dropped requests that they approved. */
  approvedRequests?: string[];
  /** It may send no write, and costs no cycle. */
  isLook?: boolean;
  chosenFor?: StepRecord['chosenFor'];
  /** A step of the plan names its control. */
  named?: boolean;
  /** A model chose it, although its source is a command or a flow. */
  byModel?: boolean;
}

export interface Refusal {
  reason: EscalationReason;
  error_code: ErrorCode;
  detail: string;
  problem?: Problem;
  /** A person may allow it: the key to hand back as `approved`. */
  approval?: string;
  /** Only the user can do this. */
  wall?: Wall;
}

/** The runner of plans chose it, for a goal or a flow. */
export function isFromRunner({ source }: Pick<Proposal, 'source'>): boolean {
  return source === 'local' || source === 'replay';
}
