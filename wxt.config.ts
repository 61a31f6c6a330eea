import { defineConfig } from 'wxt';
import { EXTENSION_KEY, STOP_COMMAND } from './lib/protocol/identity';
import { licenceNotices, NOTICES_FILE } from './scripts/licence-notices.mjs';
import { unshadowForms } from './scripts/unshadow-forms.mjs';

const notices = licenceNotices();

/** write-excel-file packs a large workbook in a worker made from a blob, which our pages may not start. */
const zipInPlace = {
  name: 'zip-in-place',
  load: (id: string) =>
    id.endsWith('/write-excel-file/modules/zip/zipToArrayBuffer.js')
      ? `import zip from './zipToArrayBufferSync.js'; export default async (files) => zip(files);`
      : undefined,
};

export default defineConfig({
  imports: false,
  modules: ['@wxt-dev/webextension-polyfill'],
  outDir: 'dist',
  outDirTemplate: 'extension',
  hooks: {
    'vite:build:extendConfig': (entrypoints, config) => {
      config.plugins?.push(notices.plugin, zipInPlace);
      if (entrypoints.some(({ type }) => type === 'content-script')) {
        config.plugins?.push(unshadowForms());
      }
    },
    'build:publicAssets': (_, files) => {
      files.push({ relativeDest: NOTICES_FILE, contents: notices.text() });
    },
  },
  manifest: {
    name: 'jevw',
    description: 'Carries out a goal in your own browser, and keeps a receipt for every step.',
    key: EXTENSION_KEY,
    minimum_chrome_version: '125',
    permissions: [
      'alarms',
      'debugger',
      'declarativeNetRequestWithHostAccess',
      'downloads',
      'nativeMessaging',
      'notifications',
      'offscreen',
      'power',
      'scripting',
      'storage',
      'tabGroups',
      'tabs',
      'webNavigation',
      'webRequest',
    ],
    commands: {
      _execute_action: { suggested_key: { default: 'Alt+Shift+J' } },
      [STOP_COMMAND]: { description: 'Stop every run', suggested_key: { default: 'Alt+Shift+S' } },
    },
    host_permissions: ['<all_urls>'],
    // Left out, it would let every other extension connect.
    externally_connectable: { ids: [], matches: [] },
    content_security_policy: {
      // The meaning model's runtime is WebAssembly, which is part of the extension.
      extension_pages:
        "script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; frame-ancestors 'none'",
    },
  },
});
