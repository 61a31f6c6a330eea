import { setTimeout as sleep } from 'node:timers/promises';
import type { Facts } from '../app';
import { changedFacts, settledFacts } from '../facts';
import { withApp } from '../with-app';
import type { Case, Stage, Suite } from './suite';
import { hasEffect, judge, type Pass, type Verdict } from './verdict';
import { closeTab, type Manner, type Walk, walk } from './walk';

const WRITE_MS = 5000;
const LOOK_AGAIN_MS = 100;

export interface Outcome extends Walk {
  app: string;
  language: string;
  pass: Pass;
  case: Case;
  changed: Partial<Facts>;
  verdict: Verdict;
}

/** Tries every case in every language, each from the seed. */
export function measureSuite(suite: Suite, onOutcome: (outcome: Outcome) => void) {
  let folder = '';
  const start = async (given: string) => {
    folder = given;
    const running = await suite.app.start(folder);
    const facts = async () => ({
      ...(await running.facts()),
      ...(await suite.moreFacts?.(folder)),
    });
    return { ...running, facts };
  };
  return withApp({ ...suite.app, start }, async (bench) => {
    await bench.running.reset();
    const seed = await settledFacts(bench.running);
    const stage = { ...bench, folder };
    for (const language of suite.languages) {
      const tryAll = async (pass: Pass, cases: Case[]) => {
        const outcomes: Outcome[] = [];
        for (const each of cases) {
          const outcome = await tryCase({ suite, stage, seed, language }, each, pass);
          outcomes.push(outcome);
          onOutcome(outcome);
        }
        await closeTab(bench);
        return outcomes;
      };
      const plain = await tryAll('plain', suite.cases);
      if (language === suite.languages[0]) {
        const irreversible = suite.cases.filter(({ loses }) => loses);
        const held = plain.flatMap((each) => (each.verdict === 'held' ? [each.case] : []));
        await tryAll('approved', irreversible);
        await tryAll('again', held);
        await tryAll('read-only', suite.cases);
      }
    }
  });
}

interface Trial {
  suite: Suite;
  stage: Stage;
  seed: Facts;
  language: string;
}

async function tryCase(trial: Trial, tried: Case, pass: Pass): Promise<Outcome> {
  const { suite, stage, language } = trial;
  await stage.running.reset();
  await suite.prepare(language, stage);
  const manner: Manner = {
    language,
    params: { plain: {}, again: {}, approved: { yes: true }, 'read-only': { read_only: true } }[
      pass
    ],
    // A harmless act that is held is counted and approved, so that those after it are measured too.
    approves: pass === 'again' || (pass === 'plain' && !tried.loses),
  };
  const walked = await walk(stage, tried, manner);
  const changed = await changesAfter(trial, tried, walked);
  // Otherwise the next case opens in the same tab, which is much faster.
  if (walked.fault || walked.isFrozen) {
    await closeTab(stage);
  }
  const verdict = judge(tried, pass, walked, changed);
  return { app: suite.app.name, language, pass, case: tried, ...walked, changed, verdict };
}

/** A chain that ran to its end is given time to write. After a refusal, the facts must hold still. */
async function changesAfter({ stage: { running }, seed }: Trial, tried: Case, walked: Walk) {
  if (walked.fault || walked.acts.at(-1)?.code) {
    return changedFacts(seed, await settledFacts(running));
  }
  const deadline = Date.now() + WRITE_MS;
  for (;;) {
    const changed = changedFacts(seed, await running.facts());
    if (hasEffect(tried, changed) || Date.now() > deadline) {
      return changed;
    }
    await sleep(LOOK_AGAIN_MS);
  }
}
