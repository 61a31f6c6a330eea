import { Readability } from '@mozilla/readability';

const LEAST_ARTICLE = 500;
/** A shorter text may be a caption or a label that the extractor took along. */
const LEAST_PASSAGE = 25;
const LEAST_PROSE = 60;
/** More prose than this between the heading and the article is no lead. */
const MOST_LEADS = 5;
const COMMENTS = `#comments, #respond, #disqus_thread, .comments, .comments-area, .comment-list,
  .commentlist, .comment-respond`;
/** The words of a class that marks what is set into an article, and is no part of it. */
const INSET =
  /(^|[-_\s])(share|sharing|sharedaddy|related|relatedposts|teasers?|newsletter|sidebar|promo|recommended)([-_\s]|$)/i;

const lengthOf = (node: Node) => node.textContent?.replace(/\s+/g, ' ').trim().length ?? 0;

function isProse(element: Element): boolean {
  const linked = [...element.querySelectorAll('a')].reduce((sum, link) => sum + lengthOf(link), 0);
  return element.matches('p:not(a p)') && lengthOf(element) - linked >= LEAST_PROSE;
}

function commentsIn(root: ParentNode): Element[] {
  return [...root.querySelectorAll(COMMENTS)].filter(
    (each) => !each.querySelector('h1') && !each.closest('pre, code'),
  );
}

/** The elements whose text the extractor takes for the article's. */
function findPassages(copy: HTMLElement, elements: Element[]): Element[] {
  for (const [at, element] of elements.entries()) {
    element.setAttribute('data-at', String(at));
  }
  const scratch = copy.ownerDocument.cloneNode(true) as Document;
  for (const comments of commentsIn(scratch.body)) {
    comments.remove();
  }
  const found = new Readability(scratch, { serializer: (node) => node as Element }).parse();
  if (!found?.content || (found.length ?? 0) < LEAST_ARTICLE) {
    return [];
  }
  return [...found.content.querySelectorAll('[data-at]')]
    .filter((kept) => kept.matches('p, pre, li, td, blockquote, h2, h3, :not(:has(p, div))'))
    .filter((kept) => lengthOf(kept) >= LEAST_PASSAGE)
    .flatMap((kept) => elements[Number(kept.getAttribute('data-at'))] ?? []);
}

/** The extractor takes one box of an article that is built of several. The others are dressed alike. */
function withTheirLike(passages: Element[], elements: Element[]): Element[] {
  const dress = (each: Element) =>
    [each, each.parentElement, each.parentElement?.parentElement]
      .map((one) => one?.className)
      .join('<');
  const dresses = new Set(passages.filter(isProse).map(dress));
  dresses.delete('<<');
  const like = elements.filter((each) => dresses.has(dress(each)) && isProse(each));
  return [...passages, ...like.filter((each) => !each.closest(COMMENTS))];
}

function boxAround(passages: Element[]): Element | null | undefined {
  let body = passages[0]?.parentElement;
  while (body && !passages.every((passage) => body?.contains(passage))) {
    body = body.parentElement;
  }
  // The page's own `article` also holds the lead and the byline.
  const whole = body?.closest('article');
  return body && whole && lengthOf(whole) < lengthOf(body) * 1.5 ? whole : body;
}

/** The heading and the lead, where they stand before the article's box. */
function openingOf(article: Element, elements: Element[]): Element[] {
  const before = elements.slice(0, elements.indexOf(article));
  const heading = before.findLast((each) => each.matches('h1'));
  if (!heading || article.querySelector('h1')) {
    return [];
  }
  const leads = before.slice(before.indexOf(heading)).filter(isProse);
  return [heading, ...(leads.length <= MOST_LEADS ? leads : [])];
}

/**
 * Cuts a copy of the page down to its heading and its article, and says whether it did. The extractor
 * only says where the article is: what stands among its passages is kept, unless it is marked as an inset.
 */
export function keepArticle(copy: HTMLElement): boolean {
  const elements = [...copy.querySelectorAll('*')];
  const passages = withTheirLike(findPassages(copy, elements), elements);
  const article = boxAround(passages);
  if (!article || article === copy) {
    return false;
  }
  const insets = [...article.querySelectorAll('[class]')].filter(
    (each) => INSET.test(each.className) && !each.querySelector('h1, pre, table, blockquote'),
  );
  for (const other of [...commentsIn(article), ...insets]) {
    if (!passages.some((passage) => other.contains(passage) || passage.contains(other))) {
      other.remove();
    }
  }
  copy.replaceChildren(...openingOf(article, elements), article);
  return true;
}
