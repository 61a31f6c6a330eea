import { hash } from '../page/dom/strings';
import { hostAllowed } from '../protocol/sites';
import type { DroppedWrite, OthersWrite, SentWrite, Traffic } from '../protocol/writes';
import { Cause, type CauseFacts, type Origin, originOf } from './cause';
import { addressOf, describeRequest, requestKey, requestShape } from './describe-request';
import { FieldChanges, namesOnlyPage } from './field-changes';
import { isHarm, judgeRequest } from './judge-request';
import { type Field, type RawRequest, type ReadRequest, readRequest } from './read-request';
import { type Verdict, verdictOn } from './verdict';

export interface Sighting extends RawRequest {
  isBeacon: boolean;
  navigates: boolean;
}

/** One request, from the first news of it to its reply. */
export interface Entry {
  sighting: Sighting;
  at: number;
  /** Undefined if it is the user's, or came before any act. */
  origin?: Origin;
  shape?: string;
  isRoutine?: boolean;
  verdict?: Verdict;
  /** The gate has had it, with its headers and its whole body. */
  isJudged?: boolean;
  sent?: SentWrite;
  dropped?: DroppedWrite;
  others?: OthersWrite;
}

const KEPT = { causes: 50, entries: 500, shapes: 500, texts: 50 };
/** A request this soon after the user's own input is theirs, whatever timer of ours is running. */
const USERS_MS = 150;
const USERS_WRITE_MS = 1500;
/** Shorter text is in many a request by chance. */
const SHORTEST_TEXT = 4;
const SHORTEST_RANDOM_ID = 12;
const SHORTEST_POLL_MS = 150;

function keep<T>(list: T[], item: T, most: number): T {
  list.splice(0, list.push(item) - most);
  return item;
}

/** The requests of one session that may write: whose each is, whether it may leave, and what came of it. */
export class WriteLog {
  /** Sites that nothing is written to, whatever an act permits. */
  readOnlySites: readonly string[] = [];
  /** An address that the caller named is being loaded. */
  isLeaving = false;
  readonly changes = new FieldChanges();
  #causes: Cause[] = [];
  #entries: Entry[] = [];
  #routine: string[] = [];
  readonly #texts: string[] = [];
  readonly #secrets: string[] = [];
  #touchedAt = Number.NEGATIVE_INFINITY;
  #loadedAt = 0;
  #isWatching = false;

  get lastCause(): Cause | undefined {
    return this.#causes.at(-1);
  }

  /** The user has clicked or typed in the tab since our last act began. */
  get isUsersTurn(): boolean {
    return this.#touchedAt > (this.lastCause?.beganAt ?? 0);
  }

  get wasTouched(): boolean {
    return this.#touchedAt > 0;
  }

  /** What was dropped in the present document, which may keep trying it. */
  get droppedHere(): Sighting[] {
    const isHere = ({ dropped, at }: Entry) => dropped && at > this.#loadedAt;
    return this.isUsersTurn ? [] : this.#entries.filter(isHere).map(({ sighting }) => sighting);
  }

  get sentByOthers(): OthersWrite[] {
    const since = this.lastCause?.beganAt ?? 0;
    return this.#entries.flatMap(({ at, others }) => (at > since && others) || []);
  }

  /** Whether the last act has set a timer, and has yet to write. */
  mayYetWrite(now: number): boolean {
    return this.lastCause?.hasWritten === false && this.lastCause.hasTimer(now);
  }

  isReadOnlySite(url: string): boolean {
    return (
      this.readOnlySites.length > 0 && /^http/.test(url) && hostAllowed(url, this.readOnlySites)
    );
  }

  /** Whether the last act, or one whose timer is running, was allowed something irreversible. */
  mayHarm(now: number): boolean {
    return this.#causes
      .filter((cause) => cause === this.lastCause || cause.hasTimer(now))
      .some(({ facts: { permit } }) => permit.mayHarm || permit.approved?.length);
  }

  begin(facts: CauseFacts, now: number, entered?: { text: string; isSecret: boolean }): Cause {
    const earlier = facts.permit.continues ? this.lastCause : undefined;
    const { mayWrite, mayHarm, onlyDeletes } =
      earlier?.hasHarmed === false ? earlier.facts.permit : facts.permit;
    const permit = {
      ...facts.permit,
      mayWrite: facts.permit.mayWrite || mayWrite,
      mayHarm: facts.permit.mayHarm || mayHarm,
      onlyDeletes: facts.permit.mayHarm ? facts.permit.onlyDeletes : onlyDeletes,
    };
    if (entered && entered.text !== '') {
      keep(entered.isSecret ? this.#secrets : this.#texts, entered.text, KEPT.texts);
    }
    this.#isWatching = true;
    const writers = [...new Set(this.#entries.flatMap(({ origin }) => origin?.cause ?? []))];
    const old = writers.slice(0, -KEPT.causes);
    this.#entries = this.#entries.filter(({ origin }) => !origin || !old.includes(origin.cause));
    return keep(this.#causes, new Cause({ ...facts, permit }, now), KEPT.causes);
  }

  /** Nothing that comes from now on is taken for an act's, until the next. */
  endWatch(): void {
    this.#causes = this.#causes.slice(-1);
    this.#isWatching = false;
  }

  /** News of an input can come after that of the request which it started, so those since `madeAt` are the user's too. */
  userActed(now: number, madeAt = now): void {
    this.#touchedAt = now;
    const since = this.#entries.filter(({ at, isRoutine }) => at >= madeAt && !isRoutine);
    for (const { others, shape } of since.filter(({ origin }) => !origin)) {
      Object.assign(others ?? {}, { isUsers: true });
      this.#routine = this.#routine.filter((each) => each !== shape);
    }
  }

  /** The top frame has a new document. Timers went with the old one. */
  documentArrived(now: number): void {
    this.#loadedAt = now;
    this.changes.clear();
    for (const cause of this.#causes) {
      cause.isLoading = true;
    }
    for (const { sent, sighting } of this.#entries) {
      if (sent?.outcome === 'accepted') {
        sent.leftPage = true;
        // The reply to a form is no fresh page, unless it sends the browser on to one.
        sent.reloaded = !sighting.navigates || Number(sent.status) >= 300;
      }
    }
  }

  originAt(now: number): Origin | undefined {
    const origin = this.#isWatching ? originOf(this.#causes, now) : undefined;
    const mayBeUsers = origin?.link === 'timer' || origin?.cause.isOver;
    const followsUser = mayBeUsers && now - this.#touchedAt < USERS_MS;
    return this.isUsersTurn && (origin?.link === 'none' || followsUser) ? undefined : origin;
  }

  /** Undefined for a request that only reads. */
  enter(sighting: Sighting, now: number, origin = this.originAt(now)): Entry | undefined {
    const entry: Entry = {
      sighting,
      at: now,
      origin: this.isLeaving && sighting.navigates ? undefined : origin,
    };
    return this.judge(entry, sighting) ? keep(this.#entries, entry, KEPT.entries) : undefined;
  }

  /** The entry that earlier news of this request made. One from before `since` left without being paused. */
  find({ method, url, body = '' }: RawRequest, since: number): Entry | undefined {
    const alike = this.#entries.filter(
      ({ sighting, isJudged, at }) =>
        !isJudged && at >= since && sighting.method === method && sighting.url === url,
    );
    // A form is told in another encoding the first time, and JSON is not.
    const mayBe = ({ sighting }: Entry) => !/^[[{]/.test(sighting.body ?? '');
    return alike.find(({ sighting }) => sighting.body === body) ?? alike.find(mayBe);
  }

  /** Judges by what is known of the request so far. False if it only reads. */
  judge(entry: Entry, sighting: Sighting): boolean {
    const { url: page, frame } = entry.origin?.cause.facts ?? {};
    const request = readRequest(sighting, [page, frame]);
    const kind = judgeRequest(request);
    Object.assign(entry, { sighting, verdict: undefined, sent: undefined });
    if (kind === 'read') {
      return false;
    }
    const { origin } = entry;
    const carriesText = this.#carriesText(request);
    // Only a page that nobody has touched shows that it deletes or pays by itself.
    const isUntouched = !this.lastCause && !this.wasTouched;
    this.#noteShape(entry, requestShape(request), !carriesText && (isUntouched || !isHarm(kind)));
    if (!origin) {
      const isUsers = entry.at - this.#touchedAt < USERS_WRITE_MS && !entry.isRoutine;
      const isWrite = kind === 'write' || isHarm(kind);
      entry.others = isWrite ? { ...addressOf(request, this.#secrets), isUsers } : undefined;
      return true;
    }
    const { cause } = origin;
    const { permit, url } = cause.facts;
    const key = keyOf(request);
    const others = this.#entries.filter((each) => each !== entry && each.origin?.cause === cause);
    const approvals = permit.approved?.filter((each) => each === key).length ?? 0;
    const spent = others.filter(({ sent }) => sent?.key === key).length;
    entry.verdict = verdictOn({
      ...origin,
      ...sighting,
      request,
      kind,
      carriesText,
      isRoutine: entry.isRoutine === true,
      isApproved: spent < approvals,
      followsApproved: others.some(({ sent }) => sent && permit.approved?.includes(sent.key)),
      isReadOnly:
        permit.isReadOnly || this.isReadOnlySite(url) || this.isReadOnlySite(sighting.url),
      isRetry: (approvals > 0 && spent > 0) || others.some(({ dropped }) => dropped?.key === key),
      after: others.find(({ dropped }) => dropped)?.dropped?.why,
    });
    const { counts, incidental, drop } = entry.verdict;
    if (counts) {
      cause.hasWritten ||= !incidental && !drop;
      cause.hasHarmed ||= isHarm(kind) && !drop;
      const address = addressOf(request, this.#secrets);
      const carried = this.changes.carriedBy(request, url);
      entry.sent = { ...address, status: null, outcome: 'pending', incidental, key, carried };
      entry.sent.namesOnlyPage = namesOnlyPage(request, url) || undefined;
    }
    return true;
  }

  /** The request was kept from leaving. */
  drop(entry: Entry): void {
    const why = entry.verdict?.drop ?? 'silently';
    const request = readRequest(entry.sighting);
    this.forget(entry);
    if (why !== 'silently') {
      entry.dropped = { ...describeRequest(request, this.#secrets), why, key: keyOf(request) };
    }
  }

  /** It will not be judged again, so its body and headers, which may be large or secret, are let go. */
  close(entry: Entry): Entry {
    const sighting = { ...entry.sighting, body: '', headers: undefined };
    return Object.assign(entry, { isJudged: true, sighting });
  }

  forget(entry: Entry): void {
    this.close(entry).sent = undefined;
  }

  trafficOf(owner: string): Traffic | undefined {
    const own = this.#entries.filter(({ origin }) => origin?.cause.facts.permit.owner === owner);
    if (own.length === 0 && !this.#causes.some(({ facts }) => facts.permit.owner === owner)) {
      return undefined;
    }
    return {
      sent: own.flatMap(({ sent }) => (sent ? { ...sent } : [])),
      dropped: own.flatMap(({ dropped }) => dropped ?? []),
    };
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  #carriesText({ fields }: ReadRequest): boolean {
    const texts = [...this.#texts, ...this.#secrets].filter(
      ({ length }) => length >= SHORTEST_TEXT,
    );
    return fields.some(
      ({ value, inQuery }) => !inQuery && texts.some((text) => value.includes(text)),
    );
  }

  /** What comes with no act, or comes again and again after one, is the page's routine. */
  #noteShape(entry: Entry, shape: string, mayBeRoutine: boolean): void {
    if (entry.shape !== undefined) {
      return;
    }
    const { origin, at } = entry;
    const twins = this.#entries.filter(
      (each) => each.shape === shape && each.origin?.link === 'timer' && !each.dropped,
    );
    const recurs = twins.some(
      (each) => each.origin?.cause === origin?.cause && at - each.at > SHORTEST_POLL_MS,
    );
    const isUsers = at - this.#touchedAt < USERS_MS;
    const isOrdinary =
      entry.sighting.method === 'POST' && !entry.sighting.navigates && mayBeRoutine;
    entry.shape = shape;
    entry.isRoutine = this.#routine.includes(shape) || (recurs && isOrdinary);
    if (isOrdinary && !isUsers && (recurs || (origin?.link ?? 'none') === 'none')) {
      keep(this.#routine, shape, KEPT.shapes);
      for (const twin of twins.filter((each) => !each.origin?.cause.facts.commits)) {
        twin.sent = undefined;
      }
    }
  }
}

/** It is stored with a paused run, so it must not hold the request's values. */
function keyOf(request: ReadRequest): string {
  // A payment is often given its id by the page. What is deleted is named by its id.
  const isNew = /pays|transfers/.test(judgeRequest(request));
  const isOwnId = ({ name, value }: Field) =>
    isNew && name === 'id' && value.length >= SHORTEST_RANDOM_ID;
  return hash(
    requestKey({ ...request, fields: request.fields.filter((field) => !isOwnId(field)) }),
  );
}
