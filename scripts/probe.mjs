import { runTypeScript } from './run-typescript.mjs';

const { main } = await runTypeScript('bench/probe/main.ts');
await main();
