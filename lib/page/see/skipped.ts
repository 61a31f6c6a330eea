import { MAX_ROWS } from '../../protocol/frame-names';
import { collapse } from '../dom/strings';
import { timeSlicer } from '../dom/task';
import { holds } from '../dom/tree';
import { relevance } from './relevance';
import { CONTROL_SELECTOR } from './roles';
import type { Skipped, Survey } from './survey';

export interface Wanted {
  query?: string;
  find?: string;
  all?: boolean;
  /** An element that must be among the rows, wherever it is. */
  pinned?: Element;
}

const MOST_RELEVANT_PARTS = 40;
const NAMING_ATTRIBUTES = ['aria-label', 'placeholder', 'title', 'value', 'alt'];

/** Reads those skipped parts of a large page that are wanted, and counts the controls in the rest. */
export async function openWantedParts(survey: Survey, wanted: Wanted): Promise<number> {
  const breathe = timeSlicer();
  const searching = Boolean(wanted.find ?? wanted.query);
  const parts: { part: Skipped; controls: number; text: string }[] = [];
  for (const part of survey.skipped) {
    const inner = part.element.querySelectorAll(CONTROL_SELECTOR);
    const controls = part.element.matches(CONTROL_SELECTOR) ? [part.element, ...inner] : inner;
    parts.push({
      part,
      controls: controls.length,
      text: searching ? roughText(part, controls) : '',
    });
    const turn = breathe();
    if (turn) {
      await turn;
    }
  }
  const needle = collapse(wanted.find ?? '').toLowerCase();
  const eligible = needle ? parts.filter(({ text }) => text.toLowerCase().includes(needle)) : parts;
  const opened = new Set(wanted.all ? eligible : choose(eligible, wanted, survey));
  for (const each of parts) {
    if (opened.has(each) || (wanted.pinned && holds(each.part.element, wanted.pinned))) {
      opened.add(each);
      survey.open(each.part);
      await breathe();
    }
  }
  return eligible.reduce((sum, each) => sum + (opened.has(each) ? 0 : each.controls), 0);
}

function choose<T extends { controls: number; text: string }>(
  parts: T[],
  { query, find }: Wanted,
  survey: Survey,
): T[] {
  const scores = relevance(
    parts.map(({ text }) => text),
    query ?? '',
  );
  const relevant = parts
    .map((part, index) => ({ part, score: scores[index] ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_RELEVANT_PARTS)
    .map(({ part }) => part);
  const known = find ? 0 : [...survey.places.values()].filter((place) => place.role).length;
  const next = parts.filter((part) => find || part.controls > 0);
  return [...relevant, ...next.slice(0, Math.max(0, MAX_ROWS - known))];
}

/** Read without styles. Cells are kept apart, or "Row 1" beside "2" would read "Row 12". */
function roughText({ element }: Skipped, controls: Iterable<Element>): string {
  const parts: (string | null)[] = [];
  for (let node = element.firstChild; node; node = node.nextSibling) {
    parts.push(node.textContent);
  }
  for (const control of controls) {
    if (control.hasAttributes() && control.getAttribute('type') !== 'password') {
      parts.push(...NAMING_ATTRIBUTES.map((attribute) => control.getAttribute(attribute)));
    }
  }
  return collapse(parts.join(' '));
}
