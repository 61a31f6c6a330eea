import { isBuiltin } from 'node:module';
import { factsOf, filesUnder, reach, type Tree, under } from './source-tree';

// Each rule returns its violations.

const MAX_PREDICATE_LINES = 30;
const SITE_NAMES = /perplexity|github|gitea|dokuwiki/i;
const OUTSIDE_LIB = ['entrypoints', 'predicates', 'perplexity', 'host', 'cli', 'e2e', 'bench'];
const NODE_CODE = ['host', 'cli', 'perplexity/node'];
const BROWSER_CODE = [
  'entrypoints',
  'lib/page',
  'lib/tab',
  'lib/ui',
  'perplexity/page',
  'perplexity/worker',
];
const BROWSER_PACKAGES = [
  'wxt',
  '@wxt-dev',
  '#imports',
  'webextension-polyfill',
  'dexie',
  'preact',
];
const BROWSER_GLOBALS = [
  'chrome',
  'browser',
  'document',
  'window',
  'navigator',
  'indexedDB',
  'localStorage',
];

/** A folder of `lib` imports only those after it, and the helpers that lie in `lib` itself. */
const LAYERS =
  `ui service batch run decide flows extract plan resolve verify step policy tab wire page language redact
  storage sheet validate wording protocol`.split(/\s+/);

function predicates(tree: Tree): string[] {
  return filesUnder(tree, 'predicates').filter((path) => path !== 'predicates/index.ts');
}

export function predicatesAreShort(tree: Tree): string[] {
  return predicates(tree).filter(
    (path) => tree[path].trimEnd().split('\n').length > MAX_PREDICATE_LINES,
  );
}

export function predicatesSayWhy(tree: Tree): string[] {
  return predicates(tree).filter(
    (path) => tree[path].trim() !== '' && !factsOf(tree, path).exports.includes('WHY_OVERRIDE'),
  );
}

export function libNamesNoSite(tree: Tree): string[] {
  return filesUnder(tree, 'lib').filter((path) => SITE_NAMES.test(`${path}\n${tree[path]}`));
}

export function libImportsOnlyLib(tree: Tree): string[] {
  return filesUnder(tree, 'lib').filter((path) =>
    factsOf(tree, path).imports.some(({ to }) => under(to, ...OUTSIDE_LIB)),
  );
}

export function extensionLoadsNoNodeModule(tree: Tree): string[] {
  const loaded = reach(tree, filesUnder(tree, 'lib', 'predicates', ...BROWSER_CODE));
  return [...loaded]
    .filter(([name]) => name.startsWith('node:') || isBuiltin(name))
    .map(([, chain]) => chain);
}

function needsBrowser(tree: Tree, name: string): boolean {
  if (under(name, ...BROWSER_CODE, ...BROWSER_PACKAGES)) {
    return true;
  }
  if (!under(name, 'lib') || !(name in tree)) {
    return false;
  }
  const { receivers, bound } = factsOf(tree, name);
  return BROWSER_GLOBALS.some((global) => receivers.has(global) && !bound.has(global));
}

function chainsToBrowser(tree: Tree, folders: string[]): string[] {
  return [...reach(tree, filesUnder(tree, ...folders))]
    .filter(([name]) => needsBrowser(tree, name))
    .map(([, chain]) => chain);
}

export function nodeLoadsOnlyPureLib(tree: Tree): string[] {
  return chainsToBrowser(tree, NODE_CODE);
}

export function loopUsesNoBrowserApi(tree: Tree): string[] {
  return chainsToBrowser(tree, ['lib/run']);
}

function usersOutside(tree: Tree, folder: string, property: string): string[] {
  return Object.keys(tree).filter(
    (path) => !under(path, folder) && factsOf(tree, path).properties.has(property),
  );
}

export function onlyStepPerforms(tree: Tree): string[] {
  return usersOutside(tree, 'lib/step', 'perform');
}

export function onlyTabDebugs(tree: Tree): string[] {
  return usersOutside(tree, 'lib/tab', 'debugger');
}

export function foldersImportDownwards(tree: Tree): string[] {
  const depth = (path) =>
    path.split('/').length === 2 && path in tree
      ? LAYERS.length
      : LAYERS.indexOf(path.split('/')[1]);
  return filesUnder(tree, 'lib').flatMap((path) => {
    const upwards = factsOf(tree, path).imports.filter(
      ({ to }) => under(to, 'lib') && depth(to) < depth(path),
    );
    return depth(path) < 0
      ? `${path} is in no listed folder`
      : upwards.map(({ to }) => `${path} -> ${to}`);
  });
}

/** Imports of types count too. */
export function filesFormNoCycle(tree: Tree): string[] {
  const [cycles, visited] = [[], new Set()];
  const visit = (path, chain) => {
    if (chain.includes(path)) {
      cycles.push([...chain.slice(chain.indexOf(path)), path].join(' -> '));
    } else if (path in tree && !visited.has(path)) {
      visited.add(path);
      for (const to of new Set(factsOf(tree, path).imports.map(({ to }) => to))) {
        visit(to, [...chain, path]);
      }
    }
  };
  for (const path of Object.keys(tree)) {
    visit(path, []);
  }
  return cycles;
}

export function proofLoadsNoParserOrMatcher(tree: Tree): string[] {
  return [...reach(tree, filesUnder(tree, 'lib/verify'))]
    .filter(([name]) => under(name, 'lib/plan', 'lib/resolve', 'lib/decide'))
    .map(([, chain]) => chain);
}

/** Words in Latin letters cannot be told from code, so this finds only those of other scripts. */
export function otherScriptsStayInLexicons(tree: Tree): string[] {
  return filesUnder(tree, 'lib').filter(
    (path) =>
      !under(path, 'lib/language/lexicons') &&
      /(?![\p{sc=Latin}\p{sc=Common}])\p{L}/u.test(tree[path]),
  );
}
