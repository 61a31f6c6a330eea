// Writes the generated parts of the manual again.
import { writeFileSync } from 'node:fs';
import { say } from './commands.mjs';
import { runTypeScript } from './run-typescript.mjs';

const { stalePages } = await runTypeScript('scripts/docs/pages.ts');
for (const { path, text } of await stalePages()) {
  writeFileSync(path, text);
  say(`Wrote ${path}`);
}
