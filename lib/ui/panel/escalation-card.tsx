import { useState } from 'preact/hooks';
import type { Client } from '../../protocol/client';
import type { Answer, Question } from '../../protocol/question';
import { dialogText } from '../../wording/describe-dialog';
import { wordProblem } from '../../wording/word-problem';
import { DecisionForm } from './decision-form';
import { RewordForm } from './reword-form';
import { Suggestions } from './suggestions';

interface Props {
  client: Client;
  runId: string;
  question: Extract<Question, { kind: 'escalation' }>;
  onAnswer(answer: Answer): void;
  onGiveUp(): void;
}

/** Why the run cannot go on by itself, and the ways in which a person can help it. */
export function EscalationCard({ client, runId, question, onAnswer, onGiveUp }: Props) {
  const { payload, stuck } = question;
  const { detail, problem, dialog, answer } = payload;
  const [isRewording, setRewording] = useState(false);
  const ids = { run_id: runId, question_id: question.id };
  // A lost connection is reported by the page as a whole.
  const quietly = (call: Promise<unknown>) => call.catch(() => {});
  return (
    <>
      <p>{wordProblem('pages', problem) ?? detail}</p>
      {(dialog || answer) && <q>{dialog ? dialogText(dialog) : answer}</q>}
      {isRewording ? (
        <RewordForm
          client={client}
          rest={stuck?.rest ?? ''}
          onReword={(goal) => onAnswer({ kind: 'reword', goal })}
          onBack={() => setRewording(false)}
        />
      ) : (
        <>
          <Suggestions
            escalation={payload}
            onDecide={(decision) => onAnswer({ kind: 'decision', decision })}
            onTarget={(target) => void quietly(client.call('outline', { run_id: runId, target }))}
          />
          <DecisionForm
            escalation={payload}
            stuck={stuck}
            onDecide={(choice) => onAnswer({ kind: 'decision', ...choice })}
            onPick={(choice) => quietly(client.call('pick', { ...ids, ...choice }))}
            onTarget={(target) => void quietly(client.call('outline', { run_id: runId, target }))}
          />
          <div class="row wrapping other-ways">
            {!dialog && (
              <>
                <button type="button" onClick={() => setRewording(true)}>
                  Reword the rest
                </button>
                <button type="button" onClick={() => onAnswer({ kind: 'finished' })}>
                  It is finished
                </button>
              </>
            )}
            <button type="button" onClick={onGiveUp}>
              Give up
            </button>
          </div>
        </>
      )}
    </>
  );
}
