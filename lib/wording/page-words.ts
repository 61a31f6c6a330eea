const SETTING_NAMES: Record<string, string> = {
  TYPESAFE_BASE_URL: "Jev's address",
  TYPESAFE_API_KEY: "Jev's key",
  TYPESAFE_DEFAULT_MODEL: "Jev's model name",
  JEZW_ESCALER_URL: "the language model's address",
  JEZW_ESCALER_API_KEY: "the language model's key",
  JEZW_ESCALER_MODEL: 'model name',
};

/** Each of the worker's cures that names a flag or a command, and what to do without a terminal. */
const CURES: [cure: RegExp, instead: string][] = [
  [/Only a person can approve it: run `jevw resume [^`]*`\./, 'It waits for your approval.'],
  [/Then run `jevw resume [^`]*`\./, 'Then press Continue.'],
  [/Run `jevw resume [^`]*--secret[^`]*`\./, 'Continue it at the terminal that started it.'],
  [/[Rr]un `jevw resume [^`]*`/, 'press Continue'],
  [
    /Nobody answered the escalation \(\w+\): reword the goal, or give --escalate-cmd\./,
    'Nobody was there to say what to do next.',
  ],
  [/Raise --max-cycles, or split the goal\./, 'Split it into smaller goals.'],
  [/Raise --max-wall-s\./, 'Look at the page, then try again.'],
  [/ Give it one with --var .*/, ' Write its value into the goal.'],
  [/ Add it with --allow-site\./, ''],
  [/ To approve it, add --yes\./, ''],
  [/Name it with --file\./, 'Only a run from the command line can be given files.'],
  [/files given with --file\./, 'files given. Only a run from the command line can have files.'],
  [/Wait for it, or give another --session\./, 'Wait for that run, or stop it.'],
  [/Give it a page with `jevw open URL`, --url or --tab\./, 'Run the goal again.'],
  [/`jevw tabs` lists them\./, 'Choose another.'],
  [/ `jevw receipts` lists the ids\./, ''],
  [/, or give --text\./, '.'],
  [/ --decider local needs neither\./, ''],
  [/(?:On this page, u|u)se --decider local(?: or llm)?\./, "remove Jev's key in the settings."],
];

/** A reason as the worker words it for a terminal, reworded for the extension's pages. */
export function inPageWords(reason: string): string {
  return CURES.reduce((text, [cure, instead]) => text.replace(cure, instead), reason)
    .replace(/\b(?:TYPESAFE|JEZW)_[A-Z_]+\b/g, (name) => SETTING_NAMES[name] ?? name)
    .replace(/(?<=^|\. )(?:press Continue|remove Jev|the language model's)/g, capitalised);
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
