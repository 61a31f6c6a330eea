import { finalAddress } from '../protocol/addresses';
import { printable } from '../protocol/printable';
import type { Answer, Source } from '../protocol/shapes';
import { isGenerating, modelButton } from './composer';
import { entryOf } from './entry';
import { all, around, labelOf, textOf } from './find';
import { asMarkdown, asText, markdownLink } from './render';
import { WORDS } from './selectors';
import { type Chip, siteChecks } from './site-checks';
import { addressOf, readChip, sameAddress, sourcesButton, tidySources } from './sources';
import { isInAnswer, locate, proseOf, type TurnRange, type Wanted, within } from './turns';

const CLOSING = /[.!?。！？…]["'”’)）\]」』*]*$/;

export interface SourceList {
  from: 'pane' | 'links';
  sources: Source[];
}

/** `announced` is the count on the sources button; `numbered` is the plain text with `[n]` for each citation. */
export type Read = Answer & { numbered: string; chips: number; announced: number | null };

/** Reads the turn's answer. The sources are the site's record's, else `shown`, else the chips'. */
export async function readAnswer(turn: Wanted, shown?: SourceList): Promise<Read | null> {
  const before = locate(turn);
  const entry = before && (await entryOf(before, turn.question));
  const range = locate(turn);
  if (!range) {
    return null;
  }
  const prose = proseOf(range);
  const chips = prose.flatMap((block) => all('citation', block)).map(readChip);
  const recorded = tidySources(entry?.sources ?? []);
  const list = recorded.length > 0 ? ({ from: 'route', sources: recorded } as const) : shown;
  const cited = chips.flatMap(({ label, href }) => (href ? { text: label, href } : []));
  const sources = tidySources([...(list?.sources ?? []), ...cited]);
  const cite = (form: (number: string, href: string) => string) => (chip: Chip) => {
    const href = addressOf(chip, sources);
    const at = sources.findIndex((source) => href && sameAddress(source.href, href));
    return href ? form(String(at + 1), href) : ` (${chip.label.replace(/[^\p{L}\p{N}. -]/gu, '')})`;
  };
  const text = asText(prose, () => '');
  const announced = sourcesButton(range)?.count ?? null;
  const followUps = within(range, 'followUp').map(textOf);
  const picker = modelButton();
  return {
    question: turn.question,
    answer: asMarkdown(prose, cite(markdownLink)),
    text,
    raw_answer: asText(prose, (_, words) => ` ${words}`),
    numbered: asText(
      prose,
      cite((number) => `[${number}]`),
    ),
    sources,
    sources_from: list?.from ?? 'chips',
    follow_ups: (followUps.length > 0 ? followUps : (entry?.related ?? [])).map(printable),
    url: finalAddress(location.href) ?? '',
    title: printable(document.title),
    model: picker ? labelOf(picker) : null,
    site_checks: siteChecks(
      chips,
      list ? Math.max(sources.length, announced ?? 0) : announced,
      shownModel(range) ?? (entry?.model || null),
    ),
    answer_terminated: CLOSING.test(text),
    truncation_risk:
      !CLOSING.test(text) &&
      ((!range.next && isGenerating()) || /pending/i.test(entry?.status ?? '')),
    chips: chips.length,
    announced,
  };
}

/** "Prepared using …" beside the answer, as text or as a label. The same words within it are not that. */
function shownModel(range: TurnRange): string | undefined {
  const names = [...document.querySelectorAll<HTMLElement>('main :is(span, div, p, button)')]
    .map((element) => ({ element, name: WORDS.preparedUsing.exec(labelOf(element))?.[1] }))
    .filter(({ element, name }) => name && isInAnswer(range, element))
    .filter(({ element }) => !around('prose', element) && all('prose', element).length === 0);
  return names.at(-1)?.name;
}
