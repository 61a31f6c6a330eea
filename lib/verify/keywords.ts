import { actsOf } from '../goal/acts';
import { STOP_WORDS } from '../goal/vocabulary';
import { singular, squeeze, words } from '../goal/words';
import { type Evidence, hadEffect, typedTexts } from './evidence';

export type Finding = { answer: string } | { reason: string };

const LONGEST_QUOTE = 300;
const LINES_OF_A_PASSAGE = 3;
const ASKS =
  /^(?:what|which|who|when|where|why|how|is|are|does|do(?! not)|did|find|tell|show me|read|report|look|check|get|give|list|summari[sz]e|explain|compare|research|describe)\b|[?？]$|什么|多少|哪|吗|查/i;

/** "Deleted" bears out "delete". */
function stem(word: string): string {
  return singular(word).replace(/(?<=\p{L}{3})(?:ing|ed|e)$/u, '');
}

function keywordsOf(text: string): string[] {
  const all = words(text.replace(/\{\w+\}/g, ''));
  const telling = all.filter((word) => !STOP_WORDS.has(word));
  return [...new Set((telling.length > 0 ? telling : all).map(stem))];
}

/** Drops the goal and the questions that we typed, wherever the page repeats them. */
function linesOfItsOwn(text: string, evidence: Evidence): string[] {
  const typed = typedTexts(evidence);
  const echoes = [evidence.task.goal, ...typed]
    .flatMap((echo) => [echo, ...echo.split('\n')])
    .map((echo) => words(echo).join(' '))
    .filter(Boolean);
  const isEcho = (line: string) => {
    const said = words(line).join(' ');
    return echoes.some(
      (echo, at) =>
        said === echo ||
        ((at === 0 || echo.split(' ').length > 3) &&
          said.includes(echo) &&
          words(said.replace(echo, '')).length < 4) ||
        (line.endsWith('…') && echo.startsWith(said)),
    );
  };
  return text.split('\n').filter((line) => !isEcho(line));
}

function share(keywords: string[], passage: string): number {
  const found = new Set(words(passage).map(stem));
  // Han is cut into words differently in a question and in its answer.
  return (
    keywords.filter(
      (word) => found.has(word) || (/\p{sc=Han}/u.test(word) && passage.includes(word)),
    ).length / keywords.length
  );
}

function bestPassage(lines: string[], keywords: string[]): string {
  let best = { passage: '', score: 0 };
  for (let at = 0; at < lines.length; at++) {
    if (share(keywords, lines[at] ?? '') === 0) {
      continue;
    }
    for (let length = 1; length <= LINES_OF_A_PASSAGE; length++) {
      const passage = lines.slice(at, at + length).join('\n');
      // A heading that only repeats the goal's words is answered by what follows it.
      const saysMore = keywordsOf(passage).some((word) => !keywords.includes(word));
      const score = share(keywords, passage) - length * 0.01 + (saysMore ? 0.05 : 0);
      best = score > best.score ? { passage, score } : best;
    }
  }
  return best.passage;
}

export function asksForAnswer({ task }: Evidence, text = task.goal): boolean {
  return task.isQuestion || ASKS.test(text.trim().replace(/^(?:please|can you|could you) /i, ''));
}

/** The predicate's answer, or else the passage of the main content that best matches the words. */
export function extractAnswer(wanted: string, evidence: Evidence): string {
  const { text, observation, task } = evidence;
  if (text.answer !== undefined) {
    return linesOfItsOwn(text.answer, evidence).join('\n').trim();
  }
  const [first] = actsOf(evidence.steps);
  const asks = asksForAnswer(evidence, wanted);
  // What a page said before anything was done is no sign that a thing was done, nor is a button.
  const old = new Set(asks && !task.isQuestion ? [] : first?.before.text.split('\n').map(squeeze));
  const labels = observation.rows
    .filter((row) => !asks || row.role === 'button')
    .map((row) => row.name)
    .filter(Boolean);
  const isLabels = (line: string) =>
    words(
      labels
        .filter((label) => line.includes(label))
        .sort((a, b) => b.length - a.length)
        .reduce((rest, label) => rest.replace(label, ' '), line),
    ).length === 0;
  const lines = linesOfItsOwn(text.main, evidence).filter(
    (line) => !old.has(squeeze(line)) && !isLabels(line),
  );
  return bestPassage(lines, keywordsOf(wanted));
}

/** The keyword gate: half of the words of `wanted` are in the answer. */
export function checkKeywords(wanted: string, evidence: Evidence): Finding {
  const asks = asksForAnswer(evidence, wanted);
  const acts = actsOf(evidence.steps).filter(hadEffect);
  const hasActed = acts.some(
    ({ receipt }) => !/^(?:TYPE_TEXT|HOVER|SCROLL_UP|SCROLL_DOWN)$/.test(receipt.op),
  );
  if (
    (!asks || evidence.task.isQuestion) &&
    !hasActed &&
    !(evidence.task.isQuestion && evidence.text.answer)
  ) {
    return { reason: `Nothing was seen to be done for "${wanted}".` };
  }
  const answer = extractAnswer(wanted, evidence);
  const keywords = keywordsOf(wanted);
  // "Invoice 8 deleted" has most of the words of "delete invoice 7".
  const particulars = asks
    ? []
    : keywordsOf([...wanted.matchAll(/\d+|"[^"]+"|(?<=\s)\p{Lu}\p{L}+/gu)].join(' '));
  const isAbout = particulars.length === 0 || share(particulars, answer) === 1;
  const isEmpty =
    !evidence.task.isQuestion &&
    /\b(?:no|0) (?:results?|matches)\b|nothing (?:found|matches)|are you sure/i.test(answer);
  const quoted = answer.length > LONGEST_QUOTE ? `${answer.slice(0, LONGEST_QUOTE)}…` : answer;
  // A short answer may be right and repeat no word of its question, so the user is shown it.
  const said = evidence.task.isQuestion && answer ? ` The site answered: "${quoted}"` : '';
  return share(keywords, answer) >= 0.5 && isAbout && !isEmpty
    ? { answer }
    : { reason: `The page has no passage with half of the words of "${wanted}".${said}` };
}
