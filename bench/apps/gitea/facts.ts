import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Facts } from '../app';
import { cached, run } from '../install';
import { queryFacts } from '../sqlite';

const names = (query: string) => `(SELECT group_concat(name) FROM (${query} ORDER BY 1))`;

const QUERIES = {
  user: `SELECT name AS id, full_name, email, location, website, description, theme, visibility,
    is_admin, passwd FROM user`,
  repo: `SELECT name AS id, owner_name, description, website, is_private, is_archived,
    default_branch, num_stars, num_watches, nullif(topics, 'null') AS topics,
    ${names('SELECT u.name FROM collaboration c JOIN user u ON u.id = user_id WHERE repo_id = r.id')}
    AS collaborators FROM repository r`,
  issue: `SELECT id, repo_id, name AS title, content, is_closed, is_locked, deadline_unix,
    (SELECT name FROM milestone WHERE id = milestone_id) AS milestone,
    ${names('SELECT name FROM issue_label JOIN label l ON l.id = label_id WHERE issue_id = i.id')}
    AS labels,
    ${names('SELECT name FROM issue_assignees JOIN user u ON u.id = assignee_id WHERE issue_id = i.id')}
    AS assignees FROM issue i`,
  // The other types record events, such as a new label.
  comment: `SELECT issue_id AS id, group_concat(content, ' | ') AS texts FROM comment WHERE type = 0
    GROUP BY issue_id`,
  label: 'SELECT name AS id, color, description FROM label',
  milestone: 'SELECT name AS id, content, is_closed FROM milestone',
  reaction: 'SELECT id, issue_id, type FROM reaction',
  release: 'SELECT tag_name AS id, title FROM release',
  pin: 'SELECT issue_id AS id, pin_order FROM issue_pin',
  timer: 'SELECT issue_id AS id, user_id FROM stopwatch',
};

/** The database's records, and from git the branches of field-notes and the files of its `main`. */
export async function readFacts(database: string, repositories: string) {
  const facts: Facts = await queryFacts(database, QUERIES);
  const repository = join(repositories, 'tester/field-notes.git');
  if (!existsSync(repository)) {
    return facts;
  }
  const git = (...args: string[]) =>
    run([cached('gitea', 'bin/git'), '--git-dir', repository, ...args]);
  const lines = async (...args: string[]) => (await git(...args)).split('\n').filter(Boolean);
  for (const line of await lines('branch', '--format=%(refname:short) %(objectname)')) {
    const [name, commit = ''] = line.split(' ');
    facts[`branch/${name}`] = commit;
  }
  for (const path of await lines('ls-tree', '-r', '--name-only', 'main')) {
    facts[`file/${path}`] = await git('show', `main:${path}`);
  }
  return facts;
}
