import { lengthOf, withoutAddresses } from '../text';
import type { SourceCheck } from './check-links';

const HEDGES =
  /\b(might|may be|possibly|perhaps|probably|not sure|unclear|it seems|I think|I believe)\b|可能|也许|或许|大概|不确定|似乎/gi;
/** A `[n]` marker, or a citation written as a link. */
const CITATION = /\[\d+\\?\]|\]\(<?https?:/;

const SUGGESTIONS = {
  good: 'The links were checked for reachability only. Open those behind the claims that matter.',
  questionable: 'Check the main claims against their sources before you use this answer.',
  poor: 'Do not rely on this answer. Ask a narrower question, or go to primary sources.',
};

export type Assessment = ReturnType<typeof assess>;

export function assess(answer: string, source_check: SourceCheck) {
  const answer_check = scoreAnswer(answer, source_check.total);
  const checked = source_check.valid + source_check.broken;
  const verdict = verdictOf(answer_check.score, checked > 0 ? source_check.broken / checked : 0);
  const state = 'candidate';
  const claim_support = 'not_evaluated';
  return {
    quality: {
      answer_check,
      source_check,
      verdict,
      suggestion: SUGGESTIONS[verdict],
      verification_state: state,
      claim_support,
    },
    verification: { state, claim_support, source_check },
  };
}

function scoreAnswer(answer: string, sourceCount: number) {
  const text = withoutAddresses(answer).trim();
  if (text === '') {
    return { score: 0, issues: ['The answer is empty'], needs_verification: true };
  }
  const length = lengthOf(text);
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const faults = [
    { found: length < 100, cost: 30, issue: 'The answer is very short' },
    { found: sourceCount === 0, cost: 25, issue: 'No sources are cited' },
    { found: count(HEDGES) >= 3, cost: 20, issue: 'The answer hedges often' },
    {
      found: /(?<!\d)\d{4}(?!\d)/.test(text) && !CITATION.test(answer),
      cost: 10,
      issue: 'Figures or years come without a citation',
    },
    {
      found: count(/[?？]/g) > 3 && length < 500,
      cost: 15,
      issue: 'The answer is mostly questions',
    },
  ].filter(({ found }) => found);
  const score = faults.reduce((left, { cost }) => left - cost, 100);
  return { score, issues: faults.map(({ issue }) => issue), needs_verification: score < 70 };
}

function verdictOf(score: number, brokenShare: number): keyof typeof SUGGESTIONS {
  if (score < 50 || brokenShare > 0.5) {
    return 'poor';
  }
  return score < 70 || brokenShare > 0.3 ? 'questionable' : 'good';
}
