import type { Receipt } from '../../lib/protocol/receipt';
import { z } from '../../lib/protocol/zod';
import { describeWrite } from '../../lib/wording/describe-request';
import { describeStep } from '../../lib/wording/describe-step';
import { addTool, READS, reply, type ToolContext } from './add-tool';
import { forAgent } from './for-agent';
import { RUN_ID } from './inputs';
import { PART_BYTES } from './seen-pages';

const MAX_RECEIPTS = 200;

const RECEIPTS = {
  description:
    'Returns the record of each step of a run or an act: who decided, what was done, what was observed.',
  input: { run_id: RUN_ID, from_step: z.int().min(0).default(0) },
  annotations: READS,
};

export function addReceiptsTool(context: ToolContext): void {
  addTool(context, 'receipts', RECEIPTS, async ({ run_id, from_step }) => {
    const [receipts, lines]: [Receipt[], string[]] = [[], []];
    let size = 0;
    for await (const receipt of context.jevw.receipts(run_id)) {
      if (receipts.length === MAX_RECEIPTS || size > PART_BYTES) {
        const more = `For more, pass from_step ${receipt.step}.`;
        return reply({ receipts, next_step: receipt.step }, [...lines, more].join('\n'));
      }
      if (receipt.step >= from_step) {
        const line = describe(receipt);
        receipts.push(forAgent(receipt, 'detail'));
        lines.push(line);
        size += Buffer.byteLength(line);
      }
    }
    return reply({ receipts }, lines.join('\n') || 'No steps are recorded.');
  });
}

function describe(receipt: Receipt): string {
  const { step, source, result, effects, writes = [] } = receipt;
  const facts = [source, result, ...effects, ...writes.map(describeWrite)];
  return `${step}. ${describeStep(receipt, 'mcp')} (${facts.join(', ')})`;
}
