import type { Predicate } from '../lib/protocol/predicate';
import { github } from './github';
import { perplexity } from './perplexity';

export const PREDICATES: Predicate[] = [github, perplexity];
