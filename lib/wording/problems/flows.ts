import type { Caused, Entries } from './entry';

type Lacking = { flow: string; names: string[] };
type Sent = { name: string; said: string };

const saying = ({ said }: Sent) => (said ? ` The page says: "${said}".` : '');

export const FLOW_PROBLEMS = {
  'args.invalid/no-such-flow': (p: { flow: string }) => [
    `There is no flow "${p.flow}".`,
    { terminal: 'See `jevw flows list`.', pages: '', mcp: '' },
  ],
  'args.invalid/masked-flow': () => [
    "The flow's start address had a token masked.",
    'Put the whole address in the file\'s "url".',
  ],
  'args.invalid/flow-needs-url': () => [
    "The flow's start address had a token masked.",
    { terminal: 'Give the whole address with --url.', pages: '', mcp: 'Give it as `url`.' },
  ],
  'args.invalid/flow-needs-vars': (p: Lacking) => [
    `The flow "${p.flow}" needs a value for ${p.names.join(', ')}.`,
    { terminal: `Add --var ${p.names[0]}=VALUE.`, pages: '', mcp: 'Give each in `vars`.' },
  ],
  'args.invalid/flow-needs-secrets': (p: Lacking) => [
    `The flow "${p.flow}" needs the secret ${p.names.join(', ')}.`,
    { terminal: `Add --secret ${p.names[0]}.`, pages: '', mcp: 'Give each in `secrets`.' },
  ],
  'args.invalid/not-yes-or-no': (p: { name: string; value: string }) =>
    `${p.name} sets a box, so it must be yes or no, not "${p.value}".`,
  'args.invalid/value-names-secret': (p: Lacking) => [
    `The value of ${p.names.join(', ')} has the name of a secret in braces, so the secret would be typed there.`,
    'Take the braces out.',
  ],
  'args.invalid/flow-name': (p: { most: number }) =>
    `A flow's name must have 1 to ${p.most} characters.`,
  'args.invalid/flow-name-taken': (p: { name: string }) => [
    `There is a flow "${p.name}" already.`,
    {
      terminal: 'Choose another name, or record with --replace.',
      pages: 'Choose another name.',
      mcp: 'Choose another name.',
    },
  ],
  'args.invalid/flow-too-long': (p: { steps: number; most: number }) => [
    `That is ${p.steps} steps, and a flow has at most ${p.most}.`,
    'Record the job for one record only, or in parts.',
  ],
  'args.invalid/flow-not-whole': () => [
    'Part of this flow is decided afresh each time, so only its name can be changed.',
    'Record the job to have steps that you can change.',
  ],
  'args.invalid/no-such-variable': (p: { name: string; names: string[] }) =>
    `The flow has no variable "${p.name}". It has ${p.names.join(', ') || 'none'}.`,
  'args.invalid/variable-name': (p: { name: string }) => [
    `"${p.name}" cannot name a variable.`,
    'Use up to 60 letters, digits, "_" and "-", and begin with a letter.',
  ],
  'args.invalid/variable-taken': (p: { name: string }) => `The flow has a "${p.name}" already.`,
  'args.invalid/no-such-step': (p: { step: number; steps: number }) =>
    `The flow has no step ${p.step}. It has ${p.steps}.`,
  'args.invalid/last-step': () => [
    'A flow needs a step, and this is its last.',
    'Remove the flow instead.',
  ],
  'args.invalid/flow-look': (p: { most: number }) =>
    `A check or a value to read needs words, and a flow has at most ${p.most} of them.`,
  'args.invalid/recorder-export': (p: { cause: string }) =>
    `This Recorder export cannot be imported: ${p.cause}.`,
  'record.empty/nothing-done': () => [
    'Nothing was recorded, so no flow was kept.',
    'Do the job in the tab that shows the recording bar, and then finish.',
  ],
  'record.empty/discarded': () => 'The recording was discarded.',
  'record.empty/none': () => 'Nothing is being recorded.',
  'session.busy/recording': (p: { name: string }) => [
    `"${p.name}" is still being recorded.`,
    'Press Finish in its tab, or in the side panel.',
  ],
  'gate.site/not-recorded': (p: { url: string }) =>
    `Your site rules keep jevw away from ${p.url}, so it is not recorded.`,
  'run.blocked/flow-target-missing': (p: { name: string }) =>
    `The page has no "${p.name}" there, or has several.`,
  'run.blocked/flow-no-option': (p: { value: string; name: string }) =>
    `"${p.name}" has no option that is exactly "${p.value}".`,
  'run.blocked/form-came-back': (p: Sent) =>
    `After "${p.name}" the form came back, which it did not when the flow was recorded.${saying(p)}`,
  'run.blocked/not-sent': (p: Sent) =>
    `"${p.name}" sent nothing that the site took, as it did when the flow was recorded.${saying(p)}`,
  'run.blocked/turned-down': (p: Caused) => `The site turned the values down. ${p.cause}`,
  'run.blocked/partly-turned-down': (p: Caused) =>
    `The site took part of the job, and turned the rest down. ${p.cause}`,
  'run.blocked/maybe-kept': (p: Caused) =>
    `The site objected, and nothing shows that it did not keep the values. ${p.cause}`,
  'run.blocked/flow-value-lost': () =>
    'The page no longer holds that value, so the form was not sent.',
  'run.blocked/flow-stuck': (p: Caused & { step: number; words: string }) =>
    `Step ${p.step} of the flow (${p.words}) could not be made. ${p.cause}`,
} satisfies Entries;
