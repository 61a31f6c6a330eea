import { FileDown, ShieldCheck } from 'lucide-preact';
import type { RunResult, RunSummary } from '../../lib/protocol/run';
import { CopyButton } from '../../lib/ui/copy-button';
import { runState } from '../../lib/wording/run-state';

/** The worker words its cure for a terminal; here there is a button for it. */
const RESUME_COMMAND = /run `jevw resume [^`]*`/;

const EVIDENCE: Record<string, string> = {
  actions: 'each action was seen to take effect',
  keywords: "the page has the goal's words",
  expect: 'the page shows what you expected',
};

export function Outcome({ run }: { run: RunSummary }) {
  const { result, failure } = run;
  if (result?.status === 'done') {
    return <Success result={result} />;
  }
  const reason = failure?.message ?? result?.reason ?? '';
  const state = runState(run);
  const tone = state === 'stopped' ? 'neutral' : state === 'paused' ? 'warning' : 'bad';
  return (
    <section class={`card ${tone}`} aria-label="Result">
      <p>{run.resumable ? reason.replace(RESUME_COMMAND, 'press Continue') : reason}</p>
      <Downloads result={result} />
      <code class="muted">{(failure ?? result)?.error_code}</code>
    </section>
  );
}

function Success({ result }: { result: RunResult }) {
  const evidence = EVIDENCE[result.verified_by ?? ''];
  return (
    <section class="card good" aria-label="Result">
      {result.answer && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls, by keyboard too
        <p class="excerpt" tabIndex={0}>
          {result.answer}
        </p>
      )}
      <p class="noted">
        <ShieldCheck />
        <span>
          <b>Verified by</b> {result.verified_by}
          {evidence && `: ${evidence}`}
        </span>
      </p>
      <Downloads result={result} />
      <div class="row spread">
        <span class="muted">Took {(result.wall_ms / 1000).toFixed(1)} s</span>
        {result.answer && <CopyButton text={result.answer} label="Copy answer" />}
      </div>
    </section>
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
