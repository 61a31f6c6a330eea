import { ANY_VERB, startsWithVerb, VERBS } from './verbs';

const SENTENCE_END =
  /[\n;；。！]+|(?<!\b(?:Mr|Mrs|Ms|Dr|St|Inc|Ltd|vs|e\.g|i\.e))[.!](?:\s+(?!\s*(?:only|unless|but)\b)|$)|(?<=\?)\s+/i;
const LIST_MARK = /^\s*[-*•]\s+|(?:^|(?<=\n))\s*(?:step )?\d+[.):、](?!\d)\s*/gim;
const POLITE =
  /^(?:(?:please|kindly|now|first(?:ly)?|next|then|finally|lastly|also|just|and|but|afterwards?|after that|(?:can|could|would|will) you|i (?:want|need|would like)(?: you)? to|i['’]d like(?: you)? to|go ahead and|try to|remember to|(?:do not|don['’]t) forget to|make sure (?:to|you)|be sure to|(?:when|once) (?:you are |you['’]re )?(?:done|finished)|thanks|thank you)(?:[,\s]+|$))+/i;
const POLITE_END =
  /(?:,\s*(?:please|thanks|thank you)|\s+(?:please|for me)|,?\s+(?:when|once) (?:you are |you['’]re )?(?:done|finished))+[?\s]*$/i;
const ADVERB = '(?:(?:please|also|finally|just|now|afterwards?|next|lastly),? )*';
const THEN = new RegExp(
  `,?\\s+(?:and )?(?:then|after that),?\\s+(?=${ADVERB}(?:${ANY_VERB}|(?:in|on|for|under) |\\p{sc=Han}))|,\\s*(?:and )?then\\s+|,?\\s+but\\s+(?=do not|don['’]t|never|leave)`,
  'iu',
);
const AND = new RegExp(`(,?\\s+and\\s+|,\\s*)(?=${ADVERB}${ANY_VERB})`, 'i');
const CONDITION =
  /\b(?:if|unless|otherwise|whenever|in case|provided that|as long as)\b|^(?:when|once|before|after)\b/i;

function withoutPoliteness(text: string): string {
  const asked = /^(?:please )?(?:can|could|would|will) you/i.test(text.trim());
  const plain = text.trim().replace(POLITE, '').replace(POLITE_END, '').replace(/,$/, '');
  return asked ? plain.replace(/\?$/, '') : plain;
}

export function isConditional(sentence: string): boolean {
  return CONDITION.test(sentence);
}

/** "1. … 2. …" on one line. A number is a list's only when it is the next in turn. */
function breakInlineList(goal: string): string {
  if (!/(?:^|:\s)\s*1[.)]\s/.test(goal)) {
    return goal;
  }
  let next = 1;
  return goal.replace(/(?:^|\s)(\d+)[.)]\s+(?=\D)/g, (mark, number) =>
    Number(number) === next && next++ ? '\n' : mark,
  );
}

export function sentencesOf(goal: string): string[] {
  return breakInlineList(goal)
    .replace(LIST_MARK, '')
    .split(SENTENCE_END)
    .map(withoutPoliteness)
    .filter((sentence) => sentence && !/^(?:do (?:the following|this)|steps):$/i.test(sentence));
}

export interface Clause {
  text: string;
  /** The "and" or comma that joined it to the clause before, where that may be part of a label. */
  joint?: string;
}

const TYPING = new RegExp(
  `^(?:${VERBS.type}) (?!.*\\b(?:in|into|as|with)\\b)[^\\uE000-\\uF8FF]+$`,
  'i',
);
const CLICKING = /^(?:click|press|tap|hit) /i;
const ENDS_TYPING = new RegExp(
  `^(?!(?:${VERBS.type}|drag|move|go|focus)\\b).* (?:into .+|in .+ (?:field|box))$`,
  'i',
);

export function clausesOf(sentence: string): Clause[] {
  const clauses: Clause[] = [];
  for (const run of sentence.split(THEN)) {
    const parts = run.split(AND);
    for (let at = 0; at < parts.length; at += 2) {
      const text = withoutPoliteness(parts[at] ?? '');
      const joint = parts[at - 1];
      const previous = clauses.at(-1);
      // In "type save and close into Notes", the second verb is part of the value.
      if (previous && joint && TYPING.test(previous.text) && ENDS_TYPING.test(text)) {
        previous.text += joint + text;
      } else if (
        previous &&
        at === 0 &&
        /^(?:on |the )|^[\uE000-\uF8FF]$|^\p{Lu}\S*$/u.test(text) &&
        !startsWithVerb(text) &&
        parts.length === 1 &&
        CLICKING.test(previous.text)
      ) {
        // "Click Next, then Finish": the verb carries over.
        clauses.push({ text: `click ${text}` });
      } else if (text) {
        clauses.push({ text, joint });
      }
    }
  }
  return clauses;
}
