import { holdsWords } from '../../language/template';
import type { Intent } from '../../policy/intent';
import { hostAllowed } from '../../protocol/sites';
import type { Observation } from '../../protocol/snapshot';
import { isSecretSite } from '../../step/limits';
import type { Run, RunState } from '../run';

export const isWeb = (url?: string): url is string =>
  /^https?:/i.test(url ?? '') && URL.canParse(url ?? '');

export const hostOf = (url: string) => new URL(url).host;

/** A site and its subdomains are one. Two subdomains may belong to different people. */
export const isSameSite = (one: string, other: string) =>
  isSecretSite(one, other) || isSecretSite(other, one);

/** Keeps the sites whose text a model may have read, those of frames too. */
export function noteShown(state: RunState, { url, frames }: Observation): void {
  const origins = [url, ...frames].filter(isWeb).map((each) => new URL(each).origin);
  state.shown = [...new Set([...(state.shown ?? []), ...origins])];
}

export function sitesShown({ shown = [], steps }: RunState): string[] {
  return [...shown, ...steps.map(({ before }) => before.url)].filter(isWeb);
}

/** The site that the run began on, or one that the user named. */
export function isUsersSite({ task, state, context }: Run, url: string): boolean {
  const { secretHome, allowSites } = context.policy;
  const first = state.steps[0]?.before.url ?? state.url;
  const host = new URL(url).hostname.replace(/^www\./, '');
  const isRead = state.answers?.some(({ text }) => text.includes(host));
  return (
    [secretHome, first].some((home) => isSameSite(url, home)) ||
    (allowSites.length > 0 && hostAllowed(url, allowSites)) ||
    (!isRead && holdsWords(task.goal, host))
  );
}

/** Who gets what is entered in a row: its frame, and whoever its form is sent to. */
export function receiversOf({ row, observation }: Intent): string[] {
  const frame = isWeb(row?.facts.origin) ? row.facts.origin : observation.url;
  return [frame, row?.facts.form?.action].filter(isWeb);
}
