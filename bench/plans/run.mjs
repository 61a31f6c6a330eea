import { runTypeScript } from '../../scripts/run-typescript.mjs';

await runTypeScript('bench/plans/main.ts');
