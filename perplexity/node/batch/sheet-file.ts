import { statSync, utimesSync } from 'node:fs';
import { messageOf } from '../../../lib/protocol/errors';
import { headerKey } from '../../../lib/sheet/table';
import { type SheetFormat, writeTable } from '../../../lib/sheet/write-table';
import { linkFaults, sourceKey } from '../aggregate/addresses';
import { dateOf, type SavedResult, savedResultSchema } from '../aggregate/read-results';
import { keepCopy, replaceFile } from '../files/durable';
import { oneLine, withCitationNumbers } from '../text';
import { resultsPath } from './batch-files';
import type { Query, Questions } from './read-queries';
import type { Row } from './results-file';

const ADDED = ['answer', 'sources', 'thread', 'date', 'verdict', 'error'];
/** Excel opens no more in one cell. */
const LONGEST_CELL = 32_767;
const CUT_SHORT = '\n[Cut short to fit a cell. `perplexity aggregate` gives all of it.]';
/** Setting a file's time rounds it. */
const CLOCK_SLACK_MS = 2;

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The output as a spreadsheet: the user's rows, each with its result beside it. */
export class SheetFile {
  readonly #path: string;
  readonly #format: SheetFormat;
  readonly #warn: (message: string) => void;
  /** A sheet is dated as the results that it shows, so one that is newer has been edited. */
  #savedAt: number;

  /** It must be made before the results are saved again. */
  constructor(path: string, format: SheetFormat, warn: (message: string) => void) {
    this.#path = path;
    this.#format = format;
    this.#warn = warn;
    this.#savedAt = changedAt(resultsPath(path));
  }

  /** False if it could not be written, as on Windows while Excel has it open. */
  async save(questions: Questions, resultOf: (asked: Query) => Row | undefined): Promise<boolean> {
    const bytes = await writeTable(sheetLines(questions, resultOf), this.#format);
    try {
      if (changedAt(this.#path) > this.#savedAt + CLOCK_SLACK_MS) {
        const copy = keepCopy(this.#path, 'edited');
        this.#savedAt = changedAt(this.#path);
        this.#warn(`${this.#path} was changed by something else. That version is now ${copy}`);
      }
      replaceFile(this.#path, bytes);
      this.#savedAt = changedAt(resultsPath(this.#path));
      utimesSync(this.#path, new Date(), new Date(this.#savedAt));
      return true;
    } catch (error) {
      this.#warn(`${this.#path} cannot be written (${messageOf(error)}). Close it if it is open.`);
      return false;
    }
  }
}

function sheetLines(questions: Questions, resultOf: (asked: Query) => Row | undefined) {
  const addsMode = questions.modeAt < 0;
  const header = [...questions.columns];
  for (let name of addsMode ? ['mode', ...ADDED] : ADDED) {
    while (header.some((taken) => headerKey(taken) === headerKey(name))) {
      name = `perplexity_${name}`;
    }
    header.push(name);
  }
  const lines = questions.rows.map(({ asked, cells }) => [
    ...cells,
    ...(addsMode ? [asked.mode] : []),
    ...resultCells(savedResultSchema.safeParse(resultOf(asked)).data).map(fitted),
  ]);
  return [header, ...lines];
}

function resultCells(result: SavedResult | undefined): string[] {
  if (!result) {
    return ['', '', '', '', 'unanswered', ''];
  }
  const faults = linkFaults([result]);
  const sources = result.sources.map(({ text, href }, at) => {
    const fault = faults.get(sourceKey(href));
    return `[${at + 1}] ${oneLine(text)} ${href}${fault ? ` (${fault.words})` : ''}`;
  });
  const verdict = result.error ? 'failed' : result.quality?.verdict || 'unchecked';
  const answer = withCitationNumbers(result.answer);
  return [answer, sources.join('\n'), result.url, dateOf(result), verdict, result.error];
}

function fitted(cell: string): string {
  const start = cell.slice(0, LONGEST_CELL - CUT_SHORT.length - 1).replace(/\p{Cs}$/u, '');
  return cell.length < LONGEST_CELL ? cell : start + CUT_SHORT;
}
