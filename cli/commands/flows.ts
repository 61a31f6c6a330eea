import { countSteps, describeEntries } from '../../lib/flows/entries';
import { inputsOf } from '../../lib/flows/inputs';
import { forExport } from '../../lib/flows/read-file';
import type { Flow, FlowStep, FlowSummary, FlowTarget } from '../../lib/protocol/flow';
import type { FlowEdit } from '../../lib/protocol/flow-edit';
import { jsonLine, printResult } from '../output/streams';
import type { BrowserFlags } from '../program/options';
import { readFlow } from '../read-flow';
import { withBrowser } from '../with-browser';

type Flags = BrowserFlags & { json?: boolean };

export async function list(flags: Flags): Promise<void> {
  const result = await withBrowser(flags, (browser) => browser.call('flows', {}));
  printResult(result, flags, ({ flows }) =>
    flows.length > 0
      ? flows.map(formatHeading).join('\n')
      : 'No flows yet. Make one with `jevw record`. A run that ends done is remembered as one too.',
  );
}

export async function show(id: string, flags: Flags): Promise<void> {
  printResult(await fetchFlow(id, flags), flags, formatFlow);
}

/** Each number means the step that `show` gave it, whatever is deleted or added before it. */
export async function edit(id: string, given: FlowEdit[], flags: Flags & { after?: number }) {
  const { after } = flags;
  const additions = given.flatMap((each) => (each.kind === 'add' ? each : []));
  const deleted = new Set(given.flatMap((each) => (each.kind === 'delete' ? each.step : [])));
  const isPushedOn = (step: number) => after !== undefined && step > after;
  const edits: FlowEdit[] = [
    ...given.filter(({ kind }) => kind !== 'add' && kind !== 'delete'),
    ...additions.map((each, at) => ({ ...each, after: after === undefined ? after : after + at })),
    ...[...deleted]
      .sort((a, b) => b - a)
      .map((step) => ({
        kind: 'delete' as const,
        step: step + (isPushedOn(step) ? additions.length : 0),
      })),
  ];
  const flow = await withBrowser(flags, (browser) => browser.call('edit_flow', { id, edits }));
  printResult(flow, flags, formatFlow);
}

function formatFlow(flow: Flow): string {
  const steps = flow.recorded || flow.plan ? describeEntries(flow) : flow.steps.map(formatFlowStep);
  const { vars, secrets } = flow.name ? inputsOf(flow) : { vars: [], secrets: [] };
  return [
    formatHeading({ ...flow, steps: countSteps(flow) }),
    ...steps.map((words, at) => `  ${at + 1}. ${words}`),
    ...(flow.whole || flow.plan ? [] : ['  The rest is decided afresh.']),
    ...vars.map((name) => `  --var ${name}  such as ${JSON.stringify(flow.vars[name])}`),
    ...secrets.map((name) => `  --secret ${name}`),
  ].join('\n');
}

export async function remove(id: string, flags: Flags): Promise<void> {
  await withBrowser(flags, (browser) => browser.call('remove_flow', { id }));
  printResult({ removed: id }, flags, () => `Removed ${id}.`);
}

export async function exportFlow(id: string, flags: Flags): Promise<void> {
  const flow = forExport(await fetchFlow(id, flags));
  process.stdout.write(jsonLine(flow, flags.json ? undefined : 2));
}

export async function importFlow(path: string, flags: Flags): Promise<void> {
  const flow = readFlow(path);
  const result = await withBrowser(flags, (browser) => browser.call('import_flow', { flow }));
  printResult(
    result,
    flags,
    ({ id }) => `Imported ${id}${flow.name ? ` as ${JSON.stringify(flow.name)}` : ''}.`,
  );
}

function fetchFlow(id: string, flags: Flags): Promise<Flow> {
  return withBrowser(flags, (browser) => browser.call('flow', { id }));
}

function formatHeading({ id, name, goal, url, steps, in_doubt }: FlowSummary): string {
  const count = `${steps} ${steps === 1 ? 'step' : 'steps'}${in_doubt ? ', in doubt' : ''}`;
  return `${id}  ${JSON.stringify(name ?? goal)}  ${url}  (${count})`;
}

function formatFlowStep({ op, target, onto, value, on, dialog, effects }: FlowStep): string {
  return [
    on === undefined ? op : `TURN ${on ? 'ON' : 'OFF'}`,
    target && formatTarget(target),
    onto && `onto ${formatTarget(onto)}`,
    dialog && JSON.stringify(dialog),
    value !== undefined && `= ${JSON.stringify(value)}`,
    effects.length > 0 && `(${effects.join(', ')})`,
  ]
    .filter(Boolean)
    .join(' ');
}

function formatTarget({ role, name, near, context }: FlowTarget): string {
  const beside = near?.join(' ') ?? context;
  return `${role} ${JSON.stringify(name)}${beside ? ` by ${JSON.stringify(beside)}` : ''}`;
}
