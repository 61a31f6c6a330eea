import { isSearchBox } from '../../language/controls';
import { fieldLabel } from '../../language/sections';
import { hasWords, mentions } from '../../language/terms';
import type { ObservedRow } from '../../protocol/row';
import { isInput, isTextField, isTickable } from '../../protocol/row-kinds';
import type { Section } from '../../protocol/site-memory';
import type { Link, Observation } from '../../protocol/snapshot';
import { isSiteWide } from '../../resolve/record-items';

const MOST_FORMS = 4;
const MOST_FIELDS = 30;

/** A run that may explore has the links of closed menus too. Any other has only its rows. */
export function linksOf({ links, rows }: Observation): Link[] {
  const shown = () =>
    rows.flatMap(({ role, name, facts: { href = '', request, opensTab } }) =>
      role === 'link' && !request && !opensTab ? { name, url: href } : [],
    );
  return (links ?? shown()).filter(({ url }) => /^https?:/.test(url));
}

/** Boxes, and fields that come in a series, are often labelled with the records that they stand for. */
function labelOf(row: ObservedRow, form: ObservedRow[]): string | undefined {
  const { role, name, facts } = row;
  if (role === 'radio') {
    return fieldLabel(facts.group ?? '', 'every');
  }
  const isTwin = (other: ObservedRow) =>
    other !== row && other.role === role && other.facts.hints === facts.hints;
  const isInSeries = facts.column !== undefined || form.some(isTwin);
  return fieldLabel(name, isInSeries ? 'every' : isTickable(row) ? 'some' : undefined);
}

/** The search box and the forms of a page, with nothing that a field holds. */
export function describePage({ rows }: Observation): NonNullable<Section['page']> {
  const boxes = rows.filter((row) => isSearchBox(row) && row.facts.form?.search !== false);
  const inputs = rows.filter(
    (row) => isInput(row) && !row.facts.form?.search && !boxes.includes(row),
  );
  const values = inputs.filter(isTextField).flatMap(({ value }) => (hasWords(value) ? value : []));
  const isOwn = (label: string) => !values.some((value) => mentions(label, value));
  const forms = [...new Set(inputs.map(({ facts }) => facts.form?.id))]
    .map((id) => inputs.filter(({ facts }) => facts.form?.id === id))
    .map((form) => [...new Set(form.flatMap((row) => labelOf(row, form) ?? []))].filter(isOwn))
    .filter((labels) => labels.length > 0);
  return {
    search: boxes.some(isSiteWide) ? 'site' : boxes[0] && 'list',
    forms: forms.slice(0, MOST_FORMS).map((labels) => labels.slice(0, MOST_FIELDS)),
  };
}
