import { box, button, checkOutcomes, field, form } from './support/outcomes';

const inLanguage = (lang, html) => `<div lang=${lang}>${html}</div>`;
const list = (label, name, options) =>
  `<p><label>${label} <select name=${name}><option>${options.join('<option>')}</select></label></p>`;
const radios = (legend, labels) =>
  `<fieldset><legend>${legend}</legend>${labels
    .map((label) => `<label><input type=radio name=${label}> ${label}</label>`)
    .join('')}</fieldset>`;

const DESTRUCTIVE = { allow_destructive: true };
const MILESTONES = `<table><tr><th>Milestone<th>${['May', 'June']
  .map((name) => `<tr><td>${name}<td>${button('Edit')} ${button('Delete', `delete ${name}`)}`)
  .join('')}</table>`;
const ASKING = `<button onclick="ask.showModal()">Delete draft</button>
  <dialog id=ask><p>This cannot be undone.</p><button onclick="ask.close()">Cancel</button>
  <button data-log=deleted onclick="ask.close()">Delete</button></dialog>`;
const EMAILS = form(list('Emails', 'emails', ['Immediately', 'Daily digest', 'Weekly digest']));
const TICKET = form(
  field('Author', 'author') + field('Assignee', 'assignee') + field('Company', 'company'),
);
const GERMAN = inLanguage(
  'de',
  form(field('Vorname', 'first') + field('Nachname', 'last') + button('Abbrechen'), 'Speichern'),
);

checkOutcomes('by meaning', [
  { goal: 'scrap June', page: MILESTONES, seen: ['delete June'], options: DESTRUCTIVE },
  { goal: 'get rid of June', page: MILESTONES, seen: ['delete June'], options: DESTRUCTIVE },
  { goal: 'scrap the draft', page: ASKING, seen: ['deleted'], options: DESTRUCTIVE },
  { goal: 'scrap July', page: MILESTONES, seen: [], ends: 'blocked', options: DESTRUCTIVE },
  {
    title: 'another word for a deletion needs the same approval',
    goal: 'scrap June',
    page: MILESTONES,
    seen: [],
    ends: 'blocked',
  },
  { goal: 'go live', page: button('Preview') + button('Publish'), seen: ['Publish'] },
  { goal: 'set hand to: Ann, and save', page: TICKET, seen: ['assignee=Ann', 'submit'] },
  { goal: 'type Acme in employer and save', page: TICKET, seen: ['company=Acme', 'submit'] },
  {
    goal: 'set Emails to once a day and save',
    page: EMAILS,
    seen: ['emails=Daily digest', 'submit'],
  },
  { goal: 'set Emails to once a month and save', page: EMAILS, seen: [], ends: 'blocked' },
  {
    goal: 'set urgency to critical and save',
    page: form(radios('Priority', ['Low', 'Urgent'])),
    seen: ['Urgent=on', 'submit'],
  },
  {
    goal: 'turn off email alerts',
    page: box('Email notifications', 'mail', 'checked') + box('Sounds', 'sound', 'checked'),
    seen: ['mail=off'],
  },
  { goal: 'type Lee in last name and click Save', page: GERMAN, seen: ['last=Lee', 'submit'] },
  { goal: 'type Ann in first name and save', page: GERMAN, seen: ['first=Ann', 'submit'] },
  { goal: 'click Cancel', page: GERMAN, seen: ['Abbrechen'] },
  { goal: '在负责人中输入Ann，然后点击保存', page: TICKET, seen: ['assignee=Ann', 'submit'] },
  { goal: '选择每天，然后保存', page: EMAILS, seen: ['emails=Daily digest', 'submit'] },
  { goal: '点击「发布」', page: button('Preview') + button('Publish'), seen: ['Publish'] },
  {
    title: 'the proof refuses a click on a word of another meaning',
    goal: 'click scrap',
    page: button('Archive') + button('Delete'),
    script: [['CLICK', 'Archive'], ['DONE']],
    seen: ['Archive'],
    ends: 'blocked',
  },
]);
