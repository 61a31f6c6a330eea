/** Finds "Status: Open" however it is marked up: a term, a header cell, a bold lead, a tile. */
import type { Labelled } from '../../protocol/facts';
import { collapse } from '../dom/strings';
import { isButton } from '../records/cells';
import { findIn, type Shown, textOf } from '../records/shown';

type Part = string | Shown;

const LONGEST = { label: 40, value: 300 };
const LABEL_TAG = /^(?:dt|th|label|legend|h[1-6])$/;
const LABEL_CLASS = /(?:^|[\s_-])(?:label|key|term|caption|name|title)(?:$|[\s_-])/i;
const FIGURE = /^[\p{Sc}+-]*\s?\d[\d\s.,:]*\s?(?:%|\p{Sc}|[kM])?$/u;
const COLON = /\s*[:：]$/;
const MOST_LINES = 2;
const BOLD = 600;

export const isField = ({ tag }: Shown) => /^(?:input|select|textarea)$/.test(tag);
const isCommand = ({ tag, element }: Shown) =>
  tag === 'button' || element.getAttribute('role') === 'button';
/** Such as the price before a sale. */
export const isStruck = ({ tag }: Shown) => /^(?:del|s|strike)$/.test(tag);
const isNoValue = (node: Shown) => isField(node) || isCommand(node) || isStruck(node);
const holdsField = (part?: Part) =>
  typeof part === 'object' && (isField(part) || findIn(part, isTakingValue).length > 0);
export const isTakingValue = (node: Shown) =>
  isField(node) && !isButton(node) && node.bottom - node.top > 1;
const isColon = (part?: Part) =>
  part !== undefined && sizeOf(part) === 1 && COLON.test(wordsOf(part));
const isBreak = (part?: Part) => typeof part === 'object' && part.tag === 'br';
const isBlock = (part?: Part) => typeof part === 'object' && !part.isInline;
const sizeOf = (part: Part) => (typeof part === 'string' ? part.trim().length : part.size);

function wordsOf(part: Part, omits = isField): string {
  return typeof part === 'string' ? collapse(part) : omits(part) ? '' : textOf(part, omits);
}

/** An element, and those in it that hold all of its text. */
function wrappers(part: Part | undefined): Shown[] {
  return typeof part === 'object'
    ? [part, ...wrappers(part.children.find(({ size }) => size >= part.size - 1 && size > 0))]
    : [];
}

const isLink = (part?: Part) => wrappers(part).some(({ tag }) => tag === 'a');
const isBold = (part?: Part) => {
  const inner = wrappers(part).at(-1)?.element;
  return inner !== undefined && Number(getComputedStyle(inner).fontWeight) >= BOLD;
};

/** The innermost blocks that have text. */
function blocksOf(part: Part): Part[] {
  const inner =
    typeof part === 'string'
      ? []
      : part.parts.filter(
          (each) => sizeOf(each) > 0 && (typeof each === 'string' || !isNoValue(each)),
        );
  return inner.some(isBlock)
    ? inner.flatMap((each) => (isBlock(each) ? blocksOf(each) : []))
    : [part];
}

/** A value has a few lines, or is a list of like things. Anything more is a section of the page. */
function isOneValue(value: Part[]): boolean {
  const blocks = value.filter(isBlock).flatMap(blocksOf);
  const kinds = new Set(blocks.map((block) => (typeof block === 'string' ? '' : block.kind)));
  return blocks.length <= MOST_LINES || kinds.size === 1;
}

function isShort(part: Part): boolean {
  return (
    sizeOf(part) <= LONGEST.label && blocksOf(part).length <= 1 && /\p{L}{2}/u.test(wordsOf(part))
  );
}

/** Its own markup or its colon says that it is a label. */
function isDeclared(part: Part | undefined): boolean {
  return (
    part !== undefined &&
    isShort(part) &&
    (COLON.test(wordsOf(part)) || wrappers(part).some(({ tag }) => LABEL_TAG.test(tag)))
  );
}

function looksLikeLabel(part: Part, next?: Part): boolean {
  const isNamedSo = (each?: Part) =>
    wrappers(each).some(({ element }) => LABEL_CLASS.test(element.getAttribute('class') ?? ''));
  return isShort(part) && [isBold, isNamedSo].some((is) => is(part) && !is(next));
}

/** What follows a label: the rest of its line, or else the next block. A term has all of its descriptions. */
function valueAfter(label: Part, following: Part[]): Part[] {
  const rest = isBreak(following[0]) ? following.slice(1) : following;
  const [first] = rest;
  const isTerm = typeof label === 'object' && label.tag === 'dt';
  const end = rest.findIndex((part) => isDeclared(part) || (!isTerm && isBlock(part)));
  // After a label with no value comes the next label.
  const isNextLabel =
    first &&
    blocksOf(first)
      .slice(0, 1)
      .some((each) => COLON.test(wordsOf(each)));
  if (!first || isDeclared(first) || isNextLabel) {
    return [];
  }
  // A row's header with several cells after it is a table's, whose columns name them.
  const isTableRow = wrappers(first)[0]?.tag === 'td' && rest[1] && !isDeclared(rest[1]);
  return isTableRow ? [] : rest.slice(0, end < 0 ? undefined : end || 1);
}

/** What stands beside a field is its help, and its value is the field's own. */
function namesField(label: Part, next?: Part): boolean {
  const isTied = ({ element }: Shown) =>
    element instanceof HTMLLabelElement && element.control?.checkVisibility() === true;
  return wrappers(label).some(isTied) || holdsField(label) || holdsField(next);
}

/** The labels among an element's own parts, each with its value. */
export function labelledIn(node: Shown): Omit<Labelled, 'under'>[] {
  const all = node.parts.filter(
    (part) => sizeOf(part) > 0 || isBreak(part) || isCell(part) || holdsField(part),
  );
  const parts = all.filter((part) => !isColon(part));
  const isPair = parts.length === 2;
  return parts.flatMap((part, at) => {
    const [before, next] = [parts[at - 1], parts[at + 1]];
    if (!isShort(part) || namesField(part, isBreak(next) ? parts[at + 2] : next)) {
      return [];
    }
    const label = wordsOf(part).replace(COLON, '');
    if (isPair && before && sizeOf(before) < LONGEST.label && FIGURE.test(wordsOf(before))) {
      return { label, text: wordsOf(before), isWeak: true };
    }
    const startsLine = !before || isBlock(before) || isBlock(part);
    const hasColon = isColon(all[all.indexOf(part) + 1]);
    const isSure = isDeclared(part) || hasColon || (startsLine && looksLikeLabel(part, next));
    const standsApart = isBlock(part) || isBlock(next) || FIGURE.test(next ? wordsOf(next) : '');
    const mayBe = isPair && !before && standsApart && !(isLink(part) && isLink(next));
    const following = isSure || mayBe ? valueAfter(part, parts.slice(at + 1)) : [];
    // Of a section, only the text right under its heading.
    const opening = following.slice(0, 1).flatMap(blocksOf).slice(0, 1);
    const isPlain = isDeclared(part) && !opening.some((each) => isLink(each) || isDeclared(each));
    const value = isOneValue(following) ? following : isPlain ? opening : [];
    const size = value.reduce((sum, each) => sum + sizeOf(each), 0);
    const said = size > LONGEST.value ? [] : value.map((each) => wordsOf(each, isNoValue));
    const text = collapse(said.join(' ').replace(/^\s*[:：]|\s(?=[,.;])/g, ''));
    return text ? { label, text, isWeak: !isSure || value !== following || undefined } : [];
  });
}

/** An empty cell still keeps the next one from being its label's value. */
function isCell(part: Part): boolean {
  return typeof part === 'object' && /^(?:td|dd)$/.test(part.tag);
}
