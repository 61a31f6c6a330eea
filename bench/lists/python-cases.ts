import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../e2e/extract/support/records';
import { PROJECT } from '../apps/ihatemoney/seed';
import { sqlite } from '../apps/sqlite';
import { type AppLists, from, type Truth, upTo } from './truth';

const [TRAC, BUDGET, WORK] = ['project/db/trac.db', 'budget.db', 'files'];
const [trac, budget] = [TRAC, BUDGET].map(from);
const tickets = (where: string) => trac(`SELECT '#' || id, summary FROM ticket WHERE ${where}`);
const OPEN = "status != 'closed'";

const files =
  (path: string): Truth =>
  async (folder) =>
    readdirSync(join(folder, WORK, path)).map((name) => [name]);

export const PYTHON_CASES: Record<string, AppLists> = {
  trac: {
    grow: (folder) =>
      sqlite(
        join(folder, TRAC),
        `${upTo(230)} INSERT INTO ticket (summary, type, component, priority, owner, milestone,
           status, description, time, changetime, reporter, version)
         SELECT 'Wipe kiosk ' || i, type, component, priority, owner, milestone, status, '',
           time + i * 9000000000, time + i * 9000000000, reporter, version FROM n, ticket WHERE id = 4`,
      ),
    lists: {
      'active tickets': ['/report/1', tickets(OPEN)],
      'tickets by milestone': ['/report/3', tickets(OPEN)],
      'tickets with descriptions': ['/report/5', tickets("status = 'accepted'")],
      query: ['/query?status=!closed', tickets(OPEN)],
      'query from page 3': ['/query?status=!closed&max=40&page=3', tickets(OPEN)],
      'query in groups': ['/query?status=!closed&group=component', tickets(OPEN)],
      'small query in groups': ['/query?id=1-12&group=owner', tickets('id <= 12')],
      'no tickets': ['/query?owner=nobody', tickets('0')],
      // One title has two spaces, which a page draws as one.
      reports: [
        '/report',
        trac("SELECT '{' || id || '} ' || replace(title, '  ', ' ') FROM report"),
      ],
      roadmap: ['/roadmap', trac('SELECT name FROM milestone')],
      'search results': [
        '/search?q=wipe&noquickjump=1&ticket=on&wiki=off',
        trac(
          "SELECT '#' || id || ': defect: ' || summary || ' (new)' FROM ticket WHERE summary LIKE 'Wipe%'",
        ),
      ],
      timeline: [
        '/timeline?from=2024-03-01&daysback=90&ticket=on&max=0',
        trac(`SELECT strftime('%H:%M', time / 1000000, 'unixepoch') || ' Ticket #' || id ||
          ' (' || summary || ') created by mira' FROM ticket`),
      ],
      components: ['/admin/ticket/components', trac('SELECT name, owner FROM component')],
      milestones: ['/admin/ticket/milestones', trac('SELECT name FROM milestone')],
      priorities: ['/admin/ticket/priority', trac("SELECT name FROM enum WHERE type = 'priority'")],
      versions: ['/admin/ticket/versions', trac('SELECT name FROM version')],
      permissions: ['/admin/general/perm', trac('SELECT DISTINCT username FROM permission')],
      'page history': [
        '/wiki/OnCall?action=history',
        trac("SELECT version FROM wiki WHERE name = 'OnCall'"),
      ],
    },
  },
  ihatemoney: {
    grow: (folder) =>
      sqlite(
        join(folder, BUDGET),
        `${upTo(240)} INSERT INTO bill (what, payer_id, amount, converted_amount, date, creation_date,
           external_link)
         SELECT 'Ice cream ' || (i / 2), 1, 5, 5, '2024-08-01', '2024-08-01', '' FROM n;
         INSERT INTO billowers SELECT id, 2 FROM bill WHERE id > 12`,
      ),
    lists: {
      bills: ['/', budget('SELECT what FROM bill')],
      'bills from page 2': ['/?page=2', budget('SELECT what FROM bill')],
      statistics: [
        '/statistics',
        budget(`SELECT name FROM person WHERE project_id = '${PROJECT}'`),
      ],
      'no history': ['/history', budget('SELECT id FROM bill_version')],
    },
  },
  jupyterlab: {
    async grow(folder) {
      for (const n of range(150)) {
        writeFileSync(join(folder, WORK, 'reports', `week-${n}.txt`), '');
      }
    },
    lists: {
      files: ['/lab', files('')],
      'many files': ['/lab/tree/reports', files('reports')],
    },
  },
};
