import { AppWindow, Globe } from 'lucide-preact';
import type { Draft } from './draft';
import { canWorkIn, type OpenTab, whereOf } from './run-request';

interface Props {
  draft: Draft;
  tab: OpenTab | undefined;
  /** Given when the popup is a tab itself, so that "this tab" would mean nothing. */
  choices: OpenTab[] | undefined;
  invalid: boolean;
  onChange(fields: Partial<Draft>): void;
  onChooseTab(id: number): void;
}

export function PlacePicker({ draft, tab, choices, invalid, onChange, onChooseTab }: Props) {
  const where = whereOf(draft, tab);
  const radio = (value: typeof where) => ({
    name: 'where',
    checked: where === value,
    onChange: () => onChange({ where: value }),
  });
  return (
    <fieldset class="field place">
      <legend class="unseen">Where to run it</legend>
      <div class="segments">
        <label class="row">
          <input type="radio" {...radio('tab')} />
          <AppWindow />
          {choices ? 'An open tab' : 'This tab'}
        </label>
        <label class="row">
          <input type="radio" {...radio('address')} />
          <Globe />A web address
        </label>
      </div>
      {where === 'address' && (
        <input
          type="url"
          aria-label="Address"
          placeholder="example.com"
          value={draft.address}
          aria-invalid={invalid}
          aria-describedby={invalid ? 'form-error' : undefined}
          onInput={(event) => onChange({ where, address: event.currentTarget.value })}
        />
      )}
      {where === 'tab' && <TabChooser tab={tab} choices={choices} onChoose={onChooseTab} />}
    </fieldset>
  );
}

export function TabChooser({
  tab,
  choices,
  onChoose,
}: Pick<Props, 'tab' | 'choices'> & { onChoose(id: number): void }) {
  if (!choices) {
    return <p class="current-tab clipped">{tab && nameOf(tab)}</p>;
  }
  return (
    <select
      aria-label="Tab"
      value={tab?.id ?? ''}
      onChange={(event) => onChoose(Number(event.currentTarget.value))}
    >
      {choices.map((choice) => (
        <option key={choice.id} value={choice.id}>
          {nameOf(choice)}
        </option>
      ))}
    </select>
  );
}

/** The host comes first, because a page can give itself any title. */
function nameOf(tab: OpenTab): string {
  return canWorkIn(tab) ? `${new URL(tab.url).host} · ${tab.title}` : tab.url;
}
