import { BadgeCheck, FileDown, ShieldCheck, UserCheck } from 'lucide-preact';
import type { Evidence, RunResult, RunSummary } from '../protocol/run';
import { describeWrite } from '../wording/describe-request';
import { reasonShown, shownState } from '../wording/run-state';
import { Quote, Values } from './answer-evidence';
import { CopyButton } from './copy-button';
import { PageLink } from './page-link';

const FEW_SOURCES = 3;

const EVIDENCE: Record<string, string> = {
  actions: 'each action was seen to take effect',
  keywords: "the page has the goal's words",
  expect: 'the page shows what you expected',
};

const PROOFS = {
  stored: 'a freshly loaded page has it',
  accepted: 'the server took it',
  shown: 'the page displays it',
};

interface Props {
  run: RunSummary;
  onShowQuote?(evidence: Evidence): Promise<void>;
}

export function Outcome({ run, onShowQuote }: Props) {
  const { result, failure } = run;
  if (result?.status === 'done') {
    return <Success result={result} onShowQuote={onShowQuote} />;
  }
  const code = (failure ?? result)?.error_code;
  const state = shownState(run);
  const tone =
    state === 'stopped' || state === 'rehearsed'
      ? 'neutral'
      : state === 'paused'
        ? 'warning'
        : 'bad';
  return (
    <section class={`card ${tone}`} aria-label="Result">
      <p>{reasonShown(run)}</p>
      <Values values={result?.values} />
      <Writes result={result} />
      <Downloads result={result} />
      {code && tone !== 'neutral' && (
        <details class="muted">
          <summary>Details</summary>
          <code>{code}</code>
        </details>
      )}
    </section>
  );
}

function Success({ result, onShowQuote }: { result: RunResult } & Pick<Props, 'onShowQuote'>) {
  const evidence = EVIDENCE[result.verified_by ?? ''];
  return (
    <section class="card good" aria-label="Result">
      {result.answer && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls, by keyboard too
        <p class="excerpt" tabIndex={0}>
          {result.answer}
        </p>
      )}
      {result.evidence && <Quote evidence={result.evidence} onShow={onShowQuote} />}
      <Values values={result.values} />
      <Sources sources={result.sources} />
      {result.verified_by === 'person' ? (
        <p class="noted">
          <UserCheck />
          <span>
            <b>On your word:</b> you said that it is finished. jevw has not verified that.
          </span>
        </p>
      ) : (
        <p class="noted">
          <ShieldCheck />
          <span>
            <b>Verified by</b> {result.verified_by}
            {evidence && `: ${evidence}`}
          </span>
        </p>
      )}
      {result.proof && (
        <p class="noted">
          <BadgeCheck />
          <span>
            <b>Proof</b> {result.proof}: {PROOFS[result.proof]}
          </span>
        </p>
      )}
      <Writes result={result} />
      <Downloads result={result} />
      <div class="row spread">
        <span class="muted">Took {(result.wall_ms / 1000).toFixed(1)} s</span>
        {result.answer && <CopyButton text={withSources(result)} label="Copy answer" />}
      </div>
    </section>
  );
}

/** The answer's `[n]` would mean nothing without the list. */
function withSources({ answer, sources = [] }: RunResult): string {
  const lines = sources.map(({ text, href }, at) => `[${at + 1}] ${text} ${href}`);
  return [answer, lines.join('\n')].filter(Boolean).join('\n\n');
}

function Sources({ sources = [] }: Pick<RunResult, 'sources'>) {
  if (sources.length === 0) {
    return null;
  }
  return (
    <details class="sources" open={sources.length <= FEW_SOURCES}>
      <summary>{sources.length === 1 ? '1 source' : `${sources.length} sources`}</summary>
      <ol>
        {sources.map(({ text, href }) => (
          <li key={href}>
            <PageLink url={href} label={text} />
          </li>
        ))}
      </ol>
    </details>
  );
}

function Writes({ result }: { result: RunResult | undefined }) {
  const writes = result?.writes ?? [];
  if (writes.length === 0) {
    return null;
  }
  return (
    <details class="sources">
      <summary>{writes.length === 1 ? '1 write sent' : `${writes.length} writes sent`}</summary>
      <ol>
        {writes.map((write, at) => (
          <li key={at}>{describeWrite(write)}</li>
        ))}
      </ol>
    </details>
  );
}

function Downloads({ result }: { result: RunResult | undefined }) {
  return (
    <>
      {result?.downloads.map(({ path }) => (
        <p class="noted" key={path}>
          <FileDown />
          <span>Saved {path}</span>
        </p>
      ))}
    </>
  );
}
