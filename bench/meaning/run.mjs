import { runTypeScript } from '../../scripts/run-typescript.mjs';

await runTypeScript('bench/meaning/main.ts');
