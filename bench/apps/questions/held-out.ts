import { questions as a } from '../held-out-a/questions';
import { questions as b } from '../held-out-b/questions';
import type { Asked } from './asked';

/** Written from the seeds and the pages alone. Nothing is ever tuned on these. */
export const HELD_OUT: Record<string, Asked[]> = { 'held-out-a': a, 'held-out-b': b };
