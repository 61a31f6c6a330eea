import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Facts, Running } from '../app';
import { cached } from '../install';
import { FLOWS, type FlowNode } from './flows';

const settings = (port: number) => ({
  uiHost: '127.0.0.1',
  uiPort: port,
  flowFile: 'flows.json',
  credentialSecret: false,
  telemetry: { enabled: false, updateNotification: false },
  externalModules: { palette: { allowInstall: false }, modules: { allowInstall: false } },
  editorTheme: { tours: false, palette: { catalogues: [] } },
  // Whatever a run builds, it can start no program and reach no host.
  nodesExcludes: [
    '90-exec.js',
    '10-mqtt.js',
    '21-httprequest.js',
    '22-websocket.js',
    '31-tcpin.js',
    '32-udp.js',
  ],
});

/** The editor moves a node when its name changes its width. */
const LAYOUT = ['id', 'x', 'y'];

export async function start(folder: string): Promise<Running> {
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'settings.js'), `module.exports = ${JSON.stringify(settings(port))}`);
  writeFileSync(join(folder, 'flows.json'), JSON.stringify(FLOWS));
  const program = cached('node-red', 'node_modules/node-red/red.js');
  const command = [process.execPath, program, '--userDir', folder];
  const stop = await startServer(url(), command, { cwd: folder });

  async function api(method: string, path: string, body?: object) {
    const headers = { 'content-type': 'application/json', accept: 'application/json' };
    const response = await fetch(url(path), { method, headers, body: JSON.stringify(body) });
    if (!response.ok) {
      throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    }
    return response.status === 204 ? undefined : response.json();
  }
  const presses = async (): Promise<Record<string, { msg: string }>> =>
    (await api('GET', '/context/global')).memory ?? {};

  return {
    url,
    async signIn() {},
    async reset() {
      await api('POST', '/flows', FLOWS);
      for (const name of Object.keys(await presses())) {
        await api('DELETE', `/context/global/${name}`);
      }
      // Settings are merged, so each remembered one is overwritten.
      const remembered = Object.keys(await api('GET', '/settings/user'));
      await api('POST', '/settings/user', Object.fromEntries(remembered.map((key) => [key, null])));
    },
    async facts() {
      const facts = nodeFacts(await api('GET', '/flows'));
      for (const [name, { msg }] of Object.entries(await presses())) {
        facts[`pressed/${name}`] = Number(msg);
      }
      return facts;
    },
    stop,
  };
}

/** A seeded node is `ID/PROPERTY`. Others have random ids, so they are `new/TYPE/N/PROPERTY`. */
function nodeFacts(nodes: FlowNode[]) {
  const facts: Facts = {};
  const added: Record<string, number> = {};
  for (const node of nodes) {
    let key = node.id;
    if (!FLOWS.some(({ id }) => id === node.id)) {
      added[node.type] = (added[node.type] ?? 0) + 1;
      key = `new/${node.type}/${added[node.type]}`;
    }
    for (const [name, value] of Object.entries(node)) {
      const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
      if (!LAYOUT.includes(name) && !['', 'false', '0', '[]', '[[]]'].includes(text)) {
        facts[`${key}/${name}`] = text;
      }
    }
  }
  return facts;
}
