import type { Predicate } from '../lib/protocol/predicate';

export const WHY_OVERRIDE =
  'Its editor needs an input event after a fill, Submit ignores real clicks, and answers stream.';

const COMPOSER = '[data-ask-input-container]';

export const perplexity: Predicate = {
  name: 'perplexity',
  hosts: ['www.perplexity.ai', 'perplexity.ai'],
  answersQuestions: true,
  post_fill_js: (field) => field.dispatchEvent(new InputEvent('input', { bubbles: true })),
  busy: () => document.querySelector(`${COMPOSER} use[*|href^="#pplx-icon-player-stop"]`) !== null,
  answer: () => [...document.querySelectorAll('.prose:not(.prose .prose)')].at(-1) ?? null,
  harmless: (control) => control.closest(COMPOSER) !== null,
  rung: (control) => (control.matches(`${COMPOSER} button:not([aria-haspopup])`) ? 1 : undefined),
};
