const FIRST_TIME = Date.UTC(2025, 2, 3, 9);
const HOUR_MS = 3_600_000;

const EXPERIMENTS = ['churn', 'churn-2024', 'pricing'];

/** Experiment, name, depth and accuracy. A run's number is its place here, from 1. */
const RUNS: [number, string, number, number][] = [
  [1, 'baseline', 3, 0.812],
  [1, 'baseline-v2', 4, 0.834],
  [1, 'forest-small', 6, 0.871],
  [1, 'forest-large', 14, 0.893],
  [1, 'boosted', 8, 0.917],
  [1, 'boosted-debug', 2, 0.502],
  [2, 'baseline', 3, 0.779],
  [3, 'linear', 1, 0.645],
];

export const runId = (number: number) => String(number).padStart(32, '0');

const experimentSql = (name: string, id: number) => `
insert into experiments (experiment_id, name, artifact_location, lifecycle_stage, creation_time, last_update_time)
  values (${id}, '${name}', 'mlflow-artifacts:/${id}', 'active', ${FIRST_TIME}, ${FIRST_TIME + id});
insert into experiment_tags (experiment_id, key, value)
  values (${id}, 'mlflow.experimentKind', 'custom_model_development');`;

function runSql([experiment, name, depth, accuracy]: (typeof RUNS)[0], number: number) {
  const id = runId(number);
  const time = FIRST_TIME + number * HOUR_MS;
  const metric = `(run_uuid, key, value, timestamp, step, is_nan)
  values ('${id}', 'accuracy', ${accuracy}, ${time}, 0, 0)`;
  return `
insert into runs (run_uuid, name, experiment_id, user_id, status, start_time, end_time, source_type, lifecycle_stage, artifact_uri)
  values ('${id}', '${name}', ${experiment}, 'ann', 'FINISHED', ${time}, ${time + 90_000}, 'LOCAL',
    'active', 'mlflow-artifacts:/${experiment}/${id}/artifacts');
insert into tags (run_uuid, key, value) values ('${id}', 'mlflow.runName', '${name}');
insert into params (run_uuid, key, value) values ('${id}', 'max_depth', '${depth}');
insert into metrics ${metric};
insert into latest_metrics ${metric};`;
}

const modelSql = (name: string, runs: number[]) => `
insert into registered_models (name, description, creation_time, last_updated_time)
  values ('${name}', '', ${FIRST_TIME}, ${FIRST_TIME});
${runs.map((run, index) => versionSql(name, index + 1, run)).join('')}`;

const versionSql = (name: string, version: number, run: number) => `
insert into model_versions (name, version, description, creation_time, last_updated_time, current_stage, source, run_id, status)
  values ('${name}', ${version}, '', ${FIRST_TIME}, ${FIRST_TIME}, 'None', 'runs:/${runId(run)}/model', '${runId(run)}', 'READY');`;

export const SEED = [
  ...EXPERIMENTS.map((name, index) => experimentSql(name, index + 1)),
  ...RUNS.map((run, index) => runSql(run, index + 1)),
  modelSql('churn-model', [3, 4, 5]),
  modelSql('churn-model-old', [7]),
  modelSql('price-model', [8]),
].join('');
