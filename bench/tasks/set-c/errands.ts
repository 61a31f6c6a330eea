import * as ui from '../markup';
import { errand, type TaskSet } from '../task';

export const errands: TaskSet = {
  invite: ([a]) =>
    errand(
      `Invite ${a}@mail.test as an Editor`,
      `<form><h2>Invite people</h2>${ui.field('Email')}${ui.menu('Role', ['Viewer', 'Editor'])}${ui.button('Send invite')}</form>`,
      ['Send invite'],
      { Email: `${a}@mail.test`, Role: 'Editor' },
    ),
  settings: () =>
    errand(
      'Go to the Privacy tab, disable location sharing and save the settings.',
      ui.tabs({
        General: ui.toggle('Dark mode', false),
        Privacy: ui.toggle('Location sharing', true),
      }) + ui.button('Save settings'),
      ['Save settings'],
      { 'Location sharing': 'false' },
    ),
  'bulk-rows': (w) =>
    errand(
      `Select the rows for ${w[0]} and ${w[2]} and click Mark as read`,
      ui.table(
        ['', 'Sender'],
        w
          .slice(0, 4)
          .map((name) => [`<input type="checkbox" name="${name}" aria-label="Select row">`, name]),
      ) +
        ui.button('Mark as read') +
        ui.button('Mark as unread'),
      ['Mark as read'],
      ui.ticks([w[0], w[2]]),
    ),
  comment: ([a]) =>
    errand(
      `Leave a comment saying "Looks good, ${a}!" and post it`,
      `<form>${ui.area('Comment')}${ui.button('Preview')}${ui.button('Post')}</form>`,
      ['Post'],
      { Comment: `Looks good, ${a}!` },
    ),
  filter: () =>
    errand(
      'Filter by status Closed, sort by Newest, and apply.',
      `<form>${ui.menu('Status', ['Any', 'Open', 'Closed'])}${ui.menu('Sort by', ['Oldest', 'Newest'])}${ui.button('Apply')}${ui.button('Reset')}</form>`,
      ['Apply'],
      { Status: 'Closed', 'Sort by': 'Newest' },
    ),
  'zh-login': () =>
    errand(
      '用户名填 liwei,密码填 abc123,点击登录',
      `<form>${ui.field('用户名')}${ui.field('密码', 'type=password')}${ui.button('登录')}</form>`,
      ['登录'],
      { 用户名: 'liwei', 密码: 'abc123' },
    ),
  'zh-settings': () =>
    errand(
      '把语言改成英语并保存',
      `<form>${ui.menu('语言', ['中文', '英语'])}${ui.button('保存')}</form>`,
      ['保存'],
      { 语言: '英语' },
    ),
};
