import type { Decider, Situation } from '../../decide/decider';
import { recallOf } from '../../decide/local/recall';
import { learn, sortsOf, type Visit } from '../../flows/sites/learn';
import { reachFrom } from '../../flows/sites/reach';
import { changeSite, loadSections } from '../../flows/sites/store';
import { findWall } from '../../policy/walls';
import { mayExplore, type Plan } from '../../protocol/plan';
import type { Recollection } from '../../protocol/site-memory';
import { barredBy } from '../../protocol/sites';
import { actsOf, did, type StepRecord } from '../../protocol/step-record';
import type { Session } from '../../tab/session-api';

type Tab = Pick<Session, 'isIncognito' | 'rules'>;

/** Nothing of an incognito tab or a barred site is learnt or told. */
export async function mayRemember(tab: Tab, url: string): Promise<boolean> {
  return /^https?:/.test(url) && !barredBy(tab.rules, url) && !(await tab.isIncognito());
}

/** Learns from a page, and says what is remembered of its site. No trouble with the memory ever fails a run. */
export function recollector(session: Tab) {
  let isIncognito: Promise<boolean> | undefined;
  const once = () => {
    isIncognito ??= session.isIncognito();
    return isIncognito;
  };

  async function recollect(situation: Situation, plan: Plan): Promise<Recollection | undefined> {
    const { observation: page, steps } = situation;
    if (!(await mayRemember({ rules: session.rules, isIncognito: once }, page.url))) {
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
        ? changeSite(origin, (known) => learn(known, { page, asked, sorts: sortsOf(plan, known) }))
        : undefined;
    if (!mayExplore(plan)) {
      // A run that has no use for the memory does not wait for it.
      learning?.catch(() => {});
      return undefined;
    }
    const isMisled = (await learning)?.isMisled === true;
    const known = await loadSections(origin);
    const pages = reachFrom(page, known, sortsOf(plan, known));
    return { pages, isMisled };
  }

  return (situation: Situation, plan: Plan) => recollect(situation, plan).catch(() => undefined);
}

/** Shows the memory each page that a decider is shown, and the decider what is remembered. */
export function withMemory(decider: Decider, session: Tab): Decider {
  const recollect = recollector(session);
  return {
    name: decider.name,
    async decide(situation, signal) {
      const memory = await recollect(situation, situation.task.plan);
      return decider.decide({ ...situation, memory }, signal);
    },
  };
}

function askedBy(act: StepRecord): Visit['asked'] {
  const url = did(act, 'GO') ? act.value : did(act, 'CLICK') && act.row?.facts.href;
  const isRecalled = recallOf(act) === 'there';
  return url && /^https?:/.test(url) ? { url, base: act.before.url, isRecalled } : undefined;
}
