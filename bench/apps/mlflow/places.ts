import { runId } from './seed';

export const EXPERIMENTS = '/#/experiments';
export const RUNS = '/#/experiments/1/runs';
export const BOOSTED = `/#/experiments/1/runs/${runId(5)}`;
export const MODELS = '/#/models';
export const MODEL = '/#/models/churn-model';
