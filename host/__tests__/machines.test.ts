import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { browserCommand, requireBrowser } from '../launch/browser-command';
import { prepareProfile } from '../launch/prepare-profile';
import { signIn } from '../launch/sign-in';
import { install } from '../setup/install';
import { registeredLauncher } from '../setup/registration';

const UBUNTU_WRAPPER = `if ! [ -x /snap/bin/chromium ]; then
  echo "Command '$0' requires the chromium snap to be installed." >&2
  exit 1
fi
exec /snap/bin/chromium "$@"`;

let folder: string;
const at = (path) => join(folder, path);

function program(path, script = '') {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), `#!/bin/sh\n${script}\n`, { mode: 0o700 });
  return at(path);
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'jevw-machine-'));
  vi.stubEnv('PATH', at('bin'));
  vi.stubEnv('CHROME_PATH', '');
  vi.stubEnv('XDG_CONFIG_HOME', at('config'));
  vi.stubEnv('PLAYWRIGHT_BROWSERS_PATH', at('playwright'));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const onLinux = test.runIf(process.platform === 'linux');

onLinux("a Snap and Ubuntu's wrapper are passed over, with the reason", () => {
  symlinkSync(program('bin/snap'), at('bin/chromium'));
  program('bin/chromium-browser', UBUNTU_WRAPPER);
  expect(requireBrowser).toThrow(/bin\/chromium, is a Snap/);
  expect(() => install(at('home'))).toThrow(/is a Snap/);
  const downloaded = program('playwright/chromium-1200/chrome-linux64/chrome');
  expect(requireBrowser()).toBe(downloaded);
  const chrome = program('bin/google-chrome', 'exec -a "$0" "$HERE/chrome" "$@"');
  expect(requireBrowser()).toBe(chrome);
});

onLinux('Brave is given the host in its own folder, unless a living one is there', () => {
  const path = at('config/BraveSoftware/Brave-Browser/NativeMessagingHosts/dev.jevw.host.json');
  const launcher = () => registeredLauncher({ kind: 'file', path });
  prepareProfile(at('one'), '/usr/bin/chromium');
  expect(launcher()).toBeUndefined();
  prepareProfile(at('one'), '/usr/bin/brave-browser');
  prepareProfile(at('two'), '/usr/bin/brave-browser');
  expect(launcher()).toContain(at('one'));
  rmSync(at('one'), { recursive: true });
  prepareProfile(at('two'), '/usr/bin/brave-browser');
  expect(launcher()).toContain(at('two'));
});

onLinux.each(['José', '王小明'])('the registry is read for a Windows user called %s', (user) => {
  // Here a backslash is a letter like any other, so this is one file's name.
  const manifest = at(`C:\\Users\\${user}\\.jevw\\host\\dev.jevw.host.json`);
  writeFileSync(manifest, JSON.stringify({ path: `C:\\Users\\${user}\\jevw-host.bat` }));
  const key = 'Software\\Google\\Chrome\\NativeMessagingHosts\\dev.jevw.host';
  const exported = `\ufeffWindows Registry Editor Version 5.00\r\n\r\n[HKEY_CURRENT_USER\\${key}]\r\n@="${manifest.replaceAll('\\', '\\\\')}"\r\n\r\n`;
  writeFileSync(at('key.reg'), exported, 'utf16le');
  program('bin/reg', `[ "$1 $2" = 'export HKCU\\${key}' ] && /bin/cp '${at('key.reg')}' "$3"`);
  expect(registeredLauncher({ kind: 'key', path: `HKCU\\${key}` })).toBe(
    `C:\\Users\\${user}\\jevw-host.bat`,
  );
  expect(registeredLauncher({ kind: 'key', path: 'HKCU\\None' })).toBeUndefined();
});

onLinux('signing in opens the same profile and cookie store, with no automation', async () => {
  program('bin/chromium', `printf '%s\\n' "$@" > '${at('args')}'`);
  vi.stubEnv('DISPLAY', ':0');
  await signIn(at('home'), 'http://127.0.0.1/', () => {});
  const args = readFileSync(at('args'), 'utf8').trim().split('\n');
  const driven = browserCommand(at('home'), { headless: false }).args;
  expect(driven.filter((arg) => !args.includes(arg))).toEqual([
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    'about:blank',
  ]);
  program('bin/chromium', 'exit 21');
  await expect(signIn(at('home'), undefined, () => {})).rejects.toThrow(/ended with 21/);
  vi.stubEnv('DISPLAY', '');
  vi.stubEnv('WAYLAND_DISPLAY', '');
  await expect(signIn(at('home'), undefined, () => {})).rejects.toThrow(/no display/);
});
