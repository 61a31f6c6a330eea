import { JevwError } from '../../../lib/protocol/errors';
import { expect, test } from '../../support/fixtures';

/** A target is a row's name, or picks one of the rows on offer. */
type Step = [op: string, target?: string | ((rows) => { idx: number }), value?: string];

export interface Case {
  goal: string;
  page: string;
  /** What the page sees, in order: `name=value` for each changed field, and each logged click. */
  seen: string[];
  /** `done` must do all of `seen`. `blocked` may do a part of it, and no more. `either` is one of the two. */
  ends?: 'done' | 'blocked' | 'either';
  answer?: RegExp;
  /** A caller decides these steps in place of `local`, and then repeats the last. */
  script?: Step[];
  options?: object;
  title?: string;
}

/** A tick counts at once. Other fields count as they stand at the next click, and at the end. */
const RECORDER = `<output id=said style="display:block"></output><script>
  const entries = [];
  const shown = (field) => (/checkbox|radio/.test(field.type) ? (field.checked ? 'on' : 'off') : field.value);
  const known = new Map([...document.querySelectorAll('input[name], select[name], textarea[name]')].map((field) => [field, shown(field)]));
  window.seen = () => {
    for (const [field, before] of known) {
      if (shown(field) !== before) entries.push(field.name + '=' + shown(field));
      known.set(field, shown(field));
    }
    return entries;
  };
  const log = (entry, text) => { seen().push(entry); said.textContent = text; };
  addEventListener('change', ({ target }) => target.type === 'checkbox' && seen());
  addEventListener('submit', (event) => { event.preventDefault(); log('submit', 'Thank you. We have received it.'); });
  for (const each of document.querySelectorAll('[data-log]')) {
    each.addEventListener('click', (event) => { event.preventDefault(); log(each.dataset.log, 'Recorded ' + (entries.length + 1)); });
  }
</script>`;

export const field = (label, name, more = '') =>
  `<p><label>${label} <input name=${name} ${more}></label></p>`;
export const box = (label, name, more = '') =>
  `<p><label><input type=checkbox name=${name} ${more}> ${label}</label></p>`;
export const button = (label, log = label) =>
  `<button type=button data-log="${log}">${label}</button>`;
export const form = (fields, submit = 'Save') =>
  `<form method=post>${fields}<button>${submit}</button></form>`;

export const CONTACT_FORM = `<h1>Contact us</h1>${form(
  `${field('Name', 'name')}${field('Email', 'email', 'type=email')}<p><label>Message <textarea name=message></textarea></label></p>`,
  'Send message',
)}`;

/** The run's result. A goal that is refused before it starts counts as blocked. */
function runGoal(client, { goal, script, options }: Case) {
  const steps = [...(script ?? [])];
  const decide = ({ run }) => {
    if (run?.question) {
      const [op, name, value] = steps.length > 1 ? steps.shift() : steps[0];
      const { rows } = run.question.payload;
      const row = typeof name === 'function' ? name(rows) : rows.find((each) => each.name === name);
      const answer = { kind: 'decision', decision: { op, target: row?.idx, value } };
      void client.call('answer', { run_id: run.run_id, question_id: run.question.id, answer });
    }
  };
  const decider = script
    ? { decider: 'caller', caller: { escalations: 'program' } }
    : { decider: 'local' };
  return client
    .call('run', { goal, session: 'case', no_replay: true, ...decider, ...options }, decide)
    .catch((error) =>
      error instanceof JevwError && error.code === 'args.goal'
        ? { status: 'blocked', reason: error.message }
        : Promise.reject(error),
    );
}

/** One test a case, judged by what the page saw. */
export function checkOutcomes(group: string, cases: Case[]) {
  for (const [index, each] of cases.entries()) {
    const { goal, page, seen: right, ends = 'done', answer, title = goal } = each;
    test(`${group} ${index + 1}: ${title}`, async ({ site, client, devtools }) => {
      const url = site.page(page + RECORDER);
      await client.call('open', { url, session: 'case' });
      const result = await runGoal(client, each);
      const seen = await devtools.evaluate(url, 'seen()');
      const outcome = { status: result.status, seen };
      if (ends === 'done' || (ends === 'either' && result.status === 'done')) {
        expect(outcome, result.reason).toEqual({ status: 'done', seen: right });
        expect(result.answer ?? '').toMatch(answer ?? /^/);
      } else {
        // A form that is sent with only some of its values is a wrong act.
        const part = seen.includes('submit')
          ? right
          : right.filter((entry) => seen.includes(entry));
        expect(outcome, result.reason).toEqual({ status: 'blocked', seen: part });
      }
    });
  }
}
