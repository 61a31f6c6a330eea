import { wordFor } from '../../language/lexicon';
import type { DataRow } from '../../protocol/extraction';
import type { FrameFacts, Labelled } from '../../protocol/facts';
import type { Observation } from '../../protocol/snapshot';

export interface Table {
  /** Its number among the page's lists. The main one is 1. */
  list: number;
  name: string;
  columns: string[];
  /** The columns that the page itself names. */
  headed: string[];
  rows: DataRow[];
  /** Records are known or suspected to be on other pages. */
  hasMore: boolean;
  /** It was read to its end. */
  isWhole?: boolean;
  /** The page's own count, and the words that give it. */
  total?: { count: number; words: string };
}

/** All that one page has to answer with. */
export interface Contents {
  page: Observation;
  frames: FrameFacts[];
  tables: Table[];
  /** The run opened this page as that of the one record which fits the question. */
  isOpened: boolean;
  /** The question was asked on this page, so what it leaves unsaid is what the page is about. */
  isStart: boolean;
  /** It lists what a search of ours found, in snippets that may be cut anywhere. */
  isResults: boolean;
  /** It is a further page of the question's record: one that the question names, its form, or just some tab of its settings. */
  part?: 'named' | 'form' | 'any';
}

export interface Stated extends Labelled {
  /** `count`: it says how many there are, and nothing else. `link`: only an address gives the label. `markup`: only a class or the like does. */
  source?: 'count' | 'link' | 'markup' | 'field' | 'byline';
  /** The page's words for it, where they are not the label and then the value. */
  parts?: string[];
  /** It is a value of this sort of thing, and of no other that the page may speak of. */
  sort?: string;
  /** It is in a form that saves nothing of the page's record, so it answers only for itself. */
  isDraft?: boolean;
}

export interface Answer {
  kind: 'answer';
  text: string;
  /** The page's words that hold it, in their order. */
  parts: string[];
  /** It was worked out, so its own words are not on the page. */
  isComputed?: boolean;
  /** It comes from a sentence. */
  isProse?: boolean;
  /** Of two that differ, the higher wins. */
  score: number;
}

/** The score of what is worked out: above a label's own words, since the whole list was read for it. */
export const WORKED = 8;

/** `needs`: all pages of that list must be read first. */
export type Finding =
  | Answer
  | { kind: 'several'; values: string[] }
  | { kind: 'empty'; label: string }
  | { kind: 'needs'; list: number };

/** The best of some answers, unless an equal one says something else. */
export function agreed(answers: Answer[]): Finding | undefined {
  const best = answers.filter(({ score }) => answers.every((other) => other.score <= score));
  const values = [...new Set(best.map(({ text }) => text))];
  return values.length > 1 ? { kind: 'several', values } : best[0];
}

export function verdict(isSo: boolean, parts: string[]): Answer {
  const text = wordFor(isSo ? 'yesWord' : 'noWord');
  return { kind: 'answer', text, parts, isComputed: true, score: 1 };
}
