import { button, CONTACT_FORM, checkOutcomes, field, form } from './support/outcomes';

const sent = (message) => ['name=Ann Lee', 'email=ann@example.com', `message=${message}`, 'submit'];

checkOutcomes(
  'a contact form',
  [
    [
      'type Ann Lee in Name, ann@example.com in Email and Hello there in Message, then click Send',
      'Hello there',
    ],
    ['name: Ann Lee, email: ann@example.com, message: Hello there. Send it.', 'Hello there'],
    [
      'My name is Ann Lee and my email is ann@example.com. The message is "Do you ship to Norway?". Send the form.',
      'Do you ship to Norway?',
    ],
    [
      'Fill out the contact form with name Ann Lee, email ann@example.com and message "Where is my order?" and submit it',
      'Where is my order?',
    ],
    [
      'Send them a message saying "I would like a quote" from Ann Lee, ann@example.com',
      'I would like a quote',
    ],
    ['Name = Ann Lee; Email = ann@example.com; Message = Call me back; send', 'Call me back'],
    [
      'Fill in the form and send it:\n- Name: Ann Lee\n- Email: ann@example.com\n- Message: Are you open on Sunday?',
      'Are you open on Sunday?',
    ],
    [
      'I\'m Ann Lee, my e-mail address is ann@example.com. Write "The lamp arrived broken" and hit send',
      'The lamp arrived broken',
    ],
    [
      'use Ann Lee for the name, ann@example.com for the email and "Hi team" for the message, then press the send button',
      'Hi team',
    ],
    [
      'Could you please contact them as Ann Lee (ann@example.com) with the message "Please cancel my visit"?',
      'Please cancel my visit',
    ],
    // With no punctuation, nothing says where a value ends.
    ['name Ann Lee email ann@example.com message Hello there submit', 'Hello there', 'either'],
    [
      '1. Enter "Ann Lee" as my name\n2. Enter "ann@example.com" as my email\n3. Write "Nice shop" in the message box\n4. Click on Send message',
      'Nice shop',
    ],
    [
      "In the name field put Ann Lee, in the email field put ann@example.com, and for the message say 'See you Monday'. Then send.",
      'See you Monday',
    ],
    [
      'Submit the form. Name should be Ann Lee, email should be ann@example.com and the message should read "Table for two"',
      'Table for two',
    ],
  ].map(([goal, message, ends]) => ({
    goal,
    ends,
    title: goal.replaceAll('\n', ' '),
    page: CONTACT_FORM,
    seen: sent(message),
  })),
);

checkOutcomes(
  'a part of the form',
  [
    ['click Send', ['submit']],
    ['name: Ann Lee, email: ann@example.com', ['name=Ann Lee', 'email=ann@example.com']],
    [
      'My name is Ann Lee and my email is ann@example.com',
      ['name=Ann Lee', 'email=ann@example.com'],
    ],
  ].map(([goal, seen]) => ({ goal, seen, page: CONTACT_FORM })),
);

const opener = (label) => `<button onclick="panel.hidden = false">${label}</button>`;

checkOutcomes('what the last step revealed comes before its twin', [
  {
    goal: 'click Contact us, type ann@example.com in Email and click Send',
    page: `${form(field('Email', 'newsletter'), 'Send')}${opener('Contact us')}<div id=panel hidden>${form(field('Email', 'contact'), 'Send')}</div>`,
    seen: ['contact=ann@example.com', 'submit'],
  },
  {
    goal: 'click Options, then click Export',
    page: `${button('Export', 'toolbar')}${opener('Options')}<div id=panel hidden>${button('Export', 'panel')}</div>`,
    seen: ['panel'],
  },
  {
    title: 'though its label is in another case',
    goal: 'click Options, then click Export',
    page: `${button('Export', 'toolbar')}${opener('Options')}<div id=panel hidden>${button('EXPORT', 'panel')}</div>`,
    seen: ['panel'],
  },
  {
    goal: 'click Add guest, set Name to Bo and click Save',
    page: `${opener('Add guest')}<div id=panel hidden>${field('Name', 'guest')}${button('Save', 'save guest')}</div>
      ${field('Name', 'host', 'value=Ann')}${button('Save', 'save host')}`,
    seen: ['guest=Bo', 'save guest'],
  },
  {
    goal: 'open Billing and type Oslo in City',
    page: `${field('City', 'home')}<details><summary>Billing</summary>${field('City', 'billing')}</details>`,
    seen: ['billing=Oslo'],
  },
]);
