export type FlowNode = { id: string; type: string } & Record<string, unknown>;

/** The nodes of a flow are written with the defaults that the editor would add on saving. */
const DEFAULTS: Record<string, object> = {
  inject: {
    props: [{ p: 'payload' }, { p: 'topic', vt: 'str' }],
    repeat: '',
    crontab: '',
    once: false,
    onceDelay: 0.1,
    topic: '',
    payloadType: 'str',
  },
  function: { outputs: 1, timeout: 0, noerr: 0, initialize: '', finalize: '', libs: [] },
  debug: {
    active: true,
    tosidebar: true,
    complete: 'payload',
    targetType: 'msg',
    statusType: 'auto',
  },
  delay: {
    pauseType: 'delay',
    timeoutUnits: 'seconds',
    rate: '1',
    nbRateUnits: '1',
    rateUnits: 'second',
    randomFirst: '1',
    randomLast: '5',
    randomUnits: 'seconds',
    outputs: 1,
  },
};

/** Lays out nodes from left to right on one line of a tab, each wired to the next. */
function chain(z: string, y: number, ...nodes: FlowNode[]) {
  return nodes.map((node, index) => {
    const next = nodes[index + 1];
    const wires = next ? [[next.id]] : [];
    return { ...DEFAULTS[node.type], ...node, z, x: 130 + index * 190, y, wires };
  });
}

const tab = (id: string, label: string) => ({ id, type: 'tab', label, disabled: false, info: '' });
const inject = (id: string, name: string, payload: string) => ({
  id,
  type: 'inject',
  name,
  payload,
});
const code = (id: string, name: string, func: string) => ({ id, type: 'function', name, func });
const debug = (id: string, name: string) => ({ id, type: 'debug', name });

/** Leaves a trace in the global context, by which a press of an inject button is known. */
const count = (name: string) => `global.set('${name}', (global.get('${name}') ?? 0) + 1);`;

export const FLOWS: FlowNode[] = [
  tab('orders', 'Orders'),
  tab('archive', 'Orders archive'),
  tab('sensors', 'Sensors'),
  ...chain(
    'orders',
    80,
    inject('start', 'Start', 'new order'),
    code(
      'shout',
      'Shout',
      `${count('start')}\nmsg.payload = msg.payload.toUpperCase();\nreturn msg;`,
    ),
    debug('log', 'Log'),
  ),
  ...chain(
    'orders',
    180,
    inject('restart', 'Restart', 'retry order'),
    code('stamp', 'Stamp', `${count('restart')}\nreturn msg;`),
    debug('log-retries', 'Log retries'),
  ),
  ...chain('orders', 280, debug('spare', 'Spare output')),
  ...chain('archive', 80, inject('nightly', 'Nightly', 'archive'), debug('archived', 'Archived')),
  ...chain(
    'sensors',
    80,
    inject('kitchen', 'Kitchen', '21.5'),
    { id: 'settle', type: 'delay', name: 'Settle', timeout: '45' },
    debug('reading', 'Reading'),
  ),
  ...chain('sensors', 180, inject('cellar', 'Cellar', '12.5'), debug('cold', 'Cold reading')),
];
