import { useState } from 'preact/hooks';
import type { Schedule } from '../../../protocol/batch';
import type { Client } from '../../../protocol/client';
import type { Flow } from '../../../protocol/flow';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';
import { DAILY, fromCron, REPEATS, type Repeat, toCron, weekdayName } from './repeat';

interface Props {
  client: Client;
  flow: Flow;
  schedule: Schedule | undefined;
  onLeave(): void;
}

export function ScheduleForm({ client, flow, schedule, onLeave }: Props) {
  const [repeat, setRepeat] = useState(schedule ? fromCron(schedule.cron) : DAILY);
  const [typed, setTyped] = useState(schedule?.vars ?? {});
  const action = useAction();
  const { every } = repeat;
  const vars = Object.fromEntries(
    Object.entries(flow.vars).map(([name, example]) => [name, typed[name] ?? example]),
  );
  const change = (part: Partial<Repeat>) => setRepeat({ ...repeat, ...part });

  function save(event: Event): void {
    event.preventDefault();
    const params = { flow: flow.id, cron: toCron(repeat), vars, url: schedule?.url };
    void action.start(() => client.call('schedule', params).then(onLeave));
  }

  return (
    <form class="stack schedule-form" onSubmit={save}>
      <div class="row">
        <select
          aria-label="How often"
          value={every}
          onChange={({ currentTarget }) =>
            change({ every: currentTarget.value as Repeat['every'] })
          }
        >
          {Object.entries(REPEATS).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
        {every === 'week' && (
          <select
            aria-label="Day"
            value={repeat.weekday}
            onChange={({ currentTarget }) => change({ weekday: Number(currentTarget.value) })}
          >
            {[1, 2, 3, 4, 5, 6, 0].map((day) => (
              <option key={day} value={day}>
                {weekdayName(day)}
              </option>
            ))}
          </select>
        )}
        {every === 'cron' && (
          <input
            aria-label="Minute, hour, day, month and weekday"
            required
            value={repeat.cron}
            onInput={({ currentTarget }) => change({ cron: currentTarget.value })}
          />
        )}
        {/day|week|month/.test(every) && (
          <input
            type="time"
            aria-label="Time"
            required
            value={repeat.time}
            onInput={({ currentTarget }) => change({ time: currentTarget.value })}
          />
        )}
      </div>
      {Object.entries(vars).map(([name, value]) => (
        <label class="row" key={name}>
          <var>{name}</var>
          <input
            aria-label={`${name} at each time`}
            value={value}
            onInput={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })}
          />
        </label>
      ))}
      <p class="muted">
        It runs while the browser is open, and a missed time runs once. You are told if it fails,
        needs you, or reads a value that has changed.
      </p>
      <ErrorNote message={action.error} />
      <div class="row">
        <button type="submit" class="primary" disabled={action.busy}>
          Save the schedule
        </button>
        <button type="button" onClick={onLeave}>
          Cancel
        </button>
      </div>
    </form>
  );
}
