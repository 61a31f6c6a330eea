import type { Fact, FrameFacts } from '../../protocol/facts';
import type { FrameResult } from '../../protocol/frame';
import { collapse } from '../dom/strings';
import { headingText } from '../records/cells';
import { textsIn } from '../records/repeats';
import { type Shown, shownElements, textOf } from '../records/shown';
import { childFrames, isPageBoilerplate } from '../see/page-text';
import type { Registry } from '../see/registry';
import { secretScrubber } from '../see/secrets';
import { Survey } from '../see/survey';
import { isField, isStruck, labelledIn } from './labelled-values';
import { markOf } from './marked-values';
import { placeOf } from './places';

const MOST_FACTS = 5000;
const LONGEST_HEADING = 200;
const MENUS = 'nav, [role=navigation], [role=menu], [role=menubar], [role=listbox], [role=tablist]';
const CRUMBS = '[class*=breadcrumb i], [aria-label*=breadcrumb i], [class*=bread-crumb i]';
const HEADINGS = 'h1, h2, [role=heading]';
const PAGE_TITLE = /(?:^|\s)page[-_]?(?:title|header|heading)(?:\s|$)/i;
const INLINE_LABEL = /^([^:：.!?(]{2,40})(?:: |：)(.{1,300})$/;

function levelOf({ tag, element }: Shown): number | undefined {
  const declared = element.getAttribute('role') === 'heading' && element.getAttribute('aria-level');
  return Number(/^h([1-6])$/.exec(tag)?.[1] ?? declared) || undefined;
}

/** The labelled values and the running text of this frame, each with the headings above it. */
export function readFacts(registry: Registry): FrameResult<'facts'> {
  const facts: FrameFacts = {
    url: location.href,
    heads: [],
    crumbs: [],
    labelled: [],
    marked: [],
    passages: [],
  };
  const scrub = secretScrubber();
  let headings: { text: string; level: number }[] = [];
  let line = '';
  /** The line is more than the names of links and buttons. */
  let isOwnText = false;
  let place: Fact['place'];
  const where = () => ({ under: headings.map(({ text }) => text), place });

  function endLine(): void {
    const text = scrub(collapse(line));
    const isText = isOwnText || /^\d/.test(text);
    [line, isOwnText] = ['', false];
    if (text && isText && facts.passages.length < MOST_FACTS) {
      facts.passages.push({ text, ...where() });
      for (const piece of text.split(/ [|·•] /)) {
        const [, label, value = ''] = INLINE_LABEL.exec(piece) ?? [];
        facts.labelled.push(...(label ? [{ label, text: value, ...where() }] : []));
      }
    }
  }

  function noteHeading(node: Shown, level: number): void {
    const text = scrub(headingText(node)).slice(0, LONGEST_HEADING);
    headings = [...headings.filter((each) => each.level < level), { text, level }];
    const isFirst = facts.heads.length === 0;
    facts.heads.push(...(text && (isFirst || level === 1) ? [text] : []));
  }

  function visit(node: Shown, isInMargin: boolean, keepsLines: boolean): void {
    const { element, tag, isInline } = node;
    if (isField(node) || isStruck(node) || element.matches(MENUS)) {
      return;
    }
    const [level, outer, isMargin] = [levelOf(node), headings, isPageBoilerplate(element)];
    if (!isInline) {
      endLine();
    }
    const outerPlace = place;
    place = placeOf(node, place);
    if (node === title || (level && !isInMargin)) {
      noteHeading(node, level ?? 1);
    }
    const mark = facts.marked.length < MOST_FACTS ? markOf(node) : undefined;
    if (mark) {
      facts.marked.push({ label: mark.label, text: scrub(mark.text), ...where() });
    }
    const own = facts.labelled.length < MOST_FACTS ? labelledIn(node) : [];
    // Its headings are those at the label, and are known only once the parts before it are passed.
    for (const part of node.parts) {
      const isLabel = ({ label }: { label: string }) =>
        (typeof part === 'string' ? collapse(part) : textOf(part, isField)).startsWith(label);
      const { label, text, isWeak } = (own[0] && isLabel(own[0]) && own.shift()) || {};
      if (label && text) {
        facts.labelled.push({ label: scrub(label), text: scrub(text), isWeak, ...where() });
      }
      if (typeof part !== 'string') {
        visit(part, isInMargin || isMargin, keepsLines || tag === 'pre');
        continue;
      }
      for (const [at, piece] of (keepsLines || tag === 'pre'
        ? part.split('\n')
        : [part]
      ).entries()) {
        at > 0 && endLine();
        line += piece;
        isOwnText ||= piece.trim() !== '' && !element.closest('a[href], button');
      }
    }
    if (!isInline) {
      endLine();
    }
    place = outerPlace;
    if (/^(?:article|section|aside|dialog|li|main)$/.test(tag)) {
      headings = outer;
    }
  }

  const all = shownElements();
  const [root] = all;
  const trail = all.find(
    ({ element, size }) => size > 0 && size <= LONGEST_HEADING && element.matches(CRUMBS),
  );
  // A page with no heading may have its name in an element that only a class marks.
  const title = all.some(({ element, size }) => size > 0 && element.matches(HEADINGS))
    ? undefined
    : all.find(
        ({ element, size, children }) =>
          size > 0 && !children[0] && PAGE_TITLE.test(element.getAttribute('class') ?? ''),
      );
  facts.crumbs = (trail ? textsIn(trail) : []).map((node) => scrub(textOf(node, isField)));
  root && visit(root, false, false);
  return { ...facts, frames: childFrames(new Survey(), registry) };
}
