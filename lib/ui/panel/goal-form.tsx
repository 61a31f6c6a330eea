import { Play } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Client } from '../../protocol/client';
import { type Failure, toFailure } from '../../protocol/errors';
import { wordProblem } from '../../wording/word-problem';
import { ErrorNote } from '../error-note';
import { useAction } from '../use-action';
import type { Draft } from './draft';
import { GoalReading } from './goal-reading';
import { MoreOptions } from './more-options';
import { PlacePicker } from './place-picker';
import { toRunRequest } from './run-request';
import { useSurface } from './surface';
import { untilStarted } from './until-started';
import { useOpenTabs } from './use-open-tabs';

interface Props {
  client: Client;
  draft: Draft;
  onChange(draft: Draft): void;
  onStarted(runId: string): void;
}

export function GoalForm({ client, draft, onChange, onStarted }: Props) {
  const inTab = useSurface().kind === 'tab';
  const tabs = useOpenTabs(inTab);
  const [tabId, setTabId] = useState<number>();
  const [failure, setFailure] = useState<Failure>();
  const starting = useAction();
  const goalBox = useRef<HTMLTextAreaElement>(null);
  // A chosen tab that has closed is not replaced by another, where the goal was never meant to run.
  const tab = tabId === undefined ? tabs?.[0] : tabs?.find((each) => each.id === tabId);
  const badGoal = failure?.error_code === 'args.goal';

  useLayoutEffect(() => goalBox.current?.focus(), [draft.goal]);

  function change(fields: Partial<Draft>): void {
    setFailure(undefined);
    onChange({ ...draft, ...fields });
  }

  async function run(): Promise<void> {
    try {
      const request = toRunRequest(draft, tab);
      onStarted(await untilStarted((onEvent) => client.call('run', request, onEvent)));
    } catch (error) {
      const failed = toFailure(error);
      setFailure(failed);
      if (failed.error_code === 'args.goal') {
        goalBox.current?.focus();
      }
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    void starting.start(run);
  }

  function submitOnEnter(event: KeyboardEvent): void {
    // With an input method, Enter picks a candidate.
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) {
      submit(event);
    }
  }

  return (
    <form class="stack" onSubmit={submit} noValidate>
      <div class="field">
        <label class="label" for="goal">
          Goal
        </label>
        <textarea
          id="goal"
          ref={goalBox}
          value={draft.goal}
          placeholder="For example: put Lisbon in Destination, untick Flexible and hit Search"
          aria-invalid={badGoal}
          aria-describedby={badGoal ? 'form-error' : undefined}
          onInput={(event) => change({ goal: event.currentTarget.value })}
          onKeyDown={submitOnEnter}
        />
        <GoalReading client={client} goal={draft.goal} vars={draft.kept?.vars} />
      </div>
      {tabs && (
        <PlacePicker
          draft={draft}
          tab={tab}
          choices={inTab ? tabs : undefined}
          invalid={failure?.error_code === 'args.url'}
          onChange={change}
          onChooseTab={setTabId}
        />
      )}
      <MoreOptions draft={draft} onChange={change} />
      <ErrorNote
        id="form-error"
        message={wordProblem('pages', failure?.problem) ?? failure?.message}
      />
      <button type="submit" class="primary" disabled={!tabs}>
        <Play />
        {starting.busy ? 'Starting…' : 'Run'}
      </button>
    </form>
  );
}
