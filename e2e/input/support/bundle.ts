import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const bundles = new Map<string, Promise<string>>();

/** A script of this folder with the real libraries that it imports, built once. */
export function bundle(name: string) {
  const made = bundles.get(name) ?? make(name);
  bundles.set(name, made);
  return made;
}

async function make(name: string) {
  const entry = fileURLToPath(new URL(name, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, name: 'fixture', formats: ['iife'] } },
  });
  return output[0].code;
}
