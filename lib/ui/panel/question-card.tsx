import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Client } from '../../protocol/client';
import type { Answer, Question } from '../../protocol/question';
import { ErrorNote } from '../error-note';
import { useAction } from '../use-action';
import { EscalationCard } from './escalation-card';

const NEEDS = {
  approval: { title: 'Your approval is needed', yes: 'Approve', no: 'Refuse' },
  'sign-in': { title: 'Sign in on the page', yes: 'I have signed in', no: 'Give up' },
  code: { title: 'Enter the code on the page', yes: 'I have entered it', no: 'Give up' },
  challenge: { title: 'The site wants a person', yes: 'I have dealt with it', no: 'Give up' },
};

interface Props {
  client: Client;
  runId: string;
  question: Question;
}

export function QuestionCard({ client, runId, question }: Props) {
  const answering = useAction();
  const title = useRef<HTMLHeadingElement>(null);
  const send = (answer: Answer) =>
    answering.start(() =>
      client.call('answer', { run_id: runId, question_id: question.id, answer }),
    );

  // The loop doubts a first BLOCKED and asks again, which a person who gave up does not want.
  const giveUp = () => answering.start(() => client.call('stop', { run_id: runId }));

  // Never a button: a key meant for something else must not answer.
  useLayoutEffect(() => title.current?.focus(), []);

  function approve(event: MouseEvent): void {
    // The second half of a double click could land on the next question's button.
    if (event.detail < 2) {
      void send({ kind: 'person', proceed: true });
    }
  }

  return (
    <section class="card warning" aria-labelledby="question-title">
      <h3 id="question-title" tabIndex={-1} ref={title}>
        {question.kind === 'user' ? NEEDS[question.need].title : 'What should jevw do next?'}
      </h3>
      {question.kind === 'user' ? (
        <>
          <p>{question.message}</p>
          <p class="muted clipped">
            {question.target === undefined ? 'On' : 'Outlined on'} {question.url}
          </p>
          <div class="row">
            <button type="button" onClick={() => send({ kind: 'person', proceed: false })}>
              {NEEDS[question.need].no}
            </button>
            <button type="button" class="primary" onClick={approve}>
              {NEEDS[question.need].yes}
            </button>
          </div>
        </>
      ) : (
        <EscalationCard
          client={client}
          runId={runId}
          question={question}
          onAnswer={send}
          onGiveUp={giveUp}
        />
      )}
      <ErrorNote message={answering.error} />
    </section>
  );
}
