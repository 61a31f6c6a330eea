import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { privateFolder, refuseShared } from './home';
import { randomHex } from './random-hex';

/** The name of the browser that `jevw browser start` and `--launch` run. */
export const LAUNCHED = 'launched';

/** Set for that browser, whose host inherits it. Windows has one host registration for all homes. */
export const LAUNCHED_HOME_VARIABLE = 'JEVW_LAUNCHED_HOME';

const RECORD_NAME = /^(launched|user)-(\w+)\.address$/;

/** The file in which a running host keeps its address. */
export interface BrowserRecord {
  path: string;
  id: string;
  launched: boolean;
}

export function newBrowserRecord(home: string, kind: 'launched' | 'user'): string {
  return join(privateFolder(home, 'sockets'), `${kind}-${randomHex(3)}.address`);
}

/** These change whenever a browser comes or goes, or starts another host. */
export function listSocketFiles(home: string): string[] {
  const folder = join(home, 'sockets');
  refuseShared(home, folder);
  return existsSync(folder) ? readdirSync(folder) : [];
}

export function listBrowserRecords(home: string): BrowserRecord[] {
  const folder = join(home, 'sockets');
  return listSocketFiles(home).flatMap((file) => {
    const [, kind, id] = RECORD_NAME.exec(file) ?? [];
    return id ? [{ path: join(folder, file), id, launched: kind === 'launched' }] : [];
  });
}
