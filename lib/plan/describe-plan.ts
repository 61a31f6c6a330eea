import { textOf } from '../language/tokens';
import { isReadStep, type Plan, type Step, type Target, type Value } from '../protocol/plan';
import { describeIntent } from '../wording/describe-step';

const quoted = (words: string) => `“${textOf(words)}”`;
const named = ({ words, within }: Target) =>
  within ? `${quoted(words)} ${textOf(within)}` : quoted(words);
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** An ending such as "please" is kept in a message, and the page says whether the field takes one. */
function entered({ words, shorter, endsPolitely, described }: Value): string {
  if (described) {
    return textOf(words);
  }
  return shorter && endsPolitely
    ? `${quoted(words)} (a short field gets ${quoted(shorter)})`
    : quoted(shorter ?? words);
}

/** One step of a plan, in plain words, by its likeliest reading. Empty for one that may need no act. */
export function describePlanStep(step: Step): string {
  const target = step.target ? named(step.target) : '';
  if ('pairs' in step) {
    const { field, value = { words: '' } } = step.pairs[0] ?? {};
    const verb = { typing: 'Type', any: 'Enter', choosing: 'Choose', searching: 'Search for' };
    return `${verb[step.by]} ${entered(value)}${field ? ` in ${named(field)}` : ''}`;
  }
  switch (step.kind) {
    case 'set':
      return 'file' in step
        ? `Upload ${quoted(step.file.words)}`
        : `${step.on ? 'Turn on' : 'Turn off'} ${target}`;
    case 'go':
    case 'press': {
      const value = 'value' in step && step.value ? textOf(step.value.words) : null;
      const onto = 'onto' in step && step.onto ? ` onto ${named(step.onto)}` : '';
      return describeIntent({ op: step.op, target: null, role: null, name: target, value }) + onto;
    }
    case 'open':
      return `${step.state === 'collapsed' ? 'Close' : 'Open'} ${target}`;
    case 'find':
      if (step.record) {
        return target && `Find ${target}`;
      }
      return target && `Wait until ${target} ${step.after === 'gone' ? 'has gone' : 'shows'}`;
    case 'read':
      return target && `Read ${target}${step.into ? ` into {${step.into}}` : ''}`;
    default:
      return step.target ? capitalised(textOf(step.target.words)) : 'Send the form';
  }
}

/** How a goal was read. `is_open`: its words can be divided in other ways, and the page decides. */
export function describePlan({ parts }: Plan) {
  const steps = parts.flatMap(({ words, readings, certainty }) =>
    certainty === 'unread' && !isReadStep(readings[0]?.[0])
      ? [{ text: textOf(words), is_read: false }]
      : (readings[0] ?? []).map((step) => ({ text: describePlanStep(step), is_read: true })),
  );
  const hasRivals = (step: Step) =>
    'pairs' in step && new Set(step.pairs.map(({ value }) => value.words)).size > 1;
  const isOpen = parts.some(
    ({ readings }) => readings.flat().some(hasRivals) || readings.slice(1).flat().some(isEntry),
  );
  return { steps: steps.filter(({ text }) => text !== ''), is_open: isOpen };
}

const isEntry = (step: Step) => 'pairs' in step;
