import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { useEffect, useState } from 'react';
import { deleteThread, navigate } from './actions';
import { Icon, IconButton } from './icon';
import { Menu } from './menu';
import { Modal } from './overlays';
import { useLateMount, useStore } from './store';
import { useWords } from './words';

const PAGE_SIZE = 20;

function useThreads(limit, term = '') {
  const { revision } = useStore();
  const [threads, setThreads] = useState([]);
  useEffect(() => {
    let current = true;
    fetch(`/app/threads?${new URLSearchParams({ limit, term, revision })}`)
      .then((response) => response.json())
      .then((found) => current && setThreads(found));
    return () => {
      current = false;
    };
  }, [limit, term, revision]);
  return threads;
}

/** The link is empty and lies over its row. */
function LinkRow({ path, title, icon, testId, children }) {
  const open = (event) => {
    event.preventDefault();
    navigate(path);
  };
  return (
    <div className="group/sidebar-sub-menu row link-row">
      <a data-testid={testId} draggable="false" aria-label={title} href={path} onClick={open}>
        <span />
      </a>
      {icon && <Icon name={icon} />}
      <div className="truncate">{title}</div>
      {children}
    </div>
  );
}

function ThreadRow({ uuid, path, title }) {
  const t = useWords();
  const { layout } = useStore().options;
  const [confirming, setConfirming] = useState(false);
  const close = () => setConfirming(false);
  const label = layout === 'A' ? 'Thread actions' : 'Session actions';
  return (
    <LinkRow path={path} title={title} testId={`thread-title-${title}`}>
      <Menu trigger={<IconButton label={label} icon="dots" />}>
        <Dropdown.Item>{t('Rename')}</Dropdown.Item>
        <Dropdown.Item onSelect={() => setConfirming(true)}>{t('Delete')}</Dropdown.Item>
      </Menu>
      {confirming && (
        <Modal title={t('Delete this thread?')} onClose={close}>
          <button type="button" onClick={close}>
            {t('Cancel')}
          </button>
          <button type="button" onClick={() => deleteThread(uuid).then(close)}>
            {t('Delete')}
          </button>
        </Modal>
      )}
    </LinkRow>
  );
}

export function Sidebar() {
  const t = useWords();
  const { sidebarSize, signedOut } = useStore().options;
  const threads = useThreads(sidebarSize);
  if (!useLateMount()) {
    return <nav />;
  }
  return (
    <nav>
      <LinkRow path="/" title={t('New')} icon="custom-plus-large" />
      <LinkRow path="/library" title={t('History')} icon="history" />
      <div className="recent">
        {threads.map((thread) => (
          <ThreadRow key={thread.uuid} {...thread} />
        ))}
      </div>
      <div className="row">
        <Icon name="user-circle" />
        <div>{signedOut ? t('Sign In') : 'tester'}</div>
        {!signedOut && <IconButton label="Notifications" icon="bell" />}
      </div>
    </nav>
  );
}

export function Library() {
  const t = useWords();
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [term, setTerm] = useState('');
  const threads = useThreads(limit, term);
  const scrolled = ({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
    if (scrollTop + clientHeight > scrollHeight - 100) {
      setLimit(threads.length + PAGE_SIZE);
    }
  };
  return (
    <div className="scrollable-container" onScroll={scrolled}>
      <div className="library">
        <h1>{t('History')}</h1>
        <input
          placeholder={t('Search your threads')}
          onChange={({ target }) => setTerm(target.value)}
        />
        {threads.map((thread) => (
          <ThreadRow key={thread.uuid} {...thread} />
        ))}
      </div>
    </div>
  );
}
