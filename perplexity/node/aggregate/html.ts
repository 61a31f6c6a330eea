import { escapeUTF8 } from 'entities/escape';
import { toHtml } from 'hast-util-to-html';
import { toHast } from 'mdast-util-to-hast';
import type { Document } from './report';

const STYLE = `
:root { color-scheme: light dark; --soft: light-dark(#57606a, #a3adb8); --line: light-dark(#d5dae0, #3b434c);
  --tint: light-dark(#f4f6f8, #20262d); --bad: light-dark(#b3261e, #ff958c); }
body { max-width: 46rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; font: 1rem/1.55 system-ui, sans-serif;
  overflow-wrap: break-word; }
h1, h2, h3, h4 { line-height: 1.25; break-after: avoid; }
h5, h6 { font-size: 0.9375rem; }
h2 { margin-top: 2.5rem; }
[id] { margin: 2.5rem 0 0.25rem; padding-top: 1.25rem; border-top: 1px solid var(--line); }
h2 + [id] { margin-top: 0; }
p, li, h2, h3, h4 { unicode-bidi: plaintext; }
p { white-space: pre-line; }
a { color: light-dark(#0b57b8, #8ab8ff); }
.question { display: block; margin-top: 0.6rem; font-weight: 600; }
.facts { margin-top: 0; color: var(--soft); font-size: 0.875rem; }
.cite { font-size: 0.75em; vertical-align: super; line-height: 0; text-decoration: none; white-space: nowrap; }
.cite:not(.fault)::before { content: "\\2060"; }
.fault { color: var(--bad); }
.failed { padding: 0.6rem 0.9rem; border-left: 3px solid var(--bad); background: var(--tint); }
.sources { margin-bottom: 0; }
.sources, .sources + ol { font-size: 0.875rem; }
.sources + ol { margin-top: 0.25rem; color: var(--soft); }
blockquote { margin: 1rem 0; padding-left: 1rem; border-left: 3px solid var(--line); }
table { display: block; overflow-x: auto; border-collapse: collapse; font-size: 0.9375rem; }
th, td { padding: 0.35rem 0.7rem; border: 1px solid var(--line); text-align: start; vertical-align: top; }
th, pre { background: var(--tint); }
pre { padding: 0.75rem; white-space: pre-wrap; }
@media print { .sources + ol a::after { content: " " attr(href); } }
`;

/** One file that runs no script and loads nothing. */
export function asHtml({ title, tree }: Document): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeUTF8(title)}</title>
<style>${STYLE}</style>
<main>
${toHtml(toHast(tree))}
</main>
</html>`;
}
