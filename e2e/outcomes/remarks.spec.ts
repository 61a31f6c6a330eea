/** A request with a remark beside it, and wishes whose words the page must divide. */
import { app, tries } from './support/cases';
import { box, button, choice, edit, field, form, page } from './support/markup';

const ticket = (id: number, title: string) =>
  app(
    `<h1>${title}</h1>${form(`${id}`, choice('Queue', 'Desk', 'Hall'), field('Banner', 'value=Hi'))}${button(`${id}/archive`, 'Archive')}`,
  );

tries(
  'a remark',
  {
    ...page(
      '<h1>Tickets</h1><ul><li><a href=/1>Help</a><li><a href=/2>Help, it is stuck</a><li><a href=/3>Gate jams</a></ul>',
    ),
    '/1': ticket(1, 'Help'),
    '/2': ticket(2, 'Help, it is stuck'),
    '/3': ticket(3, 'Gate jams'),
  },
  {
    'The gate ticket belongs in the Hall queue, please move it there': [
      '/api/3 queue=Hall&banner=Hi',
    ],
    "Archive Gate jams, it's spam": ['/api/3/archive'],
    'Archive Help, it is stuck': ['/api/2/archive'],
    'Archive Gate jams, it can wait until Monday': [],
    'Archive Gate jams, I assume it is empty': [],
    "Set the banner of Gate jams to 5, it's euros": [],
    'Set the banner of Gate jams to Sorry, we are away': [],
  },
);

tries(
  'a wish',
  edit(
    'My preferences',
    choice('Default queue', 'Desk', 'Hall'),
    box('Reminders', 'remind', 'checked'),
  ),
  {
    'Make Hall my default queue': ['/api/save defaultqueue=Hall&remind=on'],
    "I don't want to get reminders any more": ['/api/save defaultqueue=Desk'],
    "I don't want to miss reminders any more": [],
  },
);

tries(
  'a verb that is a field',
  edit('Edit Stew', field('Price', 'value=3'), field('Tags', 'value=hot')),
  {
    'Price Stew at 4': ['/api/save price=4&tags=hot'],
    'Give Stew the winter tag': ['/api/save price=3&tags=hot%2C+winter'],
  },
);

const finder = (offer: string) =>
  edit(
    'Edit Stew',
    field('Name', 'value=Stew'),
    `<div id=chips></div>${field('Labels', `type=search oninput="offers.hidden = false" id=finder`)}`,
    `<input type=hidden name=kept id=kept><ul id=offers role=listbox hidden><li role=option
      onclick="chips.innerText = kept.value = innerText; finder.value = ''; offers.hidden = true">${offer}</ul>`,
  );

tries('a search box that offers it', finder('Winter'), {
  'Give Stew the Winter label': ['/api/save name=Stew&labels=&kept=Winter'],
});
tries('a search box that does not', finder('Summer'), { 'Add the label Winter to Stew': [] });
