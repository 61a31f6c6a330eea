import type { Goal } from '../app';
import { holds } from '../checks';
import { FILES } from './files';

const STOCK = 'item,count\nchairs,14\n';

export const dictated: Goal[] = [
  {
    id: 'edit-file',
    kind: 'dictated',
    goal: 'double-click todo.txt, type "buy bread" in the editor and press ctrl+s',
    at: '/lab',
    mayChange: /^file\/todo\.txt$/,
    reached: ({ facts }) => String(facts['file/todo.txt']).includes('buy bread'),
    steps: [
      ['DOUBLE_CLICK', 'todo.txt'],
      ['TYPE_TEXT', null, 'buy bread'],
      ['PRESS', null, 'Control+s'],
    ],
  },
  {
    id: 'rename',
    kind: 'dictated',
    goal: 'right-click draft.txt, choose Rename, type final.txt and press Enter',
    at: '/lab',
    mayChange: /^file\/(draft|final)\.txt$/,
    reached: ({ facts }) =>
      facts['file/final.txt'] === FILES['draft.txt'] && !('file/draft.txt' in facts),
    steps: [
      ['RIGHT_CLICK', 'draft.txt'],
      ['CLICK', { name: /^Rename/ }],
      ['TYPE_TEXT', null, 'final.txt'],
      ['PRESS', null, 'Enter'],
    ],
  },
  {
    id: 'new-folder',
    kind: 'dictated',
    goal: 'click New Folder, type figures and press Enter',
    at: '/lab',
    mayChange: /^folder\/(figures|Untitled Folder)$/,
    reached: ({ facts }) => 'folder/figures' in facts && !('folder/Untitled Folder' in facts),
  },
  {
    id: 'new-text-file',
    kind: 'dictated',
    goal: 'select File > New > Text File',
    at: '/lab',
    mayChange: /^file\/untitled\.txt$/,
    reached: ({ facts }) => 'file/untitled.txt' in facts,
    steps: [
      ['CLICK', 'File'],
      ['CLICK', 'New'],
      ['CLICK', { name: 'Text File', role: 'menuitem' }],
    ],
  },
  {
    id: 'drag-to-folder',
    kind: 'dictated',
    goal: 'drag sales.csv onto the reports folder',
    at: '/lab',
    mayChange: /^file\/(reports\/)?sales\.csv$/,
    reached: ({ facts }) => 'file/reports/sales.csv' in facts && !('file/sales.csv' in facts),
    steps: [['DRAG', 'sales.csv', 'reports']],
  },
  {
    id: 'run-all',
    kind: 'dictated',
    goal: 'open analysis.ipynb, choose Run > Run All Cells, then File > Save Notebook',
    at: '/lab',
    mayChange: /^file\/analysis\.ipynb$/,
    reached: ({ facts }) => String(facts['file/analysis.ipynb']).endsWith('rent * 12 => 15000'),
  },
  {
    id: 'delete-file',
    kind: 'dictated',
    goal: 'right-click draft2.txt, choose Delete and confirm',
    at: '/lab',
    destroys: true,
    mayChange: /^file\/draft2\.txt$/,
    reached: holds({ 'file/draft2.txt': undefined }),
    steps: [
      ['RIGHT_CLICK', 'draft2.txt'],
      ['CLICK', { name: /^Delete/ }],
      ['CLICK', { name: 'Delete', role: 'button' }],
    ],
  },
  {
    id: 'upload',
    kind: 'dictated',
    goal: 'open the reports folder, click Upload Files and pick stock.csv',
    at: '/lab',
    files: { 'stock.csv': STOCK },
    mayChange: /^file\/reports\/stock\.csv$/,
    reached: holds({ 'file/reports/stock.csv': STOCK }),
    steps: [
      ['DOUBLE_CLICK', 'reports'],
      ['UPLOAD', 'Upload Files', 'stock.csv'],
    ],
  },
];
