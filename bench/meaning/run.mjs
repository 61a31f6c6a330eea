import { runTypeScript } from '../../scripts/run-typescript.mjs';

const namesApplication = /^[a-z]/.test(process.argv[2] ?? '');
await runTypeScript(`bench/meaning/${namesApplication ? 'translated' : 'main'}.ts`);
