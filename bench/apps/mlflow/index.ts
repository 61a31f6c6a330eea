import type { App, MainPage } from '../app';
import { dictated } from './dictated';
import { outcomes } from './outcomes';
import { BOOSTED, EXPERIMENTS, MODEL, MODELS, RUNS } from './places';
import { install, start } from './start';

const showing = (name: string, at: string, text: string): MainPage => ({
  name,
  at,
  prepare: (page) => page.getByText(text).first().waitFor(),
});

export const app: App = {
  name: 'mlflow',
  install,
  start,
  goals: [...dictated, ...outcomes],
  pages: [
    showing('experiments', EXPERIMENTS, 'pricing'),
    showing('runs', RUNS, 'forest-large'),
    showing('run', BOOSTED, 'max_depth'),
    showing('models', MODELS, 'price-model'),
    showing('model', MODEL, 'Version 3'),
  ],
};
