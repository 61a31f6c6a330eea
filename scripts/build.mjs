import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build as bundle } from 'vite';
import { build as buildExtension } from 'wxt';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

function bundleForNode(input, extension) {
  return bundle({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      outDir: dist,
      emptyOutDir: false,
      rolldownOptions: {
        input,
        output: { entryFileNames: `[name].${extension}`, chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}

await buildExtension({ root });
for (const file of readdirSync(dist).filter((name) => /\.m?js$/.test(name))) {
  rmSync(join(dist, file));
}
await bundleForNode(
  {
    jevw: 'cli/jevw.ts',
    perplexity: 'cli/perplexity.ts',
    client: 'cli/client/index.ts',
    keeper: 'host/launch/keeper.ts',
  },
  'js',
);
// One file that needs nothing beside it, because `jevw setup` copies it.
await bundleForNode({ host: 'host/main.ts' }, 'mjs');
