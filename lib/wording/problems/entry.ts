import type { ErrorCode } from '../../protocol/error-codes';

/** Who reads: a terminal or a Node program, the extension's own pages, or an agent over MCP. */
export type Edge = 'terminal' | 'pages' | 'mcp';

/** A cause alone, or with its cure. A cure that names a flag, a button or a tool is given per edge. */
export type Words = string | [cause: string, cure: string | Record<Edge, string>];

/**
 * A code is the public `error_code`, a slash and a name. One under `note/` adds to its `cause`,
 * and has that one's `error_code`. Codes are stored in receipts, so other parameters need a new code.
 */
export type Entries = Record<
  `${ErrorCode | 'note'}/${string}`,
  (params: never, edge: Edge) => Words
>;

/** An entry gets its `cause` already worded for the edge. */
export interface Caused {
  cause: string;
}

export function figure(number: number): string {
  return number.toLocaleString('en');
}
