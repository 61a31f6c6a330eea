// What `import … from 'jevw'` gives. Programs rely on these names.
export type { ErrorCode } from '../../lib/protocol/error-codes';
export { JevwError } from '../../lib/protocol/errors';
export type { DataRow, Extraction, RecordBatch } from '../../lib/protocol/extraction';
export type { Op } from '../../lib/protocol/ops';
export type { Escalation } from '../../lib/protocol/question';
export type { Receipt } from '../../lib/protocol/receipt';
export type { ActResult } from '../../lib/protocol/requests';
export type { Row } from '../../lib/protocol/row';
export type { RunResult } from '../../lib/protocol/run';
export type { SiteMemory } from '../../lib/protocol/site-memory';
export type { Reading, Snapshot, TabInfo } from '../../lib/protocol/snapshot';
export type { Proof, Unsent, Write } from '../../lib/protocol/writes';
export { type Answer as PerplexityAnswer, PerplexityError } from '../../perplexity/protocol';
export type { AskOptions } from './ask-perplexity';
export type { BrowserOptions } from './browser-link';
export { type Choice, type Goal, Jevw, type Resumption, type RunHooks } from './jevw-client';
export type { ActOptions, ExtractOptions, OpenOptions, Page, StepOptions } from './page';
