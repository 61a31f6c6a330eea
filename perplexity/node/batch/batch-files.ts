import { copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { sheetFormatOf } from '../../../lib/sheet/write-table';
import { keepCopy } from '../files/durable';
import { forget, type Owner } from './progress-file';
import type { Query } from './read-queries';
import { readRows } from './results-file';

export const DEFAULT_OUTPUT = 'batch_results.json';

export interface BatchFiles {
  output: string;
  progress: string;
}

/** A cell cannot hold a whole result, so a spreadsheet has its results beside it as JSON. */
export function resultsPath(output: string): string {
  return sheetFormatOf(output) ? `${output}.json` : output;
}

/** jevw 0.1.0 wrote JSON whatever the output was called. */
export function adoptOldOutput({ output }: BatchFiles): void {
  if (!existsSync(resultsPath(output)) && readRows(output)?.length) {
    copyFileSync(output, resultsPath(output));
  }
}

/** A batch is named for its output, in whichever format. */
export function ownerOf({ output, progress }: BatchFiles): Owner {
  const rows = readRows(resultsPath(output));
  const stem = output.replace(/(?<![/\\])\.(json|csv|xlsx)$/i, '');
  const asJson = resultsPath(output) === output ? [] : readRows(`${stem}.json`);
  const threads = new Set<unknown>([rows, asJson].flat().flatMap((row) => row?.url || []));
  return {
    name: relative(dirname(progress), stem),
    holds: ({ url }) => threads.has(url),
    isBereft: !rows || (basename(output) === DEFAULT_OUTPUT && !existsSync(output)),
  };
}

/** Makes way for asking these questions anew. Nothing is removed until it has been copied. */
export function startAfresh(files: BatchFiles, queries: Query[], tell: (message: string) => void) {
  const outputs = [...new Set([files.output, resultsPath(files.output)])];
  const used = outputs.filter((path) => statSync(path, { throwIfNoEntry: false })?.size);
  const copies = used.map((path) => keepCopy(path, 'previous'));
  copies.push(...[forget(files.progress, ownerOf(files), queries) ?? []].flat());
  for (const copy of copies) {
    tell(`Starting afresh, without --resume. The earlier file is now ${copy}`);
  }
  for (const path of used) {
    rmSync(path);
  }
}
