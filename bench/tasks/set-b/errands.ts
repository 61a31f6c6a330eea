import { boxes, button, dropdown, each, field, menu, radios, table } from '../markup';
import { errand, type TaskSet } from '../task';

export const errands: TaskSet = {
  address: () =>
    errand(
      'Update the shipping address: street 12 Mill Lane, city Leeds, postcode LS1 4AB. Then save it.',
      `<form><fieldset><legend>Billing address</legend>${each(['Street', 'City', 'Postcode'], (name) => `<label>${name} <input name="b${name}"></label>`)}</fieldset><fieldset><legend>Shipping address</legend>${each(['Street', 'City', 'Postcode'], (name) => field(name))}</fieldset>${button('Save')}</form>`,
      ['Save'],
      { Street: '12 Mill Lane', City: 'Leeds', Postcode: 'LS1 4AB' },
    ),
  ticket: ([a]) =>
    errand(
      `Create a new ticket titled "${a} is down" with priority High`,
      `<button onclick="show('f')">New ticket</button><form id="f" hidden>${field('Title')}${menu('Priority', ['Low', 'High'])}${button('Create ticket')}</form>`,
      ['Create ticket'],
      { Title: `${a} is down`, Priority: 'High' },
    ),
  'row-menu': (w) =>
    errand(
      `Open the options for ${w[1]} and choose Duplicate`,
      table(
        ['Name', ''],
        w
          .slice(0, 3)
          .map((name, at) => [
            name,
            dropdown('Options', ['Rename', 'Duplicate'], `o${at}`, `${name} `),
          ]),
      ),
      [`${w[1]} Duplicate`],
    ),
  wizard: ([a]) =>
    errand(
      `Enter ${a} as the team name, go to the next step, pick the Pro plan and finish.`,
      `<div id="one">${field('Team name')}<button onclick="flip('one'); show('two')">Next</button></div><div id="two" hidden>${radios('plan', ['Free', 'Pro'])}${button('Finish')}</div>`,
      ['Finish'],
      { 'Team name': a, plan: 'Pro' },
    ),
  todo: ([a]) =>
    errand(
      `Add "water the ${a}" to my to-do list`,
      `<h1>To-do</h1><form onsubmit="did('add', this.t.value)"><input name="t" placeholder="What needs doing?"><button>Add</button></form>`,
      ['add'],
      { t: `water the ${a}` },
    ),
  terms: ([a]) =>
    errand(
      `Could you subscribe ${a}@mail.test to the newsletter? Accept the terms too.`,
      `<form>${field('Email address', 'type=email')}${boxes(['I accept the terms', 'Send me offers'])}${button('Subscribe')}</form>`,
      ['Subscribe'],
      { 'Email address': `${a}@mail.test`, 'I accept the terms': 'on' },
    ),
  'zh-boxes': () =>
    errand(
      '勾选苹果和香蕉,取消勾选橙子,再点保存',
      boxes(['苹果', '香蕉', '橙子', '葡萄'], ['橙子']) + button('保存'),
      ['保存'],
      { 苹果: 'on', 香蕉: 'on', 橙子: 'off' },
    ),
  'zh-row': () =>
    errand(
      '点击李娜那一行的编辑按钮',
      table(
        ['姓名', '操作'],
        ['王芳', '李娜'].map((name) => [name, button('编辑', name)]),
      ),
      ['李娜'],
    ),
};
