import { useId, useState } from 'react';
import { Composer } from './composer';
import { Icon, IconButton } from './icon';
import { useStore } from './store';
import { Turns } from './turns';
import { useWords } from './words';

const TABS = [
  ['default', 'Answer', 'custom-perplexity-mark'],
  ['sources', 'Links', 'world'],
];

export function Thread() {
  const { thread, options } = useStore();
  const id = `radix-${useId()}`;
  const { turns } = thread;
  // What the user picks holds until the next turn.
  const [picked, setPicked] = useState({});
  const choice = picked.count === turns.length ? picked : {};
  const pick = (changes) => setPicked({ ...choice, ...changes, count: turns.length });
  const { tab = 'default', turn = turns.length - 1 } = choice;
  const startsOpen = options.sourcesPane === 'open' && options.layout !== 'A';
  const paneOpen = options.sourcesPane !== 'none' && (choice.pane ?? startsOpen);
  const tabs = TABS.slice(0, options.linksTab ? 2 : 1);
  const panel = (name) => ({ role: 'tabpanel', id: `${id}-content-${name}`, hidden: tab !== name });

  return (
    <>
      <div className="row spread header">
        <div role="tablist" className="row">
          {tabs.map((each) => (
            <Tab
              key={each[0]}
              id={id}
              tab={each}
              selected={tab}
              onSelect={(name) => pick({ tab: name })}
            />
          ))}
        </div>
        {options.dictating && <IconButton label="Stop" icon="player-stop-filled" />}
      </div>
      <div className="columns">
        <div className="relative column">
          <div className="scrollable-container">
            <div {...panel('default')}>
              {tab === 'default' && (
                <Turns turns={turns} onSources={(index) => pick({ pane: true, turn: index })} />
              )}
            </div>
            {options.linksTab && (
              <div {...panel('sources')}>
                {tab === 'sources' && <Sources turn={turns.at(-1)} />}
              </div>
            )}
          </div>
          <div className="dock">
            <Composer />
          </div>
        </div>
        {paneOpen && (
          <div
            className={options.layout === 'A' ? 'pane group/search-side-content' : 'pane'}
            data-context-pane={options.layout === 'A' ? undefined : 'true'}
          >
            <IconButton
              label="Collapse pane"
              icon="chevrons-right"
              onClick={() => pick({ pane: false })}
            />
            <Sources turn={turns[turn]} />
          </div>
        )}
      </div>
    </>
  );
}

/** As in Radix Tabs, mousedown, focus and keys select a tab, and a bare click() does not. */
function Tab({ id, tab: [name, label, icon], selected, onSelect }) {
  const t = useWords();
  const select = () => onSelect(name);
  const button = (handlers) => (
    <button
      type="button"
      role="tab"
      id={`${id}-trigger-${name}`}
      aria-controls={`${id}-content-${name}`}
      aria-selected={selected === name}
      data-state={selected === name ? 'active' : 'inactive'}
      {...handlers}
    >
      <Icon name={icon} />
      {t(label)}
    </button>
  );
  return (
    <div className="relative">
      {button({ onMouseDown: select, onFocus: select, onKeyDown: select })}
      <div className="invisible" aria-hidden="true">
        {button()}
      </div>
    </div>
  );
}

function Sources({ turn }) {
  return turn.sources.slice(0, turn.listed).map(({ name, site, url, snippet }) => (
    <a key={url} className="card" href={url} target="_blank" rel="noopener">
      <div className="quiet">{site}</div>
      <div className="line-clamp-2">{name}</div>
      <div className="quiet line-clamp-4">{snippet}</div>
    </a>
  ));
}
