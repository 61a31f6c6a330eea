/** From all that a person did to what the job needs. */
import { meaningOfMessage } from '../../language/messages';
import type { Deed, HeardWrite } from '../../protocol/deed';
import { withChoices } from './choices';
import { type Done, hasConsequence, isEntry, isSame, onSameControl, ticks } from './done';
import { withoutStrays } from './strays';

/** A write that begins later than this after a deed is the page's own. */
const CAUSES_MS = 1500;

export function tidy(deeds: Deed[], writes: HeardWrite[]): Done[] {
  const passes = [
    withAgreedWrites,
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

/** A dialog's answer is heard late, so the write that it let go may seem to come before it. */
function withAgreedWrites(deeds: Done[]): Done[] {
  const lacksWrite = (deed?: Done) => deed?.agreed && !deed.write;
  return deeds.map((deed, at) => {
    const own = lacksWrite(deeds[at + 1]) ? undefined : deed.write;
    return { ...deed, write: lacksWrite(deed) ? deeds[at - 1]?.write : own };
  });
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
    const { value = '' } = deed;
    const isAddedTo = next?.choice?.shown?.includes(value) && !next.value?.includes(value);
    return !sets(deed) || !next || next.isFurther || isAddedTo;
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
