import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';

/** The text of each file, by its path from the root, with forward slashes. */
export type Tree = Record<string, string>;

interface Facts {
  /** `to` is a package's name, or a path from the root. */
  imports: { to: string; typeOnly: boolean }[];
  /** Each property that is read or destructured, except by a driver's `perform` that wraps another's. */
  properties: Set<string>;
  /** Each name that has a property read, or is called: `document` in `document.title`. */
  receivers: Set<string>;
  /** Each name that a declaration or a plain parameter binds. */
  bound: Set<string>;
  exports: string[];
}

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const FOLDERS = ['entrypoints', 'lib', 'predicates', 'perplexity', 'host', 'cli'];

/** The product's sources. Tests are left out: they may import anything and name any site. */
export function readTree(): Tree {
  const paths = FOLDERS.filter((folder) => existsSync(join(ROOT, folder)))
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map(
        (path) => `${folder}/${path.replaceAll('\\', '/')}`,
      ),
    )
    .filter((path) => /\.([cm]?[jt]sx?|json|css|html)$/.test(path) && !path.includes('__tests__/'));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]));
}

export function under(path: string, ...folders: string[]): boolean {
  return folders.some((folder) => path === folder || path.startsWith(`${folder}/`));
}

export function filesUnder(tree: Tree, ...folders: string[]): string[] {
  return Object.keys(tree).filter((path) => under(path, ...folders));
}

/** What a file's syntax says, so that a comment or a string neither breaks a rule nor meets one. */
export function factsOf(tree: Tree, path: string): Facts {
  const facts: Facts = {
    imports: [],
    properties: new Set(),
    receivers: new Set(),
    bound: new Set(),
    exports: [],
  };
  if (!/\.[cm]?[jt]sx?$/.test(path)) {
    return facts;
  }
  const { program, module, errors } = parseSync(path, tree[path]);
  if (errors.length > 0) {
    throw new Error(`${path}: ${errors[0].message}`);
  }
  const addImport = ({ source, importKind, exportKind }) => {
    if (typeof source?.value === 'string') {
      const typeOnly = (importKind ?? exportKind) === 'type';
      facts.imports.push({ to: resolve(tree, path, source.value), typeOnly });
    }
  };
  const bindParameters = ({ params }) => {
    for (const parameter of params) {
      facts.bound.add(parameter.name);
    }
  };
  const members: string[] = [];
  new Visitor({
    Property: ({ key }) => members.push(key.name),
    'Property:exit': () => members.pop(),
    ImportDeclaration: addImport,
    ImportExpression: addImport,
    ExportAllDeclaration: addImport,
    ExportNamedDeclaration: addImport,
    FunctionDeclaration: bindParameters,
    FunctionExpression: bindParameters,
    ArrowFunctionExpression: bindParameters,
    VariableDeclarator: ({ id }) => facts.bound.add(id.name),
    CallExpression: ({ callee }) => facts.receivers.add(callee.name),
    MemberExpression({ object, property, computed }) {
      facts.receivers.add(object.name === 'globalThis' ? property.name : object.name);
      const name = computed ? property.value : property.name;
      if (!(name === 'perform' && members.includes(name))) {
        facts.properties.add(name);
      }
    },
    ObjectPattern({ properties }) {
      for (const { key } of properties) {
        facts.properties.add(key?.name);
      }
    },
  }).visit(program);
  facts.exports = module.staticExports.flatMap(({ entries }) =>
    entries.filter((entry) => !entry.isType).map((entry) => entry.exportName.name),
  );
  return facts;
}

function resolve(tree: Tree, from: string, specifier: string): string {
  const aliased = /^[@~]{1,2}\/(.*)/.exec(specifier)?.[1];
  if (aliased === undefined && !specifier.startsWith('.')) {
    return specifier;
  }
  const base = (aliased ?? posix.join(posix.dirname(from), specifier)).replace(
    /(\.js)?(\?.*)?$/,
    '',
  );
  const endings = ['.ts', '.tsx', '.js', '/index.ts'];
  return endings.map((ending) => base + ending).find((path) => path in tree) ?? base;
}

/** Every file and package that loading these files loads, each with a chain of imports to it. */
export function reach(tree: Tree, starts: string[]): Map<string, string> {
  const chains = new Map(starts.map((path) => [path, path]));
  for (const [path, chain] of chains) {
    for (const { to, typeOnly } of path in tree ? factsOf(tree, path).imports : []) {
      if (!typeOnly && !chains.has(to)) {
        chains.set(to, `${chain} -> ${to}`);
      }
    }
  }
  return chains;
}
