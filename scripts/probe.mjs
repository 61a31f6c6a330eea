import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

// Node 20 cannot run TypeScript by itself.
const { module } = await runnerImport(
  fileURLToPath(new URL('../bench/probe/main.ts', import.meta.url)),
);
await module.main();
