import { useEffect, useState } from 'preact/hooks';
import type { Client } from '../../protocol/client';
import type { Result } from '../../protocol/requests';

const TYPING_PAUSE_MS = 200;

interface Props {
  client: Client;
  goal: string;
  vars?: Record<string, string>;
}

/** Shows which words will be entered, and where, before anything is sent. */
export function GoalReading({ client, goal, vars }: Props) {
  const [reading, setReading] = useState<Result<'read_goal'>>();
  useEffect(() => {
    let isCurrent = true;
    const show = (read?: Result<'read_goal'>) => isCurrent && setReading(read);
    // Run says what is wrong with a goal that cannot be read.
    const read = () => client.call('read_goal', { goal, vars }).then(show, () => show());
    const timer = setTimeout(read, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [client, goal, vars]);

  if (goal.trim() === '' || !reading?.steps.some((step) => step.is_read)) {
    return null;
  }
  return (
    <section class="reading muted" aria-label="How the goal is read">
      <ol>
        {reading.steps.map(({ text, is_read }, at) => (
          <li key={at}>{is_read ? text : `Not read as a step: ${text}`}</li>
        ))}
      </ol>
      {reading.is_open && (
        <p>The page may divide these words otherwise. Put a text in quotes to fix it.</p>
      )}
    </section>
  );
}
