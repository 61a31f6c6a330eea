import { auditPage } from '../../bench/apps/audit/audit-app';
import { expect, test } from '../support/fixtures';

const SOUND = '<button id=save>Save</button><a href=#help>Help</a>';

test('the audit finds nothing on a sound page, and each kind of fault on another', async ({
  site,
  client,
  devtools,
}) => {
  const [sound] = await auditPage({ client, devtools }, site.page(SOUND));
  expect(sound).toEqual({ rows: 2, missing: [], nameless: [], doubled: [], invented: [] });

  const faulty = `${SOUND}<table><tr><td><input></table><div class=checked onclick=";">Plain</div>
    <div role=option aria-label=Twin>Twin <span role=switch aria-label=Twin>Twin</span></div>`;
  const addUnseen = (page) =>
    page.evaluate("save.insertAdjacentHTML('afterend', '<button>Late</button>')");
  const [found] = await auditPage({ client, devtools }, site.page(faulty), undefined, addUnseen);
  expect(found).toMatchObject({
    missing: [expect.stringContaining('Late')],
    nameless: [expect.stringContaining('<input>')],
    doubled: [expect.stringContaining('Twin')],
    invented: [expect.stringContaining('Plain')],
  });
});
