import { Circle } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Client } from '../../../protocol/client';
import type { Result } from '../../../protocol/requests';
import { StepWords } from './step-words';

interface Props {
  client: Client;
  recording: NonNullable<Result<'recording'>['recording']>;
}

export function RecordingCard({ client, recording: { name, steps } }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () => list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' }),
    [steps.length],
  );
  // How it ends is told to whoever awaits the recording.
  const finish = (discard: boolean) => client.call('finish_recording', { discard }).catch(() => {});
  return (
    <>
      <section class="card bad record" aria-labelledby="recording-title">
        <h2 class="row label" id="recording-title">
          <Circle />
          Recording “{name}”
        </h2>
        <p>
          Do the job once, and then press Finish. Only that tab, and those that it opens, are
          recorded. Passwords, codes and card numbers are not kept.
        </p>
      </section>
      <div role="log" aria-label="Steps so far">
        <ol class="flow-steps" ref={list}>
          {steps.map((words, at) => (
            <li key={at}>
              <StepWords words={words} />
            </li>
          ))}
        </ol>
        {steps.length === 0 && <p class="muted">Your steps will show here.</p>}
      </div>
      <div class="row actions">
        <button type="button" class="primary" onClick={() => finish(false)}>
          Finish
        </button>
        <button type="button" class="plain last" onClick={() => finish(true)}>
          Discard
        </button>
      </div>
    </>
  );
}
