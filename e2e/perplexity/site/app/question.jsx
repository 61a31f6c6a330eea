import { useState } from 'react';
import { IconButton } from './icon';
import { Markdown } from './markdown';
import { useOptions } from './store';
import { useWords } from './words';

const CLIPPED_FROM = 400;

export function Question({ turn, index }) {
  const { layout } = useOptions();
  const files = turn.files.map(({ name, type }) => (
    <button
      key={name}
      type="button"
      className="chip"
      data-asset-chip=""
      data-media-kind={type.startsWith('image/') ? 'image' : undefined}
      title={name}
    >
      {name}
    </button>
  ));
  if (layout === 'A') {
    return (
      <div className="group/title">
        <Toolbar />
        <h1 className="group/query whitespace-pre-line">
          <span>{turn.question}</span>
        </h1>
        {files}
      </div>
    );
  }
  const bubble = (
    <div dir="auto">
      <div className="group group/user-bubble">
        <Toolbar time={layout === 'C' && '9:00 AM'} />
        <Bubble text={turn.question} layout={layout} />
      </div>
      <div className="row end">{files}</div>
    </div>
  );
  if (layout === 'B') {
    return bubble;
  }
  return (
    <div data-workflow-entry={index}>
      <div data-workflow-items="populated">{bubble}</div>
    </div>
  );
}

function Toolbar({ time }) {
  return (
    <div className="row group-hover/user-bubble:opacity-100">
      {time && <span>{time}</span>}
      <IconButton label="Edit query" icon="pencil" />
      <IconButton label="Copy query" icon="copy" />
    </div>
  );
}

function Bubble({ text, layout }) {
  const t = useWords();
  const [expanded, setExpanded] = useState(false);
  const long = text.length > CLIPPED_FROM;
  return (
    <div className="bubble" data-message-bubble={layout === 'C' ? 'right' : undefined}>
      <div className={long && !expanded ? 'clipped' : undefined}>
        {layout === 'B' ? (
          <span className="whitespace-pre-line">{text}</span>
        ) : (
          <div className="prose" data-renderer="lm">
            <Markdown text={text} />
          </div>
        )}
      </div>
      {long && (
        <span data-testid="toggle-query-expand-button">
          <button type="button" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
            {t('Read more')}
          </button>
        </span>
      )}
    </div>
  );
}
