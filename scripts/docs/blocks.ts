import { program as perplexity } from '../../cli/perplexity/program';
import { program as jevw } from '../../cli/program/program';
import { decisionSchema } from '../../lib/protocol/decision';
import { EFFECTS } from '../../lib/protocol/effects';
import { ERROR_CODES } from '../../lib/protocol/error-codes';
import { extractionSchema } from '../../lib/protocol/extraction';
import { escalationSchema } from '../../lib/protocol/question';
import { receiptSchema } from '../../lib/protocol/receipt';
import { METHODS } from '../../lib/protocol/requests';
import { rowSchema } from '../../lib/protocol/row';
import { runResultSchema } from '../../lib/protocol/run';
import { snapshotDiffSchema, snapshotSchema, tabInfoSchema } from '../../lib/protocol/snapshot';
import { STEP_RESULTS } from '../../lib/protocol/step-replies';
import { thresholdsSchema } from '../../lib/protocol/thresholds';
import { z } from '../../lib/protocol/zod';
import { DEFAULT_SETTINGS } from '../../lib/storage/settings/schema';
import { failureSchema } from '../../perplexity/protocol/failure';
import { describeProgram } from './commands';
import { code, codeList } from './markdown';
import { describeTools } from './mcp-tools';
import { describeShapes } from './shapes';

/** Their fields are given once, under the run's result or as a shape of their own. */
const SHARED = ['problem', 'writes', 'would_send', 'downloads', 'snapshot', 'rows', 'dropped'];
const DECISIONS = ['history', 'proposed', 'suggested'];

function describeResults(): string {
  const { act, read } = STEP_RESULTS;
  const { steps, wait, logs } = METHODS;
  const tabs = z.object({ tabs: z.array(tabInfoSchema) });
  return describeShapes(
    {
      snapshot: snapshotSchema,
      row: rowSchema,
      diff: snapshotDiffSchema,
      act,
      steps: steps.result,
      wait: wait.result,
      logs: logs.result,
      read,
      extract: extractionSchema,
      tabs,
    },
    [...SHARED, 'added', 'changed', 'steps'],
  );
}

function describeDefaults(): string {
  const listed = (values: object) =>
    Object.entries(values)
      .map(([name, value]) => `${code(name)} ${value.toLocaleString('en')}`)
      .join(', ');
  return [
    `- Thresholds: ${listed(thresholdsSchema.parse({}))}.`,
    `- Retention: ${listed(DEFAULT_SETTINGS.retention)}.`,
  ].join('\n');
}

/** A line for each family, such as `tab.`, with its codes in full so that a search finds them. */
function describeCodes(codes: readonly string[]): string {
  const familyOf = (each: string) => each.split('.')[0];
  return [...new Set(codes.map(familyOf))]
    .map((family) => `- ${codeList(codes.filter((each) => familyOf(each) === family))}`)
    .join('\n');
}

const perplexityCodes = failureSchema.shape.error_code.options.filter(
  (each) => !(ERROR_CODES as readonly string[]).includes(each),
);

/** What each `<!-- generated:NAME -->` of the manual holds. */
export const BLOCKS: Record<string, () => string | Promise<string>> = {
  jevw: () => describeProgram(jevw),
  perplexity: () => describeProgram(perplexity),
  tools: describeTools,
  run: () => describeShapes({ run: runResultSchema }, []),
  steps: describeResults,
  effects: () => `An act's \`effects\` are among ${codeList(EFFECTS)}.`,
  escalation: () =>
    describeShapes({ payload: escalationSchema, decision: decisionSchema }, [
      ...SHARED,
      ...DECISIONS,
    ]),
  receipt: () => describeShapes({ receipt: receiptSchema }, SHARED),
  defaults: describeDefaults,
  codes: () => describeCodes(ERROR_CODES),
  'perplexity-codes': () => describeCodes(perplexityCodes),
};
