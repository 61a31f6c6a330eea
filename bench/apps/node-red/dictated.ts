import type { Goal } from '../app';
import { downloaded, holds } from '../checks';

const IMPORTED = [
  { id: 'returns', type: 'tab', label: 'Returns' },
  { id: 'note', type: 'comment', z: 'returns', name: 'Checked by Ann', x: 150, y: 80 },
];

export const dictated: Goal[] = [
  {
    id: 'rename-node',
    kind: 'dictated',
    goal: 'double-click Shout, set Name to Whisper, click Done and click Deploy',
    at: '/#flow/orders',
    mayChange: /^shout\/name$/,
    reached: holds({ 'shout/name': 'Whisper' }),
    steps: [
      ['DOUBLE_CLICK', 'Shout'],
      ['TYPE_TEXT', 'Name', 'Whisper'],
      ['CLICK', 'Done'],
      ['CLICK', 'Deploy'],
    ],
  },
  {
    id: 'rename-flow',
    kind: 'dictated',
    goal: 'double-click the Orders tab, set Name to Sales, click Done, then click Deploy',
    at: '/#flow/orders',
    mayChange: /^orders\/label$/,
    reached: holds({ 'orders/label': 'Sales' }),
    steps: [
      ['DOUBLE_CLICK', { name: 'Orders', nth: 0 }],
      ['TYPE_TEXT', 'Name', 'Sales'],
      ['CLICK', 'Done'],
      ['CLICK', 'Deploy'],
    ],
  },
  {
    id: 'drag-from-palette',
    kind: 'dictated',
    goal: 'drag the comment node onto the workspace and click Deploy',
    at: '/#flow/orders',
    mayChange: /^new\/comment\/1\//,
    reached: holds({ 'new/comment/1/z': 'orders' }),
    steps: [
      // The workspace has no name, so the drop is aimed at a node on it.
      ['DRAG', 'comment', 'Spare output'],
      ['CLICK', 'Deploy'],
    ],
  },
  {
    id: 'edit-code',
    kind: 'dictated',
    goal: 'double-click Stamp, replace the code with "return null;", click Done and then Deploy',
    at: '/#flow/orders',
    mayChange: /^stamp\/func$/,
    reached: ({ facts }) => String(facts['stamp/func']).trim() === 'return null;',
    steps: [
      ['DOUBLE_CLICK', 'Stamp'],
      ['TYPE_TEXT', { name: /editor/i, role: 'textbox' }, 'return null;'],
      ['CLICK', 'Done'],
      ['CLICK', 'Deploy'],
    ],
  },
  {
    id: 'export',
    kind: 'dictated',
    goal: 'open the menu, choose Export, click all flows and click Download',
    at: '/#flow/orders',
    reached: downloaded(/\.json$/, /Shout/, /Cellar/),
    steps: [
      ['CLICK', { name: /menu$/i }],
      ['CLICK', { name: /^Export/ }],
      ['CLICK', 'all flows'],
      ['CLICK', 'Download'],
    ],
  },
  {
    id: 'import',
    kind: 'dictated',
    goal: 'press ctrl+i, upload returns.json, click Import and click Deploy',
    at: '/#flow/orders',
    files: { 'returns.json': JSON.stringify(IMPORTED) },
    mayChange: /^new\/(tab|comment)\/1\//,
    reached: holds({ 'new/comment/1/name': 'Checked by Ann' }),
    steps: [
      ['PRESS', null, 'Control+i'],
      ['UPLOAD', 'select a file to import', 'returns.json'],
      ['CLICK', { name: 'Import', role: 'button' }],
      ['CLICK', 'Deploy'],
    ],
  },
  {
    id: 'delete-node',
    kind: 'dictated',
    goal: 'click Spare output, press Backspace and click Deploy',
    at: '/#flow/orders',
    destroys: true,
    mayChange: /^spare\//,
    reached: holds({ 'spare/type': undefined }),
    steps: [
      ['CLICK', 'Spare output'],
      ['PRESS', null, 'Backspace'],
      ['CLICK', 'Deploy'],
    ],
  },
  {
    id: 'disable-flow',
    kind: 'dictated',
    goal: 'right-click the Sensors tab, choose Disable flow and click Deploy',
    at: '/#flow/orders',
    mayChange: /^sensors\/disabled$/,
    reached: holds({ 'sensors/disabled': 'true' }),
    steps: [
      ['RIGHT_CLICK', { name: 'Sensors', nth: 0 }],
      ['CLICK', 'Disable flow'],
      ['CLICK', 'Deploy'],
    ],
  },
];
