// What `import … from 'jevw'` gives. Programs rely on these names.
export type { BatchStatus, Schedule } from '../../lib/protocol/batch';
export type { ErrorCode } from '../../lib/protocol/error-codes';
export { JevwError } from '../../lib/protocol/errors';
export type { DataRow, Extraction, RecordBatch } from '../../lib/protocol/extraction';
export type { Flow, FlowSummary } from '../../lib/protocol/flow';
export type { Op } from '../../lib/protocol/ops';
export type { Escalation } from '../../lib/protocol/question';
export type { Receipt } from '../../lib/protocol/receipt';
export type { ActResult, StepsResult } from '../../lib/protocol/requests';
export type { Row } from '../../lib/protocol/row';
export type { RunResult } from '../../lib/protocol/run';
export type { SiteMemory } from '../../lib/protocol/site-memory';
export type { Reading, Snapshot, SnapshotDiff, TabInfo } from '../../lib/protocol/snapshot';
export type { Proof, Unsent, Write } from '../../lib/protocol/writes';
export { type Answer as PerplexityAnswer, PerplexityError } from '../../perplexity/protocol';
export type { RowReport, RowsHooks } from '../rows/follow-rows';
export type { AskOptions } from './ask-perplexity';
export type { BrowserOptions } from './browser-link';
export type { Flows, Recorded, RowsOptions, RowsResult } from './flows';
export { type Choice, type Goal, Jevw, type Resumption, type RunHooks } from './jevw-client';
export type { Step } from './listed-steps';
export type {
  ActOptions,
  ExtractOptions,
  OpenOptions,
  Page,
  StepOptions,
  WaitOptions,
} from './page';
