import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { readTable } from '../../../lib/sheet/read-table';
import { Batch } from '../batch/batch';
import { adoptOldOutput, startAfresh } from '../batch/batch-files';
import { NO_QUESTIONS, withTyped } from '../batch/read-queries';
import { SheetFile } from '../batch/sheet-file';
import { folder } from './scratch';

let here: string;
let sends: string[];
const at = (name) => join(here, name);
const rowsOf = (name) => JSON.parse(readFileSync(at(name), 'utf8'));
const asked = (...queries) => queries.map((query) => ({ query, mode: 'search' }));
const turnFor = (question) => ({ question, after: -1, url: null, files: [], filled_at: '2026' });

beforeEach(() => {
  here = mkdtempSync(join(folder, 'batch-'));
  sends = [];
});

/** `diesAt` is the question after whose send the process is lost. */
async function run(output, questions, { resume = false, diesAt = '' } = {}) {
  const files = { output: at(output), progress: at('.batch_progress') };
  const site = async (method, { question, turn = turnFor(question) }) => {
    if (method === 'submit' && sends.push(turn.question) && turn.question === diesAt) {
      throw new Error('killed');
    }
    const url = `http://site.test/search/${sends.lastIndexOf(turn.question)}`;
    const status = sends.includes(turn.question) ? 'sent' : 'unsent';
    return { turn, url, status, answer: `On ${turn.question}`, sources: [], gates: {} };
  };
  adoptOldOutput(files);
  if (!resume) {
    startAfresh(files, asked(...questions), () => {});
  }
  const searching = { site, retries: 0, signal: new AbortController().signal };
  const running = new Batch(asked(...questions), files, () => {}).run(searching, 0, async () => {});
  await (diesAt ? expect(running).rejects.toThrow('killed') : running);
}

/** As jevw 0.1.0 left a batch: "One?" is answered, and "Two?" in flight. */
function leaveOldBatch(output) {
  const result = {
    query: 'One?',
    mode: 'search',
    answer: 'Old.',
    url: 'http://site.test/search/old',
  };
  const lines = [
    { v: 1, query: 'One?', mode: 'search', result },
    { v: 1, query: 'Two?', mode: 'search', turn: turnFor('Two?') },
  ];
  writeFileSync(at('.batch_progress'), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  writeFileSync(at(output), JSON.stringify([result]));
  sends.push('One?', 'Two?');
}

test.each(['b.json', 'a.json'])('A resumes after B has run into %s', async (outputOfB) => {
  await run('a.json', ['One?', 'Two?', 'Three?'], { diesAt: 'Two?' });
  await run(outputOfB, ['Other?']);
  await run('a.json', ['One?', 'Two?', 'Three?'], { resume: true });
  expect(sends).toEqual(['One?', 'Two?', 'Other?', 'Three?']);
  expect(rowsOf('a.json').slice(-3)).toMatchObject(asked('One?', 'Two?', 'Three?'));
});

test("another output's answers are not lent, and a fresh start asks anew", async () => {
  await run('week1.json', ['News?']);
  await run('week2.json', ['News?'], { resume: true });
  expect(rowsOf('week2.json')[0].url).not.toBe(rowsOf('week1.json')[0].url);
  await run('week1.json', ['News?']);
  expect(sends).toHaveLength(3);
});

test('a batch stays itself when its output is renamed, or wanted in another format', async () => {
  await run('a.json', ['One?', 'Two?'], { diesAt: 'Two?' });
  renameSync(at('a.json'), at('b.json'));
  await run('b.json', ['One?', 'Two?'], { resume: true });
  expect(sends).toEqual(['One?', 'Two?']);
  await run('b.xlsx', ['One?', 'Two?'], { resume: true });
  expect(sends).toEqual(['One?', 'Two?']);
  expect(rowsOf('b.xlsx.json')).toEqual(rowsOf('b.json'));
});

test.each([
  ['a.json', 'b.json', 'a.json'],
  ['a.json', 'a.json', 'a.json'],
  ['a.csv', 'b.csv', 'a.csv.json'],
])('an old batch in %s resumes after a new one in %s', async (output, other, results) => {
  leaveOldBatch(output);
  await run(other, ['Other?']);
  await run(output, ['One?', 'Two?'], { resume: true });
  expect(sends).toEqual(['One?', 'Two?', 'Other?']);
  expect(rowsOf(results).slice(-2)).toMatchObject([{ answer: 'Old.' }, { answer: 'On Two?' }]);
});

test('an old batch lends no answer to a new output', async () => {
  leaveOldBatch('week1.json');
  await run('week2.json', ['One?'], { resume: true });
  expect(rowsOf('week2.json')).toMatchObject([{ answer: 'On One?' }]);
});

test.each(['csv', 'xlsx'])(
  "a sheet in %s has the user's columns, then the results",
  async (format) => {
    const path = at(`out.${format}`);
    const own = { ...NO_QUESTIONS, columns: ['Question', 'Date'] };
    const questions = withTyped(own, asked('One?', 'Long?', 'Failed?', 'Left?', 'One?'));
    const results = {
      'One?': {
        answer: '=SUM(A1) works.[1](https://a.test/x)',
        sources: [{ text: 'Gone', href: 'https://a.test/x' }],
        url: 'https://p.test/search/1',
        searched_at: '2026-12-01T09:30:12.000',
        quality: {
          verdict: 'poor',
          source_check: { broken_urls: [{ href: 'https://a.test/x', status: 404 }] },
        },
      },
      'Long?': { answer: '😀'.repeat(20_000) },
      'Failed?': { answer: null, error: 'Too slow.', error_code: 'complete.timeout' },
    };
    const warnings = [];
    const save = () =>
      new SheetFile(path, format, (message) => warnings.push(message)).save(
        questions,
        ({ query }) => results[query],
      );
    writeFileSync(`${path}.json`, '[]');
    await save();
    await save();
    const { columns, rows } = await readTable(readFileSync(path), {
      name: path,
      wanted: ['question'],
    });
    expect(columns.join()).toBe(
      'Question,Date,mode,answer,sources,thread,perplexity_date,verdict,error',
    );
    expect(rows[0].cells.slice(3)).toEqual([
      '=SUM(A1) works.[1]',
      '[1] Gone https://a.test/x (dead link: 404)',
      'https://p.test/search/1',
      '2026-12-01 09:30',
      'poor',
      '',
    ]);
    expect(rows[1].cells[3]).toMatch(/😀\n\[Cut short.*\]$/u);
    expect(rows.map(({ cells }) => cells[7]).join()).toBe('poor,unchecked,failed,unanswered,poor');
    expect(rows[2].cells[8]).toBe('Too slow. (complete.timeout)');
    expect(warnings).toEqual([]);

    writeFileSync(path, 'my notes');
    utimesSync(`${path}.json`, 1, 1);
    await save();
    const copy = readdirSync(here).find((name) => name.includes('.edited-'));
    expect(readFileSync(at(copy), 'utf8')).toBe('my notes');
  },
);
