import { isNamed, nameWords } from '../language/request-words';
import type { PageReader } from '../protocol/page-driver';
import { isTextField } from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import type { Proof } from '../protocol/writes';
import { holdsToken } from '../redact/mask';
import type { Evidence } from '../verify/evidence';
import { followsSave } from '../verify/plainly-saved';
import { lastSave, type Page, recordOf } from '../verify/record';
import type { Run } from './run';

/** How long a fresh copy of the page may take: briefly, unless that grade was asked for. */
const READ_BACK_MS = { unasked: 3000, asked: 20_000 };

/** Reaches the highest grade that it safely can. It never writes, and never touches the run's own tab. */
export async function gradeProof(run: Run, evidence: Evidence): Promise<Proof> {
  const save = evidence.task.isQuestion ? undefined : lastSave(evidence);
  const floor = save?.isAccepted ? 'accepted' : 'shown';
  const isOn = save && recordOf(save.act, evidence);
  if (!save || !isOn) {
    return floor;
  }
  const isAsked = run.options.proof === 'stored';
  const hasSeenThis = followsSave(evidence.acts);
  if (hasSeenThis && isOn(evidence)) {
    return 'stored';
  }
  const url = addressToRead(save.act, evidence, { hasSeenThis, isAsked });
  // An application that talks over a socket may allow only one tab.
  if (url === undefined || (!isAsked && run.context.page.hasSocket())) {
    return floor;
  }
  const signal = AbortSignal.any([
    run.signal,
    AbortSignal.timeout(READ_BACK_MS[isAsked ? 'asked' : 'unasked']),
  ]);
  const isStored = await run.context.page
    .readAfresh(url, (page) => comesToShow(page, isOn, signal), signal)
    .catch(() => false);
  return isStored ? 'stored' : floor;
}

/** The page as it is now, or else the form's. Never where a write went, nor a link that works once. */
function addressToRead(
  save: StepRecord,
  { observation, steps, acts }: Evidence,
  { hasSeenThis, isAsked }: { hasSeenThis: boolean; isAsked: boolean },
): string | undefined {
  const written = steps.flatMap(({ receipt }) => receipt.writes?.map(({ url }) => url) ?? []);
  const isSafe = (url: string) =>
    /^http/.test(url) &&
    !holdsToken(url) &&
    (!written.includes(url.replace(/#.*/, '')) || url === acts[0]?.before.url);
  // A form that began empty, or is at `/new`, makes a new record and will not show it. A list always has a value.
  const typed = acts.find((act) => did(act, 'TYPE_TEXT'));
  const beganEmpty = typed?.before.fields?.every((row) => !isTextField(row) || !row.value);
  const lastName = /([^/]*)\/?$/.exec(save.before.url.replace(/[?#].*/, ''))?.[1] ?? '';
  const makesNew = beganEmpty || isNamed(nameWords(lastName), 'creates');
  const edits =
    isAsked || (!makesNew && acts.some(({ row, receipt }) => row?.value && receipt.op !== 'CLICK'));
  const candidates = [
    ...(hasSeenThis ? [] : [observation.url]),
    ...(edits ? [save.before.url] : []),
  ];
  return candidates.find((url) => isSafe(url) && !(hasSeenThis && url === observation.url));
}

async function comesToShow(page: PageReader, isOn: (fresh: Page) => boolean, signal: AbortSignal) {
  const look = async () => {
    const observation = await page.observe({ all: true }, signal);
    return !observation.dialog && isOn({ observation, text: await page.readText(signal) });
  };
  // What is gone may only be slow to appear, so the page has to come to rest first.
  await page.quiet(signal);
  return look();
}
