import { printable } from '../protocol/printable';
import type { Source } from '../protocol/shapes';
import { all, first, isShown, piecesOf, textOf } from './find';
import { ATTRIBUTES, WORDS } from './selectors';
import type { Chip } from './site-checks';
import { isInAnswer, type TurnRange } from './turns';

export function isWebAddress(href: string): boolean {
  return /^https?:\/\//i.test(href) && URL.canParse(href);
}

export function sameAddress(one: string, other: string): boolean {
  const plain = (href: string) => new URL(href).href.replace(/#.*/, '').replace(/\/$/, '');
  return plain(one) === plain(other);
}

export function tidySources(sources: Source[]): Source[] {
  return sources
    .filter(({ href }) => isWebAddress(href))
    .filter(({ href }, at, web) => web.findIndex((each) => sameAddress(each.href, href)) === at)
    .map(({ text, href }) => ({
      text: printable(text) || new URL(href).hostname,
      href: printable(href),
    }));
}

export function listedSources(where: 'pane' | 'links'): Source[] {
  const lists = all(where === 'pane' ? 'sourcesPane' : 'linksPanel', document, isShown);
  const cards = lists.flatMap((list) => [...list.querySelectorAll<HTMLAnchorElement>('a[href]')]);
  return tidySources(
    cards
      .filter((card) => card.origin !== location.origin || card.target === '_blank')
      .map((card) => ({
        text: textOf(first('sourceTitle', card)) || piecesOf(card).join(' '),
        href: card.href,
      })),
  );
}

/** The turn's "N sources" button. */
export function sourcesButton(range: TurnRange) {
  const countOf = (button: Element) => WORDS.sourceCount.exec(textOf(button))?.[1];
  const element = [...document.querySelectorAll('button')].find(
    (button) => countOf(button) !== undefined && isInAnswer(range, button),
  );
  return element && { element, count: Number(countOf(element)) };
}

export function readChip(chip: Element): Chip {
  const link = chip.closest('a') ?? chip.querySelector('a');
  const href = chip.getAttribute(ATTRIBUTES.citationUrl) ?? link?.href ?? '';
  const [, label = '', more = '0'] = /^(.*?)\s*(?:\+(\d+))?$/.exec(textOf(chip)) ?? [];
  return { label, href: isWebAddress(href) ? href : undefined, more: Number(more) };
}

/** An older chip has only the site's name, which is enough when one source is from that site. */
export function addressOf(chip: Chip, sources: Source[]): string | undefined {
  const name = `.${chip.label.toLowerCase()}.`;
  const named = sources.filter(({ href }) => `.${new URL(href).hostname}.`.includes(name));
  return chip.href ?? (named.length === 1 ? named[0]?.href : undefined);
}
