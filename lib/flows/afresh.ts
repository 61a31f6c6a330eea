const DATES =
  'today|tonight|tomorrow|yesterday|ago|now|weekend|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:this|in \\w+) (?:day|week|month|year|hour|morning|evening)s?';
const RANKS =
  '(?:first|last)(?! ?name)|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|\\d+(?:st|nd|rd|th)|(?:row|item|result) \\d+|next|previous|final|top|bottom|most|least|best|worst|recent|current|unread|overdue|random|(?:lat|new|old|earli|cheap|dear|prici|high|low|larg|bigg|small|long|short|near|clos|soon|fast|quick|slow|few|great)est';
const SETS = 'all|every\\w*|each|both|any\\w*|remaining';
const CONDITIONS = 'if|unless|otherwise|whichever|than|until|wait|toggle|flip|invert';
const ENGLISH = `(?:${DATES}|${RANKS}|${SETS}|${CONDITIONS})`;
const CHINESE = '[今明昨后][天日]|[上下本这]个?[周月]|最|第.|所有|全部|每|如果|等待';

const RELATIVE = new RegExp(`\\b${ENGLISH}\\b|${CHINESE}`, 'i');
const RELATIVE_VALUE = new RegExp(
  `^(?:the ${ENGLISH}\\b|${ENGLISH}(?: \\w+day| week| month| one)?$|${CHINESE})`,
  'i',
);
const CLAUSE_END = /[,;.，；。]|\b(?:and|then)\b/gi;

/**
 * The part of a goal before the first clause whose meaning depends on the day or on what the page
 * lists. Undefined if there is no such clause.
 */
export function steadyPart(goal: string, vars: Record<string, string>): string | undefined {
  const bare = goal.replace(/"[^"]*"|“[^”]*”|\{([^{}]+)\}/g, (whole, name?: string) =>
    (name && RELATIVE_VALUE.test(vars[name] ?? '') ? 'now' : '').padEnd(whole.length),
  );
  const at = bare.search(RELATIVE);
  if (at < 0) {
    return undefined;
  }
  const end = [...bare.slice(0, at).matchAll(CLAUSE_END)].at(-1);
  return goal.slice(0, end?.index ?? 0);
}
