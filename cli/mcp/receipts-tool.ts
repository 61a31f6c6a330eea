import { z } from '../../lib/protocol/zod';
import { forAgent } from './for-agent';
import { RUN_ID } from './inputs';
import { addTool, type Kit, READS, reply } from './tool-kit';

const MAX_RECEIPTS = 200;

const RECEIPTS = {
  description:
    'Returns the record of each step of a run or an act: who decided, what was done, what was observed.',
  input: { run_id: RUN_ID, from_step: z.int().min(0).default(0) },
  annotations: READS,
};

export function addReceiptsTool(kit: Kit): void {
  addTool(kit, 'receipts', RECEIPTS, async ({ run_id, from_step }) => {
    const receipts = [];
    for await (const receipt of kit.jevw.receipts(run_id)) {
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
