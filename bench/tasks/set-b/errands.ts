import * as ui from '../markup';
import { errand, type TaskSet } from '../task';

export const errands: TaskSet = {
  address: () =>
    errand(
      'Update the shipping address: street 12 Mill Lane, city Leeds, postcode LS1 4AB. Then save it.',
      `<form><fieldset><legend>Billing address</legend>${ui.each(['Street', 'City', 'Postcode'], (name) => `<label>${name} <input name="b${name}"></label>`)}</fieldset><fieldset><legend>Shipping address</legend>${ui.each(['Street', 'City', 'Postcode'], (name) => ui.field(name))}</fieldset>${ui.button('Save')}</form>`,
      ['Save'],
      { Street: '12 Mill Lane', City: 'Leeds', Postcode: 'LS1 4AB' },
    ),
  ticket: ([a]) =>
    errand(
      `Create a new ticket titled "${a} is down" with priority High`,
      `<button onclick="show('f')">New ticket</button><form id="f" hidden>${ui.field('Title')}${ui.menu('Priority', ['Low', 'High'])}${ui.button('Create ticket')}</form>`,
      ['Create ticket'],
      { Title: `${a} is down`, Priority: 'High' },
    ),
  'row-menu': (w) =>
    errand(
      `Open the options for ${w[1]} and choose Duplicate`,
      ui.table(
        ['Name', ''],
        w
          .slice(0, 3)
          .map((name, at) => [
            name,
            ui.dropdown('Options', ['Rename', 'Duplicate'], `o${at}`, `${name} `),
          ]),
      ),
      [`${w[1]} Duplicate`],
    ),
  wizard: ([a]) =>
    errand(
      `Enter ${a} as the team name, go to the next step, pick the Pro plan and finish.`,
      `<div id="one">${ui.field('Team name')}<button onclick="flip('one'); show('two')">Next</button></div><div id="two" hidden>${ui.radios('plan', ['Free', 'Pro'])}${ui.button('Finish')}</div>`,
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
      `<form>${ui.field('Email address', 'type=email')}${ui.boxes(['I accept the terms', 'Send me offers'])}${ui.button('Subscribe')}</form>`,
      ['Subscribe'],
      { 'Email address': `${a}@mail.test`, 'I accept the terms': 'on' },
    ),
  'zh-boxes': () =>
    errand(
      '勾选苹果和香蕉,取消勾选橙子,再点保存',
      ui.boxes(['苹果', '香蕉', '橙子', '葡萄'], ['橙子']) + ui.button('保存'),
      ['保存'],
      { 苹果: 'on', 香蕉: 'on', 橙子: 'off' },
    ),
  'zh-row': () =>
    errand(
      '点击李娜那一行的编辑按钮',
      ui.table(
        ['姓名', '操作'],
        ['王芳', '李娜'].map((name) => [name, ui.button('编辑', name)]),
      ),
      ['李娜'],
    ),
};
