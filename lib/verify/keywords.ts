import { isNegative } from '../language/labels';
import { begins, contains, isWord, wordFor } from '../language/lexicon';
import { isPossessive, isUnspaced, mentions, squeeze, stem, terms } from '../language/terms';
import { isCapitalised, tokenise } from '../language/tokens';
import type { ObservedRow } from '../protocol/row';
import { hasState } from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import { problem } from '../wording/problem';
import { type Evidence, hadEffect, typedTexts } from './evidence';

/** `asks`: the words are a question. `looks`: they only ask to be somewhere, for which a link will do. */
type Kind = 'asks' | 'looks' | 'does';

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
  const ours = [evidence.task.goal, ...typedTexts(evidence)];
  const echoes = ours.flatMap((echo) => [echo, ...echo.split('\n')].map(plain)).filter(Boolean);
  const isEcho = (line: string, said: string) => (echo: string, at: number) => {
    const isMostly = said.includes(echo) && terms(said.replace(echo, '')).length < 4;
    const isCutShort = line.endsWith('…') && echo.startsWith(said);
    return said === echo || isCutShort || (isMostly && (at === 0 || terms(echo).length > 3));
  };
  return text.split('\n').filter((line) => !echoes.some(isEcho(line, plain(line))));
}

/** What must be in the passage, whatever else is: names, numbers, quotations, and what follows "of" or "for". */
function particularsOf(wanted: string): string[] {
  const words = tokenise(wanted).filter(({ key }) => !isWord(key, 'article') || isUnspaced(key));
  return words.flatMap((word, at) => {
    const isSubject = isWord(words[at - 1], 'relation') || isWord(words[at + 1], 'owner');
    const isName = word.literal || /\d/.test(word.key) || (at > 0 && isCapitalised(word));
    const isPlain = isWord(word, 'stopWord') || /^\{\w+\}$/.test(word.text);
    return (isSubject || isName || isPossessive(word.text)) && !isPlain ? stemsOf(word.text) : [];
  });
}

/** Each "capital of Peru" in a text. "Peru's capital" is read the same. */
function linksIn(text: string) {
  const turned = text.replace(/(\p{L}+)['’]s (\p{L}+)/gu, `$2 ${wordFor('ownerLink')} $1`);
  const words = stemsOf(turned).filter((term) => !isWord(term, 'article'));
  const links = words.map((word, at) => ({ word, by: words[at + 1], subject: words[at + 2] }));
  return links.filter(({ by, subject }) => isWord(by, 'relation') && subject);
}

/** In "Peru borders Chile, whose capital is Santiago", a name stands between a word and its subject. */
function isParted(word: string, subject: string, cell: string, wanted: string): boolean {
  const words = tokenise(cell);
  const placeOf = (term: string) => words.findIndex(({ text }) => stemsOf(text).includes(term));
  // A subject that only a heading names stands at the start.
  const places = [placeOf(word), Math.max(0, placeOf(subject))];
  const names = words.slice(Math.min(...places) + 1, Math.max(...places)).filter(isCapitalised);
  return names.some((name) => !isWord(name, 'stopWord') && !mentions(wanted, name.text));
}

/**
 * "The capital of Chile" is no answer about the capital of Peru, whatever else it says of Peru. Nor,
 * on a page that knows the word, is a passage about Peru that does not speak of a capital.
 */
export function isAboutAnother(wanted: string, passage: string, page: string[]): boolean {
  return linksIn(wanted).some(({ word, by, subject = '' }) => {
    const text = stemsOf(passage).includes(word) ? passage : page.join('\n');
    const same = linksIn(text).filter((link) => link.word === word && link.by === by);
    const cells = text.split(/[\t\n]/).filter((cell) => stemsOf(cell).includes(word));
    const isFar = cells.length > 0 && cells.every((cell) => isParted(word, subject, cell, wanted));
    return same.length > 0 ? same.every((link) => link.subject !== subject) : isFar;
  });
}

/** Whether a quote may be about what was asked: its page has the question's names, and it is about no other. */
export function speaksOfSubject(wanted: string, quote: string, page: string[]): boolean {
  const shown = page.flatMap(stemsOf);
  const isNamed = particularsOf(wanted).every((word) => shown.includes(word));
  return isNamed && !isAboutAnother(wanted, quote, [quote]);
}

function bestPassage(lines: string[], wanted: string, title: string): string {
  const [keywords, particulars] = [keywordsOf(wanted), particularsOf(wanted)];
  // A heading that only repeats the goal's words is answered by what follows it.
  const saysMore = (text: string) => keywordsOf(text).some((word) => !keywords.includes(word));
  const isHeading = (line = '') => terms(line).length <= LONGEST_HEADING && !saysMore(line);
  let best = { passage: '', score: 0 };
  for (const [at, line] of lines.entries()) {
    for (let length = 1; length <= LINES_OF_A_PASSAGE && share(keywords, line) > 0; length++) {
      const some = lines.slice(at, at + length);
      const passage = some.join('\n');
      // A line says whom it is about, or a heading above it does, and never one that follows.
      const heads = [title, ...some.filter((_, up) => isHeading(some[up - 1]))].flatMap(stemsOf);
      const score = share(keywords, passage) - length * 0.01 + (saysMore(passage) ? 0.05 : 0);
      const isBetter = score > best.score && particulars.every((word) => heads.includes(word));
      best = isBetter && !isAboutAnother(wanted, passage, lines) ? { passage, score } : best;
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
  const before = asks && !task.isQuestion ? undefined : acts[0]?.before.text;
  const old = new Set(before?.split('\n').map(squeeze));
  const controls = observation.rows.filter((row) => row.name && (!asks || row.role === 'button'));
  const labels = controls.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const prose = (line: string) =>
    terms(labels.reduce((rest, label) => rest.replace(label, ' '), line));
  const isNews = (line: string) => !old.has(squeeze(line)) && prose(line).length > 0;
  const lines = linesOfItsOwn(text.main, evidence).filter(isNews);
  return bestPassage(lines, wanted, asks ? observation.title : '');
}

/** The passage that bears the words out, or else the problem. */
export function checkKeywords(wanted: string, kind: Kind, evidence: Evidence) {
  const { task, text, acts } = evidence;
  const onlyShows = (row: ObservedRow) =>
    row.role === 'tab' || hasState(row, 'collapsed') || /^https?:[^#]*$/.test(row.facts.href ?? '');
  const onlyLooks = (act: StepRecord) => (act.row ? onlyShows(act.row) : did(act, 'BACK'));
  const hasActed = acts
    .filter((act) => hadEffect(act) && !did(act, 'HOVER', 'SCROLL_UP', 'SCROLL_DOWN', 'TYPE_TEXT'))
    .some((act) => kind !== 'does' || act.once || !onlyLooks(act));
  if (!hasActed && (task.isQuestion ? !text.answer : kind !== 'asks')) {
    return problem('run.blocked/nothing-done', { words: wanted });
  }
  const found = extractAnswer(wanted, kind === 'asks', evidence);
  // A site's finished reply to the question that we sent need repeat no word of it.
  if (task.isQuestion && text.question !== undefined && found !== '') {
    return found;
  }
  // "Admin rights: none" has the words of a goal, and says that it is not met.
  const wantsNone = contains('denial', wanted) || isNegative(terms(wanted));
  const isWish = (kind === 'does' || begins('obtain', wanted)) && !wantsNone;
  const denies = isWish && contains('denial', found);
  const isEmpty = !task.isQuestion && contains('noResults', found);
  if (share(keywordsOf(wanted), found) >= 0.5 && !denies && !isEmpty) {
    return found;
  }
  // A short answer may be right and repeat no word of its question, so the user is shown it.
  const quoted = found.length > LONGEST_QUOTE ? `${found.slice(0, LONGEST_QUOTE)}…` : found;
  const answer = task.isQuestion ? quoted : undefined;
  return problem('run.blocked/no-passage', { words: wanted, answer });
}
