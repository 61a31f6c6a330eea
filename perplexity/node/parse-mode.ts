import { MODES, type Mode } from '../protocol';
import { folded } from './text';

/** What the site's own menu has called them. */
const LABELS = new Map<string, Mode>([
  ['research', 'deep_research'],
  ['council', 'model_council'],
  ['learn_step_by_step', 'step_by_step'],
]);

/** "Deep Research", "deep-research" and "Research" are `deep_research`. */
export function parseMode(name: string): Mode | undefined {
  const spelled = folded(name)
    .replace(/\.$/, '')
    .replace(/[\s-]+/g, '_');
  return MODES.find((mode) => mode === spelled) ?? LABELS.get(spelled);
}
