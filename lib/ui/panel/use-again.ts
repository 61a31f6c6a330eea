import type { RunSummary } from '../../protocol/run';
import { type Draft, EMPTY_DRAFT } from './draft';

/** The form as it was when the run was started. An older version stored only the goal. */
export function draftOf({ goal, given }: RunSummary): Draft {
  if (!given) {
    return { ...EMPTY_DRAFT, goal };
  }
  const { url, site = '', recipe, expect, read_only, rehearse, ...rest } = given;
  return {
    goal,
    where: url === undefined ? 'tab' : 'address',
    address: url ?? '',
    site,
    recipe,
    expect: expect[0] ?? '',
    writes: rehearse ? 'rehearse' : read_only ? 'read_only' : 'allow',
    kept: { ...rest, expect: expect.slice(1) },
  };
}

/** What the form has no field for, in words, so that none of it applies unseen. */
export function describeKept(kept: Draft['kept']): string[] {
  const each = (lead: string, texts: string[] = []) => texts.map((text) => `${lead} ${text}`);
  const vars = Object.entries(kept?.vars ?? {});
  return [
    ...(kept?.flow ? ['Runs the saved flow, whatever the goal says'] : []),
    ...vars.map(([name, value]) => `{${name}} is ${value}`),
    ...each('Done only when the page also shows', kept?.expect),
    ...each('Done only when the address has', kept?.expect_url),
    ...each('Done only with the proof', kept?.proof && [kept.proof]),
    ...each('Pauses before', kept?.pause_before),
    ...each('May go to', kept?.allow_site),
  ];
}
