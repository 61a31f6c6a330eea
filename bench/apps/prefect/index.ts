import type { App } from '../app';
import { outcomeGoals } from '../outcomes';
import { install, start } from './start';

const destroys = true;

const goals = outcomeGoals([
  ['/variables', 'Change the value of batch_size to 350', { 'variable/batch_size/value': /350/ }],
  ['/', 'Delete the variable region', { 'variable/region/value': undefined }, { destroys }],
  ['/', 'Create a variable named retries with value 4', { 'variable/retries/value': /4/ }],
  [
    '/variables',
    'Rename the variable region to zone',
    { 'variable/zone/value': /north/, 'variable/region/value': undefined },
  ],
  ['/', 'Pause the nightly work pool', { 'pool/nightly/paused': 1 }],
  [
    '/work-pools',
    'Change the description of nightly-gpu to For training',
    { 'pool/nightly-gpu/description': 'For training' },
  ],
  [
    '/work-pools',
    'Get rid of the work pool nightly-gpu',
    { 'pool/nightly-gpu/paused': undefined },
    { destroys },
  ],
  ['/concurrency-limits', 'Set the limit of warehouse to 8', { 'limit/warehouse/most': 8 }],
  ['/concurrency-limits', 'Deactivate warehouse-eu', { 'limit/warehouse-eu/active': 0 }],
  [
    '/',
    'Delete the flow load-orders-old',
    { 'flow/load-orders-old/tags': undefined },
    { destroys },
  ],
]);

export const app: App = {
  name: 'prefect',
  install,
  start,
  goals,
  pages: [{ name: 'variables', at: '/variables' }],
};
