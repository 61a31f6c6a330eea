import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ID, NATIVE_HOST_NAME } from '../../lib/protocol/identity';
import { privateFolder } from '../home';

const MANIFEST_NAME = `${NATIVE_HOST_NAME}.json`;

interface Launcher {
  node: string;
  script: string;
  home: string;
}

/**
 * A browser opened from the desktop has neither the shell's PATH nor its JEVW_HOME. NODE_OPTIONS can
 * load code that prints, and Chrome reads a stray line on stdout as the length of a message.
 */
export function launcherText({ node, script, home }: Launcher, platform: NodeJS.Platform): string {
  if (platform === 'win32') {
    const literal = (text: string) => text.replaceAll('%', '%%');
    const run = `"${literal(node)}" "${literal(script)}"`;
    const lines = [
      '@echo off',
      // Without its own input, chcp swallows what the browser has written.
      'chcp 65001 >nul <nul',
      `set "JEVW_HOME=${literal(home)}"`,
      'set NODE_OPTIONS=',
      run,
    ];
    return `${lines.join('\r\n')}\r\n`;
  }
  const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
  return `#!/bin/sh\nunset NODE_OPTIONS\nexport JEVW_HOME=${quote(home)}\nexec ${quote(node)} ${quote(script)}\n`;
}

export function launcherPath(folder: string): string {
  return join(folder, process.platform === 'win32' ? 'jevw-host.bat' : 'jevw-host');
}

/** Writes the host's launcher into `folder`, and beside it the manifest, whose path is returned. */
export function writeHostFiles(folder: string, script: string, home: string): string {
  const launcher = launcherPath(privateFolder(folder));
  writeFileSync(launcher, launcherText({ node: process.execPath, script, home }, process.platform));
  chmodSync(launcher, 0o700);
  const manifest = {
    name: NATIVE_HOST_NAME,
    description: 'Connects the jevw command to its extension',
    type: 'stdio',
    path: launcher,
    allowed_origins: [`chrome-extension://${EXTENSION_ID}/`],
  };
  const path = join(folder, MANIFEST_NAME);
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
  return path;
}
