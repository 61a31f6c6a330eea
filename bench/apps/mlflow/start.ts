import { copyFileSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, installPypi, run } from '../install';
import { copyDatabase, sqlite } from '../sqlite';
import { startForgetfulProxy } from './forgetful-proxy';
import { SEED } from './seed';

/** Later versions come with an assistant that looks for language models on the machine. */
const PACKAGES = ['mlflow==3.4.0', 'sqlalchemy==2.0.43'];
const BIN = cached('mlflow', 'bin');

const CREATE_TABLES = `
import sys, mlflow
mlflow.MlflowClient('sqlite:///' + sys.argv[1]).search_experiments()
`;

/** MLflow writes tags of its own as pages are viewed, so of those only descriptions count. */
const USERS_OWN = `(key not like 'mlflow.%' or key = 'mlflow.note.content')`;
const FACTS = `
select 'experiment/' || experiment_id || '/name' as key, name as value from experiments
union all select 'experiment/' || experiment_id || '/stage', lifecycle_stage from experiments
union all select 'experiment/' || experiment_id || '/tag/' || key, value from experiment_tags where ${USERS_OWN}
union all select 'run/' || ltrim(run_uuid, '0') || '/name', name from runs
union all select 'run/' || ltrim(run_uuid, '0') || '/stage', lifecycle_stage from runs
union all select 'run/' || ltrim(run_uuid, '0') || '/tag/' || key, value from tags where ${USERS_OWN}
union all select 'model/' || name || '/description', coalesce(description, '') from registered_models
union all select 'model/' || name || '/tag/' || key, value from registered_model_tags where ${USERS_OWN}
union all select 'model/' || name || '/alias/' || alias, version from registered_model_aliases
union all select 'model/' || name || '/' || version || '/stage', current_stage from model_versions
union all select 'model/' || name || '/' || version || '/description', description from model_versions
union all select 'model/' || name || '/' || version || '/tag/' || key, value from model_version_tags`;

const envIn = (folder: string) => ({
  PATH: `${BIN}${delimiter}${process.env.PATH}`,
  HOME: folder,
  MLFLOW_DISABLE_TELEMETRY: 'true',
});

/** Also makes the empty database, whose migrations take seconds. */
export async function install() {
  await installDebian('sqlite3');
  await installPypi('mlflow', ...PACKAGES);
  await cacheOnce('mlflow-data', PACKAGES.join(' '), async (folder) => {
    mkdirSync(folder);
    const command = [join(BIN, 'python'), '-c', CREATE_TABLES, join(folder, 'empty.db')];
    await run(command, { cwd: folder, env: envIn(folder) });
  });
}

export async function start(folder: string): Promise<Running> {
  const seeded = join(folder, 'seeded.db');
  const database = join(folder, 'mlflow.db');
  copyFileSync(cached('mlflow-data', 'empty.db'), seeded);
  await sqlite(seeded, SEED);
  await copyDatabase(seeded, database);

  const port = await freePort();
  // This is what `mlflow server` starts, but as a child that can outlive it.
  const uvicorn = [join(BIN, 'uvicorn'), '--host=127.0.0.1', `--port=${port}`];
  const command = [...uvicorn, 'mlflow.server.fastapi_app:app'];
  const env = {
    ...envIn(folder),
    _MLFLOW_SERVER_FILE_STORE: `sqlite:///${database}`,
    _MLFLOW_SERVER_REGISTRY_STORE: `sqlite:///${database}`,
    _MLFLOW_SERVER_ARTIFACT_ROOT: 'mlflow-artifacts:/',
    _MLFLOW_SERVER_ARTIFACT_DESTINATION: './mlartifacts',
    _MLFLOW_SERVER_SERVE_ARTIFACTS: 'true',
  };
  const options = { cwd: folder, env };
  const stop = await startServer(`http://127.0.0.1:${port}/health`, command, options);
  const proxy = await startForgetfulProxy(port);
  return {
    url: (path = '/') => `http://127.0.0.1:${proxy.port}${path}`,
    async signIn() {},
    async reset() {
      proxy.forget();
      await copyDatabase(seeded, database);
    },
    async facts() {
      const rows = await sqlite(database, FACTS);
      return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
    },
    async stop() {
      proxy.stop();
      await stop();
    },
  };
}
