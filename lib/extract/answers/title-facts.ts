/** What a page's title and its heading say of its record. */
import { begins, entriesOf } from '../../language/lexicon';
import { addressWords, speaksOf } from '../../language/records';
import type { FrameFacts } from '../../protocol/facts';
import type { Contents, Stated } from './finding';
import { sortsOfAddress } from './link-facts';

/** The one heading of a record's page is its name, unless the title shows it to be that of a section. */
export function titleOf({ heads }: FrameFacts, { page }: Contents): Stated[] {
  const [head = '', other] = heads;
  const parts = addressWords(page.url).replace(/\?.*/, '').split('/');
  const sort = parts.at(-1) === head ? parts.at(-2) : sortsOfAddress(page.url)[0];
  const pieces = page.title.split(/ [-–—|•] /);
  const isOwn =
    pieces.length === 1 || (pieces.length === 2 && pieces.includes(head)) || pieces[0] === head;
  const about = {
    text: head,
    under: [],
    isWeak: true,
    source: 'link' as const,
    parts: [head],
    sort,
  };
  return head &&
    !other &&
    sort &&
    isOwn &&
    !begins('titleLead', head) &&
    (parts.at(-1) === head || !speaksOf(head, sort))
    ? entriesOf('titleWord').map((label) => ({ ...about, label }))
    : [];
}

/** The number and the name in the title of the page at /issues/5: "Bug #5: No sound". */
export function numberOf({ heads: [head = ''] }: FrameFacts, { page }: Contents): Stated[] {
  const id = `#${addressWords(page.url).match(/(?<=[/=])\d+(?=\/?$)/)?.[0]}`;
  const isOwn = (text: string) => String(text.match(/#\d+\b/g)) === id;
  const stated = (label: string, text: string): Stated => {
    return { label, text, under: [], isWeak: true, source: 'link', parts: [text] };
  };
  const [, name] = (isOwn(page.title) && /#\d+: (.+?)(?: [-–—|] .*)?$/.exec(page.title)) || [];
  // A dash may be a part of the name, so the page must show it as a line of its own.
  const isWhole = [head, ...page.text.split('\n')].some((line) =>
    [name, `${id}: ${name}`].includes(line),
  );
  return [
    ...([head, page.title].some(isOwn) ? [stated('#', id)] : []),
    ...(name && isWhole ? entriesOf('titleWord').map((label) => stated(label, name)) : []),
  ];
}
