import type { Vars } from './template';

const DATES =
  'today|tonight|tomorrow|yesterday|ago|now|weekend|upcoming|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:this|past|coming|(?:with)?in \\w+|past \\w+) (?:minute|hour|day|week|month|quarter|year|morning|afternoon|evening)s?';
const ORDINALS =
  '(?:first|last)(?! ?name)|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|\\d+(?:st|nd|rd|th)|(?:row|item|result) \\d+|next|previous|final|top|bottom';
const EXTREMES =
  'most|least|best|worst|maximum|minimum|\\w{2,}iest|(?:lat|new|old|young|fresh|cheap|dear|high|low|larg|bigg|small|long|short|tall|light|near|clos|farth|furth|soon|fast|quick|slow|few|great|rich|strong|weak|hott|warm|cold|hard|wid|deep)est';
const SETS =
  'all|every\\w*|each|both|any\\w*|remaining|recent|current|unread|overdue|expired|random';
const OTHERS = 'whichever|than|until|wait|toggle|flip|invert';
const CONDITIONS = 'if|unless|otherwise|when(?:ever)?|except|provided|in case|as long as';
const ENGLISH = `(?:${DATES}|${ORDINALS}|${EXTREMES}|${SETS}|${OTHERS}|${CONDITIONS})`;
const CHINESE_CONDITIONS = '如果|除非|否则';
const CHINESE = `[今明昨前后][天日]|[今明去]年|[上下本这]个?[周月]|最|第.|所有|全部|每|等待|${CHINESE_CONDITIONS}`;

const RELATIVE = new RegExp(`\\b${ENGLISH}\\b|${CHINESE}`, 'i');
const CONDITION = new RegExp(`\\b(?:${CONDITIONS})\\b|${CHINESE_CONDITIONS}`, 'i');
const RELATIVE_VALUE = new RegExp(
  `^(?:the ${ENGLISH}\\b|${ENGLISH}(?: \\w+day| week| month| one)?$|${CHINESE})`,
  'i',
);

/** What opens with one of these qualifies the clause before it: "click Edit, on the last row". */
const GOES_ON = '(?!\\s*(?:(?:only|but|unless|except|provided|as long as)\\b|但|除非))';
const QUALIFIES = '(?!\\s*(?:for|on|in|of|at|from|with|beside|next to|which|the|a)\\b)';
const SENTENCE_END = new RegExp(`(?:[;；。]|\\.(?=\\s)|\\bthen\\b)${GOES_ON}`, 'gi');
const CLAUSE_END = new RegExp(
  `${SENTENCE_END.source}|(?:[,，]|\\band\\b)${GOES_ON}${QUALIFIES}`,
  'gi',
);

/**
 * The part of a goal before the first clause whose meaning depends on the day or on what the page
 * lists. Undefined if there is no such clause. A quotation or a variable is taken literally only if
 * `isUsed` as it stands: "tomorrow at noon" is not, if the step clicked on a 26.
 */
export function steadyPart(
  goal: string,
  vars: Vars,
  isUsed: (literal: string) => boolean = () => true,
): string | undefined {
  const bare = goal.replace(/"[^"]*"|“[^”]*”|\{([^{}]+)\}/g, (whole, name?: string) => {
    const literal = name ? whole : whole.slice(1, -1);
    const meaning = name ? (vars[name] ?? '') : literal;
    const isRelative =
      (name && RELATIVE_VALUE.test(meaning)) || (RELATIVE.test(meaning) && !isUsed(literal));
    return (isRelative ? 'now' : '').padEnd(whole.length);
  });
  const startOf = (word: RegExp, ends: RegExp) => {
    const at = bare.search(word);
    return at < 0 ? [] : ([...bare.matchAll(ends)].findLast(({ index }) => index < at)?.index ?? 0);
  };
  // A condition governs its whole sentence: "click Renew, if it costs under 50".
  const starts = [startOf(RELATIVE, CLAUSE_END), startOf(CONDITION, SENTENCE_END)].flat();
  return starts.length > 0 ? goal.slice(0, Math.min(...starts)) : undefined;
}
