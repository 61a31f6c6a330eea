import { join } from 'node:path';
import { sqlite } from '../apps/sqlite';
import { type AppLists, from, upTo } from './truth';

const [tracker, forge] = ['redmine.db', 'data/gitea.db'].map(from);
const NOTES = '/tester/field-notes';

export const TRACKER_CASES: Record<string, AppLists> = {
  gitea: {
    grow: (folder) =>
      sqlite(
        join(folder, 'data/gitea.db'),
        `${upTo(70)} INSERT INTO issue (repo_id, "index", poster_id, name, content, is_closed, is_pull,
           created_unix, updated_unix, milestone_id, num_comments)
         SELECT 1, 6 + i, 1, 'Sighting ' || i, '', i % 7 = 0, 0, 1700000000 + i, 1700000000 + i, 0, 0 FROM n`,
      ),
    lists: {
      'open issues': [`${NOTES}/issues`, forge('SELECT name FROM issue WHERE NOT is_closed')],
      'closed issues': [
        `${NOTES}/issues?state=closed`,
        forge('SELECT name FROM issue WHERE is_closed'),
      ],
      'issues of all repositories': [
        '/issues',
        forge('SELECT name FROM issue WHERE NOT is_closed'),
      ],
      branches: [`${NOTES}/branches`, forge("SELECT name FROM branch WHERE name != 'main'")],
      people: ['/explore/users', forge('SELECT email FROM user')],
      collaborators: [
        `${NOTES}/settings/collaboration`,
        forge('SELECT full_name FROM user WHERE id > 1'),
      ],
      'all repositories': ['/-/admin/repos', forge('SELECT id, name FROM repository')],
      'email addresses': ['/-/admin/emails', forge('SELECT email FROM email_address')],
      'explored repositories': [
        '/explore/repos',
        forge('SELECT name, description FROM repository'),
      ],
      'pull requests': [`${NOTES}/pulls`, forge('SELECT name FROM issue WHERE is_pull')],
      releases: [`${NOTES}/releases`, forge('SELECT title FROM "release" WHERE NOT is_tag')],
      organisations: ['/explore/organizations', forge('SELECT name FROM user WHERE type = 1')],
      'managed organisations': ['/-/admin/orgs', forge('SELECT id, name FROM user WHERE type = 1')],
      stars: [
        '/tester?tab=stars',
        forge('SELECT name FROM repository JOIN star ON repo_id = repository.id'),
      ],
      'all milestones': ['/milestones', forge('SELECT name FROM milestone WHERE NOT is_closed')],
      'own repositories': [
        '/user/settings/repos',
        forge("SELECT owner_name || '/' || name FROM repository WHERE owner_name = 'tester'"),
      ],
      'issues from page 3': [
        `${NOTES}/issues?page=3`,
        forge('SELECT name FROM issue WHERE NOT is_closed'),
      ],
      labels: [`${NOTES}/labels`, forge('SELECT name FROM label')],
      milestones: [`${NOTES}/milestones`, forge('SELECT name FROM milestone')],
      repositories: ['/tester?tab=repositories', forge('SELECT name, description FROM repository')],
      users: ['/-/admin/users', forge('SELECT id, email FROM user')],
    },
  },
  redmine: {
    grow: (folder) =>
      sqlite(
        join(folder, 'redmine.db'),
        `${upTo(120)} INSERT INTO issues (tracker_id, project_id, subject, status_id, priority_id,
           author_id, created_on, updated_on, root_id, lft, rgt)
         SELECT tracker_id, project_id, 'Pack box ' || i, status_id, priority_id, author_id,
           created_on, updated_on, 8 + i, 1, 2 FROM n, issues WHERE id = 1`,
      ),
    lists: {
      issues: ['/issues?set_filter=1', tracker('SELECT id, subject FROM issues')],
      'issues in groups': [
        '/issues?set_filter=1&group_by=assigned_to',
        tracker('SELECT id, subject FROM issues'),
      ],
      'spent time': ['/time_entries', tracker('SELECT comments FROM time_entries')],
      users: [
        '/users',
        tracker("SELECT login, firstname, lastname FROM users WHERE type = 'User'"),
      ],
      projects: ['/admin/projects', tracker('SELECT name FROM projects')],
      'issues of a project': [
        '/projects/move/issues?set_filter=1&per_page=50',
        tracker('SELECT id, subject FROM issues WHERE project_id = 1'),
      ],
      'search results': [
        '/search?q=box',
        tracker(
          "SELECT 'Support #' || id || ' (New): ' || subject FROM issues WHERE subject LIKE '%box%'",
        ),
      ],
      members: [
        '/projects/move/settings/members',
        tracker("SELECT firstname || ' ' || lastname FROM users u JOIN members ON user_id = u.id"),
      ],
      roles: ['/roles', tracker('SELECT name FROM roles')],
      trackers: ['/trackers', tracker('SELECT name FROM trackers')],
      'project cards': ['/projects', tracker('SELECT name FROM projects')],
      'no closed issues': [
        '/issues?set_filter=1&status_id=c',
        tracker('SELECT id FROM issues WHERE 0'),
      ],
      'issues from page 4': [
        '/issues?set_filter=1&page=4',
        tracker('SELECT id, subject FROM issues'),
      ],
      'issues with descriptions': [
        '/issues?set_filter=1&c[]=subject&c[]=description&per_page=100',
        tracker('SELECT id, subject FROM issues'),
      ],
      'issues with totals': [
        '/issues?set_filter=1&t[]=estimated_hours&group_by=status&per_page=100',
        tracker('SELECT id, subject FROM issues'),
      ],
      categories: [
        '/projects/move/settings/categories',
        tracker('SELECT name FROM issue_categories WHERE project_id = 1'),
      ],
      'project versions': [
        '/projects/move/settings/versions',
        tracker('SELECT name FROM versions WHERE project_id = 1'),
      ],
      news: ['/news', tracker('SELECT title FROM news')],
      statuses: ['/issue_statuses', tracker('SELECT name FROM issue_statuses')],
    },
  },
};
