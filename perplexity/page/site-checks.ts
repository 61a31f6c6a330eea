import type { SiteChecks } from '../protocol/shapes';

export interface Chip {
  /** The site's name. */
  label: string;
  href: string | undefined;
  /** The "+N" of a chip that groups several sources. */
  more: number;
}

const FEWEST_TO_JUDGE = 5;

/**
 * `citation_coverage` is the share of the listed sources that the text cites. Each distinct chip
 * counts once, plus its "+N"; as those N are unnamed and may repeat, the figure can only err high.
 * `decorative_citations` is true when five or more are listed and under half are cited.
 * `listed` is null when only the chips could be read, and both are then unknown.
 */
export function siteChecks(chips: Chip[], listed: number | null, model: string | null): SiteChecks {
  if (!listed) {
    return { model_label: model, citation_coverage: null, decorative_citations: null };
  }
  const counts = new Map<string, number>();
  for (const { href, label, more } of chips) {
    counts.set(href ?? label, Math.max(1 + more, counts.get(href ?? label) ?? 0));
  }
  const cited = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const coverage = Math.min(cited / listed, 1);
  return {
    model_label: model,
    citation_coverage: Math.round(coverage * 1000) / 1000,
    decorative_citations: listed >= FEWEST_TO_JUDGE && coverage < 0.5,
  };
}
