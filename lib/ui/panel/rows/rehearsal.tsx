import type { Result } from '../../../protocol/requests';
import { wordProblem } from '../../../wording/word-problem';

export function Rehearsal({ result }: { result: Result<'rehearse_rows'> }) {
  const { status, line, would_send = [] } = result;
  const asks = result.error_code === 'gate.needs-approval';
  if (status !== 'rehearsed' && status !== 'done') {
    return (
      <div class={`card ${asks ? 'neutral' : 'bad'}`}>
        <strong>
          Line {line}{' '}
          {asks
            ? 'got as far as a step that you will be asked about'
            : 'did not get as far as sending'}
        </strong>
        <p>{wordProblem('pages', result.problem) ?? result.reason}</p>
      </div>
    );
  }
  const fields = would_send.flatMap((write) => Object.entries(write.fields));
  return (
    <div class="card neutral">
      <strong>
        Line {line} would send {fields.length > 0 ? 'this' : 'no values'}. Nothing was sent.
      </strong>
      <dl>
        {fields
          .filter(([, value]) => value !== '')
          .map(([name, value]) => (
            <div key={name}>
              <dt class="muted clipped">{name}</dt>
              <dd class="clipped">{value}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
