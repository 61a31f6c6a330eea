import { ensureFixtureLibraries } from '../../scripts/dependencies.mjs';
import { runTypeScript } from '../../scripts/run-typescript.mjs';

ensureFixtureLibraries();
await runTypeScript('bench/tasks/main.ts');
