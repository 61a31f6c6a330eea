import { posix } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';

type Files = Record<string, string>;

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const SOURCE_PATH = /^(?:lib|cli|host|e2e|bench|scripts|predicates|skills|perplexity)\/[\w./-]+$/;
/** A placeholder, or a hidden folder that a script makes. */
const NOT_IN_THE_TREE = /SITE|\/\./;

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  return nodesOf(fromMarkdown(page))
    .filter(({ type }) => type === 'heading')
    .map((heading) => nodesOf(heading).map(({ value = '' }) => value))
    .map((parts) => parts.join('').toLowerCase())
    .map((title) => title.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-'));
}

/** What a page links to or shows, and the source files that it names, from the project's root. */
function targetsOfPage(path: string, page: string): string[] {
  const nodes = nodesOf(fromMarkdown(page));
  const links = nodes
    .flatMap(({ type, url, value }) =>
      type === 'html'
        ? [...value.matchAll(/(?:src|href)="(.*?)"/g)].map(([, to]) => to)
        : (url ?? []),
    )
    .filter((url) => !URL.canParse(url))
    .map((url) => (url.startsWith('#') ? path + url : posix.join(posix.dirname(path), url)));
  const named = nodes
    .filter(({ type, value }) => type === 'inlineCode' && SOURCE_PATH.test(value))
    .map(({ value }) => value)
    .filter((value) => !NOT_IN_THE_TREE.test(value));
  return [...links, ...named];
}

/** A site's own `/docs/…` is not ours. */
const targetsOfCode = (text: string) =>
  text.match(/(?<![\w/])docs\/[\w/-]+\.(?:md|png)(?:#[\w-]+)?/g) ?? [];

/** Each reference in `files` that leads nowhere. They must include every page and picture. */
export function brokenReferences(files: Files): string[] {
  const paths = Object.keys(files);
  const resolves = (target: string) => {
    const [path, anchor] = target.split('#');
    const folder = path.replace(/\/?$/, '/');
    return path in files
      ? !anchor || anchorsOf(files[path]).includes(anchor)
      : paths.some((each) => each.startsWith(folder));
  };
  return Object.entries(files).flatMap(([path, text]) =>
    [...(path.endsWith('.md') ? targetsOfPage(path, text) : []), ...targetsOfCode(text)]
      .filter((target) => !resolves(target))
      .map((target) => `${path}: ${target}`),
  );
}

/** The pages and pictures of the manual that no other page leads to. */
export function unreferenced(files: Files): string[] {
  const reached = Object.entries(files)
    .filter(([path]) => path.endsWith('.md'))
    .flatMap(([path, text]) =>
      targetsOfPage(path, text)
        .map((target) => target.split('#')[0])
        .filter((target) => target !== path),
    );
  return Object.keys(files).filter((path) => path.startsWith('docs/') && !reached.includes(path));
}
