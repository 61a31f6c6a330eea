import { escapePattern } from '../../escape-pattern';
import type { Phrase, Token } from '../action';
import { STOP_WORDS } from '../vocabulary';
import { QUOTED, squeeze, terms } from '../words';
import { startsWithVerb } from './verbs';

/** One private-use character stands for each literal while the goal is cut up. */
export const LITERAL = '[\\uE000-\\uF8FF]';
const FIRST_MARK = 0xe000;
const MARKS = new RegExp(LITERAL, 'g');
const LONE_MARK = new RegExp(`^${LITERAL}$`);
const PIECES = new RegExp(`${LITERAL}|\\p{sc=Han}|[^\\s\\uE000-\\uF8FF\\p{sc=Han}]+`, 'gu');

export function isLiteral(text: string): boolean {
  return LONE_MARK.test(text.trim());
}

export function hasLiteral(text: string): boolean {
  return text.search(MARKS) >= 0;
}

function patternOf(value: string): string {
  return `${/^\w/.test(value) ? '(?<!\\w)' : ''}${escapePattern(value)}${/\w$/.test(value) ? '(?!\\w)' : ''}`;
}

/** A lone "in" or "click" cannot be told from the goal's own, and holds nothing to split. */
function needsHiding(value: string): boolean {
  const isGrammar = /^[a-z]+$/.test(value) && (STOP_WORDS.has(value) || startsWithVerb(value));
  return /[^\s.,;"']/.test(value) && !isGrammar;
}

/** Keeps quoted text, variables and secrets' names out of the grammar's reach. */
export class Literals {
  private readonly texts: string[] = [];
  private firstQuotation = 0;

  mask(goal: string, values: string[]): string {
    const spans = values.filter(needsHiding).sort((a, b) => b.length - a.length);
    const whole = new RegExp([...spans.map(patternOf), '\\{\\w+\\}', LITERAL].join('|'), 'g');
    const masked = goal.replace(whole, (span) => this.hide(span));
    this.firstQuotation = FIRST_MARK + this.texts.length;
    return masked.replace(QUOTED, (span) => this.hide(this.restore(span.slice(1, -1))));
  }

  hasQuotation(masked: string): boolean {
    return (masked.match(MARKS) ?? []).some((mark) => mark.charCodeAt(0) >= this.firstQuotation);
  }

  restore(masked: string): string {
    return masked.replace(MARKS, (mark) => this.texts[mark.charCodeAt(0) - FIRST_MARK] ?? mark);
  }

  phrase(masked: string): Phrase {
    const tokens = (masked.match(PIECES) ?? [])
      .flatMap((piece) => piece.split(/(?<=.)(?=,$)/))
      .filter((piece) => !/^(?:['’]s|[:()])$/.test(piece))
      .map((piece): Token => {
        const raw = squeeze(this.restore(piece));
        return { raw, terms: terms(raw), literal: isLiteral(piece) };
      });
    return { text: this.restore(masked.trim()), tokens };
  }

  private hide(text: string): string {
    return String.fromCharCode(FIRST_MARK + this.texts.push(text) - 1);
  }
}
