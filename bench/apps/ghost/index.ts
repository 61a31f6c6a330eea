import type { App, MainPage } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { member, POSTS, post, SETTINGS } from './places';
import { install, start } from './start';

const showing = (name: string, at: string, text: string): MainPage => ({
  name,
  at,
  prepare: (page) => page.getByText(text).first().waitFor(),
});

export const app: App = {
  name: 'ghost',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    showing('posts', POSTS, 'Regatta results'),
    showing('editor', post(6), 'Start at the old lock'),
    showing('member', member(1), 'Volunteer'),
    showing('settings', SETTINGS, 'Site timezone'),
  ],
};
