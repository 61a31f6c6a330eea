import type { Decider, Situation } from '../../decide/decider';
import { recallOf } from '../../decide/local/recall';
import { learn, sortsOf, type Visit } from '../../flows/sites/learn';
import { reachFrom } from '../../flows/sites/reach';
import { changeSite, loadSections } from '../../flows/sites/store';
import { findWall } from '../../policy/walls';
import { mayExplore } from '../../protocol/plan';
import type { Recollection } from '../../protocol/site-memory';
import { barredBy } from '../../protocol/sites';
import { actsOf, did, type StepRecord } from '../../protocol/step-record';
import type { Session } from '../../tab/session-api';

/**
 * Learns from each page that a decider is shown, and tells it what is remembered of the site. Nothing
 * of an incognito tab is learnt or told. No trouble with the memory ever fails a run.
 */
export function withMemory(
  decider: Decider,
  session: Pick<Session, 'isIncognito' | 'rules'>,
): Decider {
  let isIncognito: Promise<boolean> | undefined;

  async function recollect(situation: Situation): Promise<Recollection | undefined> {
    const { observation: page, steps, task } = situation;
    isIncognito ??= session.isIncognito();
    if (!/^https?:/.test(page.url) || barredBy(session.rules, page.url) || (await isIncognito)) {
      return undefined;
    }
    const last = actsOf(steps).at(-1);
    const asked = last && askedBy(last);
    // A remembered page that now leads off its site is forgotten there.
    const { origin } = new URL(asked?.isRecalled ? asked.url : page.url);
    // Later looks at a page show what the run has entered, or the record that it has opened.
    const isArrival = last?.before.url !== page.url || asked?.isRecalled;
    const isPlain = !page.dialog && !page.modal && !findWall(page);
    const learning =
      isArrival && isPlain
        ? changeSite(origin, (known) =>
            learn(known, { page, asked, sorts: sortsOf(task.plan, known) }),
          )
        : undefined;
    if (!mayExplore(task.plan)) {
      // A run that has no use for the memory does not wait for it.
      learning?.catch(() => {});
      return undefined;
    }
    const isMisled = (await learning)?.isMisled === true;
    const known = await loadSections(origin);
    const pages = reachFrom(page, known, sortsOf(task.plan, known));
    return { pages, isMisled };
  }

  return {
    name: decider.name,
    async decide(situation, signal) {
      const memory = await recollect(situation).catch(() => undefined);
      return decider.decide({ ...situation, memory }, signal);
    },
  };
}

function askedBy(act: StepRecord): Visit['asked'] {
  const url = did(act, 'GO') ? act.value : did(act, 'CLICK') && act.row?.facts.href;
  const isRecalled = recallOf(act) === 'there';
  return url && /^https?:/.test(url) ? { url, base: act.before.url, isRecalled } : undefined;
}
