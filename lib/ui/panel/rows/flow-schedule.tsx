import './rows.css';
import { CalendarClock } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { reasonOf } from '../../../batch/results';
import { inputsOf } from '../../../flows/inputs';
import type { Schedule } from '../../../protocol/batch';
import type { Client } from '../../../protocol/client';
import type { Flow } from '../../../protocol/flow';
import { problem } from '../../../wording/problem';
import { wordProblem } from '../../../wording/word-problem';
import { ErrorNote } from '../../error-note';
import { RunStatus } from '../../run-status';
import { useAction } from '../../use-action';
import { describeRepeat, fromCron } from './repeat';
import { ScheduleForm } from './schedule-form';
import { useLive } from './use-live';

const when = (stamp: string) =>
  new Date(stamp).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function FlowSchedule({ client, flow }: { client: Client; flow: Flow }) {
  const all = useLive(['schedules'], () => client.call('schedules', {}), [client]);
  const schedule = all?.schedules.find((each) => each.flow === flow.id);
  const [isEditing, setEditing] = useState(false);
  const action = useAction();
  const needsCaller =
    inputsOf(flow).secrets.length > 0 || flow.steps.some(({ op }) => op === 'UPLOAD');
  const turnOff = () => action.start(() => client.call('unschedule', { flow: flow.id }));

  function content() {
    if (isEditing) {
      const onLeave = () => setEditing(false);
      return <ScheduleForm client={client} flow={flow} schedule={schedule} onLeave={onLeave} />;
    }
    if (schedule) {
      return (
        <div class="card batch neutral">
          <ScheduleFacts schedule={schedule} />
          <div class="row">
            <button type="button" onClick={() => setEditing(true)}>
              Change
            </button>
            <button type="button" disabled={action.busy} onClick={turnOff}>
              Turn off
            </button>
          </div>
        </div>
      );
    }
    return needsCaller ? (
      <p class="muted">{wordProblem('pages', problem('args.invalid/schedule-needs-caller'))}</p>
    ) : (
      <div class="row">
        <button type="button" onClick={() => setEditing(true)}>
          <CalendarClock />
          Set a schedule
        </button>
      </div>
    );
  }

  return (
    <section class="stack flow-schedule other-ways" aria-labelledby="schedule-title">
      <h3 class="label" id="schedule-title">
        Run it at set times
      </h3>
      {all && content()}
      <ErrorNote message={action.error} />
    </section>
  );
}

function ScheduleFacts({ schedule: { cron, next_at, last, values = {} } }: { schedule: Schedule }) {
  return (
    <>
      <div class="row">
        <CalendarClock />
        <strong>{describeRepeat(fromCron(cron))}</strong>
      </div>
      <dl>
        <div>
          <dt class="muted">Next</dt>
          <dd>{when(next_at)}</dd>
        </div>
        {last && (
          <div>
            <dt class="muted">Last</dt>
            <dd class="row wrapping">
              {when(last.at)}
              <RunStatus state={last.status === 'started' ? 'running' : last.status} />
            </dd>
          </div>
        )}
        {Object.entries(values).map(([name, value]) => (
          <div key={name}>
            <dt class="muted clipped">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {last?.failure && <p>{reasonOf(last, 'pages')}</p>}
    </>
  );
}
