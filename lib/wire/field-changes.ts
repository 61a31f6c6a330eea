/** Whether a write has what was entered in a field, or what the field held before. */
import { dayOf } from '../language/dates';
import { nameWords } from '../language/request-words';
import { squeeze, terms } from '../language/terms';
import type { ObservedRow } from '../protocol/row';
import type { Carried } from '../protocol/writes';
import type { Field, ReadRequest } from './read-request';

export interface Change {
  /** The field as it was before. */
  row: ObservedRow;
  text: string;
  /** It was picked from a list, whose request may have a code for it. */
  isChosen: boolean;
}

const MOST_CHANGES = 30;
const SHORTEST_PART = 3;
const ISO_DAY = /^\d{4}-\d\d-\d\d(?!\d)/;

const stemsOf = (name: string) => terms(nameWords(name).join(' '));
const plain = (text: string) => squeeze(text).toLowerCase();
/** An editor sends its text with markup of its own. */
const lettersOf = (text: string) =>
  text.toLowerCase().replace(/<[^<>]*>|&#?\w+;|[^\p{L}\p{N}]/gu, '');

/** A moment falls on one day as it is written, and may fall on another in the user's zone. */
function isOnDay(value: string, day: Date | undefined): boolean {
  const written = day && ISO_DAY.exec(value)?.[0];
  const readings = written ? [`${written}T00:00`, ...(written === value ? [] : [value])] : [];
  return readings.some((each) => new Date(each).toDateString() === day?.toDateString());
}

function carriedBy(fields: Field[], { row, text, isChosen }: Change): Carried | undefined {
  const [was, wanted] = [plain(row.value), plain(text)];
  const letters = lettersOf(text);
  const [oldDay, newDay] = [dayOf(row.value, row), dayOf(text, row)];
  const isOld = ({ value }: Field) =>
    plain(value) === was || (was === '' && value === 'null') || isOnDay(value, oldDay);
  // A digit or two is in many a date and id by chance.
  const isLong = letters.length >= SHORTEST_PART;
  const isNew = (field: Field) =>
    plain(field.value) === wanted ||
    Number(field.value || undefined) === Number(wanted || undefined) ||
    isOnDay(field.value, newDay) ||
    (isLong && !isOld(field) && lettersOf(field.value).includes(letters));
  if (fields.some(isNew)) {
    return 'new';
  }
  const label = terms(`${row.name} ${row.facts.hints ?? ''}`);
  const names = [...new Set(fields.map(({ words }) => words.join(' ')))]
    .map((name) => terms(name))
    .filter((stems) => stems.length > 0 && stems.every((stem) => label.includes(stem)));
  // `team_id` may have changed, while `team` is sent back as it came.
  const kin = names.map((stems) =>
    fields.filter(({ name }) => stems.every((stem) => stemsOf(name).includes(stem))),
  );
  // One option's code may be another's label, and "None" may be sent as nothing.
  const mayBeCode = isChosen && !/\p{L}/u.test(was);
  const isStale = kin.flat().every(isOld) && !mayBeCode;
  return kin.flat().length === 0 ? undefined : isStale ? 'old' : 'other';
}

export function namesOnlyPage({ fields }: ReadRequest, url: string): boolean {
  const sent = fields.filter(({ inQuery }) => !inQuery);
  return sent.length > 0 && sent.every(({ value }) => /\/\w/.test(value) && url.endsWith(value));
}

/** What has been entered in the present document. It stays in memory, since it holds values. */
export class FieldChanges {
  readonly #changes = new Map<number, Change & { url: string; isSent?: boolean }>();

  /** A field that is entered twice before it is sent keeps its first value as the old one. */
  note(change: Change, url: string): void {
    const earlier = this.#changes.get(change.row.idx);
    const row = earlier?.url === url && !earlier.isSent ? earlier.row : change.row;
    this.#changes.delete(row.idx);
    this.#changes.set(row.idx, { ...change, row, url });
    for (const idx of [...this.#changes.keys()].slice(0, -MOST_CHANGES)) {
      this.#changes.delete(idx);
    }
  }

  clear(): void {
    this.#changes.clear();
  }

  /** By the fields' numbers, for a write from the page at `url`. One that it says nothing of is left out. */
  carriedBy({ fields }: ReadRequest, url: string): Record<number, Carried> {
    const carried: Record<number, Carried> = {};
    for (const [idx, change] of this.#changes) {
      const verdict = change.url === url && carriedBy(fields, change);
      if (verdict) {
        carried[idx] = verdict;
        change.isSent ||= verdict !== 'old';
      }
    }
    return carried;
  }
}
