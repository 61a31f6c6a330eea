import { runTypeScript } from '../../scripts/run-typescript.mjs';

await runTypeScript('bench/rows/main.ts');
