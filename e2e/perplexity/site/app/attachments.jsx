import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { useRef } from 'react';
import { Icon, IconButton } from './icon';
import { Menu } from './menu';
import { state, useOptions } from './store';
import { useWords } from './words';

const ACCEPT =
  '.csv,.doc,.docx,.html,.js,.json,.log,.md,.pdf,.py,.ts,.txt,.xlsx,.jpeg,.jpg,.png,.gif,.webp';

export async function upload(file) {
  const url = await new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(file);
  });
  await new Promise((resolve) => setTimeout(resolve, state.options.chipDelayMs));
  const name = file.name.replace(/\.png$/i, '.jpg');
  return { id: crypto.randomUUID(), name, type: file.type, data: url.split(',')[1] ?? '' };
}

export function AddFiles({ onFiles }) {
  const t = useWords();
  const input = useRef();
  const chosen = ({ target }) => {
    onFiles([...target.files]);
    target.value = '';
  };
  return (
    <>
      <input
        ref={input}
        multiple
        accept={ACCEPT}
        type="file"
        style={{ display: 'none' }}
        onChange={chosen}
      />
      <Menu trigger={<IconButton label="Add files or tools" icon="custom-plus-large" />}>
        <Dropdown.Item onSelect={() => input.current.click()}>
          {t('Upload files or images')}
        </Dropdown.Item>
      </Menu>
    </>
  );
}

export function Chips({ files, onRemove }) {
  const t = useWords();
  const { chipsHideExtension } = useOptions();
  return (
    <div className="row wrap">
      {files.map((file) => {
        const name = chipsHideExtension ? file.name.replace(/\.\w+$/, '') : file.name;
        return (
          <div key={file.id} className="row chip">
            <Icon name="file" />
            <span>{name}</span>
            <IconButton label={`${t('Remove')} ${name}`} icon="x" onClick={() => onRemove(file)} />
          </div>
        );
      })}
    </div>
  );
}
