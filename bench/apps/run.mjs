import { runTypeScript } from '../../scripts/run-typescript.mjs';

await runTypeScript('bench/apps/main.ts');
