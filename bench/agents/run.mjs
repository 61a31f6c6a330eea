import { runTypeScript } from '../../scripts/run-typescript.mjs';

await runTypeScript('bench/agents/main.ts');
