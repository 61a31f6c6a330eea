import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { useState } from 'react';
import { Icon } from './icon';
import { Menu } from './menu';
import { useOptions } from './store';
import { useWords } from './words';

const MODELS = [
  { name: 'Best' },
  { name: 'Sonar' },
  { name: 'GPT-5.6 Terra', thinks: true },
  { name: 'GPT-6.1 Sol', badge: 'Max', locked: true },
  { name: 'Claude Sonnet 5.5', badge: 'New', thinks: true },
  { name: 'Claude Sonnet 5', thinks: true },
  { name: 'Grok 4.6' },
];

/** The choice lives in the browser profile. */
export function chosenModel() {
  return JSON.parse(localStorage.getItem('model')) ?? { model: 'Best', thinking: false };
}

export function ModelPicker() {
  const t = useWords();
  const { ignoreChoice } = useOptions();
  const [{ model, thinking }, setChoice] = useState(chosenModel);
  const choose = (choice) => {
    if (ignoreChoice !== 'model') {
      localStorage.setItem('model', JSON.stringify(choice));
      setChoice(choice);
    }
  };
  const label = model === 'Best' ? t('Model') : `${model}${thinking ? ` ${t('Thinking')}` : ''}`;
  const trigger = (
    <button type="button" aria-label={label}>
      <span>{label}</span>
      <Icon name="chevron-down" />
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <Dropdown.RadioGroup
        value={model}
        onValueChange={(name) => choose({ model: name, thinking: false })}
      >
        {MODELS.map((each) => (
          <ModelRow
            key={each.name}
            {...each}
            thinking={thinking && each.name === model}
            choose={choose}
          />
        ))}
      </Dropdown.RadioGroup>
    </Menu>
  );
}

function ModelRow({ name, badge, locked, thinks, thinking, choose }) {
  const t = useWords();
  const [hovered, setHovered] = useState(false);
  const content = (
    <div className="row">
      <div translate="no">{t(name)}</div>
      {badge && <div className="badge">{badge}</div>}
      {locked && <Icon name="lock" />}
    </div>
  );
  if (locked) {
    return <Dropdown.Item>{content}</Dropdown.Item>;
  }
  return (
    <div
      className="relative"
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <Dropdown.RadioItem value={name}>{content}</Dropdown.RadioItem>
      {thinks && hovered && (
        <div role="menu" data-state="open" className="submenu">
          <Dropdown.CheckboxItem
            checked={thinking}
            onCheckedChange={(on) => choose({ model: name, thinking: on })}
          >
            {t('Thinking')}
          </Dropdown.CheckboxItem>
        </div>
      )}
    </div>
  );
}
