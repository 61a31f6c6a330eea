import { runTypeScript } from '../../scripts/run-typescript.mjs';

await runTypeScript('bench/lists/main.ts');
