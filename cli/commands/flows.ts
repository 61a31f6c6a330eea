import type { Flow, FlowStep, FlowSummary, FlowTarget } from '../../lib/protocol/flow';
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
      : 'No flows yet. A run that ends done is remembered as one.',
  );
}

export async function show(id: string, flags: Flags): Promise<void> {
  printResult(await fetchFlow(id, flags), flags, (flow) =>
    [
      formatHeading({ ...flow, steps: flow.steps.length }),
      ...flow.steps.map((step, at) => `  ${at + 1}. ${formatFlowStep(step)}`),
      ...(flow.whole ? [] : ['  The rest is decided afresh.']),
    ].join('\n'),
  );
}

export async function remove(id: string, flags: Flags): Promise<void> {
  await withBrowser(flags, (browser) => browser.call('remove_flow', { id }));
  printResult({ removed: id }, flags, () => `Removed ${id}.`);
}

export async function exportFlow(id: string, flags: Flags): Promise<void> {
  const flow = { ...(await fetchFlow(id, flags)), last_run: undefined, taught_here: undefined };
  process.stdout.write(jsonLine(flow, flags.json ? undefined : 2));
}

export async function importFlow(path: string, flags: Flags): Promise<void> {
  const flow = readFlow(path);
  const result = await withBrowser(flags, (browser) => browser.call('import_flow', { flow }));
  printResult(result, flags, ({ id }) => `Imported ${id}.`);
}

function fetchFlow(id: string, flags: Flags): Promise<Flow> {
  return withBrowser(flags, (browser) => browser.call('flow', { id }));
}

function formatHeading({ id, goal, url, steps, in_doubt }: FlowSummary): string {
  const count = `${steps} ${steps === 1 ? 'step' : 'steps'}${in_doubt ? ', in doubt' : ''}`;
  return `${id}  ${JSON.stringify(goal)}  ${url}  (${count})`;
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
