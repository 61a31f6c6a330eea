import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Client } from '../../protocol/client';
import { GoalReading } from './goal-reading';

interface Props {
  client: Client;
  rest: string;
  onReword(goal: string): void;
  onBack(): void;
}

export function RewordForm({ client, rest, onReword, onBack }: Props) {
  const [goal, setGoal] = useState(rest);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);

  function submit(event: Event): void {
    event.preventDefault();
    onReword(goal);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        <span class="label">The rest of the goal</span>
        <textarea
          ref={box}
          value={goal}
          required
          onInput={(event) => setGoal(event.currentTarget.value)}
        />
      </label>
      <GoalReading client={client} goal={goal} />
      <div class="row">
        <button type="button" onClick={onBack}>
          Back
        </button>
        <button type="submit" class="primary" disabled={goal.trim() === ''}>
          Go on
        </button>
      </div>
    </form>
  );
}
