import { isNegative } from '../language/labels';
import { contains, isWord } from '../language/lexicon';
import { isPossessive, isUnspaced, squeeze, stem, terms } from '../language/terms';
import { isCapitalised, tokenise } from '../language/tokens';
import type { Problem } from '../protocol/errors';
import { problem } from '../wording/problem';
import { type Evidence, hadEffect, typedTexts } from './evidence';

const LONGEST_QUOTE = 300;
const LINES_OF_A_PASSAGE = 3;
const LONGEST_HEADING = 6;

const stemsOf = (text: string) => terms(text).map(stem);

function keywordsOf(text: string): string[] {
  const all = terms(text.replace(/\{\w+\}/g, ''));
  const telling = all.filter((term) => !isWord(term, 'stopWord'));
  return [...new Set((telling.length > 0 ? telling : all).map(stem))];
}

function share(keywords: string[], passage: string): number {
  const found = stemsOf(passage);
  return keywords.filter((word) => found.includes(word)).length / keywords.length;
}

/** Drops the goal and the questions that we typed, wherever the page repeats them. */
function linesOfItsOwn(text: string, evidence: Evidence): string[] {
  const plain = (words: string) => terms(words).join(' ');
  const echoes = [evidence.task.goal, ...typedTexts(evidence)]
    .flatMap((echo) => [echo, ...echo.split('\n')])
    .map(plain)
    .filter(Boolean);
  const isEcho = (line: string, said: string) => (echo: string, at: number) =>
    said === echo ||
    ((at === 0 || terms(echo).length > 3) &&
      said.includes(echo) &&
      terms(said.replace(echo, '')).length < 4) ||
    (line.endsWith('…') && echo.startsWith(said));
  return text.split('\n').filter((line) => !echoes.some(isEcho(line, plain(line))));
}

/** What must be in the passage, whatever else is: names, numbers, quotations, and what follows "of" or "for". */
function particularsOf(wanted: string): string[] {
  const words = tokenise(wanted).filter(({ key }) => !isWord(key, 'article') || isUnspaced(key));
  const isParticular = (at: number) => {
    const word = words[at];
    const isSubject =
      isWord(words[at - 1]?.key, 'relation') ||
      isWord(words[at + 1]?.key, 'owner') ||
      isPossessive(word?.text ?? '');
    return (
      word?.literal || /\d/.test(word?.key ?? '') || (at > 0 && isCapitalised(word)) || isSubject
    );
  };
  return words.flatMap((word, at) =>
    isParticular(at) && !isWord(word.key, 'stopWord') && !/^\{\w+\}$/.test(word.text)
      ? stemsOf(word.text)
      : [],
  );
}

/** "The capital of Chile" is no answer about the capital of Peru, whatever else it says of Peru. */
function isAboutAnother(wanted: string, passage: string): boolean {
  const linksIn = (text: string) => {
    const words = stemsOf(text).filter((term) => !isWord(term, 'article'));
    return words.flatMap((word, at) =>
      isWord(words[at + 1], 'relation') && words[at + 2]
        ? [[`${word} ${words[at + 1]}`, words[at + 2]]]
        : [],
    );
  };
  const found = linksIn(passage);
  return linksIn(wanted).some(
    ([link, subject]) =>
      found.some(([other]) => other === link) &&
      !found.some(([other, its]) => other === link && its === subject),
  );
}

function bestPassage(lines: string[], wanted: string, title: string): string {
  const [keywords, particulars] = [keywordsOf(wanted), particularsOf(wanted)];
  let best = { passage: '', score: 0 };
  for (const [at, line] of lines.entries()) {
    for (let length = 1; length <= LINES_OF_A_PASSAGE && share(keywords, line) > 0; length++) {
      const passage = lines.slice(at, at + length).join('\n');
      // A line says whom it is about, or a heading above it does, and never one that follows.
      const heads = lines
        .slice(at, at + length)
        .filter(
          (_, offset) =>
            offset === 0 ||
            (terms(lines[at + offset - 1] ?? '').length <= LONGEST_HEADING &&
              keywordsOf(lines[at + offset - 1] ?? '').every((word) => keywords.includes(word))),
        );
      const isAbout =
        particulars.every((word) => stemsOf(`${title} ${heads.join(' ')}`).includes(word)) &&
        !isAboutAnother(wanted, passage);
      // A heading that only repeats the goal's words is answered by what follows it.
      const saysMore = keywordsOf(passage).some((word) => !keywords.includes(word));
      const score = share(keywords, passage) - length * 0.01 + (saysMore ? 0.05 : 0);
      best = isAbout && score > best.score ? { passage, score } : best;
    }
  }
  return best.passage;
}

/** The predicate's answer, or else the passage of the main content that best matches the words. */
export function extractAnswer(wanted: string, asks: boolean, evidence: Evidence): string {
  const { text, observation, task, acts } = evidence;
  if (text.answer !== undefined) {
    return linesOfItsOwn(text.answer, evidence).join('\n').trim();
  }
  // What a page said before anything was done is no sign that a thing was done, nor is a button.
  const old = new Set(
    asks && !task.isQuestion ? [] : acts[0]?.before.text.split('\n').map(squeeze),
  );
  const labels = observation.rows
    .filter((row) => row.name && (!asks || row.role === 'button'))
    .map(({ name }) => name)
    .sort((a, b) => b.length - a.length);
  const isLabels = (line: string) =>
    terms(labels.reduce((rest, label) => rest.replace(label, ' '), line)).length === 0;
  const lines = linesOfItsOwn(text.main, evidence).filter(
    (line) => !old.has(squeeze(line)) && !isLabels(line),
  );
  return bestPassage(lines, wanted, asks ? observation.title : '');
}

/** `asks`: the words are a question. `looks`: they only ask to be somewhere, for which a link will do. */
export function checkKeywords(
  wanted: string,
  kind: 'asks' | 'looks' | 'does',
  evidence: Evidence,
): string | Problem {
  const { task, text } = evidence;
  const hasActed = evidence.acts.some((act) => {
    const onlyLooks = /^(?:HOVER|SCROLL_UP|SCROLL_DOWN|TYPE_TEXT)$/.test(act.receipt.op);
    const onlyGoes =
      !act.once &&
      (act.receipt.op === 'BACK' ||
        act.row?.role === 'tab' ||
        /^https?:[^#]*$/.test(act.row?.facts.href ?? ''));
    return hadEffect(act) && !onlyLooks && (kind !== 'does' || !onlyGoes);
  });
  if (!hasActed && (task.isQuestion ? !text.answer : kind !== 'asks')) {
    return problem('run.blocked/nothing-done', { words: wanted });
  }
  const answer = extractAnswer(wanted, kind === 'asks', evidence);
  // "Admin rights: none" has the words of a goal, and says that it is not met.
  const denies =
    kind === 'does' &&
    contains('denial', answer) &&
    !contains('denial', wanted) &&
    !isNegative(terms(wanted));
  if (
    share(keywordsOf(wanted), answer) >= 0.5 &&
    !denies &&
    (task.isQuestion || !contains('noResults', answer))
  ) {
    return answer;
  }
  // A short answer may be right and repeat no word of its question, so the user is shown it.
  const quoted = answer.length > LONGEST_QUOTE ? `${answer.slice(0, LONGEST_QUOTE)}…` : answer;
  return problem('run.blocked/no-passage', {
    words: wanted,
    answer: task.isQuestion ? quoted : undefined,
  });
}
