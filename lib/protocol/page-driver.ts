import type { Effect } from './effects';
import type { ErrorCode } from './error-codes';
import type { Problem } from './errors';
import type { FrameFacts } from './facts';
import type { Seen } from './frame';
import type { FrameLists, ListQuery } from './lists';
import type { PageOp } from './ops';
import type { ObservedRow } from './row';
import type { Source, UploadFile } from './run';
import type { Download, Observation } from './snapshot';
import type { OthersWrite, Traffic, WirePermit } from './writes';

export interface ObserveOptions {
  /** Ranks the rows outside the viewport: a run passes its goal. */
  query?: string;
  /** Keeps only the rows whose name, value or row text holds this. */
  find?: string;
  all?: boolean;
  links?: boolean;
  /** Also the tools that the page offers through WebMCP. */
  tools?: boolean;
  /** Right after an act, the parts that it left alone need not be read again. */
  mayGlance?: boolean;
  /** No act will follow, so the page's listeners need not be listed. */
  isLast?: boolean;
  /** Each row says which of these lead to it. */
  selectors?: string[];
}

/** The whole visible text, for the DONE check. */
export interface PageText {
  /** Every frame's, uncut. */
  all: string;
  /** The main content: no navigation, header, footer or text inside fields. */
  main: string;
  /** The text of the predicate's answer container, where there is one. */
  answer?: string;
  /** The question that `answer` belongs to. */
  question?: string;
  sources?: Source[];
  siteChecks: Record<string, unknown>;
}

export interface Act {
  op: PageOp;
  /** As it was in the snapshot that the decision was made on. */
  row?: ObservedRow;
  /** With any secret filled in. */
  value?: string;
  /** The value holds a secret, so the field's content must never be read out of the page. */
  secret?: boolean;
  dropOn?: ObservedRow;
  file?: UploadFile;
  /** It commits or is irreversible: one activation, and no climbing of the ladder. */
  once: boolean;
  permit: WirePermit;
}

export interface ActOutcome {
  /** An effect was observed, or the state asked for was read back. */
  ok: boolean;
  /** The last rung used. 0 is proof that the page was not touched. */
  rung: number;
  effects: Effect[];
  error_code?: ErrorCode;
  detail?: string;
  problem?: Problem;
  /** What the field or list held afterwards; left out for a secret. */
  readBack?: string;
  settleMs: number;
  /** Its writes so far. More may follow, and replies may still come. */
  traffic?: Traffic;
  firstChange?: Seen['firstChange'];
}

/** Reading a tab. Each call is bounded, and throws a `JevwError` when the tab is gone or hung. */
export interface PageReader {
  observe(options: ObserveOptions, signal: AbortSignal): Promise<Observation>;
  readText(signal: AbortSignal): Promise<PageText>;
  /** These two give each frame's, the top frame first. */
  lists(query: ListQuery, signal: AbortSignal): Promise<FrameLists[]>;
  facts(signal: AbortSignal): Promise<FrameFacts[]>;
  /** Waits until the page has stopped changing. True when it changed since it was last observed. */
  quiet(signal: AbortSignal): Promise<boolean>;
  /** Waits while a new page is blank or has unanswered requests. True when it changed meanwhile. */
  startedUp(isBlank: boolean, signal: AbortSignal): Promise<boolean>;
  /** The WAIT operation: returns at the page's next change, or after about a second. */
  nextChange(signal: AbortSignal): Promise<void>;
  /** Waits for the downloads that acts started, and returns those completed since the last call. */
  takeDownloads(signal: AbortSignal): Promise<Download[]>;
}

/** Only `lib/step` calls `perform`, and only after the intent is stored. */
export interface PageDriver extends PageReader {
  /** A refusal (stale, covered, disabled) is an outcome. A throw leaves the outcome unknown. */
  perform(act: Act, signal: AbortSignal): Promise<ActOutcome>;
  /** The writes of an earlier act, as they stand now. Undefined once the worker has restarted. */
  trafficOf(owner: string): Traffic | undefined;
  /** Whether the page is known to hold a WebSocket, whose messages pass no gate. */
  hasSocket(): boolean;
  /** The writes since the last act that were not its own. */
  sentByOthers(): OthersWrite[];
  /** Whether the last act set a timer that may still send its write. */
  mayYetWrite(): boolean;
  /** What the page sends from now until the next act is the user's, who has been asked to sign in. */
  leaveToUser(): void;
  /** How the last browser dialog was answered, by anyone. Undefined if that was not seen. */
  wasDialogAccepted(): boolean | undefined;
  /** Loads the page again, unless that would send a form or lose what the user entered. */
  reload(signal: AbortSignal): Promise<boolean>;
  /** Loads an address in a tab of its own that cannot write, and closes that after `read`. */
  readAfresh<T>(
    url: string,
    read: (page: PageDriver) => Promise<T>,
    signal: AbortSignal,
  ): Promise<T>;
}
