import { queryFacts } from '../sqlite';

const nameIn = (table: string, id: string) => `(SELECT name FROM ${table} WHERE id = ${id})`;
const person = (id: string) => `(SELECT firstname || ' ' || lastname FROM users WHERE id = ${id})`;

const QUERIES = {
  issue: `SELECT id, project_id, subject, nullif(description, '') AS description, start_date,
    due_date, done_ratio, estimated_hours, is_private, parent_id, fixed_version_id,
    ${nameIn('trackers', 'tracker_id')} AS tracker,
    ${nameIn('issue_statuses', 'status_id')} AS status,
    ${nameIn('enumerations', 'priority_id')} AS priority,
    ${person('assigned_to_id')} AS assignee,
    (SELECT group_concat(notes, ' | ') FROM journals WHERE journalized_id = i.id AND notes != '')
      AS notes,
    (SELECT group_concat(filename) FROM attachments
      WHERE container_type = 'Issue' AND container_id = i.id) AS files,
    (SELECT group_concat(${person('user_id')}) FROM watchers
      WHERE watchable_type = 'Issue' AND watchable_id = i.id) AS watchers
    FROM issues i`,
  time: `SELECT id, issue_id, hours, comments, spent_on,
    ${nameIn('enumerations', 'activity_id')} AS activity FROM time_entries`,
  project: 'SELECT identifier AS id, name, description, is_public, status FROM projects',
  user: "SELECT login AS id, firstname, lastname, admin, status FROM users WHERE type = 'User'",
  member: 'SELECT id, project_id, user_id FROM members',
  relation: 'SELECT id, issue_from_id, issue_to_id FROM issue_relations',
  news: 'SELECT id, title, description FROM news',
  document: 'SELECT id, title FROM documents',
  version: 'SELECT id, name FROM versions',
  query: 'SELECT id, name FROM queries',
  wiki: 'SELECT title AS id, text FROM wiki_pages p JOIN wiki_contents ON page_id = p.id',
  setting: 'SELECT name AS id, value FROM settings',
};

export const readFacts = (database: string) => queryFacts(database, QUERIES);
