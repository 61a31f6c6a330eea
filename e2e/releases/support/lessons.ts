/** A name that does not change, because a flow belongs to its address. `shop.ts` maps it to loopback. */
export const SHOP = 'http://shop.test:8080';

const TELL = `<output id=shown></output><script>
  async function tell(act) {
    await fetch('/act', { method: 'POST', body: act });
    shown.textContent = 'Noted: ' + act;
  }
  addEventListener('input', ({ target }) => tell(target.name + '=' + (target.type === 'checkbox' ? target.checked : target.value)));
  addEventListener('submit', (event) => { event.preventDefault(); tell('send ' + [...new FormData(event.target).values()]); });
</script>`;

const part = (heading, controls) => `<section><h2>${heading}</h2>${controls}</section>`;
const button = (name, more = '') => `<button onclick="tell('${name}'); ${more}">${name}</button>`;
const field = (name) => `<label>${name} <input name=${name}></label>`;
const box = (name, state = '') =>
  `<label><input type=checkbox name=${name} ${state}> ${name}</label>`;

const orderForm = (later) => `<form>
  ${part('Customer', field('Name') + box('Newsletter'))}
  ${part(later, `${box('Insurance', 'checked')} <label>Country <select name=Country><option>Chad<option>Peru<option>Fiji</select></label> <button>Save</button>`)}
</form>`;
const ORDER = {
  goal: 'put {name} in Name, tick Newsletter, untick Insurance, set Country to {country} and click Save',
  page: orderForm,
  taught: { name: 'Ann', country: 'Peru' },
  other: { name: 'Bob Lee', country: 'Fiji' },
  acts: ({ name, country }) => [
    `Name=${name}`,
    'Newsletter=true',
    'Insurance=false',
    `Country=${country}`,
    `send ${name},on,${country}`,
  ],
};

/** The menu's items are under the later heading, so a changed page breaks the flow inside a clause. */
const exportMenu = (
  later,
) => `${part('Report', `<button aria-haspopup=menu aria-expanded=false onclick="tell('Actions'); this.ariaExpanded = !(menu.hidden = !menu.hidden)">Actions</button>`)}
  ${part(later, `<div role=menu id=menu hidden>${['CSV', 'PDF'].map((name) => `<div role=menuitem onclick="tell('${name}'); menu.hidden = true">${name}</div>`).join('')}</div>`)}
  ${part('Team', button('Rename', "tell('title=' + prompt('New title'))"))}`;
const EXPORT = {
  page: exportMenu,
  taught: { format: 'CSV', title: 'Spring' },
  other: { format: 'PDF', title: 'Late autumn' },
  acts: ({ format, title }) => ['Actions', format, 'Rename', `title=${title}`],
};

/**
 * What a release is taught. `page(heading)` puts the later controls under that heading, so with
 * another heading the flow fits only at first. `acts(vars)` is all that the server must then hear.
 * `local` teaches, unless there is a `script` of a caller's decisions.
 */
export const LESSONS = {
  form: ORDER,
  menu: {
    ...EXPORT,
    goal: 'select Actions > {format}, click Rename and answer the prompt with {title}',
  },
  dialog: {
    goal: 'click Add member, type {email} in Email and click Invite',
    page: (later) => `${part('Members', button('Add member', 'invitation.showModal()'))}
      <dialog id=invitation aria-label=Invitation><form onsubmit="invitation.close()">${part('Guest', field('Email'))}${part(later, '<button>Invite</button>')}</form></dialog>`,
    taught: { email: 'ann@shop.test' },
    other: { email: 'bob@shop.test' },
    acts: ({ email }) => ['Add member', `Email=${email}`, `send ${email}`],
  },
  twice: {
    goal: 'click Add bag twice, then open {item}',
    page: (later) =>
      `<section><h2 id=heading>Start</h2>${button('Add bag', `heading.textContent = '${later}'`)}</section>${part('Items', button('Lamps') + button('Chairs'))}`,
    taught: { item: 'Lamps' },
    other: { item: 'Chairs' },
    acts: ({ item }) => ['Add bag', 'Add bag', item],
  },
  create: {
    goal: 'create an issue with title {title} and body {body}',
    page: (later) => `${part('Issues', button('New issue', 'draft.hidden = false; this.remove()'))}
      <form id=draft hidden>${part('Summary', field('Title'))}${part(later, `${field('Body')}<button>Create issue</button>`)}</form>`,
    taught: { title: 'Crash', body: 'It stops' },
    other: { title: 'Typo', body: 'On page two' },
    acts: ({ title, body }) => [
      'New issue',
      `Title=${title}`,
      `Body=${body}`,
      `send ${title},${body}`,
    ],
  },
  'form-by-caller': {
    ...ORDER,
    script: [
      ['TYPE_TEXT', /Name/, 'Ann'],
      ['CLICK', /Newsletter/],
      ['CLICK', /Insurance/],
      ['SELECT', /Country/, 'Peru'],
      ['CLICK', /Save/],
      ['DONE'],
    ],
  },
  'menu-by-caller': {
    ...EXPORT,
    goal: 'I need the report as {format}, and it should be called {title}',
    /** `local` cannot read this goal, so it has nothing to take over with. */
    isBeyondLocal: true,
    expect: 'Noted: title=',
    script: [
      ['CLICK', /Actions/],
      ['CLICK', /CSV/],
      ['CLICK', /Rename/],
      ['DIALOG', undefined, 'accept:Spring'],
      ['DONE'],
    ],
  },
};

export const TAUGHT_HEADING = 'Details';

export const lessonPage = (name, heading = TAUGHT_HEADING) => LESSONS[name].page(heading) + TELL;

/** The runs that a release leaves unfinished. `before` is what the server has heard by then. */
export const UNFINISHED = {
  paused: {
    goal: 'click Add bag twice, click Archive, click Delete account, then click Finish',
    page: () =>
      ['Add bag', 'Archive', 'Delete account', 'Finish'].map((name) => button(name)).join('') +
      TELL,
    before: ['Add bag', 'Add bag', 'Archive'],
    after: ['Delete account', 'Finish'],
  },
  interrupted: {
    goal: 'click Pack, wait until "Ready" appears, then click Ship',
    page: (isLater) =>
      `${button('Pack')}${button('Ship')}<p>${isLater ? 'Ready' : 'Not yet'}</p>${TELL}`,
    before: ['Pack'],
    after: ['Ship'],
  },
};
