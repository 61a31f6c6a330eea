import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { privateFolder } from '../home';

/** Where a browser looks for the host: a manifest file, or on Windows a registry key naming one. */
export interface Registration {
  kind: 'file' | 'key';
  path: string;
}

export function register({ kind, path }: Registration, manifest: string): void {
  if (kind === 'key') {
    execFileSync('reg', ['add', path, '/ve', '/t', 'REG_SZ', '/d', manifest, '/f']);
    return;
  }
  privateFolder(dirname(path));
  copyFileSync(manifest, path);
}

export function unregister({ kind, path }: Registration): void {
  if (kind === 'key') {
    execFileSync('reg', ['delete', path, '/f']);
    return;
  }
  rmSync(path, { force: true });
}

/** The program that the browser would start, if the host is registered with it. */
export function registeredLauncher({ kind, path }: Registration): string | undefined {
  const manifest = kind === 'key' ? readKey(path) : path;
  if (manifest === undefined || !existsSync(manifest)) {
    return undefined;
  }
  try {
    return String(JSON.parse(readFileSync(manifest, 'utf8')).path);
  } catch {
    return undefined;
  }
}

/** `reg query` prints in the console's code page, which garbles a name such as José. An export is UTF-16. */
function readKey(key: string): string | undefined {
  const folder = mkdtempSync(join(tmpdir(), 'jevw-'));
  const file = join(folder, 'key.reg');
  try {
    spawnSync('reg', ['export', key, file, '/y'], { windowsHide: true });
    const exported = existsSync(file) ? readFileSync(file, 'utf16le') : '';
    return /^@="(.*)"$/m.exec(exported)?.[1]?.replace(/\\(.)/g, '$1');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
