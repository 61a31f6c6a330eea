import { area, button, field, menu, table, tabs, ticks, toggle } from '../markup';
import { errand, type TaskSet } from '../task';

export const errands: TaskSet = {
  invite: ([a]) =>
    errand(
      `Invite ${a}@mail.test as an Editor`,
      `<form><h2>Invite people</h2>${field('Email')}${menu('Role', ['Viewer', 'Editor'])}${button('Send invite')}</form>`,
      ['Send invite'],
      { Email: `${a}@mail.test`, Role: 'Editor' },
    ),
  settings: () =>
    errand(
      'Go to the Privacy tab, disable location sharing and save the settings.',
      tabs({ General: toggle('Dark mode', false), Privacy: toggle('Location sharing', true) }) +
        button('Save settings'),
      ['Save settings'],
      { 'Location sharing': 'false' },
    ),
  'bulk-rows': (w) =>
    errand(
      `Select the rows for ${w[0]} and ${w[2]} and click Mark as read`,
      table(
        ['', 'Sender'],
        w
          .slice(0, 4)
          .map((name) => [`<input type="checkbox" name="${name}" aria-label="Select row">`, name]),
      ) +
        button('Mark as read') +
        button('Mark as unread'),
      ['Mark as read'],
      ticks([w[0], w[2]]),
    ),
  comment: ([a]) =>
    errand(
      `Leave a comment saying "Looks good, ${a}!" and post it`,
      `<form>${area('Comment')}${button('Preview')}${button('Post')}</form>`,
      ['Post'],
      { Comment: `Looks good, ${a}!` },
    ),
  filter: () =>
    errand(
      'Filter by status Closed, sort by Newest, and apply.',
      `<form>${menu('Status', ['Any', 'Open', 'Closed'])}${menu('Sort by', ['Oldest', 'Newest'])}${button('Apply')}${button('Reset')}</form>`,
      ['Apply'],
      { Status: 'Closed', 'Sort by': 'Newest' },
    ),
  'zh-login': () =>
    errand(
      '用户名填 liwei,密码填 abc123,点击登录',
      `<form>${field('用户名')}${field('密码', 'type=password')}${button('登录')}</form>`,
      ['登录'],
      { 用户名: 'liwei', 密码: 'abc123' },
    ),
  'zh-settings': () =>
    errand(
      '把语言改成英语并保存',
      `<form>${menu('语言', ['中文', '英语'])}${button('保存')}</form>`,
      ['保存'],
      { 语言: '英语' },
    ),
};
