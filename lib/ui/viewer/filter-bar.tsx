import { type HistoryFilter, historyFilterSchema } from '../../protocol/history';

interface Props {
  filter: HistoryFilter;
  callsLabel: string;
  onChange(filter: HistoryFilter): void;
}

export function FilterBar({ filter, callsLabel, onChange }: Props) {
  const change = (part: object) => onChange(historyFilterSchema.parse({ ...filter, ...part }));
  return (
    <search class="filters">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search goals, addresses and ids"
        onInput={({ currentTarget }) => change({ text: currentTarget.value.trim() || undefined })}
      />
      <select
        aria-label="Kind"
        onChange={({ currentTarget }) => change({ kind: currentTarget.value || undefined })}
      >
        <option value="">Every kind</option>
        <option value="run">Goals</option>
        <option value="step">Single steps</option>
        <option value="call">{callsLabel}</option>
      </select>
      <select
        aria-label="Outcome"
        onChange={({ currentTarget: { value } }) =>
          change({ done: value ? value === 'done' : undefined })
        }
      >
        <option value="">Any outcome</option>
        <option value="done">Done</option>
        <option value="other">Not done</option>
      </select>
    </search>
  );
}
