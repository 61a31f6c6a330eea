import {
  isRowAction,
  isViewing,
  kindOfValues,
  nameFromClasses,
  namesRowAction,
  OWN_NAMES,
} from '../language/list-words';
import type { DataRow } from '../protocol/extraction';
import type { Cell, Field, PageRecord } from '../protocol/lists';

interface Column {
  name: string;
  key: string;
  holds: 'text' | 'href' | 'time';
  /** A label that begins every value, and has become the name. */
  prefix?: string;
}

const LABELLED = /^([^:：\d]{1,30})(?:: |：)/;

/** Tick boxes that pick a row, and what can be done to it, are no part of a record. */
function isControls({ label, hint = '' }: Field, cells: Cell[]): boolean {
  const filled = cells.filter(({ text, only }) => text || only);
  const texts = new Set(filled.map(({ text }) => text));
  if (filled.length === 0 || !filled.every(({ only }) => only)) {
    return filled.length === 0 && isRowAction(label);
  }
  const isNamed = label !== '' && !isRowAction(label);
  const isTicks = filled.every(({ only }) => only === 'tick');
  if (isTicks && [...texts].every((text) => /^[☐☑]$/.test(text))) {
    const picksRows = filled[0]?.key === '0' && !texts.has('☑');
    return !isNamed || picksRows;
  }
  const isButtons = filled.every(({ only }) => only !== 'links');
  const isSameOnAll = texts.size === 1 && filled.length > 1;
  // Beside one known action, such as "Delete", there may be others that are not known.
  const isToolbar = /button|action/i.test(hint) || isSameOnAll;
  const acts = (text: string) => isRowAction(text) || (isToolbar && namesRowAction(text));
  const onlyActs =
    [...texts].every((text) => text === '' || acts(text)) || (isToolbar && [...texts].some(acts));
  return !isNamed && (onlyActs || (isButtons && (isSameOnAll || label !== '')));
}

/** A link such as "View" has no words of the record, but may be its only address. */
function isOnlyAddress(cells: Cell[], all: Cell[]): boolean {
  const isDataLink = ({ href, text }: Cell) => href && text && !isRowAction(text);
  const shows = ({ only, text }: Cell) => only === 'links' && isViewing(text);
  return cells.length > 0 && cells.every(shows) && !all.some(isDataLink);
}

/** The name of the column that has the exact times of another. */
export const timesOf = (column: string) => `${column}\ttime`;

/** The key of the heading that a record stands under. Like exact times, it is kept only for questions. */
export const GROUP = '\tgroup';

/** The columns of one list. Each is named when it is first seen, and keeps its name and place. */
export class Columns {
  readonly #columns: Column[] = [];
  readonly #leftOut = new Set<string>();

  readonly #keepsTimes: boolean;

  constructor({ keepsTimes = false } = {}) {
    this.#keepsTimes = keepsTimes;
  }

  get names(): string[] {
    return this.#columns.map(({ name }) => name);
  }

  rowsOf(fields: Field[], records: PageRecord[]): DataRow[] {
    const all = records.flatMap(({ cells }) => cells);
    const byKey = Map.groupBy(all, ({ key }) => key);
    for (const field of fields.filter(({ key }) => !this.#leftOut.has(key))) {
      this.#learn(field, byKey.get(field.key) ?? [], all);
    }
    return records.map(({ cells, group }) => {
      const values = this.#columns.map(({ name, key, holds, prefix = '' }) => {
        const value = cells.find((cell) => cell.key === key)?.[holds] ?? '';
        return [name, value.startsWith(prefix) ? value.slice(prefix.length).trim() : value];
      });
      return Object.fromEntries([
        ...values,
        ...(group && this.#keepsTimes ? [[GROUP, group]] : []),
      ]);
    });
  }

  #learn(field: Field, cells: Cell[], all: Cell[]): void {
    const { key, label } = field;
    const find = (holds: Column['holds']) =>
      this.#columns.find((column) => column.key === key && column.holds === holds);
    if (!find('text')) {
      if (isControls(field, cells)) {
        this.#leftOut.add(key);
        if (isOnlyAddress(cells, all)) {
          this.#add({ key, holds: 'href', name: OWN_NAMES.address });
        }
        return;
      }
      if (!label && cells.every(({ text }) => text === '')) {
        return;
      }
      this.#add({ key, holds: 'text', ...this.#nameOf(field, cells) });
    }
    if (this.#keepsTimes && !find('time') && cells.some(({ time }) => time)) {
      this.#add({ key, holds: 'time', name: timesOf(find('text')?.name ?? '') });
    }
    const addsAddress = ({ href, text }: Cell) => href?.startsWith('http') && href !== text;
    // A card that is one link gives all of its fields the same address.
    const linked = this.#columns.filter(({ holds }) => holds === 'href');
    const isRepeated = (cell: Cell) => cell.isWholeLink && linked.length > 0;
    if (!find('href') && cells.some((cell) => addsAddress(cell) && !isRepeated(cell))) {
      this.#add({ key, holds: 'href', name: `${find('text')?.name} ${OWN_NAMES.address}` });
    }
  }

  #nameOf({ label, hint = '' }: Field, cells: Cell[]): Pick<Column, 'name' | 'prefix'> {
    const texts = cells.map(({ text }) => text);
    const [prefix, said] = LABELLED.exec(texts[0] ?? '') ?? [];
    if (!label && said && texts.length > 1 && texts.every((text) => text.startsWith(`${prefix}`))) {
      return { name: said, prefix };
    }
    const count = this.#columns.filter(({ holds }) => holds === 'text').length;
    const isTitle = count === 0 && cells.every(({ href }) => href);
    const guess = nameFromClasses(hint) || kindOfValues(texts) || (isTitle ? 'title' : '');
    return { name: label || guess || `${OWN_NAMES.column} ${count + 1}` };
  }

  #add(column: Column): void {
    const { names } = this;
    let { name } = column;
    for (let twin = 2; names.includes(name) || name === '__proto__'; twin++) {
      name = `${column.name} ${twin}`;
    }
    this.#columns.push({ ...column, name });
  }
}
