import type { PageView } from './values';
import { hasRun, squeeze, terms } from './words';

/** Whether the page shows these words, other than by printing the goal. */
export function isShown(words: string, page: PageView, goal: string): boolean {
  const texts = [
    squeeze(page.text).replaceAll(squeeze(goal), ''),
    ...page.rows.map((row) => row.name),
  ];
  return texts.some((text) => hasRun(terms(text), terms(words)));
}

/** The given file that the words mean: by its name, or "the file" when there is only one. */
export function fileFor(words: string, files: readonly string[]): string | undefined {
  const said = ` ${words} `;
  const named = files.filter((path) =>
    [path, path.split(/[\\/]/).at(-1)].some(
      (name) => said.includes(` ${name} `) || said.includes(`/${name} `),
    ),
  );
  const meant = named.length > 0 || /\w\.\w| (?:to|as|into|in) /.test(words) ? named : files;
  return meant.length === 1 ? meant[0] : undefined;
}
