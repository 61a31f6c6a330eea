import { useState } from 'preact/hooks';
import { runOptionsSchema } from '../../protocol/run';
import type { Draft } from './draft';
import { useSurface } from './surface';
import { describeKept } from './use-again';

const recipeSchema = runOptionsSchema.shape.recipe.unwrap();

interface Props {
  draft: Draft;
  onChange(fields: Partial<Draft>): void;
}

export function MoreOptions({ draft, onChange }: Props) {
  const { sites } = useSurface();
  const kept = describeKept(draft.kept);
  // A setting kept from an earlier opening must not apply unseen.
  const [startsOpen] = useState(
    Boolean(
      kept[0] ||
        draft.expect ||
        draft.site ||
        draft.recipe !== 'default' ||
        draft.writes !== 'allow',
    ),
  );
  return (
    <details open={startsOpen}>
      <summary>More options</summary>
      <div class="columns">
        <label class="field wide">
          <span class="label">Writes</span>
          <select
            value={draft.writes}
            onChange={(event) => onChange({ writes: event.currentTarget.value as Draft['writes'] })}
          >
            <option value="allow">Send what the goal asks for</option>
            <option value="rehearse">Rehearse: show the first write, unsent</option>
            <option value="read_only">Read only: send none</option>
          </select>
        </label>
        <label class="field wide">
          <span class="label">Done only when the page shows</span>
          <input
            value={draft.expect}
            placeholder="Any text, such as: Order placed"
            onInput={(event) => onChange({ expect: event.currentTarget.value })}
          />
        </label>
        <label class="field">
          <span class="label">Site</span>
          <select
            value={draft.site}
            onChange={(event) => onChange({ site: event.currentTarget.value })}
          >
            <option value="">by address</option>
            {sites.map((name) => (
              <option key={name}>{name}</option>
            ))}
            <option>none</option>
          </select>
        </label>
        <label class="field">
          <span class="label">Recipe, on answer sites</span>
          <select
            value={draft.recipe}
            onChange={(event) =>
              onChange({ recipe: recipeSchema.parse(event.currentTarget.value) })
            }
          >
            {recipeSchema.options.map((recipe) => (
              <option key={recipe}>{recipe}</option>
            ))}
          </select>
        </label>
        {kept.length > 0 && (
          <div class="row spread wide">
            <ul class="muted" aria-label="Kept from the last run">
              {kept.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
            <button type="button" onClick={() => onChange({ kept: undefined })}>
              Drop these
            </button>
          </div>
        )}
      </div>
    </details>
  );
}
