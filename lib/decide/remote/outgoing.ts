import { maskForModel } from '../../redact/mask';

/** Masks first: a card number or a token that has been cut short is no longer known for one. */
export function clip(text: string, limit: number): string {
  const masked = maskForModel(text).toWellFormed();
  return masked.length <= limit ? masked : `${masked.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** The last thing done to whatever a model is sent. Servers refuse a lone surrogate. */
export function outgoingJson(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    typeof value === 'string' ? maskForModel(value).toWellFormed() : value,
  );
}

/** The browser's cookies stay at home, and a page's text goes to no address but the one given. */
export function fetchPrivately(url: string, init?: RequestInit): Promise<Response> {
  return fetch(url, { ...init, credentials: 'omit', redirect: 'error' });
}
