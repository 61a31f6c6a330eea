import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cached, cacheOnce, installPypi, run } from '../apps/install';

export interface SavedPage {
  name: string;
  set: string;
  html: string;
  /** The article's text. */
  article: string;
}

const LABELLER = 'trafilatura==2.3.1';
/** Later archives of trafilatura have no pages. */
const ARCHIVES = { newspaper4k: '0.9.6', trafilatura: '0.8.2' };
const LEAST_ARTICLE = 500;

/** `fast` keeps it from falling back on its port of Readability. It also saves each page as UTF-8. */
const LABEL = `
import pathlib, sys, trafilatura
source, out = map(pathlib.Path, sys.argv[1:])
for path in source.glob('*.html'):
    html = trafilatura.utils.decode_file(path.read_bytes())
    text = trafilatura.extract(html, fast=True, include_comments=False)
    (out / 'html' / path.name).write_text(html, 'utf8')
    (out / 'txt' / (path.stem + '.txt')).write_text(text or '', 'utf8')
`;

async function install(): Promise<string> {
  await installPypi('trafilatura', LABELLER);
  const python = cached('trafilatura', 'bin/python');
  return cacheOnce('saved-pages', JSON.stringify([ARCHIVES, LABELLER, LABEL]), async (folder) => {
    for (const kind of ['html', 'txt']) {
      mkdirSync(join(folder, kind), { recursive: true });
    }
    for (const [name, version] of Object.entries(ARCHIVES)) {
      const wanted = ['--no-deps', '--no-binary', name, `${name}==${version}`];
      await run([python, '-m', 'pip', 'download', ...wanted], { cwd: folder });
      await run(['tar', 'xzf', `${name}-${version}.tar.gz`], { cwd: folder });
    }
    const pages = join(folder, `trafilatura-${ARCHIVES.trafilatura}/tests/cache`);
    await run([python, '-c', LABEL, pages, folder]);
  });
}

function pagesIn(folder: string) {
  return readdirSync(join(folder, 'html'))
    .map((file) => basename(file, '.html'))
    .filter((name) => existsSync(join(folder, 'txt', `${name}.txt`)))
    .map((name) => ({
      name,
      html: readFileSync(join(folder, 'html', `${name}.html`), 'utf8'),
      article: readFileSync(join(folder, 'txt', `${name}.txt`), 'utf8'),
    }))
    .filter(({ article }) => article.length >= LEAST_ARTICLE);
}

/** The test pages of two other extractors. Nothing is tuned on every second one of trafilatura's. */
export async function savedPages(): Promise<SavedPage[]> {
  const folder = await install();
  const news = pagesIn(join(folder, `newspaper4k-${ARCHIVES.newspaper4k}/tests/data`));
  return [
    ...news.map((page) => ({ ...page, set: 'newspaper4k' })),
    ...pagesIn(folder).map((page, at) => ({ ...page, set: at % 2 ? 'held-out' : 'trafilatura' })),
  ];
}
