import { Readability } from '@mozilla/readability';

const ARTICLE_DATA = /"@type"\s*:\s*\[?\s*"(\w*Article|BlogPosting)"/;
/** Its replies are as much its content as its first post is. */
const THREAD_DATA = /\b(QAPage|DiscussionForumPosting)\b/;
const ARTICLE_MARKUP =
  'meta[property="og:type"][content=article], [itemtype$=Article], [itemtype$=BlogPosting], .hentry, .h-entry';
const LEAST_ARTICLE = 500;
/** A shorter text may be a caption or a label that the extractor took along. */
const LEAST_PASSAGE = 25;

/** Whether the page says that it is one article. An application's pages do not. */
export function declaresArticle(): boolean {
  const scripts = [...document.querySelectorAll('script[type="application/ld+json"]')];
  const types = [...document.querySelectorAll('[itemtype]')].map((each) =>
    each.getAttribute('itemtype'),
  );
  const data = [...scripts.map((script) => script.textContent), ...types].join();
  const marks = document.querySelectorAll(ARTICLE_MARKUP);
  const entries = [...marks].filter((mark) => mark.localName !== 'meta');
  const isOne = entries.length === 1 || marks.length > entries.length;
  return !THREAD_DATA.test(data) && (ARTICLE_DATA.test(data) || isOne);
}

/**
 * Cuts a copy of the page down to its heading and its article, and says whether it did. The extractor
 * only says where the article is: all that stands among its passages is kept, even what it would drop.
 */
export function keepArticle(copy: HTMLElement): boolean {
  const elements = [...copy.querySelectorAll('*')];
  for (const [at, element] of elements.entries()) {
    element.setAttribute('data-at', String(at));
  }
  const scratch = copy.ownerDocument.cloneNode(true) as Document;
  const found = new Readability(scratch, { serializer: (node) => node as Element }).parse();
  if (!found?.content || (found.length ?? 0) < LEAST_ARTICLE) {
    return false;
  }
  const passages = [...found.content.querySelectorAll('[data-at]')]
    .filter((kept) => kept.matches('p, pre, li, td, blockquote, h2, h3, :not(:has(p, div))'))
    .filter((kept) => (kept.textContent?.trim().length ?? 0) >= LEAST_PASSAGE)
    .flatMap((kept) => elements[Number(kept.getAttribute('data-at'))] ?? []);
  let body = passages[0]?.parentElement;
  while (body && !passages.every((passage) => body?.contains(passage))) {
    body = body.parentElement;
  }
  // The page's own `article` also holds the lead and the byline.
  const whole = body?.closest('article');
  const isTight = (whole?.textContent?.length ?? 0) < (body?.textContent?.length ?? 0) * 1.5;
  const article = whole && isTight ? whole : body;
  if (!article || article === copy) {
    return false;
  }
  const before = elements.slice(0, elements.indexOf(article));
  const heading = article.querySelector('h1')
    ? undefined
    : before.findLast((each) => each.matches('h1'));
  copy.replaceChildren(...(heading ? [heading] : []), article);
  return true;
}
