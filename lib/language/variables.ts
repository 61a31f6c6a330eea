import { isQuotation, sourceOf, tokenise } from './tokens';

/** Fills `{NAME}` for the given names only, in one pass, so a value is never expanded again. */
export function fillVariables(text: string, values: Record<string, string>): string {
  return text.replace(/\{([^{}]+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] ?? whole) : whole,
  );
}

/** `${x}`, `{{x}}` and `\cmd{x}` belong to other languages. */
const PLACEHOLDER = /(?<![$\\{]|\\\w{1,20})\{([\p{L}_][\p{L}\p{N}_-]*)\}(?!\})/gu;
const LONE_PLACEHOLDER = /^\s*\{[A-Z][A-Z\d_]+\}\s*$/;

/** In a text to type, braces are text, unless they are all of it or misspell a name in its case. */
export function unknownInText(text: string, names: string[]): string | undefined {
  const isMiscased = (name: string) =>
    names.some((own) => own.toLowerCase() === name.toLowerCase());
  const meant = LONE_PLACEHOLDER.test(text) ? namesIn(text) : namesIn(text).filter(isMiscased);
  return meant.find((name) => !names.includes(name));
}

/** The first `{NAME}` that is plainly meant as a variable, and is none of `names`. */
export function unknownInGoal(goal: string, names: string[]): string | undefined {
  const tokens = tokenise(goal);
  const unquoted = namesIn(sourceOf(tokens.filter((token) => !isQuotation(token))));
  const quoted = tokens.filter(isQuotation).map(({ text }) => unknownInText(text, names));
  return unquoted.find((name) => !names.includes(name)) ?? quoted.find(Boolean);
}

function namesIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
