import { zip } from 'wxt';
import { REPORT_HOOKS } from './bundle-report.mjs';
import { ROOT } from './commands.mjs';

await zip({
  root: ROOT,
  outDir: 'store',
  hooks: {
    ...REPORT_HOOKS,
    // The Web Store refuses a manifest that has a key: it gives the extension an id of its own.
    'build:manifestGenerated': (_, manifest) => void Reflect.deleteProperty(manifest, 'key'),
  },
});
