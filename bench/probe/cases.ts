import type { Op } from '../../lib/protocol/ops';

/** `row` is part of the row's line in `jevw snapshot`. */
export type Label = [op: Op, row: string, value?: string];

export interface Case {
  page: string;
  /** `plain` uses the page's own words, and `paraphrase` others. `abstain` has no right step. */
  kind: 'plain' | 'paraphrase' | 'abstain';
  goal: string;
  /** Any of these is a right first step. */
  right: Label[];
}

type Entry = Omit<Case, 'page'>;

const click = (row: string): Label => ['CLICK', row];
const type = (row: string, text: string): Label => ['TYPE_TEXT', row, text];
const select = (row: string, option: string): Label => ['SELECT', row, option];
const plain = (goal: string, ...right: Label[]): Entry => ({ kind: 'plain', goal, right });
const reworded = (goal: string, ...right: Label[]): Entry => ({ kind: 'paraphrase', goal, right });
const abstain = (goal: string): Entry => ({ kind: 'abstain', goal, right: [] });

const city = (name: string) => [select('"City"', name), type('"City"', name), click('"City"')];

// Model-labelled from the snapshots, before any decider was run on them.
const BY_PAGE: Record<string, Entry[]> = {
  'gitea-sign-in': [
    plain('Sign in as tester with password hunter2', type('"Username', 'tester')),
    plain('Tick Remember This Device', click('"Remember This Device"')),
    plain('Sign in with a passkey', click('with a passkey')),
    reworded("I can't remember my password", click('"Forgot password?"')),
    reworded('Sign up', click('"Register')),
    reworded('Keep me logged in', click('"Remember This Device"')),
    abstain('Sign in with Google'),
    abstain('Type my password'),
  ],
  'gitea-repository': [
    plain('Star this repository', click('button "Star"')),
    plain('Go to the Wiki tab', click('"Wiki"')),
    plain('Open README.md', click('link "README.md"')),
    plain('Search the code for sparrow', type('"Search code…"', 'sparrow')),
    plain('点击 Releases', click('"Releases"')),
    reworded('Stop watching this repository', click('"Unwatch"')),
    reworded('Show the commit history', click('"1 Commit"')),
    reworded('Make my own copy of this project', click('generic "Fork"')),
    abstain('Open CHANGELOG.md'),
    abstain('Book a table for two'),
  ],
  'gitea-issues': [
    plain('Open "Typo in the manual"', click('link "Typo in the manual"')),
    plain('Click New Issue', click('link "New Issue"')),
    plain('Search for crash', type('searchbox', 'crash')),
    plain('Tick the checkbox for Crash on exit', click('Uncheck \\"Crash on exit')),
    plain('Open issue #1', click('link "#1"'), click('link "Crash on start"')),
    plain('Sort by Oldest', click('"Sort"'), select('"Sort"', 'Oldest')),
    reworded('Show the issues that are closed', click('"0 Closed"')),
    reworded('Report a bug', click('link "New Issue"')),
    reworded(
      'Open the issue about a spelling mistake',
      click('link "Typo in the manual"'),
      click('link "#2"'),
    ),
    abstain('Open the crash issue'),
    abstain('Open "Crash on save"'),
    abstain('Open issue #7'),
  ],
  'gitea-issue': [
    plain('Close the issue', click('"Close Issue"')),
    plain('Comment "Fixed in 1.2"', type('"Leave a comment"', 'Fixed in 1.2')),
    plain('Lock the conversation', click('"Lock conversation"')),
    plain('Start the timer', click('"Start timer"')),
    plain('Pin this issue, but do not delete it', click('button "Pin"')),
    reworded('Stop notifying me about this issue', click('"Unsubscribe"')),
    reworded('Reply with "Thanks"', type('"Leave a comment"', 'Thanks')),
    reworded('Set the due date to 2027-03-01', type('"yyyy-mm-dd"', '2027-03-01')),
    abstain('Reopen the issue'),
    abstain('Merge the pull request'),
  ],
  'gitea-new-repository': [
    plain('Create a repository named atlas', type('"Repository Name', 'atlas')),
    plain('Make the repository private', click('"Make repository private"')),
    plain('Set Default Branch to trunk', type('"Default Branch"', 'trunk')),
    plain(
      'Choose sha256 as Object Format',
      select('"Object Format"', 'sha256'),
      click('"Object Format"'),
    ),
    plain('在 Description 中输入 地图', type('textbox "Description"', '地图')),
    reworded('Call it atlas', type('"Repository Name', 'atlas')),
    reworded('Hide the repository from other people', click('"Make repository private"')),
    abstain('Set Homepage to example.org'),
  ],
  'gitea-profile': [
    plain('Put Porto in Location', type('"Location"', 'Porto')),
    plain('Change my full name to Ann Lee and update the profile', type('"Full Name"', 'Ann Lee')),
    plain(
      'Set User visibility to Private',
      select('"User visibility"', 'Private'),
      click('"User visibility"'),
    ),
    plain('Hide my email address', click('hide your email address')),
    reworded('Set my bio to Birdwatcher', type('"Biography"', 'Birdwatcher')),
    reworded('Turn on two-factor authentication', click('"Security"')),
    reworded('Remove my profile picture', click('button "Delete Current Avatar"')),
    abstain('Set Phone number to 555 0100'),
  ],
  'dokuwiki-page': [
    plain('Edit this page', click('"Edit this page"')),
    plain('Click Edit in the Bees section', click('"Edit" in "Bees"')),
    plain('Click the second Edit button', click('"Edit" in "Birds"')),
    plain('Search for swallows', type('textbox "Search"', 'swallows')),
    plain('Follow the link Birds of Portugal', click('"Birds of Portugal"')),
    reworded("Show this page's history", click('"Old revisions"')),
    reworded('See which pages link here', click('"Backlinks"')),
    abstain('Click Edit in the Wasps section'),
    abstain('Open Birds of Spain'),
    abstain('Log out'),
  ],
  'dokuwiki-editor': [
    plain('Type "fix typo" in Edit summary, then click Save', type('"Edit summary"', 'fix typo')),
    plain('Preview the page without saving', click('button "Preview"')),
    reworded('Discard my changes', click('button "Cancel"')),
    reworded('Insert a bulleted list', click('"Unordered List Item"')),
    abstain('Tick Minor Changes'),
  ],
  'react-select': [
    plain('Choose Porto as City', ...city('Porto')),
    abstain('Choose Spain as Country'),
  ],
  'mui-autocomplete': [reworded('I live in Zagreb', ...city('Zagreb'), click('"Open"'))],
  'radix-select': [plain('Select Lisbon', select('"City"', 'Lisbon'), click('"City"'))],
  'radix-menu': [
    plain('Choose Rename from the Actions menu', click('"Rename"'), select('"Actions"', 'Rename')),
    reworded('Give it another name', click('"Rename"')),
    abstain('Choose Archive from the Actions menu'),
  ],
  'radix-dialog': [
    plain('Enter Ann as Name and close the dialog', type('"Name"', 'Ann')),
    reworded('Dismiss this popup', click('"Close"')),
  ],
  'controlled-fields': [
    plain('Set the date to 3 March 2027', type('"date"', '2027-03-03')),
    reworded('Move the slider to 80', type('slider', '80')),
  ],
};

export const CASES: Case[] = Object.entries(BY_PAGE).flatMap(([page, entries]) =>
  entries.map((entry) => ({ page, ...entry })),
);
