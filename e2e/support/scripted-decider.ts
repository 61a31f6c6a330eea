import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines } from './cli';

/** A step names its target as a row's name or a number. The last step is repeated for ever. */
type Step = [op: string, target?: string | number, value?: string];

const PROGRAM = `
const fs = require('node:fs');
const [log, script] = process.argv.slice(2);
const steps = JSON.parse(fs.readFileSync(script, 'utf8'));
const payload = JSON.parse(fs.readFileSync(0, 'utf8'));
fs.appendFileSync(log, JSON.stringify(payload) + '\\n');
const turn = fs.readFileSync(log, 'utf8').trim().split('\\n').length - 1;
const [op, name, value] = steps[turn] ?? steps.at(-1);
const target = typeof name === 'string' ? payload.rows.find((row) => row.name === name)?.idx : name;
console.log(JSON.stringify({ op, target, value }));
`;

/** An `--escalate-cmd` that decides every step from a script, however wrong, and logs what it is sent. */
export function scriptedDecider(folder: string, steps: Step[]) {
  const files = ['cjs', 'jsonl', 'json'].map((type) => join(folder, `decider.${type}`));
  const [program, log, script] = files;
  writeFileSync(program, PROGRAM);
  writeFileSync(script, JSON.stringify(steps));
  const command = [process.execPath, ...files].map((path) => `"${path}"`).join(' ');
  return {
    command,
    flags: ['--decider', 'caller', '--escalate-cmd', command],
    payloads: () => (existsSync(log) ? jsonLines(readFileSync(log, 'utf8')) : []),
  };
}
