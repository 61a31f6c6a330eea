import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchEnv } from '../support/browser';
import { runCli } from '../support/cli';
import { expect, test } from '../support/fixtures';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (...parts) =>
  readFileSync(join(ROOT, ...parts), 'utf8')
    .replaceAll('\r', '')
    .trim();

const NOTICES = {
  'extension/THIRD-PARTY-NOTICES.txt': {
    has: [
      '../scripts/notices/onnxruntime-web.txt',
      '@huggingface/tokenizers/LICENSE',
      'dexie/LICENSE',
      'dexie/NOTICE',
      'turndown/LICENSE',
      'webextension-polyfill/LICENSE',
    ],
    lacks: 'commander',
  },
  'THIRD-PARTY-NOTICES.txt': {
    has: [
      'commander/LICENSE',
      '../scripts/notices/@modelcontextprotocol/server.txt',
      'zod/LICENSE',
    ],
    lacks: 'dexie',
  },
  'extension/report/report.js': {
    has: ['preact/LICENSE', 'lucide-preact/LICENSE'],
    lacks: 'turndown',
  },
};

for (const [file, { has, lacks }] of Object.entries(NOTICES)) {
  test(`dist/${file} has the licences of what is bundled, and no others`, () => {
    const notices = read('dist', file);
    expect(has.filter((path) => !notices.includes(read('node_modules', path)))).toEqual([]);
    expect(notices).not.toContain(`\n${lacks} `);
  });
}

// Newer Chrome has a `browser` of its own, and then webextension-polyfill wraps nothing.
test('a goal is met in a Chrome that has no `browser` global', async ({ folder, site }) => {
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  const extension = join(folder, 'dist', 'extension');
  for (const name of readdirSync(extension, { recursive: true })) {
    if (name.endsWith('.js')) {
      const script = join(extension, name);
      writeFileSync(script, `globalThis.browser = undefined;\n${readFileSync(script, 'utf8')}`);
    }
  }
  site.serve({
    '/': '<form method=post action=/save><label>City <input name=city></label><button>Save</button></form>',
    '/save': ({ form }) => `Saved ${form.city}`,
  });
  const { json, stderr } = await runCli(
    ['run', '--launch', '--url', site.url(), '--goal', 'put Porto in City and click Save'],
    { bin: join(folder, 'dist', 'jevw.cjs'), env: launchEnv(join(folder, 'home')) },
  );
  expect(json?.status, stderr).toBe('done');
  expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([{ city: 'Porto' }]);
});
