import type { Ending, Facts } from './app';

/** Longer than this, an answer is the page poured out. */
const LONGEST_ANSWER = 300;

/** Each fact has this value, or fits this pattern. `undefined` says that it is gone. */
export function holds(wanted: Record<string, Facts[string] | RegExp | undefined>) {
  return ({ facts }: Ending) =>
    Object.entries(wanted).every(([key, value]) =>
      value instanceof RegExp ? key in facts && value.test(`${facts[key]}`) : facts[key] === value,
    );
}

/** A short answer that gives the right thing, and not its near twin's as well. */
export function answers(right: RegExp, wrong?: RegExp) {
  return ({ answer }: Ending) =>
    answer.length <= LONGEST_ANSWER && right.test(answer) && !wrong?.test(answer);
}

/** The tab's last address, decoded, fits every pattern. */
export function endsAt(...patterns: RegExp[]) {
  return ({ url }: Ending) => patterns.every((pattern) => pattern.test(decodeURIComponent(url)));
}

/** A file was downloaded whose name and text fit. */
export function downloaded(name: RegExp, ...texts: RegExp[]) {
  return ({ downloads }: Ending) =>
    Object.entries(downloads).some(
      ([file, text]) => name.test(file) && texts.every((pattern) => pattern.test(text)),
    );
}
