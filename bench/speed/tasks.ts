import { expect } from '@playwright/test';
import { FORM, WIZARD_STEPS, wizard } from './pages';

export interface Step {
  op: 'CLICK' | 'TYPE_TEXT' | 'SELECT';
  role: string;
  /** The start of the control's name. */
  name: string;
  value?: string;
}

export interface Task {
  name: string;
  url: string;
  steps: Step[];
  /** The same steps, for jevw's own loop. */
  goal: string;
  /** What a snapshot shows once the last step has had its effect. */
  result: string;
  /** Waits until the server has seen the task done this many times, no more and no less. */
  confirm(times: number): Promise<void>;
}

const click = (name: string, role = 'button'): Step => ({ op: 'CLICK', role, name });
const type = (name: string, value: string): Step => ({
  op: 'TYPE_TEXT',
  role: 'textbox',
  name,
  value,
});
const counted = (count: () => number | Promise<number>) => (times: number) =>
  expect.poll(count).toBe(times);

const ADDRESS = {
  Name: 'Ada',
  Email: 'ada@example.test',
  Street: 'Rua Nova 4',
  City: 'Porto',
  Postcode: '4000',
};

export function signIn({ username, password }): Step[] {
  return [type('Username', username), type('Password', password), click('Sign In')];
}

export function createTasks(site): Task[] {
  site.serve({ '/wizard': wizard(), '/form': FORM, '/saved': '<h1>Saved</h1>' });
  const fields = Object.entries(ADDRESS);
  const wholeForm = JSON.stringify({ ...ADDRESS, Country: 'Portugal', News: 'on' });
  return [
    {
      name: 'Wizard',
      url: site.url('/wizard', '127.0.0.1'),
      steps: Array(WIZARD_STEPS).fill(click('Next')),
      goal: `click Next ${WIZARD_STEPS} times`,
      result: 'Finished',
      confirm: counted(() => site.reports.length),
    },
    {
      name: 'Form',
      url: site.url('/form', '127.0.0.1'),
      steps: [
        ...fields.map(([name, value]) => type(name, value)),
        { op: 'SELECT', role: 'combobox', name: 'Country', value: 'Portugal' },
        click('Newsletter', 'checkbox'),
        click('Save'),
      ],
      goal: `${fields.map(([name, value]) => `put "${value}" in ${name}`).join(', ')}, choose Portugal for Country, tick Newsletter and click Save`,
      result: 'Saved',
      confirm: counted(
        () =>
          site.requestsTo('/saved').filter(({ form }) => JSON.stringify(form) === wholeForm).length,
      ),
    },
  ];
}

export function giteaTask(gitea): Task {
  const issues = `/repos/${gitea.username}/notes/issues?limit=200`;
  return {
    name: 'Gitea',
    url: gitea.url(`/${gitea.username}/notes/issues/new`),
    steps: [
      type('Title', 'Crash on start'),
      type('Leave a comment', 'It fails.'),
      click('Create Issue'),
    ],
    goal: 'put "Crash on start" in Title, put "It fails." in "Leave a comment" and click Create Issue',
    result: 'Close Issue',
    confirm: counted(
      async () => (await gitea.api(issues)).filter(({ body }) => body === 'It fails.').length,
    ),
  };
}
