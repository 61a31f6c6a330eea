import type { Cell, Field } from '../../protocol/lists';
import { addressOf, labelOf, readCell } from './cells';
import { figureName, namesAbove } from './field-names';
import { groupsOf } from './groups';
import { classesOf, findIn, ownText, type Shown, textOf } from './shown';
import type { Records } from './table-records';

interface Found {
  field: Field;
  cell: Cell;
  place: Shown;
}

const WORDS = /[\p{L}\p{N}]/u;
const ENDS_LABEL = /\s*[:：]$/;
const MAX_LABEL = 40;
const MAX_JOINING = 12;
const FORMATTING = /^(a|b|strong|em|i|span|mark)\.$/;
const CHIP_CLASS = /\.(.*[-_])?(tag|badge|chip|pill|topic)$/;
const CHIPS_CLASS = /[.\-_](tags|labels|badges|chips|topics)\b|(tag|label)-list/;
const KINDS: Record<string, string> = { time: 'date', address: 'address', img: 'image' };

function isFlexRow({ element }: Shown): boolean {
  const { display, flexDirection } = getComputedStyle(element);
  return display.includes('flex') && flexDirection === 'row';
}

const isHeading = ({ tag }: Shown) => /^h[1-6]$/.test(tag);
const propertyOf = ({ element }: Shown) =>
  element.getAttribute('itemprop') ??
  element.getAttribute('data-label') ??
  element.getAttribute('data-field');

function isLabel(node: Shown): boolean {
  const isMarked = /^(dt\.|label\.)|\.(.*[-_])?(label|key|term)$/.test(node.kind);
  const isPair = node.parent?.children.filter(({ kind }) => kind === node.kind).length === 1;
  const isShort = node.size > 0 && node.size <= MAX_LABEL;
  const leads = node.parent?.children[0] === node && isPair && !addressOf(node);
  return node.tag === 'dt' || (isShort && ((isMarked && leads) || ENDS_LABEL.test(textOf(node))));
}

/** Its step in a field's key. Like siblings are told apart by place, unless they are one field's values. */
function stepOf(node: Shown): string {
  const siblings = node.parent?.children ?? [];
  if (FORMATTING.test(node.kind) && node.size > 0 && siblings.length === 1) {
    return '';
  }
  const isOneOfMany =
    /^(li|dd)\.$/.test(node.kind) ||
    CHIP_CLASS.test(node.kind) ||
    CHIPS_CLASS.test(node.parent?.kind ?? '');
  const place = siblings.filter(({ kind }) => kind === node.kind).indexOf(node);
  return `/${node.kind}${isOneOfMany ? '' : place}`;
}

function fieldsIn(item: Shown): Found[] {
  const found: Found[] = [];
  const add = (key: string, node: Shown, label: string, hint?: string, text?: string) => {
    const cell = readCell(key, node, item);
    const field = { key, label: label || figureName(text ?? cell.text, node, item), hint };
    found.push({ field, cell: { ...cell, text: text ?? cell.text }, place: node });
  };

  function visit(node: Shown, key: string, inherited?: string): void {
    const named = node === item ? undefined : classesOf(node.element).join(' ');
    const hint = isHeading(node)
      ? 'title'
      : [named, KINDS[node.tag.replace(/.*-/, '')], inherited].join(' ').trim();
    const property = node === item ? null : propertyOf(node);
    if (node.element instanceof HTMLImageElement) {
      const { currentSrc, width } = node.element;
      const text = /^https?:/.test(currentSrc) && width >= 48 ? currentSrc : labelOf(node.element);
      found.push({
        field: { key, label: property ?? '', hint: 'image' },
        cell: { key, text },
        place: node,
      });
    } else if (property && findIn(node, (each) => propertyOf(each) !== null).length === 0) {
      add(`@${property}`, node, property);
    } else if (node.children.some(isLabel) && visitLabelled(node, key, hint)) {
      return;
    } else if (WORDS.test(ownText(node)) || (node.size > 0 && node.children.length === 0)) {
      // The items of a flex box are blocks, though they read as one line.
      const isLine = node.children.length > 0 && isFlexRow(node);
      const isApart = (child: Shown) => !isLine && !child.isInline && child.size > 0;
      // The few words between marked-up fields, such as "by", are no field.
      const joins = node.children.some(propertyOf) && ownText(node).length < MAX_JOINING;
      if (!joins) {
        // Its links become fields of their own, with their addresses.
        const children = node.children.filter((child) => !addressOf(child));
        add(key, { ...node, children }, '', hint, textOf(node, isApart));
      }
      const isField = (child: Shown) =>
        isApart(child) || propertyOf(child) || /time\.|\..|^a\./.test(child.kind);
      // What is marked within a link is a search's hit, or the like.
      visitAll(node.children.filter(node.tag === 'a' ? isApart : isField), key, '');
    } else {
      visitAll(node.children, key, hint);
    }
  }

  function visitAll(children: Shown[], key: string, hint?: string): void {
    for (const child of children) {
      visit(child, key + stepOf(child), hint);
    }
  }

  /** A label names what follows it: a description, or all up to the next label or line. */
  function visitLabelled(node: Shown, key: string, hint: string): boolean {
    const runs: { label?: Shown; parts: Shown['parts'] }[] = [{ parts: [] }];
    for (const part of node.parts) {
      const run = runs.at(-1);
      const isValued = run?.parts.some((each) => (typeof each === 'string' ? each.trim() : each));
      if (typeof part !== 'string' && isLabel(part)) {
        runs.push({ label: part, parts: [] });
      } else if (typeof part !== 'string' && !part.isInline && part.tag !== 'dd' && isValued) {
        runs.push({ parts: [part] });
      } else {
        run?.parts.push(part);
      }
    }
    const pieces = runs.map(({ label, parts }) => {
      const children = parts.filter((part) => typeof part !== 'string');
      return { label, value: { ...node, parts, children } };
    });
    if (!pieces.some(({ label, value }) => label && (label.tag === 'dt' || textOf(value)))) {
      return false;
    }
    for (const { label, value } of pieces) {
      const name = label && textOf(label).replace(ENDS_LABEL, '');
      if (name) {
        add(`@${name}`, value, name);
      } else if (WORDS.test(ownText(value))) {
        add(key, value, '', hint);
      } else {
        visitAll(value.children, key, hint);
      }
    }
    return true;
  }

  visit(item, '');
  return found.filter(({ cell }) => cell.text !== '');
}

/** Reads records that have no table markup. `header` is a line above them that names their fields. */
export function readCards(nodes: Shown[], header?: Shown): Records {
  const fields = new Map<string, Field>();
  const groups = groupsOf(nodes);
  const places = new Map<string, Shown>();
  const items = nodes.map((node) => {
    const cells = new Map<string, Cell>();
    for (const { field, cell, place } of fieldsIn(node)) {
      places.set(field.key, places.get(field.key) ?? place);
      const earlier = cells.get(cell.key);
      cells.set(cell.key, earlier ? { ...earlier, text: `${earlier.text}, ${cell.text}` } : cell);
      fields.set(field.key, fields.get(field.key) ?? field);
    }
    return { node, cells: [...cells.values()], group: groups.get(node.parent) };
  });
  const names = header ? namesAbove(header, places) : undefined;
  // Where nothing lines up, there may still be as many names as fields.
  const inOrder = header && !names?.size ? fieldsIn(header).map(({ cell }) => cell.text) : [];
  const named = [...fields.values()].map((field, at) => ({
    ...field,
    label:
      field.label || ((inOrder.length === fields.size ? inOrder[at] : names?.get(field.key)) ?? ''),
  }));
  return { fields: named, items: items.filter(({ cells }) => cells.length > 0) };
}
