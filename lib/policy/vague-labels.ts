import { hasPrice } from '../language/labels';
import { contains, says } from '../language/lexicon';
import { keyOf } from '../language/terms';
import type { ObservedRow } from '../protocol/row';
import { rowsOfForm } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { navigates } from './labels';

/** The texts that tell what a control is about, the nearest first. */
function textsAround({ context, facts }: ObservedRow, { modal }: Observation): string[] {
  const { hints, rowText, group, form } = facts;
  return [hints, context, rowText, group, form?.title, modal].filter((text) => text !== undefined);
}

/** Clearing a view changes only what is shown or picked. */
function subjectOf(text: string): 'data' | 'view' | undefined {
  if (contains('history', text)) {
    return 'data';
  }
  return contains('view', text) ? 'view' : contains('kept', text) ? 'data' : undefined;
}

/**
 * Whether a bare "Clear all" or "Clear" throws data away. The nearest text that says what it is about
 * decides. With none, "Clear all" is feared unless the page has filters.
 */
export function clearsData(control: ObservedRow, label: string, page: Observation): boolean {
  const isAll = says('clearsAll', label);
  if (!isAll && !says('clears', label)) {
    return false;
  }
  const { type, form } = control.facts;
  const hasFields = rowsOfForm(control, page.rows).some((row) => row.ops.includes('TYPE_TEXT'));
  if (type === 'reset' || (form?.native && form.search) || (hasFields && !isAll)) {
    return false;
  }
  const texts = [...textsAround(control, page), ...(isAll ? [page.title] : [])];
  const subject = texts.map(subjectOf).find(Boolean);
  return subject ? subject === 'data' : isAll && !form?.search && !contains('filter', page.text);
}

/** A snapshot's text has a tab between cells, and a table's headers hold no number. */
function isColumnHeader(control: ObservedRow, { text, rows }: Observation): boolean {
  const { role, name, facts } = control;
  const headers = text.split('\n').filter((line) => line.includes('\t') && !/\d/.test(line));
  const isListed = headers.some((line) => line.split('\t').map(keyOf).includes(keyOf(name)));
  const isAlone = facts.column === undefined && rows.filter((row) => row.name === name).length < 2;
  return role === 'columnheader' || facts.tag === 'th' || (isAlone && isListed);
}

/** Whether a bare "Order" buys something. It may also sort a list, or lead to an order's page. */
export function placesOrder(control: ObservedRow, label: string, page: Observation): boolean {
  if (!says('orders', label) || navigates(control) || isColumnHeader(control, page)) {
    return false;
  }
  const near = textsAround(control, page).join(' ');
  if (control.facts.popup || control.facts.form?.search || contains('sorting', near)) {
    return false;
  }
  const fields = rowsOfForm(control, page.rows).map((row) => row.name);
  const words = [near, ...fields, page.title, page.text].join(' ');
  return hasPrice(words) || contains('shopping', words);
}
