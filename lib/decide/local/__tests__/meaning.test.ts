import { expect, test } from 'vitest';
import { page, row, step, task } from '../../../plan/__tests__/pages';
import { isPermitted } from '../../../policy/permits';
import { stepsOf } from '../../../protocol/plan';
import { carriesOut } from '../../../verify/carries-out';
import { localDecider } from '..';

const buttons = (labels: string, facts = {}) =>
  labels.split(' | ').map((label) => row('button', label, { facts }));
const fields = (labels: string, facts = {}) =>
  labels.split(' | ').map((label) => row('textbox', label, { facts }));
const list = (label: string, options: string) =>
  row('combobox', label, { options: options.split(' | ') });
const box = (label: string, more = {}) => row('checkbox', label, more);
const radios = (group: string, labels: string) =>
  labels.split(' | ').map((label) => row('radio', label, { facts: { group } }));

/** The first act of `local`, which the proof must take for the goal's step too. */
async function firstAct(goal: string, rows) {
  const [given, observation] = [task(goal), page(rows)];
  const situation = { task: given, observation, steps: [] };
  const verdict = await localDecider.decide(situation, new AbortController().signal);
  if (verdict.kind === 'abstain' || verdict.decision.op === 'DONE') {
    return 'nothing';
  }
  const { op, target, value } = verdict.decision;
  const act = step(observation, op, target, value);
  const known = { task: given, observation, acts: [act] };
  const isProven = given.plan.parts.flatMap(stepsOf).some((each) => carriesOut(act, each, known));
  return [act.row?.name, value, !isProven && '(unproven)'].filter(Boolean).join(' = ');
}

const FREQUENCY = 'Immediately | Daily digest | Weekly digest | Never';
const GERMAN = buttons('Speichern | Abbrechen | Schließen | Abmelden | Löschen', { lang: 'de' });

test.each([
  ['click scrap', buttons('Edit | Delete'), 'Delete'],
  ['scrap the milestone', buttons('Edit milestone | Delete milestone'), 'Delete milestone'],
  ['throw away the draft', buttons('Save draft | Discard draft'), 'Discard draft'],
  ['turn down the request', buttons('Accept request | Decline request'), 'Decline request'],
  ['get rid of the draft', buttons('Save draft | Delete draft'), 'Delete draft'],
  ['please go live', buttons('Preview | Publish'), 'Publish'],
  ['sign off on the request', buttons('Approve | Reject'), 'Approve'],
  ['click scrap', buttons('pencil | trash'), 'trash'],
  ['click scrap', [row('button', '', { facts: { hints: 'icon trash' } }), ...buttons('Edit')], ''],
  ['open tickets', [row('link', 'Issues 12'), row('link', 'Wiki')], 'Issues 12'],
  ['type Ann in hand to', fields('Author | Assignee'), 'Assignee = Ann'],
  ['set the person in charge to Ann', fields('Author | Assignee'), 'Assignee = Ann'],
  ['set the deadline to 2027-03-09', fields('Start date | Due date'), 'Due date = 2027-03-09'],
  ['type Ann in recipient', fields('From | To | Cc'), 'To = Ann'],
  ['set Emails to once a day', [list('Emails', FREQUENCY)], 'Emails = Daily digest'],
  ['choose daily', [list('Emails', FREQUENCY)], 'Emails = Daily digest'],
  ['choose every week', [list('Emails', FREQUENCY)], 'Emails = Weekly digest'],
  ['choose every week', radios('Emails', FREQUENCY), 'Weekly digest'],
  ['choose once a day', radios('Emails', FREQUENCY), 'Daily digest'],
  ['set urgency to critical', radios('Priority', 'Low | Urgent'), 'Urgent'],
  ['turn on email alerts', [box('Email notifications'), box('Sounds')], 'Email notifications'],
  ['turn off alerts', [box('Disable notifications')], 'Disable notifications'],
  ['click Save', GERMAN, 'Speichern'],
  ['click "Save"', GERMAN, 'Speichern'],
  ['click Cancel', GERMAN, 'Abbrechen'],
  ['log out', GERMAN, 'Abmelden'],
  ['delete the message', GERMAN, 'Löschen'],
  ['save', GERMAN, 'Speichern'],
  ['click Save', buttons('Änderungen speichern | Verwerfen'), 'Änderungen speichern'],
  ['click Save', buttons('Tallenna | Peruuta', { lang: 'fi-FI' }), 'Tallenna'],
  ['click Delete', buttons('저장 | 삭제'), '삭제'],
  ['click attach a file', buttons('Joindre un fichier', { lang: 'fr' }), 'Joindre un fichier'],
  ['set priority to high', [list('Priorität', 'Niedrig | Hoch')], 'Priorität = Hoch'],
  ['点击导出', buttons('Import | Export'), 'Export'],
  ['点击「重命名」按钮', buttons('Rename | Move'), 'Rename'],
  ['删除项目', buttons('Delete project | Delete file'), 'Delete project'],
  ['在公司框中输入Acme', fields('Name | Company'), 'Company = Acme'],
  ['把优先级设为高', [list('Priority', 'Low | High')], 'Priority = High'],
  ['勾选通知', [box('Notifications'), box('Sounds')], 'Notifications'],
])('%s', async (goal, rows, act) => {
  expect(await firstAct(goal, rows)).toBe(act);
});

test.each([
  ['click Clone', buttons('Duplicate | Clone'), 'Clone'],
  ['choose Client', [list('Kind', 'Customer'), list('Party', 'Client')], 'Party = Client'],
  ['type Oslo in town', fields('City | Home town'), 'Home town = Oslo'],
])("the goal's own word comes first: %s", async (goal, rows, act) => {
  expect(await firstAct(goal, rows)).toBe(act);
});

test.each([
  ['click scrap', buttons('Delete all | Delete account')],
  ['click scrap', [row('link', 'Trash')]],
  ['click "Clone"', buttons('Duplicate')],
  ['click erase', buttons('Delete | Remove')],
  ['click reactivate', buttons('Deactivate')],
  ['click go live', buttons('Unpublish | Publish later')],
  ['open Client meeting', [row('link', 'Customer meeting')]],
  ['open Clients', [row('link', 'Customers', { facts: { column: 'Title' } })]],
  ['tick client meeting', [box('Customer meeting', { facts: { listed: true } })]],
  ['type 7 in supplier', fields('Vendor code')],
  ['turn on alerts', [box('Forgo notifications')]],
  ['tick notifications', [box('Benachrichtigungen abbestellen', { facts: { lang: 'de' } })]],
  ['choose once a month', [list('Emails', FREQUENCY)]],
  ['choose daily', [list('Emails', 'Daily digest | Daily summary')]],
  ['choose daily', [list('Emails', 'No daily digest | Twice daily')]],
  ['choose cost low to high', [list('Order', 'Price high to low')]],
  ['click Sign in', GERMAN],
  ['click Edit contact', buttons('Bearbeiten | Kontakt bearbeiten', { lang: 'de' })],
  ['click Cancel', buttons('Sulje | Ei | Takaisin', { lang: 'fi' })],
  ['click Save', buttons('Nicht speichern | Speichern unter', { lang: 'de' })],
  ['click Delete', buttons('已删除')],
  ['type Peru in country', fields('Land', { lang: 'en' })],
  ['click Edit', buttons('Modifier')],
])('a near miss is left alone: %s', async (goal, rows) => {
  expect(await firstAct(goal, rows)).toBe('nothing');
});

test.each([
  ['scrap the milestone', 'Delete', true],
  ['click Publish', 'Veröffentlichen', true],
  ['点击发布', 'Publish', true],
  ["click Next, but don't scrap anything", 'Delete', false],
  ['open the junk', 'Delete', false],
  ['follow the second link', 'Subscribe', false],
  ['open purchases', 'Buy', false],
])('whether "%s" permits %s', (goal, label, permits) => {
  const observation = page(buttons(label));
  const [control] = observation.rows;
  const intent = { op: 'CLICK', row: control, observation };
  expect(isPermitted(task(goal).plan, intent, { kind: 'commit', label, control })).toBe(permits);
});
