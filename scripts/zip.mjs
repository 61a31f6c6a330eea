import { zip } from 'wxt';
import { ROOT } from './commands.mjs';

await zip({
  root: ROOT,
  outDir: 'store',
  // The Web Store refuses a manifest that has a key: it gives the extension an id of its own.
  hooks: {
    'build:manifestGenerated': (_, manifest) => void Reflect.deleteProperty(manifest, 'key'),
  },
});
