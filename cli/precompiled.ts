// `import` would load all that a built-in module exports lazily, which takes several milliseconds.
const fs = process.getBuiltinModule('node:fs');
const { basename, dirname, join } = process.getBuiltinModule('node:path');
const { Script } = process.getBuiltinModule('node:vm');

const SLOW_TO_LOAD = ['node:child_process', 'node:crypto'];

/**
 * Runs a CommonJS bundle that needs only built-in modules. Compiling it takes longer than a step in
 * the browser, so what V8 compiled during the first successful `use` is kept in `compiled` beside it.
 */
export function runPrecompiled(bundle: string, use: string): void {
  // Of the source, V8 compares only the length.
  const name = [basename(bundle), fs.statSync(bundle).mtimeMs, process.versions.v8, use].join('-');
  const cache = join(dirname(bundle), 'compiled', name);
  const cachedData = readIfWhole(cache);
  const source = `(function (exports, require, __filename, __dirname) {${fs.readFileSync(bundle, 'utf8')}\n})`;
  const script = new Script(source, { filename: bundle, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    process.once('exit', (status) => status === 0 && keep(cache, () => script.createCachedData()));
  }
  script.runInThisContext()({}, requireBuiltIn, bundle, dirname(bundle));
}

/** A bundle requires them all at its top, whether or not this command calls them. */
function requireBuiltIn(id: string): object | undefined {
  const get = (_: object, name: string) => Reflect.get(process.getBuiltinModule(id) ?? {}, name);
  return SLOW_TO_LOAD.includes(id) ? new Proxy({}, { get }) : process.getBuiltinModule(id);
}

/** V8 crashes on damaged code. Comparing two copies is quicker than loading a checksum's module. */
function readIfWhole(file: string): Buffer | undefined {
  try {
    const both = fs.readFileSync(file);
    const first = both.subarray(0, both.length / 2);
    return first.length > 0 && first.equals(both.subarray(first.length)) ? first : undefined;
  } catch {
    return undefined;
  }
}

function keep(cache: string, compiled: () => Buffer): void {
  const draft = `${cache}.${process.pid}`;
  try {
    fs.mkdirSync(dirname(cache), { recursive: true });
    fs.writeFileSync(draft, '');
    try {
      const code = compiled();
      fs.writeFileSync(draft, Buffer.concat([code, code]), { flush: true });
      fs.renameSync(draft, cache);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  } catch {
    // An installation that the user cannot write to is only slower to start.
  }
}
