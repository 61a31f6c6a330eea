import { listings } from './scope';
import type { Clause } from './split-goal';
import { VERBS } from './verbs';

const NEGATION = new RegExp(
  `^(?:do not|don['’]?t|never|avoid|without) (?:(?:${VERBS.click}|${VERBS.tick}|${VERBS.choose}|touch|change|open)(?:t?ing)? (?:on )?)?(.+)$|^(?:leave|keep) (.+) (?:alone|unchanged|untouched|empty|blank|as it is)$`,
  'i',
);
const TRAILING_NEGATION = /,? (?=without \w+ing\b)|(?:, (?:and |but )?| but )not (?=\S)/i;
const NEW_COMMAND = /^(?:click|press|tick|untick|type|enter|select|choose) (?!.* or )/i;

function namesIn(text: string): string[] {
  return listings(text.replace(/,? n?or /g, ' and ')).flat();
}

/** Parts what a sentence asks for from the names of what it forbids. */
export function withoutBans(clauses: Clause[]): { wanted: Clause[]; banned: string[] } {
  const wanted: Clause[] = [];
  const banned: string[] = [];
  let isNegated = false;
  for (const clause of clauses) {
    const { text, joint } = clause;
    // "Don't tick A and click B" may forbid both. Only "don't tick A, click B" turns to a command.
    const goesOn: boolean =
      isNegated && joint !== undefined && !(joint.trim() === ',' && NEW_COMMAND.test(text));
    const negation = NEGATION.exec(goesOn && !NEGATION.test(text) ? `never ${text}` : text);
    isNegated = negation !== null && negation[2] === undefined;
    if (goesOn && joint?.trim() === 'and' && !text.includes(' ')) {
      // One label, as in "Save and close".
      banned.push(`${banned.pop()} and ${text}`);
      continue;
    }
    if (negation) {
      banned.push(...namesIn(negation[1] ?? negation[2] ?? ''));
      continue;
    }
    const [asked = '', spared] = /\b(?:all|every)\b/.test(text)
      ? [text]
      : text.split(TRAILING_NEGATION);
    banned.push(...(spared ? namesIn(NEGATION.exec(spared)?.[1] ?? spared) : []));
    wanted.push({ ...clause, text: asked });
  }
  return { wanted, banned };
}
