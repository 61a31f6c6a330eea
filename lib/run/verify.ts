import { contains } from '../language/lexicon';
import { textOf } from '../language/tokens';
import type { Problem } from '../protocol/errors';
import type { PageText } from '../protocol/page-driver';
import { isReadStep, stepsOf } from '../protocol/plan';
import type { Observation } from '../protocol/snapshot';
import { actsOf, addedLines } from '../protocol/step-record';
import { PROOFS } from '../protocol/writes';
import { recordStep } from '../step/record-step';
import { isFromRunner, type Proposal } from '../step/step-context';
import { checkClaim, isAnswered } from '../verify/answers';
import { checkDone, unmetExpectation } from '../verify/check-done';
import type { Evidence } from '../verify/evidence';
import { isPlainlySaved, leftAfterSave } from '../verify/plainly-saved';
import { quoteOf } from '../verify/quote';
import { rolledBack } from '../verify/rollback';
import { failedWrite } from '../verify/writes';
import { problem } from '../wording/problem';
import { explain, explainEnd } from '../wording/word-problem';
import { refreshWrites } from './follow-writes';
import { gradeProof } from './grade-proof';
import { observe } from './look';
import { giveUp } from './loop-steps';
import { buildPayload } from './payload';
import type { Run, RunEnd } from './run';

const NOTICE_TIMEOUT_MS = 20_000;
/** How long after its act began a write may still be answered. */
const REPLY_MS = 20_000;

/** Reads a quiet page afresh, and returns the end or why there is none yet. */
export async function verifyDone(run: Run, proposal: Proposal): Promise<RunEnd | Problem> {
  await awaitReplies(run, proposal.observation);
  return judgeDone(run, proposal, await gatherEvidence(run));
}

/** For a flow's DONE: at once if that can be done, or else once the page has stopped moving. */
export async function verifyWhenQuiet(
  run: Run,
  proposal: Proposal,
  hasMoved: () => Promise<boolean>,
): Promise<RunEnd | Problem | 'look again'> {
  const proved = await verifyAtOnce(run, proposal);
  return proved ?? ((await hasMoved()) ? 'look again' : verifyDone(run, proposal));
}

/** The page that the server sent after the save has the record, or says that it was saved, so there is no quiet to wait for. */
export async function verifyAtOnce(run: Run, proposal: Proposal): Promise<RunEnd | undefined> {
  const { decision, observation } = proposal;
  const acts = actsOf(run.state.steps);
  // Any other decider may have taken its time, and the page moved on.
  const isNew = isFromRunner(proposal) && !observation.isGlance;
  if (decision.op !== 'DONE' || !isNew || run.task.isQuestion || !leftAfterSave(acts)) {
    return undefined;
  }
  const evidence = await gatherEvidence(run, observation);
  const verified =
    isPlainlySaved({ ...evidence, acts }) && (await judgeDone(run, proposal, evidence));
  return verified && 'status' in verified ? verified : undefined;
}

/** The only way to `done`. */
async function judgeDone(
  run: Run,
  proposal: Proposal,
  evidence: Omit<Evidence, 'acts'>,
): Promise<RunEnd | Problem> {
  const { context, state, options, signal } = run;
  const { observation, text } = evidence;
  const claim = checkClaim(proposal.decision, evidence);
  if (claim && 'code' in claim) {
    return claim;
  }
  const answers = [...(state.answers ?? []), ...(claim ? [claim] : [])];
  const open = run.task.plan.parts.find(
    (part) => stepsOf(part).some(isReadStep) && !isAnswered(part, answers),
  );
  // A flow's steps only lead to the page that has the answer.
  if (open && proposal.source === 'replay') {
    return problem('run.blocked/unanswered', { question: textOf(open.words) });
  }
  const check = checkDone({ ...evidence, answers }, options);
  if (!check.done) {
    return check.problem;
  }
  const acts = actsOf(state.steps);
  const proof = await gradeProof(run, { ...evidence, acts });
  // The page that made the change may have taken it back while the record was being looked for.
  const hasMoved =
    proof === 'accepted' && !leftAfterSave(acts) && (await context.page.quiet(signal));
  const undone = hasMoved && rolledBack({ ...(await gatherEvidence(run)), acts });
  if (undone && options.expect.length === 0) {
    return problem('run.blocked/rolled-back', { name: undone.row?.name ?? '' });
  }
  if (options.proof && PROOFS.indexOf(proof) < PROOFS.indexOf(options.proof)) {
    const short = explain('done.unproven/short', { reached: proof, wanted: options.proof });
    const obstacle = { ...short, reason: 'blocked', proposed: proposal.decision } as const;
    return giveUp(run, observation, obstacle, explainEnd(short.problem));
  }
  const { verifiedBy } = check;
  const told = answers.filter(({ into }) => into === undefined);
  const answer =
    open || told.length === 0 ? check.answer : told.map((each) => each.text).join('\n');
  const passage = answer && !run.task.isQuestion && quoteOf([answer], text.all);
  const quoted =
    (!open && told.at(-1)?.evidence) || (passage && { url: observation.url, quote: passage });
  state.downloads.push(...(await context.page.takeDownloads(signal)));
  await recordStep(context, { ...proposal, observation }, { result: 'ok', detail: verifiedBy });
  state.cycles++;
  if (answer !== null && run.responders.answerer() === 'command') {
    await showAnswer(run, observation, answer);
  }
  return {
    status: 'done',
    answer,
    evidence: quoted || undefined,
    verifiedBy,
    proof,
    sources: text.sources,
    siteChecks: text.siteChecks,
  };
}

async function gatherEvidence(run: Run, justSeen?: Observation) {
  const { context, state, task, signal } = run;
  const seen = justSeen ?? (await observe(run));
  await refreshWrites(run, seen);
  // A spinner that came with the page says nothing of our acts. One that an act set off does.
  const observation = state.alwaysBusy?.sinceLoad ? { ...seen, busy: false } : seen;
  // A page that shows a dialog is frozen, and cannot be read.
  const text: PageText = seen.dialog
    ? { all: '', main: '', siteChecks: {} }
    : await context.page.readText(signal);
  state.downloads.push(...(await context.page.takeDownloads(signal)));
  const { steps, answers, downloads } = state;
  return { task, observation, text, steps, answers, downloads };
}

/** Waits for the writes on which `done` hangs. One that stays unanswered is then in doubt. */
async function awaitReplies(run: Run, observation: Observation): Promise<void> {
  const { task, state, context, signal } = run;
  const last = actsOf(state.steps).at(-1);
  // A page that offers to undo an act often sends it only once the offer has run out.
  const offersUndo =
    last?.once && addedLines(last, observation).some((line) => contains('undo', line));
  while (offersUndo && context.page.mayYetWrite()) {
    await context.page.nextChange(signal);
  }
  for (let hasWaited = false; ; hasWaited = true) {
    await refreshWrites(run, observation);
    const { write, step } = failedWrite({ task, steps: state.steps }) ?? {};
    if (!step || write?.outcome !== 'pending') {
      await (hasWaited && context.page.quiet(signal));
      return;
    }
    step.isOverdue = Date.now() - Date.parse(step.receipt.ts) > REPLY_MS;
    await (step.isOverdue || context.page.nextChange(signal));
  }
}

/**
 * Whether `--expect` may end a run whose decider can go no further. What held before the run began
 * says nothing of an action that the goal asks for and that could not be carried out.
 */
export function expectationMayEnd({ options, state, task }: Run, now: Observation): boolean {
  const { expect, expect_url } = options;
  if (expect.length + expect_url.length === 0) {
    return false;
  }
  const heldAtStart = !unmetExpectation(options, state.steps[0]?.before ?? now);
  return !heldAtStart || !task.plan.parts.some(({ certainty }) => certainty === 'sure');
}

/** `done_verify` lets a command log or audit the answer. Neither its reply nor its failure counts. */
async function showAnswer(run: Run, observation: Observation, answer: string): Promise<void> {
  const detail = 'The DONE check passed with this answer.';
  const payload = await buildPayload(run, observation, { reason: 'done_verify', detail, answer });
  const signal = AbortSignal.any([run.signal, AbortSignal.timeout(NOTICE_TIMEOUT_MS)]);
  run.state.escalations++;
  await run.responders.escalate(payload, signal).catch(() => undefined);
}
