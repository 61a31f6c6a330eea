import { join } from 'node:path';
import { ROOT } from './commands.mjs';
import { ensureDependencies } from './dependencies.mjs';

/** Loads a module of the project, after installing what is missing. Node 20 cannot run TypeScript. */
export async function runTypeScript(path) {
  ensureDependencies();
  const { runnerImport } = await import('vite');
  return (await runnerImport(join(ROOT, path))).module;
}
