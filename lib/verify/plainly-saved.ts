/** Saves that are proved by the page which follows them, with no wait for that page to come to rest. */
import { contains } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import type { Observation } from '../protocol/snapshot';
import { addedLines, type StepRecord } from '../protocol/step-record';
import type { Evidence } from './evidence';
import { lastSave, recordOf } from './record';

/** A longer line that speaks of success is the page's content. */
const LONGEST_NEWS = 80;
const SENTENCE_END = /[.!。！]$/;

/** The last act saved, and the tab has another page now. */
export const leftAfterSave = (acts: StepRecord[]) => endsInSave(acts, 'leftPage');

/** That page was loaded afresh, and is not the form's reply. */
export const followsSave = (acts: StepRecord[]) => endsInSave(acts, 'reloaded');

function endsInSave(acts: StepRecord[], sign: 'leftPage' | 'reloaded'): boolean {
  const { act } = lastSave({ acts }) ?? {};
  return act === acts.at(-1) && act?.traffic?.sent.some((write) => write[sign]) === true;
}

/** The page after a save says that it was saved, or is a fresh one that has the record. */
export function isPlainlySaved(evidence: Evidence): boolean {
  const { observation, acts } = evidence;
  const save = lastSave(evidence);
  // A form that was turned down comes back filled in too, and its error may follow a moment later.
  const page = { ...evidence, observation: { ...observation, rows: [] } };
  return (
    save !== undefined &&
    ((save.isAccepted && saysItSaved(save.act, observation)) ||
      (followsSave(acts) && recordOf(save.act, page)?.(page) === true))
  );
}

function saysItSaved(save: StepRecord, page: Observation): boolean {
  const isGoodNews = (line: string) => {
    const notice = page.notices?.find(({ text }) => text === line);
    const { succeeds, soundsGood } = meaningOfMessage(line, page.lang);
    // A link or a column may be called "Archived", and a green banner may be about anything.
    const isMessage = notice !== undefined || SENTENCE_END.test(line);
    const isNews = succeeds && isMessage && line.length <= LONGEST_NEWS;
    return notice?.tone === 'success' ? soundsGood : isNews && !contains('standingNews', line);
  };
  return addedLines(save, page).some(isGoodNews);
}
