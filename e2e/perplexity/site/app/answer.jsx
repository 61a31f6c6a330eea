import { ask } from './actions';
import { Icon, IconButton } from './icon';
import { Markdown } from './markdown';
import { chosenModel } from './model-picker';
import { useOptions } from './store';
import { useWords } from './words';

export function Answer({ turn, index, last, onSources }) {
  const options = useOptions();
  const { layout } = options;
  const header = turn.sources.length > 0 && <StepHeader turn={turn} />;
  const prose = (
    <div
      className="prose dark:prose-invert inline"
      data-renderer={layout === 'A' ? undefined : 'lm'}
    >
      <Markdown text={turn.markdown} sources={turn.sources} />
    </div>
  );
  const hasFooter = options.footer === 'start' || (options.footer === 'end' && turn.ended);
  const footer = hasFooter && <Footer turn={turn} onSources={onSources} />;
  return (
    <>
      {layout !== 'C' && header}
      {layout === 'A' && (
        <div dir="auto" id={`markdown-content-${index}`}>
          <div>{prose}</div>
        </div>
      )}
      {layout === 'B' && (
        <div className="group/final-text" data-workflow-final-text="">
          <div dir="auto">{prose}</div>
        </div>
      )}
      {layout === 'C' && (
        <div data-workflow-final-text="">
          <div data-workflow-items="populated">
            <div dir="auto">{header}</div>
            <div dir="auto">{prose}</div>
          </div>
          {footer}
        </div>
      )}
      {layout !== 'C' && <div dir="auto">{footer}</div>}
      {last && turn.ended && turn.followUps.length > 0 && <FollowUps questions={turn.followUps} />}
    </>
  );
}

function StepHeader({ turn }) {
  const t = useWords();
  const done = turn.mode === 'deep_research' ? 'Researched' : 'Finished';
  const status = t(turn.finished ? done : 'Working');
  return (
    <button type="button" aria-expanded="false">
      <Icon name="custom-perplexity-mark" />
      <div title={status}>{status}</div>
      <div>4s</div>
      <Icon name="chevron-right" />
    </button>
  );
}

function Footer({ turn, onSources }) {
  const t = useWords();
  const { layout, preparedUsing } = useOptions();
  return (
    <div className="row spread" data-workflow-text-footer={layout === 'A' ? undefined : ''}>
      <div className="row">
        <IconButton
          label="Copy"
          icon="copy"
          onClick={() => navigator.clipboard.writeText(turn.markdown)}
        />
        <IconButton label="Share" icon="upload" aria-haspopup="dialog" aria-expanded="false" />
        <IconButton label="Helpful" icon="thumb-up" />
        <IconButton label="Not helpful" icon="thumb-down" />
        {layout === 'C' && <IconButton label="Fork" icon="arrow-fork" />}
        {turn.sources.length > 0 && (
          <button type="button" onClick={onSources}>
            {`${turn.sources.length} ${t('sources')}`}
          </button>
        )}
      </div>
      {preparedUsing && <div>{`Prepared using ${turn.model}`}</div>}
      <IconButton label="More actions" icon="dots" aria-haspopup="menu" aria-expanded="false" />
    </div>
  );
}

function FollowUps({ questions }) {
  const t = useWords();
  const { layout } = useOptions();
  return (
    <div className={layout === 'A' ? 'related' : 'related border-t border-subtlest pt-5'}>
      <div>{t('Follow-ups')}</div>
      <div className={layout === 'A' ? 'divide-y border-t' : undefined}>
        {questions.map((text) => (
          <button key={text} type="button" onClick={() => ask({ text, ...chosenModel() })}>
            <Icon name="corner-down-right" />
            <span>{text}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
