import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as bundle } from 'vite';
import { build as buildExtension } from 'wxt';
import { REPORT_HOOKS } from './bundle-report.mjs';
import { ROOT } from './commands.mjs';
import { licenceNotices, NOTICES_FILE } from './licence-notices.mjs';

const DIST = join(ROOT, 'dist');
const BASE = { root: ROOT, configFile: false, publicDir: false, logLevel: 'warn' };
const nodeNotices = licenceNotices();

function bundleForNode(input, extension, { external, output } = {}) {
  return bundle({
    ...BASE,
    plugins: [nodeNotices.plugin],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      outDir: DIST,
      emptyOutDir: false,
      rolldownOptions: {
        input,
        external,
        output: {
          entryFileNames: `[name].${extension}`,
          chunkFileNames: '[name]-[hash].js',
          ...output,
        },
      },
    },
  });
}

/** The commands of `jevw` as one script, which jevw.cjs runs from V8's compiled code. */
function bundleProgram(name, external) {
  // One character beyond Latin-1 would have V8 hold the whole source at twice the size.
  const minify = { codegen: { asciiOnly: true } };
  const output = { format: 'cjs', codeSplitting: false, minify };
  return bundleForNode({ [name]: 'cli/program/main.ts' }, 'cjs', { external, output });
}

await buildExtension({ root: ROOT, hooks: REPORT_HOOKS });
for (const file of readdirSync(DIST).filter((name) => /\.[cm]?js$|^compiled$/.test(name))) {
  rmSync(join(DIST, file), { recursive: true });
}
await bundleForNode(
  {
    perplexity: 'cli/perplexity.ts',
    client: 'cli/client/index.ts',
    supervisor: 'host/launch/supervisor.ts',
  },
  'js',
);
// Starting Node's loader of ES modules takes as long as a snapshot.
await bundleForNode({ jevw: 'cli/jevw.ts' }, 'cjs', { output: { format: 'cjs' } });
await bundleProgram('program-with-mcp');
// The MCP server and the reader of spreadsheets are most of that, and would slow every other command.
await bundleProgram('program', /\/commands\/(?:mcp|flow-rows)$/);
// One file that needs nothing beside it, because `jevw setup` copies it.
await bundleForNode({ host: 'host/main.ts' }, 'mjs');
writeFileSync(join(DIST, NOTICES_FILE), nodeNotices.text());
