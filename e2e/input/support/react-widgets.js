import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import * as Dialog from '@radix-ui/react-dialog';
import * as Menu from '@radix-ui/react-dropdown-menu';
import * as Select from '@radix-ui/react-select';
import { createElement as h, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import ReactSelect from 'react-select';

const CITIES = ['Lisbon', 'Porto', ...Array.from({ length: 40 }, (_, n) => `Town ${n}`), 'Zagreb'];
const OPTIONS = CITIES.map((label) => ({ label, value: label }));
const PANEL = { background: 'white', maxHeight: 200, overflow: 'auto' };

const reactSelect = (isMulti) => (_, set) =>
  h(ReactSelect, {
    'aria-label': 'City',
    isMulti,
    options: OPTIONS,
    onChange: (chosen) =>
      set(
        [chosen]
          .flat()
          .map(({ value }) => value)
          .join(),
      ),
  });

const autocomplete = (multiple) => (_, set) =>
  h(Autocomplete, {
    multiple,
    options: CITIES,
    onChange: (_event, chosen) => set([chosen].flat().join()),
    renderInput: (params) => h(TextField, { ...params, label: 'City' }),
  });

/** Each draws a widget from its value and its setter. */
const WIDGETS = {
  'react-select': reactSelect(false),
  'multiple react-select': reactSelect(true),
  'MUI Autocomplete': autocomplete(false),
  'multiple MUI Autocomplete': autocomplete(true),
  'Radix Select': (value, onValueChange) => {
    const item = (city) => h(Select.Item, { key: city, value: city }, h(Select.ItemText, {}, city));
    const list = h(Select.Viewport, {}, CITIES.map(item));
    return h(
      Select.Root,
      { value, onValueChange },
      h(Select.Trigger, { 'aria-label': 'City' }, h(Select.Value, { placeholder: 'Choose' })),
      h(Select.Portal, {}, h(Select.Content, { style: PANEL }, list)),
    );
  },
  'Radix menu': (value, set) => {
    const item = (name) => h(Menu.Item, { key: name, onSelect: () => set(value + name) }, name);
    return h(
      Menu.Root,
      {},
      h(Menu.Trigger, {}, 'Actions'),
      h(Menu.Portal, {}, h(Menu.Content, { style: PANEL }, ['Pin', 'Rename'].map(item))),
    );
  },
  'Radix dialog': (value, set) => {
    const content = h(
      Dialog.Content,
      { style: { ...PANEL, position: 'fixed', top: 100 } },
      h(Dialog.Title, {}, 'Profile'),
      h('input', { 'aria-label': 'Name', value, onChange: ({ target }) => set(target.value) }),
      h(Dialog.Close, {}, 'Close'),
    );
    const overlay = h(Dialog.Overlay, { style: { position: 'fixed', inset: 0 } });
    return h(
      Dialog.Root,
      {},
      h(Dialog.Trigger, {}, 'Edit'),
      h(Dialog.Portal, {}, overlay, content),
    );
  },
  'controlled fields': (value, set) => {
    const onChange = ({ target }) => set(target.value);
    const field = (type) => h('input', { key: type, type, 'aria-label': type, onChange });
    return [
      h('textarea', { key: 'notes', 'aria-label': 'Notes', value, onChange }),
      h('input', { key: 'frozen', 'aria-label': 'Frozen', value: 'fixed', onChange() {} }),
      ...['email', 'date', 'range'].map(field),
    ];
  },
};

function App({ widget }) {
  const [value, set] = useState('');
  window.state = () => value;
  return WIDGETS[widget](value, set);
}

const root = document.getElementById('root');
flushSync(() => createRoot(root).render(h(App, { widget: root.dataset.widget })));
