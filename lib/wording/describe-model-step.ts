import type { ModelStep } from '../protocol/model-plan';
import { quoted } from './describe-flow-step';

/** A step of a model's plan in plain words. Empty for its closing claim. */
export function describeModelStep(step: ModelStep): string {
  const target = 'target' in step && step.target !== undefined ? quoted(String(step.target)) : '';
  const record = 'record' in step && step.record ? quoted(step.record) : '';
  const it = [target, record].filter(Boolean).join(' of ');
  switch (step.kind) {
    case 'go':
      return step.to === 'back' ? 'Go back' : `Scroll ${step.to}`;
    case 'find':
      return `Find ${it}`;
    case 'search':
      return `Search for ${quoted(step.value)}`;
    case 'open':
      return `Open ${it}`;
    case 'create':
      return `Begin a new ${quoted(step.noun)}`;
    case 'set':
      return typeof step.value === 'boolean'
        ? `Turn ${step.value ? 'on' : 'off'} ${it}`
        : `Set ${it} to ${quoted(String(step.value))}`;
    case 'do':
      return `Click ${it}`;
    case 'press':
      return `Press ${quoted(step.key)}${it && ` in ${it}`}`;
    case 'save':
      return 'Save';
    case 'done':
      return '';
  }
}
