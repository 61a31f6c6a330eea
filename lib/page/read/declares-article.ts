const ARTICLE_DATA = /"@type"\s*:\s*\[?\s*"(\w*Article|BlogPosting)"/;
/** Its replies are as much its content as its first post is. */
const THREAD_DATA = /\b(QAPage|DiscussionForumPosting)\b/;
const ARTICLE_MARKUP =
  'meta[property="og:type"][content=article], [itemtype$=Article], [itemtype$=BlogPosting], .hentry, .h-entry';
/** What only a publisher's page about one article has. */
const PUBLISHED =
  'meta[property^="article:"][property$=_time], meta[name=news_keywords], body.single-post';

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
  const isPublished = document.querySelector(PUBLISHED) !== null;
  return !THREAD_DATA.test(data) && (ARTICLE_DATA.test(data) || isOne || isPublished);
}
