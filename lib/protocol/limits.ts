export const MIB = 2 ** 20;

/** docs/limits.md states each of these. */
export const LIMITS = {
  /** With its variables filled in. It also bounds all variables together. */
  goalCharacters: 10_000,
  /** `--text`, and the value of a single step. */
  textCharacters: 1_000_000,
  /** Every text that is read is searched for a secret's echoes. */
  secretCharacters: 1024,
  /** All the files of a request. As base64 they fit in a request with room to spare. */
  fileBytes: 32 * MIB,
  files: 100,
  /** The acts of one `act --steps`. */
  steps: 100,
  waitSeconds: 600,
  requestCharacters: 48 * MIB,
  /** Chrome's own limit on a message from an extension. */
  replyBytes: 64 * MIB,
  runs: 8,
  queuedRuns: 64,
  finishedSessions: 16,
} as const;
