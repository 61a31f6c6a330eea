import { join } from 'node:path';
import { sqlite } from '../apps/sqlite';
import { type AppLists, from, upTo } from './truth';

const [LIBRARY, MLFLOW, DESK] = ['library/metadata.db', 'mlflow.db', 'tracker/db/db'];
const [library, mlflow, desk, prefect] = [LIBRARY, MLFLOW, DESK, 'prefect.db'].map(from);

export const SERVICE_CASES: Record<string, AppLists> = {
  'calibre-web': {
    lists: {
      books: ['/', library('SELECT title FROM books')],
      'table of books': ['/table', library('SELECT title FROM books')],
      authors: ['/author', library('SELECT name FROM authors')],
      publishers: ['/publisher', library('SELECT name FROM publishers')],
      shelf: ['/shelf/1', library('SELECT title FROM books WHERE id < 3')],
    },
  },
  mlflow: {
    grow: (folder) =>
      sqlite(
        join(folder, MLFLOW),
        `${upTo(60)} INSERT INTO registered_models (name, description, creation_time, last_updated_time)
         SELECT 'trial-' || i, '', i, i FROM n`,
      ),
    lists: {
      experiments: ['/#/experiments', mlflow('SELECT name FROM experiments')],
      runs: ['/#/experiments/1/runs', mlflow('SELECT name FROM runs WHERE experiment_id = 1')],
      models: ['/#/models', mlflow('SELECT name FROM registered_models')],
      'no prompts': ['/#/prompts', mlflow('SELECT name FROM runs WHERE 0')],
    },
  },
  prefect: {
    lists: {
      variables: ['/v2/variables', prefect('SELECT name FROM variable')],
      'work pools': ['/v2/work-pools', prefect('SELECT name FROM work_pool')],
      limits: ['/v2/concurrency-limits', prefect('SELECT name, "limit" FROM concurrency_limit_v2')],
      flows: ['/flows', prefect('SELECT name FROM flow')],
      'work pools, old look': ['/work-pools', prefect('SELECT name FROM work_pool')],
    },
  },
  roundup: {
    lists: {
      issues: ['/', desk('SELECT id, _title FROM _issue')],
      'issues two at a time': [
        '/issue?@columns=id,title&@pagesize=2',
        desk('SELECT id, _title FROM _issue'),
      ],
      users: ['/user', desk('SELECT _username FROM _user')],
    },
  },
};
