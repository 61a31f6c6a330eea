import { MODES, type Mode } from '../protocol';
import { folded } from './text';

/** "Deep Research" and "deep-research" are `deep_research`. */
export function parseMode(name: string): Mode | undefined {
  const spelled = folded(name)
    .replace(/\.$/, '')
    .replace(/[\s-]+/g, '_');
  return MODES.find((mode) => mode === spelled);
}
