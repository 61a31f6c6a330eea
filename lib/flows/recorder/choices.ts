import { meaningOfLabel } from '../../language/labels';
import type { Done } from './done';

/** The clicks and keys that worked a home-made list or a picker become the setting of its field. */
export function withChoices(deeds: Done[]): Done[] {
  const kept: Done[] = [];
  for (const deed of deeds) {
    const { choice, opener } = deed;
    // A suggestion that leads to a page is a record, and what destroys is a command.
    const isCommand =
      choice &&
      deed.target?.row.role !== 'option' &&
      meaningOfLabel(choice.value).commandsIrreversible;
    if (!choice || isCommand || (deed.moved && deed.target?.row.facts.href)) {
      kept.push({ ...deed, choice: undefined });
      continue;
    }
    const from = kept.findIndex(({ id }) => id === opener);
    const since = from < 0 ? [] : kept.slice(from);
    const isFor = ({ target }: Done) => target?.row.idx === choice.field.row.idx;
    const search = since.findLast((each) => each.op === 'TYPE_TEXT' && !isFor(each));
    if (search && choice.op !== 'TYPE_TEXT' && deed.op === 'CLICK') {
      // A list with a search box of its own may show an option only once that is typed.
      Object.assign(search, { value: choice.value, label: choice.label ?? choice.field.row.name });
      kept.push({ ...deed, sameAs: search.id });
      continue;
    }
    if (choice.op === 'CLICK') {
      kept.push({ ...deed, label: choice.label ?? choice.field.row.name });
      continue;
    }
    kept.splice(kept.length - since.length);
    const { op, field: target, value, label } = choice;
    kept.push({
      ...deed,
      op,
      target,
      value,
      label,
      before: since[0]?.before ?? deed.before,
    });
  }
  return kept;
}
