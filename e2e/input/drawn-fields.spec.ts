import { expect, test } from '../support/fixtures';
import { JQUERY, pageWith } from './support/libraries';

const OPTIONS = `<ul role=listbox hidden onclick="chosen.value = shown.textContent = event.target.textContent; this.hidden = true">
  <li role=option>Author<li role=option>Editor</ul><input type=hidden name=role id=chosen>`;
const opens = `onclick="document.querySelector('ul').hidden = false"`;
const LISTS = {
  'in a transparent part of its box': `<label for=list>Role</label><div ${opens}>
    <div style="position:absolute;opacity:0"><input id=list role=combobox readonly></div><span id=shown>Author</span></div>`,
  'in a box that is a combobox too': `<div role=combobox ${opens}><label for=list>Role</label><div id=shown>Author</div>
    <input id=list role=combobox readonly style="position:absolute;opacity:0;pointer-events:none"></div>`,
};

for (const [where, list] of Object.entries(LISTS)) {
  test(`a list's input ${where} and a drawn switch are one row each`, async ({ site, client }) => {
    const form = `<!doctype html><form method=post action=/save>${list}${OPTIONS}
      <p><label for=news>Newsletter</label><input type=checkbox id=news name=news><p><button>Save</button></form>`;
    const files = [
      JQUERY,
      'bootstrap4-toggle/js/bootstrap4-toggle.min.js',
      'bootstrap4-toggle/css/bootstrap4-toggle.min.css',
    ];
    const url = pageWith(site, form, files, '$(news).bootstrapToggle({ width: 60, height: 30 })');
    const { rows } = await client.call('open', { url });
    expect(rows.map(({ role, name, value }) => [role, name, value])).toEqual([
      ['combobox', 'Role', 'Author'],
      ['checkbox', 'Newsletter', ''],
      ['button', 'Save', ''],
    ]);
    const goal = 'set Role to Editor, turn on Newsletter and click Save';
    expect((await client.call('run', { goal, url })).reason).toBeUndefined();
    expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([
      { role: 'Editor', news: 'on' },
    ]);
  });
}
