import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { Icon } from './icon';
import { Menu } from './menu';
import { useOptions } from './store';
import { useWords } from './words';

const MODES = [
  { id: 'search', label: 'Search', icon: 'search' },
  { id: 'deep_research', label: 'Deep Research', icon: 'telescope' },
  { id: 'model_council', label: 'Model council', icon: 'gavel' },
  { id: 'step_by_step', label: 'Learn Step by Step', icon: 'book' },
];

const isLocked = ({ id }, options) => id === 'model_council' && options.councilLocked;

function Row({ mode, locked }) {
  const t = useWords();
  return (
    <div className="row">
      <Icon name={mode.icon} />
      <div>{t(mode.label)}</div>
      {locked && <span className="badge">Max</span>}
      {locked && <Icon name="lock" />}
    </div>
  );
}

export function ModeToggle({ mode, onMode, computer, onComputer }) {
  const t = useWords();
  const options = useOptions();
  const [closed, setClosed] = useState(false);
  const current = MODES.find(({ id }) => id === mode);
  const popup = options.modeHasPopup
    ? {}
    : { 'aria-haspopup': undefined, 'aria-expanded': undefined };
  const trigger = (
    <button type="button" aria-pressed={!computer} {...popup}>
      <Icon name={current.icon} />
      <span>
        {t(current.label)}
        <span aria-hidden="true" data-testid="ask-input-mode-toggle-chevron-slot">
          <Icon name="chevron-down" />
        </span>
      </span>
    </button>
  );
  const choose = (id) => options.ignoreChoice !== 'mode' && onMode(id);
  const rows = MODES.map((each) =>
    isLocked(each, options) ? (
      <Dropdown.Item key={each.id}>
        <Row mode={each} locked />
      </Dropdown.Item>
    ) : (
      <Dropdown.RadioItem key={each.id} value={each.id}>
        <Row mode={each} />
      </Dropdown.RadioItem>
    ),
  );
  return (
    <div className="row toggle">
      <div aria-hidden="true" data-testid="ask-input-mode-toggle-indicator" />
      <span data-testid="ask-input-mode-toggle-width-wrapper">
        <Menu trigger={trigger} onOpenChange={(open) => open || setClosed(true)}>
          <Dropdown.RadioGroup value={mode} onValueChange={choose}>
            {rows}
          </Dropdown.RadioGroup>
        </Menu>
      </span>
      <span data-testid="ask-input-mode-toggle-width-wrapper">
        <button type="button" aria-pressed={computer} onClick={() => onComputer(!computer)}>
          <Icon name="custom-computer" />
          <span>Computer</span>
        </button>
      </span>
      {closed && createPortal(<ClosedMenu mode={mode} />, document.body)}
    </div>
  );
}

/** The site leaves a closed menu in the DOM, where its rows do nothing. */
function ClosedMenu({ mode }) {
  return (
    <div role="menu" data-state="closed" data-radix-menu-content="">
      {MODES.map((each) => (
        <div key={each.id} role="menuitemradio" aria-checked={each.id === mode} tabIndex={-1}>
          <Row mode={each} />
        </div>
      ))}
    </div>
  );
}

export function SlashMenu({ onMode }) {
  const options = useOptions();
  return (
    <div role="listbox" aria-label="Typeahead menu">
      <div role="menuitem" tabIndex={-1} className="shortcut-typeahead-option">
        /deep-research-notes
      </div>
      {MODES.slice(1).map((mode) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: The site's rows are chosen by a click.
        <div
          key={mode.id}
          role="menuitem"
          tabIndex={-1}
          onClick={() => isLocked(mode, options) || onMode(mode.id)}
        >
          <Row mode={mode} locked={isLocked(mode, options)} />
        </div>
      ))}
    </div>
  );
}
