import { readFileSync } from 'node:fs';

export const JQUERY = 'jquery/dist/jquery.js';

const read = (file) => readFileSync(new URL(`../../node_modules/${file}`, import.meta.url), 'utf8');

/** Serves a page with the scripts and styles of real libraries. Its form may post to /save. */
export function pageWith(site, html: string, files: string[], setUp: string) {
  const joined = (ending) =>
    files
      .filter((file) => file.endsWith(ending))
      .map(read)
      .join('\n');
  site.serve({ '/library.js': joined('.js'), '/save': '<h1>Saved</h1>' });
  return site.page(
    `${html}<style>${joined('.css')}</style><script src=/library.js></script><script>${setUp}</script>`,
  );
}
