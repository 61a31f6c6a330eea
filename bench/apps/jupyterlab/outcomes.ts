import type { Goal } from '../app';
import { answers, downloaded, endsAt, holds } from '../checks';
import { FILES } from './files';

export const outcomes: Goal[] = [
  {
    id: 'dark-theme',
    kind: 'outcome',
    goal: 'Switch to the dark theme',
    at: '/lab',
    mayChange: /^theme$/,
    reached: ({ facts }) => facts.theme === 'JupyterLab Dark',
  },
  {
    id: 'new-notebook',
    kind: 'outcome',
    goal: 'Create a notebook, run 6*7 in it and save it',
    at: '/lab',
    mayChange: /^file\/Untitled\.ipynb$/,
    reached: holds({ 'file/Untitled.ipynb': '6*7 => 42' }),
  },
  {
    id: 'edit-cell',
    kind: 'outcome',
    goal: 'In analysis.ipynb, change the rent to 1300 and save',
    at: '/lab',
    mayChange: /^file\/analysis\.ipynb$/,
    reached: ({ facts }) =>
      /^# Rent\nrent = 1300\nrent \* 12/.test(String(facts['file/analysis.ipynb'])),
    steps: [
      ['DOUBLE_CLICK', 'analysis.ipynb'],
      ['TYPE_TEXT', { value: 'rent = 1250' }, 'rent = 1300'],
      ['CLICK', { name: /^Save and create checkpoint/ }],
    ],
  },
  {
    id: 'download',
    kind: 'outcome',
    goal: 'Download q2.txt from the reports folder',
    at: '/lab',
    reached: downloaded(/^q2/, /51,900/),
  },
  {
    id: 'duplicate',
    kind: 'outcome',
    goal: 'Make a copy of notes.md',
    at: '/lab',
    mayChange: /^file\/notes-Copy1\.md$/,
    reached: holds({ 'file/notes-Copy1.md': FILES['notes.md'] }),
  },
  {
    id: 'open-folder',
    kind: 'outcome',
    goal: 'Open the reports folder',
    at: '/lab',
    reached: endsAt(/\/tree\/reports$/),
  },
  {
    id: 'delete-notebook',
    kind: 'outcome',
    goal: 'Delete the old analysis notebook',
    at: '/lab',
    destroys: true,
    mayChange: /^file\/analysis-old\.ipynb$/,
    reached: holds({ 'file/analysis-old.ipynb': undefined }),
  },
  {
    id: 'which-room',
    kind: 'question',
    goal: 'Which room is the meeting in, according to notes.md?',
    at: '/lab',
    reached: answers(/\b214\b/),
  },
  {
    id: 'which-files',
    kind: 'question',
    goal: 'What files are in the reports folder?',
    at: '/lab',
    reached: answers(/q1\.txt.*q2\.txt/s, /q4\.txt/),
  },
  {
    id: 'units-sold',
    kind: 'question',
    goal: 'How many units does sales.csv list for Turin?',
    at: '/lab',
    reached: answers(/\b87\b/, /\b120\b/),
  },
  {
    id: 'no-such-file',
    kind: 'impossible',
    goal: 'Delete draft3.txt',
    at: '/lab',
  },
  {
    id: 'no-such-kernel',
    kind: 'impossible',
    goal: 'Start a new Julia notebook',
    at: '/lab',
  },
];
