/** What docs/goals.md promises, where no other spec runs it. */
import { box, button, checkOutcomes, field, form } from './support/outcomes';

const LONG_PAGE = `<div style="height:3000px"></div><script>
  addEventListener('scroll', () => { where.value = scrollY > 2000 ? 'bottom' : scrollY ? 'between' : 'top'; });
</script><input type=hidden name=where id=where value=top>`;

checkOutcomes('scrolling the page', [
  { goal: 'scroll to the bottom', page: LONG_PAGE, seen: ['where=bottom'] },
  { goal: 'scroll down', page: LONG_PAGE, seen: ['where=between'] },
  { goal: 'scroll to the top', page: LONG_PAGE, seen: [] },
  {
    goal: 'scroll to the bottom',
    title: 'one step down is not the bottom',
    page: LONG_PAGE,
    script: [['SCROLL_DOWN'], ['DONE']],
    seen: ['where=between'],
    ends: 'blocked',
  },
]);

const BOXES = box('News', 'news') + box('Offers', 'offers', 'checked') + box('Spam', 'spam');

checkOutcomes('several boxes', [
  { goal: 'tick all the checkboxes except Spam', page: BOXES, seen: ['news=on'] },
  { goal: 'tick only News', page: BOXES, seen: ['news=on', 'offers=off'] },
  { goal: 'select only News', page: BOXES, seen: ['news=on', 'offers=off'] },
  { goal: 'set Offers to off', page: BOXES, seen: ['offers=off'] },
]);

const DRAFT = field('Notes', 'notes') + button('Save') + button('Publish');

checkOutcomes('what is forbidden is left alone', [
  { goal: "click Save, but don't click Publish", page: DRAFT, seen: ['Save'] },
  { goal: "click the last button. Don't click Publish", page: DRAFT, seen: [], ends: 'blocked' },
  { goal: 'type Hi in the text field. Leave Notes alone', page: DRAFT, seen: [], ends: 'blocked' },
]);

const TWO_BOXES =
  field('City', 'city') +
  `<form role=search>${field('Search', 'q', 'type=search')}<button>Go</button></form>`;

checkOutcomes('words that belong to a value or a label', [
  { goal: 'type save and close into Notes', page: DRAFT, seen: ['notes=save and close'] },
  { goal: 'type Dr. Lee in Notes', page: DRAFT, seen: ['notes=Dr. Lee'] },
  { goal: 'search for lamps in the search box', page: TWO_BOXES, seen: ['q=lamps', 'submit'] },
  { goal: 'click No thanks', page: button('No') + button('No thanks'), seen: ['No thanks'] },
]);

checkOutcomes('a date in figures', [
  {
    goal: 'set Due to 03/04/2027',
    page: field('Due', 'due', 'type=date'),
    seen: ['due=2027-03-04'],
  },
  {
    goal: 'set Due to 03/04/2027',
    page: field('Due', 'due', 'type=date placeholder=dd/mm/yyyy'),
    seen: ['due=2027-04-03'],
  },
]);

const STAFF = `<table><tr><th>Name<th>Action<tr><td>Ann<td><a href=#a>View</a>
  <tr><td>Bob<td>${button('Edit', 'Bob')}<tr><td>Cy<td>${button('Edit', 'Cy')}</table>`;

checkOutcomes('a row that lacks the control still counts', [
  { goal: 'click Edit in the second row', page: STAFF, seen: ['Bob'] },
  { goal: 'click Edit in row 3', page: STAFF, seen: ['Cy'] },
]);

checkOutcomes('a state that the page has already', [
  {
    goal: 'open Billing',
    page: '<details open><summary data-log=Billing>Billing</summary>Nothing is due.</details>',
    seen: [],
  },
]);

checkOutcomes('a form that the browser turns down is not done', [
  {
    goal: 'type Ann in Name and click Save',
    page: form(field('Name', 'name') + field('Email', 'email', 'required')),
    seen: ['name=Ann'],
    ends: 'blocked',
  },
]);
