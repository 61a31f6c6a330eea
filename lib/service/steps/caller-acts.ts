import { approvalKey } from '../../policy/approval';
import type { Decision } from '../../protocol/decision';
import type { Receipt } from '../../protocol/receipt';
import type { ActOutcome, Params } from '../../protocol/requests';
import type { ObservedRow } from '../../protocol/row';
import type { UploadFile } from '../../protocol/run';
import type { Observation } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import { mainWrites } from '../../protocol/writes';
import type { Scrubber } from '../../redact/scrubber';
import { recordStep } from '../../step/record-step';
import { resolveIntent } from '../../step/resolve-intent';
import { type ScrubbedPage, scrubbedPage } from '../../step/scrubbed-page';
import type { Proposal, Refusal, StepContext } from '../../step/step-context';
import { takeStep } from '../../step/take-step';
import { ownerOf } from '../../step/wire-receipt';
import { createReceiptWriter } from '../../storage/receipts/receipt-store';
import { Refused } from '../../tab/act/refused';
import type { Session } from '../../tab/session-api';
import { describeOutcome } from '../../wording/describe-request';
import { causeOf, isProblem } from '../../wording/problem';
import { explain, explainEnd } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';
import { askApproval, type Held, takeApproval } from './approvals';
import { LOOK, showOrDiff } from './shown';

type Given = Omit<Params<'steps'>, 'steps' | 'files'> & { files: UploadFile[] };

/** The acts of one request that names them itself. They are a run of their own in the receipts. */
export class CallerActs {
  readonly page: ScrubbedPage;
  readonly scrubber: Scrubber;
  readonly session: Session;
  readonly signal: AbortSignal;
  /** The rows that the acts name by number, as the caller saw them. */
  readonly assumed: Map<number, ObservedRow>;
  readonly #context: StepContext;
  readonly #betweenFields: StepContext;
  readonly #secrets: Services['secrets'];
  readonly #given: Given;
  #approved: Held | undefined;
  #asked: ReturnType<typeof askApproval> | undefined;
  #nextLook: Promise<Observation> | undefined;

  constructor({ secrets, database }: Services, session: Session, given: Given, call: Call) {
    const scrubber = secrets.of(session.name);
    // The caller may type a run's secret, and a page may echo a password that the caller typed.
    const forDisk = secrets.withTyped(session.name);
    const announce = (receipt: Receipt) => call.emit({ type: 'receipt', receipt });
    const writer = createReceiptWriter(database, announce, 'step');
    session.viewer.log.hearConsole();
    this.session = session;
    this.scrubber = scrubber;
    this.page = scrubbedPage(session, scrubber);
    this.signal = call.peer.gone;
    this.#secrets = secrets;
    this.#given = given;
    this.#approved = takeApproval(session, given.approval);
    this.assumed = this.#approved?.assumed ?? new Map();
    this.#context = {
      runId: call.id,
      ready: call.ready?.bind(call),
      page: this.page,
      receipts: {
        add: (receipt) => writer.add(forDisk.scrub(receipt)),
        complete: (key, receipt) => writer.complete(key, forDisk.scrub(receipt)),
        flush: writer.flush,
      },
      steps: [],
      policy: {
        goal: null,
        allowDestructive: given.yes,
        limit: given.read_only ? 'read_only' : undefined,
        rules: session.rules,
        // --yes is the approval that a pause would ask for.
        pauseBefore: given.yes ? [] : session.pauseWords,
        allowSites: [],
        files: given.files,
        secrets: {},
        secretHome: '',
      },
    };
    const completeSoon = (key: number, { receipt }: StepRecord) =>
      writer.completeLater(key, forDisk.scrub(receipt));
    this.#betweenFields = {
      ...this.#context,
      receipts: { ...this.#context.receipts, completeSoon },
    };
  }

  /** Stores an outcome that was waiting for the next field's intent. */
  async flush(): Promise<void> {
    await this.#context.receipts.flush?.();
  }

  /** A person has approved the next act, and has taken their time over it. */
  get isApproved(): boolean {
    return this.#approved !== undefined;
  }

  /** The page as it is now. After an act, this began while the outcome was being stored. */
  look(): Promise<Observation> {
    const early = this.#nextLook;
    this.#nextLook = undefined;
    return early ?? this.page.observe(LOOK, this.signal);
  }

  /** The same, and the next `look` gives it again. */
  peek(): Promise<Observation> {
    this.#nextLook = this.look();
    return this.#nextLook;
  }

  /** Gates, stores and makes one act. A refusal is stored too. Before an act that fills a field, a glance is enough. */
  async make(
    decision: Decision,
    observation: Observation,
    { fillsNext = false } = {},
  ): Promise<StepRecord> {
    const proposal = propose(decision, observation);
    const held = this.#approved;
    this.#approved = undefined;
    if (decision.op === 'WAIT') {
      await this.page.nextChange(this.signal);
      return this.note(decision, observation);
    }
    if (decision.op === 'CLICK_AT' && decision.value && !observation.dialog) {
      try {
        const pointed = await this.session.viewer.pointAt(decision.value, this.signal);
        proposal.observation = { ...observation, pointed: this.page.adopt(pointed) };
      } catch (error) {
        return error instanceof Refused
          ? this.note(decision, observation, explain(error.problem))
          : Promise.reject(error);
      }
    }
    if (held && held.key === keyOf(proposal)) {
      Object.assign(proposal, { approved: held.key, approvedRequests: held.requests });
    }
    const typedIn = observation.rows.find(
      ({ idx }) => idx === (decision.target ?? observation.focused),
    );
    if (decision.op === 'TYPE_TEXT' && typedIn?.facts.secret) {
      this.#secrets.noteTyped(this.session.name, decision.value ?? '');
    }
    const context = fillsNext ? this.#betweenFields : this.#context;
    const taken = await takeStep(context, proposal, this.signal, (wasPlain) => {
      const mayGlance = wasPlain && fillsNext;
      this.#nextLook = this.page.observe({ ...LOOK, mayGlance }, this.signal);
      this.#nextLook.catch(() => {});
    });
    this.#noteApproval(taken, proposal);
    if (!('error_code' in taken)) {
      return taken;
    }
    const why = taken.approval ? explain('note/approve-act', { cause: causeOf(taken) }) : taken;
    return this.note(decision, observation, why);
  }

  /** Stores a step that did not touch the page. */
  note(
    decision: Decision,
    observation: Observation,
    refusal?: Pick<Refusal, 'error_code' | 'detail' | 'problem'>,
  ): Promise<StepRecord> {
    const { error_code, detail, problem } = refusal ?? {};
    const ending = refusal && ({ result: 'refused', error_code, detail, problem } as const);
    // Text that found no field may have been meant for a password's.
    const isStray =
      decision.op === 'TYPE_TEXT' && !observation.rows.some(({ idx }) => idx === decision.target);
    const proposal = propose(isStray ? { ...decision, value: null } : decision, observation);
    return recordStep(this.#context, proposal, ending ?? { result: 'ok' });
  }

  /** The first write of an act that the server has not taken. */
  untakenWrite(receipt: Receipt) {
    const traffic = this.page.trafficOf(ownerOf(receipt));
    return mainWrites(traffic).find(({ outcome }) => outcome !== 'accepted');
  }

  outcomeOf({ receipt, readBack }: Pick<StepRecord, 'receipt' | 'readBack'>): ActOutcome {
    const { result, detail, problem, would_send, error_code } = receipt;
    const write = this.untakenWrite(receipt);
    const why = () => {
      if (result === 'unknown' && !isProblem(problem, 'run.in-doubt/write')) {
        return explainEnd('run.in-doubt/act');
      }
      if (would_send && problem && error_code === 'gate.needs-approval') {
        return explainEnd('note/approve-act', { cause: problem });
      }
      return result === 'ok' && write
        ? { reason: describeOutcome(write) }
        : { reason: detail ?? undefined, problem };
    };
    return {
      ok: result === 'ok',
      rung: receipt.rung ?? 0,
      effects: receipt.effects,
      error_code,
      ...why(),
      writes: receipt.writes ?? [],
      would_send,
      returned: receipt.op === 'CALL' ? readBack : undefined,
    };
  }

  /** What every reply ends with. */
  async ending() {
    const downloads = await this.page.takeDownloads(this.signal);
    // A download can take long enough for the page to change again.
    const isOutdated = downloads.length > 0 || (await this.#nextLook)?.isGlance;
    this.#nextLook = isOutdated ? undefined : this.#nextLook;
    return {
      downloads: downloads.length > 0 ? downloads : undefined,
      approval: this.#asked,
      run_id: this.#context.runId,
      snapshot: await showOrDiff(this.session, this.scrubber, await this.look(), this.#given),
    };
  }

  /** Keeps what a person would have to approve: the act itself, or the requests that it would send. */
  #noteApproval(taken: StepRecord | Refusal, proposal: Proposal): void {
    const { assumed, session } = this;
    if ('error_code' in taken) {
      const key = taken.approval;
      this.#asked = key ? askApproval(session, taken.detail, { key, assumed }) : undefined;
    } else if (taken.receipt.error_code === 'gate.needs-approval') {
      const key = keyOf(proposal) ?? '';
      const requests = taken.traffic?.dropped.map((each) => each.key);
      this.#asked = askApproval(session, taken.receipt.detail ?? '', { key, requests, assumed });
    }
  }
}

function propose(decision: Decision, observation: Observation): Proposal {
  return { decision, observation, source: 'caller', cycle: 0 };
}

function keyOf({ decision, observation }: Proposal): string | undefined {
  const intent = resolveIntent(decision, observation);
  return 'error_code' in intent ? undefined : approvalKey(intent);
}
