import { runTypeScript } from '../../scripts/run-typescript.mjs';

await runTypeScript('bench/languages/main.ts');
