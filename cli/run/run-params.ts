import { requireEndpoint, resolveEndpoints } from '../../lib/decide/endpoints';
import type { ParamsInput } from '../../lib/protocol/requests';
import type { RunOptions, TabChoice } from '../../lib/protocol/run';
import { thresholdsSchema } from '../../lib/protocol/thresholds';
import { checkLimits } from '../../lib/validate/limits';
import { parsePageUrl } from '../../lib/validate/page-url';
import { readAllowedSites } from '../../lib/validate/site-list';
import { siteCaveats } from '../../lib/wording/describe-site';
import { ProblemError } from '../../lib/wording/word-problem';
import { readModelSettings } from '../model-settings';
import { note } from '../output/streams';
import type { BrowserFlags } from '../program/options';
import { readUploads } from '../read-upload';

export interface RunFlags extends BrowserFlags {
  goal: string;
  /** It is run in place of the goal. */
  flow?: string;
  url?: string;
  tab?: TabChoice;
  site?: string;
  text?: string;
  recipe?: RunOptions['recipe'];
  session?: string;
  dryRun?: boolean;
  receipts?: string;
  escalateCmd?: string;
  decider?: RunOptions['decider'];
  replay?: boolean;
  maxCycles?: number;
  maxWallS?: number;
  expect?: string[];
  expectUrl?: string[];
  allowDestructive?: boolean;
  readOnly?: boolean;
  rehearse?: boolean;
  proof?: RunOptions['proof'];
  pauseBefore?: string[];
  allowSite?: string[];
  var?: string[];
  secret?: string[];
  file?: string[];
  threshold?: string[];
}

export interface ResumeFlags
  extends Pick<RunFlags, 'browser' | 'receipts' | 'escalateCmd' | 'secret' | 'file'> {
  yes?: boolean;
}

/** Checks all that can be checked without a browser. */
export function toRunParams(flags: RunFlags, env: NodeJS.ProcessEnv): ParamsInput<'run'> {
  if (flags.goal.trim() === '' && flags.flow === undefined) {
    throw new ProblemError('args.goal/empty');
  }
  const endpoints = resolveEndpoints(readModelSettings(env));
  if (flags.decider === 'jev' || flags.decider === 'llm') {
    requireEndpoint(endpoints, flags.decider);
  }
  const params = {
    goal: flags.goal,
    flow: flags.flow,
    url: flags.url === undefined ? undefined : parsePageUrl(flags.url),
    tab: flags.tab,
    site: flags.site,
    text: flags.text,
    recipe: flags.recipe,
    session: flags.session,
    decider: flags.decider,
    no_replay: flags.replay === false || undefined,
    max_cycles: flags.maxCycles,
    max_wall_s: flags.maxWallS,
    expect: flags.expect,
    expect_url: flags.expectUrl,
    allow_destructive: flags.allowDestructive,
    read_only: flags.readOnly,
    rehearse: flags.rehearse,
    proof: flags.proof,
    pause_before: flags.pauseBefore,
    allow_site: flags.allowSite,
    vars: readVariables(flags.var),
    thresholds: Object.fromEntries((flags.threshold ?? []).map(readThreshold)),
    ...readUnstored(flags, env),
  };
  checkLimits(params);
  for (const site of readAllowedSites(flags.allowSite ?? []).filter(({ unused }) => unused)) {
    note(`--allow-site: ${siteCaveats(site).join(' ')}`, 'yellow');
  }
  return params;
}

export function toResumeParams(
  runId: string,
  flags: ResumeFlags,
  env: NodeJS.ProcessEnv,
): ParamsInput<'resume'> {
  return { run_id: runId, yes: flags.yes, ...readUnstored(flags, env) };
}

function readUnstored(flags: Pick<RunFlags, 'secret' | 'file'>, env: NodeJS.ProcessEnv) {
  return {
    secrets: Object.fromEntries((flags.secret ?? []).map((name) => readSecret(name, env))),
    files: readUploads(flags.file ?? []),
    models: readModelSettings(env),
  };
}

function readThreshold(assignment: string): [string, number] {
  const [, name = '', value] = /^(\w+)=([\d.]+)$/.exec(assignment) ?? [];
  if (!thresholdsSchema.safeParse({ [name]: Number(value) }).success) {
    const names = Object.keys(thresholdsSchema.shape);
    throw new ProblemError('args.invalid/threshold', { given: assignment, names });
  }
  return [name, Number(value)];
}

export function readVariables(assignments: string[] = []): Record<string, string> {
  return Object.fromEntries(assignments.map(readVariable));
}

function readVariable(assignment: string): [string, string] {
  const equals = assignment.indexOf('=');
  if (equals < 1) {
    throw new ProblemError('args.invalid/variable', { given: assignment });
  }
  return [assignment.slice(0, equals), assignment.slice(equals + 1)];
}

function readSecret(name: string, env: NodeJS.ProcessEnv): [string, string] {
  // What is not a variable's name may be the secret itself, so it is not repeated.
  if (!/^[A-Za-z_]\w*$/.test(name)) {
    throw new ProblemError('args.invalid/secret-name');
  }
  const value = env[name];
  if (!value) {
    throw new ProblemError('args.invalid/secret-unset', { name });
  }
  return [name, value];
}
