import { MAX_ROWS } from '../../protocol/frame-names';
import { collapse } from '../dom/strings';
import { timeSlicer } from '../dom/task';
import { selfAndAncestors, shadowOf } from '../dom/tree';
import { MAX_DEPTH } from './appearance';
import { relevance } from './relevance';
import { CONTROL_SELECTOR, mayBeControl } from './roles';
import type { Skipped, Survey } from './survey';

export interface Wanted {
  query?: string;
  find?: string;
  all?: boolean;
  links?: boolean;
  mayGlance?: boolean;
  /** An element that must be among the rows, wherever it is. */
  pinned?: Element;
}

const MOST_RELEVANT_PARTS = 40;
const NAMING_ATTRIBUTES = ['aria-label', 'placeholder', 'title', 'value', 'alt'];

interface Glimpse {
  part: Skipped;
  controls: number;
  /** In lower case. */
  text: string;
}

/** Reads those skipped parts of a large page that are wanted, and counts the controls in the rest. */
export async function openWantedParts(survey: Survey, wanted: Wanted): Promise<number> {
  const breathe = timeSlicer();
  const searching = Boolean(wanted.find ?? wanted.query);
  const opensAll = wanted.all && !wanted.find;
  const glimpses: Glimpse[] = [];
  for (const part of survey.skipped) {
    glimpses.push(opensAll ? { part, controls: 0, text: '' } : glimpseOf(part, searching));
    const turn = breathe();
    if (turn) {
      await turn;
    }
  }
  const needle = collapse(wanted.find ?? '').toLowerCase();
  const eligible = needle ? glimpses.filter(({ text }) => text.includes(needle)) : glimpses;
  const chosen = new Set(wanted.all ? eligible : choose(eligible, wanted, survey));
  const aroundPinned = new Set(selfAndAncestors(wanted.pinned ?? null));
  const opened = glimpses.filter((each, index) => {
    // Text with no control of its own may be the label of the field that follows it.
    const previous = glimpses[index - 1];
    const followsLabel = previous?.controls === 0 && chosen.has(previous);
    return chosen.has(each) || followsLabel || aroundPinned.has(each.part.element);
  });
  for (const each of opened) {
    chosen.add(each);
    survey.open(each.part);
    await breathe();
  }
  return eligible.reduce((sum, each) => sum + (chosen.has(each) ? 0 : each.controls), 0);
}

function choose(glimpses: Glimpse[], { query, find }: Wanted, survey: Survey): Glimpse[] {
  const scores = relevance(
    glimpses.map(({ text }) => text),
    query ?? '',
  );
  const relevant = glimpses
    .map((glimpse, index) => ({ glimpse, score: scores[index] ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_RELEVANT_PARTS)
    .map(({ glimpse }) => glimpse);
  const known = find ? 0 : [...survey.places.values()].filter((place) => place.role).length;
  const next = glimpses.filter(({ controls }) => find || controls > 0);
  return [...relevant, ...next.slice(0, Math.max(0, MAX_ROWS - known))];
}

/** Reads no style. Elements are kept apart, or "Row 1" beside "2" would read "Row 12". */
function glimpseOf(part: Skipped, withText: boolean): Glimpse {
  let controls = 0;
  let text = '';
  function visit(element: Element, depth: number): void {
    const isControl = mayBeControl(element) && element.matches(CONTROL_SELECTOR);
    controls += Number(isControl);
    if (withText && isControl && element.hasAttributes()) {
      text += NAMING_ATTRIBUTES.map((name) => ` ${element.getAttribute(name) ?? ''} `).join('');
    }
    const shadow = element.localName.includes('-') ? shadowOf(element) : element.shadowRoot;
    if (shadow) {
      visitChildren(shadow, depth);
    }
    visitChildren(element, depth);
  }
  function visitChildren(parent: ParentNode, depth: number): void {
    if (!parent.firstElementChild) {
      text += withText ? ` ${parent.textContent} ` : '';
      return;
    }
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node instanceof Element && depth < MAX_DEPTH) {
        visit(node, depth + 1);
      } else if (withText && node instanceof Text) {
        text += node.data;
      }
    }
  }
  visit(part.element, part.parent.appearance.inner.depth);
  return { part, controls, text: withText ? collapse(text).toLowerCase() : '' };
}
