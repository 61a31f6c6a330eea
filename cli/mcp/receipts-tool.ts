import { z } from '../../lib/protocol/zod';
import { addTool, READS, reply, type ToolContext } from './add-tool';
import { forAgent } from './for-agent';
import { RUN_ID } from './inputs';

const MAX_RECEIPTS = 200;

const RECEIPTS = {
  description:
    'Returns the record of each step of a run or an act: who decided, what was done, what was observed.',
  input: { run_id: RUN_ID, from_step: z.int().min(0).default(0) },
  annotations: READS,
};

export function addReceiptsTool(context: ToolContext): void {
  addTool(context, 'receipts', RECEIPTS, async ({ run_id, from_step }) => {
    const receipts = [];
    for await (const receipt of context.jevw.receipts(run_id)) {
      if (receipts.length === MAX_RECEIPTS) {
        return reply({ receipts, next_step: receipt.step });
      }
      if (receipt.step >= from_step) {
        receipts.push(forAgent(receipt, 'detail'));
      }
    }
    return reply({ receipts });
  });
}
