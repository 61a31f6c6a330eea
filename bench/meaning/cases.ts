import { readFileSync } from 'node:fs';

export const HALVES = ['tuning', 'held-out'] as const;

/** What a person called a thing, and the labels of the page that they were looking at. */
export interface Case {
  kind: string;
  phrase: string;
  labels: string[];
  /** Undefined where the page has nothing that means the phrase. */
  right?: string;
  pageLanguage: string;
  /** The phrase and the page are in different languages, or neither is English. */
  isForeign: boolean;
}

/** A page is a heading `## kind language about`, its labels, and lines of `language: phrase => label`. */
export function readCases(half: (typeof HALVES)[number]): Case[] {
  const pages = readFileSync(`bench/meaning/${half}.txt`, 'utf8').trim().split('\n\n');
  return pages.flatMap((page) => {
    const [heading = '', list = '', ...lines] = page.split('\n');
    const [, kind = '', pageLanguage = ''] = heading.split(' ');
    return lines.map((line) => {
      const [language, phrase = '', right] = line
        .split(/: | => /, 2)
        .concat(line.split(' => ')[1] ?? '');
      return {
        kind,
        phrase,
        labels: list.split(' | '),
        right: right === '-' ? undefined : right,
        pageLanguage,
        isForeign: language !== 'en' || pageLanguage !== 'en',
      };
    });
  });
}
