import { boxesOf } from '../../../flows/boxes';
import { inputsOf } from '../../../flows/inputs';
import type { Flow } from '../../../protocol/flow';
import { headerKey, type Table } from '../../../sheet/table';

export interface Sources {
  columns: Record<string, string>;
  vars: Record<string, string>;
  secrets: Record<string, string>;
}

interface Props {
  flow: Flow;
  table: Table;
  sources: Sources;
  onChange(sources: Sources): void;
}

/** No header holds a NUL. */
const FOR_ALL = '\0';

/** Where each of the flow's values comes from, with the first row's as a sample. */
export function ColumnChoices({ flow, table, sources, onChange }: Props) {
  const { vars, secrets } = inputsOf(flow);
  const boxes = new Map(Object.entries(boxesOf(flow)));
  const headers = [...new Set(table.columns.filter(Boolean))];

  function choiceFor(name: string) {
    const kind = secrets.includes(name) ? 'secrets' : 'vars';
    const value = sources[kind][name];
    const named = headers.find((one) => headerKey(one) === headerKey(name));
    const header = sources.columns[name] ?? named;
    const sample = table.rows[0]?.cells[table.columns.indexOf(header ?? FOR_ALL)];
    const choose = (column: string, typed = '') => {
      const { [name]: _column, ...columns } = sources.columns;
      const { [name]: _value, ...values } = sources[kind];
      const isForAll = column === FOR_ALL;
      onChange({
        ...sources,
        columns: isForAll ? columns : { ...columns, [name]: column },
        [kind]: isForAll ? { ...values, [name]: typed } : values,
      });
    };
    return (
      <li key={name}>
        <label for={`column-${name}`} class="clipped">
          <var>{name}</var>
        </label>
        <select
          id={`column-${name}`}
          aria-label={`Column for ${name}`}
          aria-invalid={value === undefined && header === undefined && !boxes.has(name)}
          value={value === undefined ? (header ?? '') : FOR_ALL}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          <option value="" disabled>
            {boxes.has(name) ? `As recorded: ${boxes.get(name)}` : 'Choose a column'}
          </option>
          {headers.map((one) => (
            <option key={one} value={one}>
              {one}
            </option>
          ))}
          {named === undefined && <option value={FOR_ALL}>The same for all</option>}
        </select>
        {value === undefined ? (
          <span class="muted clipped">{kind === 'secrets' && sample ? '••••••' : sample}</span>
        ) : (
          <input
            aria-label={`${name} for all rows`}
            autocomplete="off"
            value={value}
            onInput={({ currentTarget }) => choose(FOR_ALL, currentTarget.value)}
            {...(kind === 'secrets' ? { type: 'password' } : { type: 'text' })}
          />
        )}
      </li>
    );
  }

  return <ul class="column-choices">{[...vars, ...secrets].map(choiceFor)}</ul>;
}
