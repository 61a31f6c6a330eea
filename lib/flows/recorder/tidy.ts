/** From all that a person did to what the job needs. */
import { meaningOfLabel } from '../../language/labels';
import { meaningOfMessage } from '../../language/messages';
import type { Deed, HeardWrite, Sighting, View } from '../../protocol/deed';
import { isField, isTextField, isTickable } from '../../protocol/row-kinds';

/** A deed, with what the worker and later deeds know of it. */
export interface Done extends Deed {
  write?: HeardWrite;
  /** Its frame, just before the next deed. */
  after?: View;
  /** The page was another one by then. */
  moved?: boolean;
  /** What a person would call the field, where its name is only its value. */
  label?: string;
  /** It repeats the value of this deed, as an option repeats what was typed to find it. */
  sameAs?: string;
}

/** A write that begins later than this after a deed is the page's own. */
const CAUSES_MS = 1500;

const isEntry = ({ op }: Deed) => op === 'TYPE_TEXT' || op === 'SELECT' || op === 'UPLOAD';
const ticks = ({ op, target }: Deed) => op === 'CLICK' && !!target && isTickable(target.row);
const hasConsequence = ({ write, moved }: Done) => Boolean(write || moved);

function isSame(one?: Sighting, other?: Sighting): boolean {
  const key = ({ row, selectors }: Sighting) => [row.role, row.name, row.context, selectors].join();
  return !!one && !!other && key(one) === key(other);
}

const onSameControl = (one: Deed, other: Deed | undefined) =>
  isSame(one.target, other?.target) ||
  (one.id.split('-')[0] === other?.id.split('-')[0] &&
    !!one.target &&
    one.target.row.idx === other?.target?.row.idx);

export function tidy(deeds: Deed[], writes: HeardWrite[]): Done[] {
  const passes = [
    withChoices,
    withoutStrays,
    withWholeCodes,
    withoutFailedTries,
    withoutCorrections,
    withWaysBack,
  ];
  return passes.reduce((done, pass) => pass(done), withOutcomes(deeds, writes));
}

function withOutcomes(all: Deed[], writes: HeardWrite[]): Done[] {
  const sorted = all.toSorted((a, b) => a.at - b.at || a.id.localeCompare(b.id));
  const deeds = sorted.filter(({ op }) => op !== 'WAIT');
  return deeds.map((deed, at) => {
    const next = deeds[at + 1];
    const until = Math.min(next?.at ?? Number.POSITIVE_INFINITY, deed.at + CAUSES_MS);
    const since = sorted.slice(sorted.indexOf(deed) + 1, next && sorted.indexOf(next) + 1);
    const own = since.findLast(
      ({ tab, frame, before }) => before && tab === deed.tab && frame === (deed.frame ?? 0),
    );
    const write = writes
      .toSorted((a, b) => a.at - b.at)
      .find((each) => each.at >= deed.at && each.at < until);
    const moved = (own && own.url !== deed.url) || since.some(({ tab }) => tab !== deed.tab);
    return { ...deed, write, after: own?.before, moved };
  });
}

/** The clicks and keys that worked a home-made list or a picker become the setting of its field. */
function withChoices(deeds: Done[]): Done[] {
  const kept: Done[] = [];
  for (const deed of deeds) {
    const { choice, opener } = deed;
    // A suggestion that leads to a page is a record, and what destroys is a command.
    const isCommand =
      choice &&
      deed.target?.row.role !== 'option' &&
      meaningOfLabel(choice.value).commandsIrreversible;
    if (!choice || isCommand || (deed.moved && deed.target?.row.facts.href)) {
      kept.push({ ...deed, choice: undefined });
      continue;
    }
    const from = kept.findIndex(({ id }) => id === opener);
    const since = from < 0 ? [] : kept.slice(from);
    const isFor = ({ target }: Done) => target?.row.idx === choice.field.row.idx;
    const search = since.findLast((each) => each.op === 'TYPE_TEXT' && !isFor(each));
    if (search && choice.op !== 'TYPE_TEXT' && deed.op === 'CLICK') {
      // A list with a search box of its own may show an option only once that is typed.
      Object.assign(search, { value: choice.value, label: choice.label ?? choice.field.row.name });
      kept.push({ ...deed, sameAs: search.id });
      continue;
    }
    if (choice.op === 'CLICK') {
      kept.push({ ...deed, label: choice.label ?? choice.field.row.name });
      continue;
    }
    kept.splice(kept.length - since.length);
    const { op, field: target, value, label } = choice;
    const isFurther = from < 0 && op === 'SELECT' && deed.on === true;
    kept.push({
      ...deed,
      op,
      target,
      value,
      label,
      isFurther,
      before: since[0]?.before ?? deed.before,
    });
  }
  return kept;
}

function withoutStrays(deeds: Done[]): Done[] {
  const kept: Done[] = [];
  for (const [at, deed] of deeds.entries()) {
    const last = kept.at(-1);
    const { op, target, value } = deed;
    const isAway = (op === 'CLICK' && !target) || (op === 'PRESS' && value === 'Escape');
    const undoes = isAway || (op === 'CLICK' && onSameControl(deed, last) && !ticks(deed));
    const isOpener = last?.op === 'CLICK' && !hasConsequence(last) && !ticks(last);
    if (deed.closes && undoes && isOpener && !hasConsequence(deed)) {
      kept.pop();
    } else if (op === 'DOUBLE_CLICK') {
      const isMeant = target?.row.ops.includes(op) || target?.row.role === 'generic';
      const first = onSameControl(deed, last) && last?.op === 'CLICK' ? kept.pop() : undefined;
      const once = { ...deed, op: 'CLICK', write: first?.write ?? deed.write } as const;
      kept.push(...(isMeant ? [deed] : target && isTextField(target.row) ? [] : [once]));
    } else if (leavesField(deed, last)) {
      const key = last?.op === 'TYPE_TEXT' ? 'Tab' : 'Escape';
      kept.push({ ...deed, op: 'PRESS', value: key, target: last?.choice?.field ?? last?.target });
    } else if (!isStray(deed, deeds[at + 1])) {
      kept.push(deed);
    }
  }
  return kept;
}

/** Some pages save a field, or a list of choices, as one clicks elsewhere. */
function leavesField({ op, target, value, write }: Done, last: Done | undefined): boolean {
  const isAway =
    (op === 'CLICK' && (!target || isField(target.row))) ||
    (op === 'PRESS' && /^(?:Tab|Escape)$/.test(value ?? ''));
  return isAway && !!write && !!last && (isEntry(last) || ticks(last) || !!last.choice);
}

function isStray(deed: Done, next: Done | undefined): boolean {
  const { op, target, value = '', changed, after, before } = deed;
  const row = target?.row;
  const showsNews = before?.text !== after?.text;
  if (op === 'TYPE_TEXT') {
    return deed.value === undefined && !deed.isSecret;
  }
  if (op === 'PRESS') {
    const isEnter = /^(?:Shift\+)?Enter$/.test(value) && row !== undefined;
    const isEmptied = !after?.fields.some(({ name }) => name === row?.name);
    const breaksLine = isEnter && row.facts.tag !== 'input' && !isEmptied && !deed.moved;
    const isIdle = !hasConsequence(deed) && !showsNews && !isEnter && next?.op !== 'DIALOG';
    return value.endsWith('Tab') || breaksLine || isIdle;
  }
  if (!op.endsWith('CLICK')) {
    return false;
  }
  if (!row) {
    return true;
  }
  const opensSomething = next?.opener === deed.id || next?.op === 'DIALOG';
  if (isField(row)) {
    // Typing or choosing takes the keyboard by itself.
    return !opensSomething || onSameControl(deed, next);
  }
  const mayBeIdle = row.role === 'generic' || op === 'RIGHT_CLICK';
  return mayBeIdle && !changed && !hasConsequence(deed) && !opensSomething;
}

/** A code that is typed a character a box goes whole into the first. */
function withWholeCodes(deeds: Done[]): Done[] {
  const isBox = (deed?: Done) =>
    deed?.op === 'TYPE_TEXT' && deed.target?.row.facts.secret === 'code';
  return deeds.filter((deed, at) => !(isBox(deed) && isBox(deeds[at - 1])));
}

/** A form that was turned down, mended and sent again is sent once. */
function withoutFailedTries(deeds: Done[]): Done[] {
  return deeds.filter((deed, at) => {
    const { before, after, write, op, target } = deed;
    const again = deeds.slice(at + 1).find((each) => !isEntry(each) && !ticks(each));
    const sends = (each?: Done) => each?.target?.row.facts.submits || each?.value === 'Enter';
    const isRetried =
      isSame(target, again?.target) ||
      (sends(deed) &&
        sends(again) &&
        target?.row.facts.form?.submitName === again?.target?.row.facts.form?.submitName);
    if (!/CLICK|PRESS/.test(op) || ticks(deed) || !isRetried || !before || !after) {
      return true;
    }
    const news = after.text.split('\n').filter((line) => !before.text.includes(line));
    const complains =
      after.alerts.some(
        (alert) => !before.alerts.includes(alert) && !meaningOfMessage(alert).succeeds,
      ) || news.some((line) => meaningOfMessage(line).fails);
    const wasHeldBack = sends(deed) && !hasConsequence(deed) && news.length === 0;
    return !(complains || wasHeldBack || Number(write?.status) >= 400);
  });
}

/** Of the values that a field was given before anything was sent, the last counts. */
function withoutCorrections(deeds: Done[]): Done[] {
  const sets = (deed: Done) => isEntry(deed) || ticks(deed);
  const isSibling = ({ target }: Done, other: Done) =>
    target?.row.role === 'radio' &&
    other.target?.row.role === 'radio' &&
    target.selectors.some(
      (each) => each.includes('[name=') && other.target?.selectors.includes(each),
    );
  return deeds.filter((deed, at) => {
    const end = deeds.findIndex((each, index) => index > at && !sets(each));
    const later = deeds.slice(at + 1, end < 0 ? undefined : end);
    const next = later.find(
      (each) => (each.op === deed.op && onSameControl(deed, each)) || isSibling(deed, each),
    );
    return !sets(deed) || !next || next.isFurther;
  });
}

/** A run works in the newest tab, and Back there closes it. */
function withWaysBack(deeds: Done[]): Done[] {
  const open: (number | undefined)[] = [];
  return deeds.flatMap((deed) => {
    const known = open.indexOf(deed.tab);
    const left = known < 0 ? [] : open.splice(known + 1);
    open.push(...(known < 0 ? [deed.tab] : []));
    const back = (): Done => ({
      id: `${deed.id}-back`,
      at: deed.at,
      url: deed.url,
      op: 'BACK',
      value: URL.canParse(deed.url) ? new URL(deed.url).pathname : '/',
    });
    return [...left.map(back), deed];
  });
}
