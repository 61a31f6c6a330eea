import { runTypeScript } from '../../scripts/run-typescript.mjs';

await runTypeScript('bench/flows/main.ts');
