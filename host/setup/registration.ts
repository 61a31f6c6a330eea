import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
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

function readKey(key: string): string | undefined {
  const { stdout } = spawnSync('reg', ['query', key, '/ve'], { encoding: 'utf8' });
  return /REG_SZ\s+(.+)/.exec(stdout ?? '')?.[1]?.trim();
}
