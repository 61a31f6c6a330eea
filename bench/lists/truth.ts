import { join } from 'node:path';
import { sqlite } from '../apps/sqlite';

/** Reads the application's own store: for each record, values that its row must have as cells. */
export type Truth = (folder: string) => Promise<unknown[][]>;

export interface AppLists {
  /** Adds records to the seed, so that the lists have several pages. */
  grow?(folder: string): Promise<unknown>;
  /** By name: the path, and what the list must hold. */
  lists: Record<string, [at: string, truth: Truth]>;
}

export const from =
  (file: string) =>
  (query: string): Truth =>
  async (folder) =>
    (await sqlite(join(folder, file), query)).map(Object.values);

export const upTo = (count: number) =>
  `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;
