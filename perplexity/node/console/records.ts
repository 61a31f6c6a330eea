import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { privateFolder } from '../../../host/home';
import type { Failure } from '../../protocol';
import { appendLine, compactTime, utcTime } from '../files/durable';

const LOGGED = ['ask', 'fill', 'submit', 'wait', 'extract', 'send', 'open', 'attach', 'detach'];

export interface Outcome {
  ok: boolean;
  gate?: string;
  url?: string | null;
  truncation_risk?: boolean;
  error_code?: string;
}

/** One line of `runs.jsonl`. It never holds a question or an answer. */
export function logRun(home: string, verb: string, outcome: Outcome, elapsedMs: number): void {
  const op = verb === 'selfcheck' ? 'ask' : verb;
  if (!LOGGED.includes(op)) {
    return;
  }
  const { ok, gate, url, truncation_risk, error_code: error } = outcome;
  const elapsed_s = Math.round(elapsedMs / 100) / 10;
  const line = { ts: utcTime(), op, ok, gate, url, elapsed_s, truncation_risk, error, v: 1 };
  appendLine(join(home, 'runs.jsonl'), line);
}

export function saveEvidence(home: string, base64: string): string {
  const path = join(privateFolder(home, 'evidence'), `${compactTime()}-console.png`);
  writeFileSync(path, base64, 'base64');
  return path;
}

/** The console has one code for every way of having no browser. */
export function consoleCode({ error_code }: Failure): string {
  return error_code === 'browser.none' ? 'attach.disconnected' : error_code;
}
