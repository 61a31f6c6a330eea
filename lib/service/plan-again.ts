import { chooseDecider } from '../decide/choose';
import { resolveEndpoints } from '../decide/endpoints';
import { JevwError } from '../protocol/errors';
import type { RunOptions, RunSummary } from '../protocol/run';
import { modelsFor } from '../storage/settings/apply';
import { loadSettings } from '../storage/settings/store';
import type { Plan } from './run-setup';
import type { Checkpoint } from './run-store';
import type { Services } from './services';

export type Unstored = Pick<RunOptions, 'secrets' | 'files' | 'caller' | 'models'>;

/** Joins a checkpoint to what is never stored, or throws if something that the run needs is missing. */
export async function planAgain(
  services: Services,
  { run_id, session }: RunSummary,
  checkpoint: Checkpoint,
  given: Unstored,
): Promise<Omit<Plan, 'entry' | 'leg'>> {
  const held = services.secrets.held.get(run_id);
  // The popup brings no keys, and continues a run with those that it had.
  const endpoints =
    held && !given.models
      ? held.endpoints
      : resolveEndpoints(modelsFor(given.models, await loadSettings(services.database)));
  chooseDecider(checkpoint.options.decider, endpoints, checkpoint.options.thresholds);
  const secrets = { ...held?.secrets, ...given.secrets };
  const missing = checkpoint.secretNames.filter((name) => !(name in secrets));
  if (missing.length > 0) {
    const flags = missing.map((name) => `--secret ${name}`).join(' ');
    throw new JevwError(
      'args.invalid',
      `Secrets are never stored. Run \`jevw resume ${run_id} ${flags}\`.`,
    );
  }
  services.secrets.learn(session, secrets);
  const scrubber = services.secrets.ofRun(session, checkpoint.options, secrets);
  return { ...checkpoint, secrets, scrubber, files: given.files, caller: given.caller, endpoints };
}
