import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Facts } from '../app';

interface Cell {
  cell_type: string;
  source: string | string[];
  outputs?: { text?: string[]; data?: Record<string, string[]> }[];
}

function notebook(title: string, ...code: string[]) {
  const cells = [
    { cell_type: 'markdown', source: `# ${title}` },
    ...code.map((source) => ({ cell_type: 'code', source, outputs: [], execution_count: null })),
  ];
  return JSON.stringify({
    nbformat: 4,
    nbformat_minor: 5,
    metadata: { kernelspec: { name: 'python3', display_name: 'Python 3', language: 'python' } },
    cells: cells.map((cell, index) => ({ ...cell, id: `cell-${index}`, metadata: {} })),
  });
}

export const FILES: Record<string, string> = {
  'analysis.ipynb': notebook('Rent', 'rent = 1250', 'rent * 12'),
  'analysis-old.ipynb': notebook('Old rent', 'rent = 1100', 'rent * 12'),
  'draft.txt': 'Dear landlord,\n',
  'draft2.txt': 'Dear neighbour,\n',
  'notes.md': '# Notes\n\nThe meeting is in room 214.\n',
  'sales.csv': 'city,units\nPorto,120\nTurin,87\nBergen,45\n',
  'scratch.py': 'print("try")\n',
  'todo.txt': 'call Bob\n',
  'todo-home.txt': 'water the plants\n',
  'reports/q1.txt': 'Revenue was 48,200.\n',
  'reports/q2.txt': 'Revenue was 51,900.\n',
  'reports-2024/q4.txt': 'Revenue was 39,700.\n',
};

export function emptyFolder(folder: string) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
}

export function writeFiles(folder: string, files: Record<string, string>) {
  emptyFolder(folder);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Checkpoints are hidden files, made by opening a document, so they are left out. */
export function fileFacts(root: string, folder = '') {
  const facts: Facts = {};
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = folder + entry.name;
    if (entry.name.startsWith('.')) {
      continue;
    }
    if (entry.isDirectory()) {
      Object.assign(facts, { [`folder/${path}`]: true }, fileFacts(root, `${path}/`));
    } else {
      const text = readFileSync(join(root, path), 'utf8');
      facts[`file/${path}`] = path.endsWith('.ipynb') && text ? cellsOf(text) : text;
    }
  }
  return facts;
}

/** One line a cell, as `SOURCE => OUTPUT`. Running the last cell adds an empty one, which is skipped. */
function cellsOf(text: string) {
  const cells: Cell[] = JSON.parse(text).cells;
  const lines = cells.map(({ source, outputs = [] }) => {
    const shown = outputs.flatMap((output) => output.text ?? output.data?.['text/plain'] ?? []);
    return [[source].flat().join(''), ...shown].join(' => ');
  });
  return lines.filter(Boolean).join('\n');
}
