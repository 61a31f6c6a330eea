import { threadId } from '../protocol/addresses';
import { isSameText, showsQuestion } from '../protocol/same-question';
import type { Entry } from '../protocol/shapes';
import { threadEntries } from './routes';
import type { TurnRange } from './turns';

/** The site's own record of the turn, where it can be told from the thread's others. */
export async function entryOf(range: TurnRange, question: string): Promise<Entry | undefined> {
  const id = threadId(location.href);
  const entries = (id && (await threadEntries(id))) || [];
  const exact = entries.filter((entry) => isSameText(entry.question, question));
  const same =
    exact.length > 0 ? exact : entries.filter((each) => showsQuestion(range.text, each.question));
  if (same.length === 1 || !range.next) {
    return same.at(-1);
  }
  return same.find((entry) => entry === entries[range.position]);
}
