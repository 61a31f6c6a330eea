import { expect, test } from 'vitest';
import { splitFlags } from '../launch/browser-command';
import { launcherText } from '../setup/host-files';
import { knownBrowsers, registrationsOutsideProfile } from '../setup/known-browsers';

const registrations = (platform, userHome, env = {}) =>
  knownBrowsers({ platform, userHome, env }).map(({ registration }) => registration.path);

test('Linux registrations follow XDG_CONFIG_HOME', () => {
  const file = 'NativeMessagingHosts/dev.jevw.host.json';
  expect(registrations('linux', '/u')[0]).toBe(`/u/.config/google-chrome/${file}`);
  expect(registrations('linux', '/u', { XDG_CONFIG_HOME: '/x' })[1]).toBe(`/x/chromium/${file}`);
});

test('macOS registrations are in Application Support', () => {
  expect(registrations('darwin', '/Users/u')[2]).toBe(
    '/Users/u/Library/Application Support/Microsoft Edge/NativeMessagingHosts/dev.jevw.host.json',
  );
});

test("Windows registrations are the user's registry keys", () => {
  expect(registrations('win32', 'C:\\Users\\u')[0]).toBe(
    'HKCU\\Software\\Google\\Chrome\\NativeMessagingHosts\\dev.jevw.host',
  );
});

test('the Windows launcher prints nothing and keeps paths literal', () => {
  const paths = { node: 'C:\\Program Files\\node.exe', script: 'C:\\5%\\h.mjs', home: 'C:\\a&b' };
  expect(launcherText(paths, 'win32').split('\r\n')).toEqual([
    '@echo off',
    'chcp 65001 >nul <nul',
    'set "JEVW_HOME=C:\\a&b"',
    'set NODE_OPTIONS=',
    '"C:\\Program Files\\node.exe" "C:\\5%%\\h.mjs"',
    '',
  ]);
});

test('extra browser flags may be quoted', () => {
  expect(splitFlags(` --a  --b="x y" '--c=MAP * z' `)).toEqual(['--a', '--b=x y', '--c=MAP * z']);
});

test.each([
  ['linux', '/usr/bin/brave-browser', ['/u/.config/BraveSoftware/Brave-Browser']],
  [
    'darwin',
    '/Applications/Brave Browser.app/Contents/MacOS/Brave Browser',
    ['/u/Library/Application Support/Google/Chrome'],
  ],
  ['linux', '/home/brave/bin/chromium', []],
])('a separate browser on %s, %s, looks for the host in %j', (platform, program, folders) => {
  expect(registrationsOutsideProfile(program, { platform, userHome: '/u', env: {} })).toEqual(
    folders.map((folder) => ({
      kind: 'file',
      path: `${folder}/NativeMessagingHosts/dev.jevw.host.json`,
    })),
  );
});
