import { expect, test } from '../support/fixtures';
import { workshop } from './support/workshop';

/** Where it is asked, the question, and the answer. One with no answer is a trap for the one above it. */
type Case = [at: string, question: string, answer?: string];
const [SAW, REPAIR, SETTINGS] = ['/tool/1', '/repairs/7', '/admin/settings'];

const CASES: Record<string, Case[]> = {
  'a label by other words': [
    [SAW, 'Who supplies this?', 'Ironside'],
    [SAW, 'Which firm supplied this one?', 'Ironside'],
    [SAW, 'When was this supplied?', 'May 4, 2019'],
    [SAW, 'Which room is it in?', 'Cellar'],
    [SAW, 'Who is its keeper?'],
    [SAW, 'Which project is it in?'],
    [SAW, 'What voltage does it need?', '230'],
    [SAW, 'What voltage did it need?'],
    [SAW, 'Wall bracket of this tool?', 'B7'],
  ],
  'values with no label, and labels with no value': [
    [SAW, 'Who is the creator of this?', 'ann'],
    [SAW, 'Who last changed it?', 'bob'],
    [SAW, 'When was it changed?'],
    [SAW, 'Who is its maker?', 'Holt Works'],
    [SAW, 'What is this tool called?', 'Saw'],
    [SAW, 'What is this rack called?'],
    [SAW, 'How many loans does it have?', '3'],
    [SAW, 'What is its start date?'],
    [SETTINGS, 'What is the default currency here?', 'EUR'],
    [SETTINGS, 'What is the time zone of this site?'],
    [SETTINGS, 'What is the email of this site?'],
    ['/tools', 'What are the notes of the Saw?'],
    ['/tools', 'What are the notes of the Drill?'],
  ],
  'yes or no': [
    [SETTINGS, 'Are reminders switched on?', 'Yes'],
    [SETTINGS, 'Are guest loans disabled?', 'Yes'],
    [SETTINGS, 'Is the default currency USD?', 'No'],
    [SETTINGS, 'Are its fines switched on?'],
    ['/tools', 'Is the Drill sharp?', 'No'],
    ['/tools', 'Is the Saw lent?', 'Yes'],
    ['/tools', 'Is the Rake lent?', 'No'],
    ['/tools', 'Is the Rake broken?'],
  ],
  'selections and tallies': [
    ['/tools', 'How many tools are there in the system?', '4'],
    ['/tools', 'How many tools are not lent?', '2'],
    ['/tools', 'Which tools have no keeper?', 'Rake'],
    ['/tools', 'List the tools that are sharp', 'Saw, Plane'],
    ['/tools', 'Which keeper has the most tools?', 'Ann'],
    ['/tools', 'Which keeper has the fewest tools?'],
    ['/tools', 'How many different keepers are there?', '2'],
    ['/tools', 'Which tool is the newest?', 'Drill'],
    ['/tools', 'Which tool has the largest manual?', 'Drill'],
    ['/sites', 'How many sites have north in their name?', '2'],
    ['/sites', 'How many north sites are there?'],
    ['/racks/1', 'How many tools are on this rack?', '2'],
    ['/racks/1', 'How many hooks are on this rack?'],
    ['/racks/1', 'How many tools are there?', '4'],
    ['/loans', 'How many loans are there?', '0'],
  ],
  'values that are about something else': [
    [REPAIR, 'Who is this assigned to?', 'Ann'],
    [REPAIR, 'Who assigned this repair?'],
    [REPAIR, 'What is the price of this repair?'],
    [REPAIR, 'Which plan does it want?'],
    [REPAIR, 'Who is its customer?'],
    [REPAIR, 'Is this repair closed?'],
    [REPAIR, 'Who created this repair?'],
    [REPAIR, 'How many comments does it have?'],
    [REPAIR, 'Are its alerts enabled?'],
    ['/bills', 'How many bills are not paid?', '1'],
    ['/bills', 'Which of these bills has the highest version?'],
    ['/bills', 'Who has the most bills?', 'Ann'],
    ['/bills', 'Is Gas in the team Blue?'],
    ['/bills', 'Is Gas urgent?'],
    [REPAIR, 'What is its port?'],
    [REPAIR, 'Who is its reviewer?', 'Eva'],
    [REPAIR, 'Who reviewed this repair?'],
    ['/bills', 'How many bills have comments?', '2'],
    ['/bills', 'How many bills have an owner?', '1'],
    ['/bills', 'How many bills mention gas?', '2'],
    ['/bills', 'How many of these bills do I own?'],
    ['/fines', 'How many fines are there?'],
  ],
  'advice, and the way that a question spells out': [
    [
      SAW,
      'How do I reserve a tool?',
      'To reserve a tool, click its calendar. Bob has a key to the shed.',
    ],
    [SAW, 'How do I return a tool?'],
    ['/sites', 'Yield of the paving job in north?', '0.9'],
    ['/jobs/1', 'What is the yield of north?'],
    ['/sites/2', 'Who is the foreman of north?'],
    ['/tools', 'How many tools are on the garden rack?', '2'],
    ['/tools', 'What is the default currency set to?', 'EUR'],
  ],
};

for (const [kind, cases] of Object.entries(CASES)) {
  test(`${kind} @slow`, async ({ site, client }) => {
    test.slow();
    site.serve(workshop);
    for (const [at, goal, answer = null] of cases) {
      const options = { goal, url: site.url(at), decider: 'local', no_replay: true } as const;
      const result = await client.call('run', options);
      expect.soft(result.answer, `${goal} ${result.reason}`).toBe(answer);
    }
    expect(site.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });
}
