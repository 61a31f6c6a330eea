import type { Drift, ModelRow } from '../../protocol';
import { isRecord } from '../files/read-json';
import { oneLine } from '../text';
import type { State } from './state';

interface AnswerReport {
  answer: string;
  task: string;
  url: string;
  model: string | null;
  judge: { enabled: boolean; status: string; reason?: string };
  sources: unknown[];
  gates: object;
  truncation_risk?: boolean;
  drift?: DriftReport;
}

type DriftReport = Omit<Drift, 'healthy'> & { ok: boolean };

export function formatAnswer(report: AnswerReport): string {
  const { enabled, status, reason } = report.judge;
  return [
    report.answer,
    '',
    '--- console ---',
    `task: ${report.task}`,
    `url: ${report.url}`,
    `model: ${report.model ?? 'unknown'}`,
    ...(enabled ? [`judge: ${status}${reason ? ` (${reason})` : ''}`] : []),
    `sources: ${report.sources.length}`,
    `gates: ${gateNames(report.gates)}`,
    ...(report.truncation_risk ? ['warning: the answer was still being written'] : []),
    ...(report.drift ? ['', formatDrift(report.drift)] : []),
  ].join('\n');
}

/** A line a key, for the verbs whose result is a few facts. */
export function formatFields(result: object): string {
  return Object.entries(result)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${key === 'gates' ? gateNames(value) : describe(key, value)}`)
    .join('\n');
}

export function formatFailure({ gate, ok: _, ...rest }: { gate: string; ok: boolean }): string {
  return `FAILED at gate: ${gate}\n${formatFields(rest)}`;
}

export function formatThreads({ threads, ...rest }: Pick<State, 'threads'>): string {
  const lines = Object.entries(threads).map(
    ([task, { url, turns, label }]) =>
      `  ${task}: ${url} (${turns ?? 0} turns) ${oneLine(String(label ?? ''))}`,
  );
  return [formatFields(rest), `threads: ${lines.length}`, ...lines].join('\n');
}

export function formatModels({ current, models }: { current: string | null; models: ModelRow[] }) {
  const lines = models.map(({ name, badges, checked, submenu }) => {
    const remarks = [...badges, ...(submenu ? ['cannot be chosen'] : [])];
    return `${checked ? '*' : ' '} ${name}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`;
  });
  return [`current: ${current ?? 'unknown'}`, ...lines].join('\n');
}

export function formatDrift({ ok, locale, probes, anomalies }: DriftReport): string {
  return [
    `drift: ${ok ? 'ok' : 'FAILED'} (locale ${locale})`,
    ...probes.map(
      ({ status, name, selector }) => `  ${status.padEnd(8)} ${name}  ${selector ?? ''}`,
    ),
    ...anomalies.map((anomaly) => `anomaly: ${anomaly}`),
  ].join('\n');
}

function gateNames(gates: object): string {
  return Object.keys(gates).join(', ') || 'none';
}

function describe(key: string, value: unknown): string {
  if (key === 'pending' && isRecord(value)) {
    return `${value.status} in task ${value.task}: ${oneLine(String(value.query ?? ''))}`;
  }
  if (Array.isArray(value)) {
    return value.join(', ') || 'none';
  }
  return isRecord(value) ? JSON.stringify(value) : String(value ?? 'none');
}
