const BROWSER_TERMS = [
  '网页方式',
  'web page',
  'browser',
  '浏览器',
  'Chrome',
  'WebBridge',
  'Kimi WebBridge',
  'open Perplexity',
  'current browser thread',
  '当前浏览器线程',
];

/** Tells an agent whether a request asks for the visible browser, or can go to the commands. */
export function route(request: string) {
  const wording = request.normalize('NFKC').replace(/\s+/g, ' ');
  const matched_terms = BROWSER_TERMS.filter((term) => mentions(wording, term));
  return matched_terms.length > 0
    ? { route: 'browser', matched_terms, reason: 'The request names the browser.' }
    : { route: 'cli', matched_terms, reason: 'The request does not name the browser.' };
}

/** A Latin term is a whole word ("monochrome" is not Chrome), though Chinese may touch it. */
function mentions(wording: string, term: string): boolean {
  const isLatin = /^[a-z ]+$/i.test(term);
  return isLatin
    ? new RegExp(`(?<![a-z])${term}(?![a-z])`, 'i').test(wording)
    : wording.includes(term);
}
