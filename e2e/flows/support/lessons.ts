export const UNAIDED = { status: 'done', turns: { escalations: 0, model_calls: 0 } };

/** Runs with `--decider caller`, answering from `script` and then with BLOCKED. */
export async function run(client, params, script = []) {
  const sources = [];
  const caller = { escalations: 'program' };
  const answered = new Set();
  const result = await client.call('run', { decider: 'caller', caller, ...params }, (event) => {
    if (event.type === 'receipt') {
      sources[event.receipt.step] = event.receipt.source;
    }
    const question = event.run?.question;
    if (question?.kind !== 'escalation' || answered.has(question.id)) {
      return;
    }
    answered.add(question.id);
    const [op, name, value] = script.shift() ?? ['BLOCKED'];
    const target =
      name &&
      question.payload.rows.find((row) => name.test(`${row.name} ${row.context ?? ''}`))?.idx;
    const answer = { kind: 'decision', decision: { op, target, value } };
    void client.call('answer', { run_id: event.run.run_id, question_id: question.id, answer });
  });
  return { ...result, sources };
}

export const FIELD = '<label>City <input id="city"></label>';
export const button = (name) =>
  `<button onclick="report('${name} ' + city.value); this.after('Stored')">${name}</button>`;
export const DECOY = `<section><h2>Newsletter</h2><button onclick="report('decoy')">Save</button></section>`;
export const trip = (controls) => `<section><h2>Trip</h2>${controls}</section>`;

export async function teach(client, site) {
  const url = site.page(trip(FIELD + button('Save')));
  const task = (city) => ({
    url,
    goal: 'Save {city} as the city',
    vars: { city },
    expect: ['Stored'],
  });
  await run(client, task('Oslo'), [['TYPE_TEXT', /City/, 'Oslo'], ['CLICK', /Save/], ['DONE']]);
  const flow = async () => (await client.call('flows', {})).flows.find((each) => each.url === url);
  return { task, flow };
}
