/** One act. jevw takes `target`; a peer's control is the `nth` line of its snapshot that `line` fits. */
export interface Move {
  op: 'CLICK' | 'TYPE_TEXT' | 'SELECT';
  target: string;
  in?: string;
  value?: string;
  line: RegExp;
  nth?: number;
  /** agent-browser cannot fill a date, so it clicks the first part of one and presses these keys. */
  keyed?: { line: RegExp; nth: number; keys: string };
}

/** The acts whose controls the last look showed, and the words that say that the next page has come. */
export interface Turn {
  moves: Move[];
  until: string;
}

const click = (target: string, line: RegExp, more = {}): Move => ({
  op: 'CLICK',
  target,
  line,
  ...more,
});
const type = (target: string, value: string, line: RegExp, more = {}): Move => ({
  op: 'TYPE_TEXT',
  target,
  value,
  line,
  ...more,
});
const select = (target: string, value: string, line: RegExp): Move => ({
  op: 'SELECT',
  target,
  value,
  line,
});
const turn = (until: string, ...moves: Move[]): Turn => ({ until, moves });

/** By application and goal, as `bench/apps` names them. Those also judge the result. */
export const TASKS: Record<string, Record<string, Turn[]>> = {
  gitea: {
    'close-ticked': [
      turn('Delete', click('Check/Uncheck "Typo in the menu"', /checkbox .*Typo in the menu/)),
      turn('2 Closed', click('Close', /button "Close"/)),
    ],
    'edit-profile': [
      turn('Sign Out', click('Profile and Settings…', /menu "Profile and Settings/)),
      turn('Public Profile', click('Settings', /menuitem "\W*Settings"/)),
      turn(
        'Your profile has been updated',
        type('Location', 'Porto', /textbox "Location"/),
        click('Update Profile', /button "Update Profile"/),
      ),
    ],
  },
  redmine: {
    'new-issue': [
      turn('Maximum size', click('New issue', /link "New issue"/)),
      turn(
        'created',
        type('Subject', 'Book the van', /textbox "Subject/),
        select('Priority', 'High', /combobox "Priority/),
        select('Assignee', 'Bob Brook', /combobox "Assignee/),
        type('Due date', '2097-03-15', /"Due date"/, {
          keyed: { line: /spinbutton "Month/, nth: 1, keys: '03152097' },
        }),
        click('Create', /button "Create"/),
      ),
    ],
    'update-status': [
      turn('Change properties', click('Edit', /link "Edit"/, { in: 'Watchers' })),
      turn(
        'Successful update',
        select('Status', 'In Progress', /combobox "Status/),
        type('Notes', 'Supplier called back', /textbox/, { nth: -1 }),
        click('Submit', /button "Submit"/),
      ),
    ],
  },
  adminer: {
    'new-item': [
      turn('Insert', click('New item', /link "New item"/)),
      turn(
        'has been inserted',
        type('sku', 'A-1', /textbox/, { nth: 0 }),
        type('title', 'Stapler', /textbox/, { nth: 1 }),
        type('price', '4.5', /textbox/, { nth: 2 }),
        click('Save', /button "Save"/),
      ),
    ],
    'edit-row': [
      turn('Edit: customers', click('edit', /link "edit"/, { in: 'Bob Fox', nth: 1 })),
      turn(
        'has been updated',
        type('city', 'Bergen', /textbox.*Oslo/),
        click('Save', /button "Save"/),
      ),
    ],
  },
  dokuwiki: {
    'replace-text': [
      turn('Edit summary', click('Edit this page', /link "Edit this page/)),
      turn(
        'Last modified',
        type('wikitext', 'Closed for repairs', /textbox/, { nth: 1 }),
        type('Edit summary', 'Repairs', /textbox "Edit summary/),
        click('Save', /button "Save"/),
      ),
    ],
    sitemap: [
      turn('This is a sitemap', click('Sitemap', /link "Sitemap"/)),
      turn('march_draft', click('meetings', /link "meetings"|strong.*meetings/)),
      turn('Last modified', click('march_draft', /link "march_draft"/)),
    ],
  },
  roundcube: {
    compose: [
      turn('Return receipt', click('Compose', /button "\W*Compose"/)),
      turn(
        'Message sent',
        type('To', 'bob@example.test', /combobox "To"|textbox/, { nth: 0 }),
        type('Subject', 'Agenda', /textbox "Subject"/),
        type('message', 'See you at ten', /textbox/, { nth: -1 }),
        click('Send', /button "\W*Send"/),
      ),
    ],
    'mark-unread': [
      turn('Parking permit', click('Parking permit', /link "Parking permit"/)),
      turn('As unread', click('Mark', /button "\W*Mark"/)),
      turn('marked successfully', click('As unread', /"\W*As unread"/)),
    ],
  },
};
