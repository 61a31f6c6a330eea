import { runTypeScript } from '../../scripts/run-typescript.mjs';

await runTypeScript('bench/read/main.ts');
