import type { Caused, Edge, Entries } from './entry';

type Named = { name: string };
type Sought = { what: string };

/** Why the runner does not take a plan's next step. */
export const GOAL_PROBLEMS = {
  'run.blocked/empty-goal': () => 'The goal asks for nothing to be done.',
  'run.blocked/not-understood': (p: { words: string }) => [
    `"${p.words}" is not an instruction that the local decider can follow.`,
    'Word it as steps, or use a model.',
  ],
  'run.blocked/unanswered': (p: { question: string }) =>
    `No answer to "${p.question}" was found in the page's own words.`,
  'run.blocked/several-answers': (p: { question: string; values: string[] }) => [
    `The page has several answers to "${p.question}": ${p.values.map((each) => `"${each}"`).join(', ')}.`,
    'Say which record or section is meant.',
  ],
  'run.blocked/left-empty': (p: { label: string }) =>
    `The page leaves "${p.label}" empty for that record.`,
  'run.blocked/part-of-list': (p: Caused) =>
    `The answer needs the whole list, which could not be read. ${p.cause}`,
  'run.blocked/list-too-long': (p: Named) =>
    `"${p.name}" holds too much to add to, or does not show how its values are parted.`,
  'run.blocked/not-read': (p: Named) => `{${p.name}} has not been read from the page yet.`,
  'run.blocked/quote-missing': (p: { quote: string }) => [
    `The page does not have the quote "${p.quote}".`,
    'Quote up to 400 characters exactly as it has them.',
  ],
  'run.blocked/quote-unfit': (p: { quote: string; answer: string }) =>
    `The quote "${p.quote}" does not give "${p.answer}" as the answer to this question.`,
  'run.blocked/forbidden': (p: Named) => `The goal says to leave "${p.name}" alone.`,
  'run.blocked/nothing-fits': (p: Sought) => `Nothing on the page fits ${p.what}.`,
  'note/looked': (p: Caused & { places: string[]; nearest: string[]; stayed: boolean }) =>
    [
      p.cause,
      p.places.length > 0 && `It was looked for on these pages: ${p.places.join('; ')}.`,
      p.stayed && 'It was not looked for on other pages, which would lose what is entered here.',
      p.nearest.length > 0 && `The nearest are ${p.nearest.join(', ')}.`,
    ]
      .filter(Boolean)
      .join(' '),
  'run.blocked/several-fit': (p: Sought & { count: number; named: string[] }) => [
    `${p.count} rows fit ${p.what}: ${p.named.join(', ')}.`,
    'Say which, by its row, section or position.',
  ],
  'run.blocked/too-many-to-count': (p: Sought) => [
    `The page has too many rows to tell which is ${p.what}.`,
    'Name it by its text.',
  ],
  'run.blocked/disabled': (p: Named) => `"${p.name}" is disabled.`,
  'run.blocked/value-described': (p: Sought) => [
    `${p.what} describes a value that could not be read from the page.`,
    'Quote it to type it as it is.',
  ],
  'run.blocked/two-values': (p: { one: string; other: string }) => [
    `This can be read as "${p.one}" or as "${p.other}".`,
    'Quote the value.',
  ],
  'run.blocked/radio-stays': (p: Named) =>
    `"${p.name}" is a radio button, which only choosing another one clears.`,
  'run.blocked/box-stays': (p: Named & { on: boolean }) =>
    `"${p.name}" was clicked, and is still ${p.on ? 'not ' : ''}ticked.`,
  'run.blocked/slider-unread': () => 'The slider does not show its value.',
  'run.blocked/slider-misses': (p: { wanted: number }) =>
    `The slider does not stop at ${p.wanted}.`,
  'run.blocked/calendar-unread': (p: Named) => `"${p.name}" has no calendar that could be read.`,
  'run.blocked/no-suggestion': (p: { words: string }) => `No suggestion fits "${p.words}".`,
  'run.blocked/no-way-back': () => 'There is no page to go back to.',
  'run.blocked/waited': (p: { words: string; gone: boolean }) =>
    `"${p.words}" did not ${p.gone ? 'go away' : 'appear'}.`,
  'run.blocked/file-not-given': (p: Named) => [
    `"${p.name}" is not one of the files that the run was given.`,
    {
      terminal: 'Name it with --file.',
      pages: 'Only a run from the command line can be given files.',
      mcp: 'Name it in `files` when you call `run`.',
    },
  ],
  'run.blocked/dialog-unanswered': (p: { message: string }) =>
    `The goal does not say how to answer "${p.message}".`,
  'run.blocked/no-effect': (p: Caused & { act: string }) =>
    `${p.act} had no effect that could be seen, and is not repeated. ${p.cause}`,
  'run.blocked/in-doubt': (p: { act: string }) =>
    `${p.act} may or may not have happened, and is not repeated.`,
  'run.blocked/refused': (p: Caused) => p.cause,
  'run.blocked/flow-unfit': () => 'The page is not as it was when the flow was recorded.',
  'run.blocked/question-altered': () =>
    'The site keeps changing the text of the question, so it was not sent.',
  'run.blocked/question-box-gone': () => 'The box that took the question is gone.',
} satisfies Entries;

/** Why DONE is refused. */
export const PROOF_PROBLEMS = {
  'note/done-refused': (p: Caused, edge: Edge) =>
    `${edge === 'pages' ? 'jevw cannot confirm that it is done' : 'DONE was refused'}: ${p.cause}`,
  'run.blocked/busy': () => 'The page is still busy.',
  'run.blocked/dialog-open': (p: { message: string }) => `The dialog "${p.message}" is still open.`,
  'run.blocked/text-missing': (p: { text: string }) => `The page does not show "${p.text}".`,
  'run.blocked/address-differs': (p: { part: string }) =>
    `The address does not contain "${p.part}".`,
  'run.blocked/not-borne-out': (p: { words: string }) =>
    `No step or state on the page bears out "${p.words}".`,
  'run.blocked/nothing-done': (p: { words: string }) =>
    `Nothing was seen to be done for "${p.words}".`,
  'run.blocked/no-passage': (p: { words: string; answer?: string }) =>
    `The page has no passage that bears out "${p.words}".${p.answer ? ` The site answered: "${p.answer}"` : ''}`,
  'run.blocked/no-answer': () => 'The page shows no answer to the question that was typed.',
  'run.blocked/cut-off': (p: { step: number }) =>
    `Step ${p.step} was cut off, and nothing on the page proves that it took effect.`,
  'run.blocked/page-error': (p: { message: string }) => `The page shows an error: "${p.message}".`,
  'run.blocked/field-invalid': (p: Named & { rule: string }) =>
    `The field "${p.name}" is invalid. ${p.rule}`,
  'run.blocked/still-asks': (p: { question: string }) => [
    `The page still asks: "${p.question}"`,
    'Say in the goal how to answer.',
  ],
  'run.blocked/password-again': () => 'The page still asks for a password.',
  'run.blocked/sign-in-instead': () =>
    'The site asked for a sign-in before it would take the last step.',
  'run.blocked/lost-to-sign-in': () =>
    'Nothing shows that the last step went through after the sign-in.',
  'run.blocked/file-lost': (p: Named) =>
    `The file was chosen, and "${p.name}" left the page without sending it.`,
  'run.blocked/touched-forbidden': (p: Named) =>
    `The goal says to leave "${p.name}" alone, and it was acted on.`,
} satisfies Entries;
