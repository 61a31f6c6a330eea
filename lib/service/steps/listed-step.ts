import type { ObservedRow } from '../../protocol/row';
import type { Observation } from '../../protocol/snapshot';
import type { ListedStep } from '../../protocol/step-requests';
import { explain, ProblemError } from '../../wording/word-problem';
import type { CallerActs } from './caller-acts';
import { nameProblem, plainName, rowsNamed } from './named-row';
import { LOOK } from './shown';
import { waitUntil } from './wait-until';

/** How long a named row may take to appear after the step before it. */
const APPEAR_MS = 2000;
const WAIT_S = 10;
const REFUSALS = /^(?:act\.(?:invalid|stale|dialog)|page\.wait)/;

export function originOf({ url }: Observation): string {
  return URL.canParse(url) ? new URL(url).origin : url;
}

export function numbersOf({ op, target, value }: ListedStep): number[] {
  return [target, op === 'DRAG' ? Number(value) : undefined].filter((idx): idx is number =>
    Number.isInteger(idx),
  );
}

/** One step of a list. `site` is where the caller took the page to be. */
export async function makeOne(
  acts: CallerActs,
  step: ListedStep,
  now: Observation,
  { site, mayWait, fillsNext }: { site: string; mayWait: boolean; fillsNext: boolean },
) {
  const { op, target = null, value = null } = step;
  const decision = { op, target: typeof target === 'string' ? null : target, value, confidence: 1 };
  try {
    if (op === 'WAIT' && value) {
      await waitUntil(acts.page, { text: value, timeout_s: WAIT_S }, acts.signal);
      return await acts.note(decision, now);
    }
    const isNamed = typeof target === 'string' && !now.dialog;
    const { row, page = now } = isNamed ? await findNamed(acts, step, now, mayWait) : {};
    // Another site may have a field of the same name.
    if (originOf(page) !== site && !/^(?:WAIT|BACK|FORWARD|SWITCH_TAB)$/.test(op)) {
      throw new ProblemError('act.stale/other-site', { site: originOf(page) });
    }
    const aimed = { ...decision, target: row?.idx ?? decision.target };
    return await acts.make(aimed, asAssumed(acts, page, numbersOf(step)), { fillsNext });
  } catch (error) {
    if (error instanceof ProblemError && REFUSALS.test(error.code)) {
      return acts.note(decision, now, explain(error.problem));
    }
    throw error;
  }
}

async function findNamed(acts: CallerActs, step: ListedStep, first: Observation, mayWait: boolean) {
  const until = performance.now() + (mayWait ? APPEAR_MS : 0);
  for (let page = first; ; page = await acts.look()) {
    // A twin may be among the rows that a long page leaves out.
    const wanted = { ...LOOK, find: plainName(String(step.target)), all: true };
    const { rows } = page.omitted > 0 ? await acts.page.observe(wanted, acts.signal) : page;
    const [row, twin] = rowsNamed(rows, step);
    if (row && !twin) {
      return {
        row,
        page: { ...page, rows: [row, ...page.rows.filter(({ idx }) => idx !== row.idx)] },
      };
    }
    if (twin || page.dialog || performance.now() >= until) {
      throw nameProblem(rows.length > 0 ? rows : page.rows, step);
    }
    await acts.page.nextChange(acts.signal);
  }
}

/** The page as it is, with the numbered rows worded as the caller saw them: one that differs is stale. */
function asAssumed({ session, assumed, page }: CallerActs, now: Observation, numbers: number[]) {
  const rows = numbers.flatMap((idx): ObservedRow[] => {
    const seen = assumed.get(idx);
    if (!seen) {
      return [];
    }
    const fresh = session.rows.find(idx)?.row ?? seen;
    const { role, name, state, context } = seen;
    const { href, rowText, group } = seen.facts;
    const facts = { ...fresh.facts, href, rowText, group };
    return [page.adopt({ ...fresh, role, name, state, context, facts })];
  });
  return { ...now, rows: [...rows, ...now.rows.filter(({ idx }) => !numbers.includes(idx))] };
}
