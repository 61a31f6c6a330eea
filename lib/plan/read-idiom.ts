import { isAction } from '../language/sense-index';
import { unitsOfGoal } from '../language/senses';
import { sourceOf } from '../language/tokens';
import type { Clause } from './clauses';
import type { Scope } from './scope';
import { asLabel, type Readings } from './steps';
import { trimCourtesy, type Words } from './words';

/** "Every week" is an option, and not each of the weeks. */
export function beginsWithValue(words: Words): boolean {
  const [first] = unitsOfGoal(sourceOf(words));
  return first?.start === 0 && first.end > (words[0]?.terms.length ?? 0);
}

/** A verb of several words may be a control's label, whatever its first word asks for: "turn down", "get rid of". */
export function asIdiom({ words, said: own }: Clause, scope: Scope): Readings {
  const plain = trimCourtesy(words);
  const [verb] = unitsOfGoal(sourceOf(plain));
  const said = verb?.start === 0 && verb.senses.some(isAction) ? plain.slice(0, verb.end) : [];
  const isIdiom = said.length > own.length && said.every(({ key }, at) => key === verb?.words[at]);
  return isIdiom ? [asLabel({ said, rest: plain.slice(said.length) }, scope)] : [];
}
