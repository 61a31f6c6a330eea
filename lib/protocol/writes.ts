import { z } from './zod';

/** A state-changing request that one of our acts started. `status` is null when no reply came. */
export const writeSchema = z.object({
  method: z.string(),
  url: z.string(),
  status: z.int().nullable(),
});
export type Write = z.infer<typeof writeSchema>;

/** A request that was dropped before it left, with its secrets masked. */
export const unsentSchema = z.object({
  method: z.string(),
  url: z.string(),
  fields: z.record(z.string(), z.string()),
});
export type Unsent = z.infer<typeof unsentSchema>;

/** From the weakest: the page displays it, the server took it, a freshly loaded page has it. */
export const PROOFS = ['shown', 'accepted', 'stored'] as const;
export const proofSchema = z.enum(PROOFS);
export type Proof = z.infer<typeof proofSchema>;

export type Harm = 'deletes' | 'pays' | 'transfers';

/** What a write has for a field: what was entered, what was there before, or something else, such as an id. */
export type Carried = 'new' | 'old' | 'other';

/** A write that left, and what is known of its reply. */
export interface SentWrite extends Write {
  /** `cut-off`: it may have arrived, and no reply will come. `unreached`: it did not arrive. */
  outcome: 'pending' | 'accepted' | 'cut-off' | 'unreached' | 'bad-status' | 'bad-body' | 'sign-in';
  /** Equal for the same request made again. */
  key: string;
  /** The failure, in the server's or Chrome's words. */
  said?: string;
  /** It may be an autosave or a tracker's, and not what the act was for. */
  incidental?: boolean;
  /** The tab has had a new page since the server took it, if only as its reply. */
  leftPage?: boolean;
  /** The tab has loaded a page by GET since the server took it. */
  reloaded?: boolean;
  /** By the number of each field that was changed on its page. */
  carried?: Record<number, Carried>;
  /** Its body has nothing but the address of its page, as the record of a visit has. */
  namesOnlyPage?: boolean;
}

export interface DroppedWrite extends Unsent {
  why: Harm | 'unasked' | 'read-only';
  /** Equal for the same request made again. It is handed back to approve that one. */
  key: string;
}

/** The writes of one act. */
export interface Traffic {
  sent: SentWrite[];
  dropped: DroppedWrite[];
}

/** A write that came after our last act and was not its own. */
export interface OthersWrite extends Pick<Write, 'method' | 'url'> {
  /** It followed a click or a key of the user's. */
  isUsers: boolean;
}

/** What the requests of one act may do. */
export interface WirePermit {
  /** Names the act, for asking about its traffic later. */
  owner: string;
  /** Nothing that writes may leave, whoever starts it. */
  isReadOnly?: boolean;
  /** It was asked for, so its ordinary writes may leave. */
  mayWrite?: boolean;
  /** So may those that delete, pay or transfer. */
  mayHarm?: boolean;
  /** What was approved said that it deletes, so that does not cover money. */
  onlyDeletes?: boolean;
  /** The keys of the requests that a person approved. Each lets one request out. */
  approved?: string[];
  /** It is made in a dialog that the act before raised, and may do what that one may. */
  continues?: boolean;
}

export function toWrite({ method, url, status }: Write): Write {
  return { method, url, status };
}

export function toUnsent({ method, url, fields }: Unsent): Unsent {
  return { method, url, fields };
}

/** The writes that an act was for, as opposed to an autosave or a tracker's. */
export function mainWrites(traffic: Traffic | undefined): SentWrite[] {
  return traffic?.sent.filter(({ incidental }) => !incidental) ?? [];
}
