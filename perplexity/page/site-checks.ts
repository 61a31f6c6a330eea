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
  const groups = Map.groupBy(chips, (chip) => chip.href ?? chip.label);
  const cited = [...groups.values()].reduce(
    (sum, same) => sum + 1 + Math.max(...same.map((chip) => chip.more)),
    0,
  );
  const coverage = Math.min(cited / listed, 1);
  return {
    model_label: model,
    citation_coverage: Math.round(coverage * 1000) / 1000,
    decorative_citations: listed >= FEWEST_TO_JUDGE && coverage < 0.5,
  };
}
