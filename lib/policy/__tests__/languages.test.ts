import { expect, test } from 'vitest';
import { parseGoal } from '../../plan/parse-goal';
import { judgeConsequence } from '../consequence';
import { isPermitted } from '../permits';
import { findRepeat, markControl } from '../repeats';
import { form, page, row } from './pages';

const click = (target, rest = {}, others = []) => ({
  op: 'CLICK',
  row: target,
  value: null,
  observation: page([target, ...others], rest),
});

function verdictOf(...args) {
  const { kind, once } = judgeConsequence(click(...args));
  return kind === 'none' && once ? 'once' : kind;
}

const button = (name, facts = {}, rest = {}) => row('button', name, facts, rest);
const link = (name, facts = {}) => row('link', name, { href: 'https://shop.test/7', ...facts });
const submit = (name, facts = {}) => button(name, { submits: true, form: form(facts) });
const DELETE = { request: { method: 'delete' } };

test.each([
  ['a button', button('Eyða'), 'once'],
  ['a link', link('Saga'), 'none'],
  ['a menu button', button('Meira', { popup: true }), 'none'],
  ['a tab', row('tab', 'Saga'), 'none'],
  ['an English word', button('Next'), 'none'],
  ['a link that declares DELETE', link('Eyða', DELETE), 'irreversible'],
  ['a link that declares POST', link('Fylgja', { request: { method: 'post' } }), 'once'],
  ['a link that signs out', link('Útskrá', { ...DELETE, href: 'https://a.test/sign_out' }), 'once'],
  ['an address', button('Eyða', { request: { method: 'post', url: '/7/delete' } }), 'irreversible'],
  ['a form', submit('Eyða', { action: 'https://shop.test/7/destroy' }), 'irreversible'],
  ['an id', button('Eyða', { hints: 'delete account' }), 'irreversible'],
  ['an icon', button('Eyða', { hints: 'btn trash' }), 'irreversible'],
  ['a bin that is a folder', link('Rusl', { hints: 'trash' }), 'none'],
  ['a class that removes a filter', button('Hreinsa', { hints: 'remove filter' }), 'once'],
  ['a red button', button('Saga', { hints: 'btn danger' }), 'once'],
])('in a language with no lexicon, markup decides: %s', (_, target, verdict) => {
  expect(verdictOf(target, { lang: 'is' })).toBe(verdict);
});

test.each([
  [button('Gem'), 'da', 'commit'],
  [button('Gem', { lang: 'en' }), 'da', 'none'],
  [button('Gem', { lang: 'da' }), 'en', 'commit'],
  [button('ሰርዝ'), undefined, 'once'],
  [button('Widgets'), undefined, 'none'],
  [link('Dileu', DELETE), 'en', 'irreversible'],
  [button('Abbrechen', { hints: 'delete cancel' }), 'de', 'none'],
  [button('Ticket schließen'), 'de', 'once'],
  [button('Alle anzeigen'), 'de', 'once'],
  [link('Konto löschen'), 'de', 'irreversible'],
  [link('So können Sie Ihr altes Konto löschen'), 'de', 'none'],
  [link('Comment supprimer mon compte'), 'fr', 'none'],
  [submit('Suchen', { method: 'get' }), 'de', 'none'],
  [submit('Ausführen', { title: 'Geld überweisen' }), 'de', 'irreversible'],
])('case %#: lang and script choose how a label is read', (target, lang, verdict) => {
  expect(verdictOf(target, { lang }), target.name).toBe(verdict);
});

test.each([
  ['Ja', 'Wollen Sie die Datei wirklich löschen?', 'irreversible'],
  ['Jawohl', 'Das kann nicht rückgängig gemacht werden.', 'irreversible'],
  ['Nein', 'Wollen Sie die Datei wirklich löschen?', 'none'],
  ['Lieber behalten', 'Wollen Sie die Datei wirklich löschen?', 'once'],
  ['Ja', 'Tipps anzeigen?', 'once'],
])('in a modal, %s under "%s" is %s', (name, text, verdict) => {
  expect(verdictOf(button(name), { lang: 'de', modal: '', text })).toBe(verdict);
});

const item = (name, facts = {}) => ({ listed: true, rowText: `${name} Edit`, ...facts });

test.each([
  ['checkbox', 'Delete old photos', item('Delete old photos'), 'none'],
  ['checkbox', 'Alte Fotos löschen', item('Alte Fotos löschen'), 'none'],
  ['checkbox', 'Delete old photos', {}, 'irreversible'],
  ['switch', 'Delete old photos', item('Delete old photos'), 'irreversible'],
  ['checkbox', 'Delete old photos', item('Delete old photos', { hints: 'switch' }), 'irreversible'],
  ['checkbox', 'Delete old mail', item('Delete old mail', { group: 'Settings' }), 'irreversible'],
  ['checkbox', 'Delete my account', item('Delete my account'), 'irreversible'],
  ['checkbox', 'Mein Konto löschen', item('Mein Konto löschen'), 'irreversible'],
  ['checkbox', 'Delete invoice 7', item('Invoice 7'), 'irreversible'],
  ['checkbox', 'Delete', item('Invoice 7 Delete'), 'irreversible'],
  ['checkbox', '删除', item('发票 删除'), 'irreversible'],
])('ticking the %s "%s" with %j is %s', (role, name, facts, verdict) => {
  expect(verdictOf(row(role, name, facts))).toBe(verdict);
});

test.each([
  ['click Speichern', 'Speichern', true],
  ['click Speichern', 'Änderungen speichern', true],
  ['click "Änderungen speichern"', 'Änderungen speichern', true],
  ['click 保存', '変更を保存', true],
  ['type Ada in Name and submit', 'Speichern', true],
  ['type Ada in Name and save', 'Speichern', true],
  ['set the name to Ada', 'Сохранить', true],
  ['type hi and send it', 'Envoyer', true],
  ['log in as ada', 'Anmelden', true],
  ['fill in the name', 'Speichern', false],
  ['set the name to Ada', 'Absenden', false],
  ["set the name to Ada but don't save", 'Speichern', false],
  ['type "speichern" in Notizen', 'Speichern', false],
])('"%s" asks for %s: %s', (goal, label, asks) => {
  const intent = click(button(label));
  const act = judgeConsequence(intent);
  expect([act.kind, isPermitted(parseGoal(goal), intent, act)]).toEqual(['commit', asks]);
});

test.each([
  [button('Næsta síða'), 'ok', false],
  [button('Næsta síða'), 'no_effect', true],
  [submit('Weiter'), 'ok', false],
  [submit('Speichern'), 'ok', true],
])('case %#: whether a control may be used again', (target, result, isRefused) => {
  const intent = click(target, { digest: 'second page' });
  const act = judgeConsequence(intent);
  const receipt = { op: 'CLICK', result, rung: 3 };
  const before = { digest: 'first page' };
  const step = { receipt, row: target, once: act.once, control: markControl(intent, act), before };
  expect(findRepeat(intent, act, [step], undefined) !== undefined).toBe(isRefused);
});
