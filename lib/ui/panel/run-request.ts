import type { ParamsInput } from '../../protocol/requests';
import { parsePageUrl } from '../../validate/page-url';
import { ProblemError } from '../../wording/word-problem';
import type { Draft } from './draft';

export interface OpenTab {
  id: number;
  url: string;
  title: string;
}

export function canWorkIn(tab: OpenTab): boolean {
  try {
    parsePageUrl(tab.url);
    return true;
  } catch {
    return false;
  }
}

export function whereOf(draft: Draft, tab: OpenTab | undefined): 'tab' | 'address' {
  return draft.where ?? (tab && canWorkIn(tab) ? 'tab' : 'address');
}

export function toRunRequest(draft: Draft, tab: OpenTab | undefined): ParamsInput<'run'> {
  const goal = draft.goal.trim();
  if (!goal) {
    throw new ProblemError('args.goal/empty');
  }
  const expected = draft.expect.trim();
  return {
    goal,
    ...draft.kept,
    ...(whereOf(draft, tab) === 'tab' ? inTab(tab) : atAddress(draft.address)),
    site: draft.site || undefined,
    recipe: draft.recipe,
    expect: [...(expected ? [expected] : []), ...(draft.kept?.expect ?? [])],
    read_only: draft.writes === 'read_only' || undefined,
    rehearse: draft.writes === 'rehearse' || undefined,
  };
}

export function inTab(tab: OpenTab | undefined) {
  if (!tab) {
    throw new ProblemError('tab.not-found/none-open');
  }
  parsePageUrl(tab.url || 'about:blank');
  // Under the goal's own session name, the same goal at an address would later navigate this tab.
  return { tab: tab.id, session: `tab-${tab.id}` };
}

function atAddress(address: string) {
  if (!address.trim()) {
    throw new ProblemError('args.url/empty');
  }
  return { url: parsePageUrl(address) };
}
