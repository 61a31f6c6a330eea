import { type Claim, logReceipts, type Turn, uploadsOf } from './turn';

const MAX_WALL_S = 60;
const BROKEN: Record<string, Claim['status']> = {
  'run.max-wall': 'timed out',
  'page.unresponsive': 'timed out',
  'run.interrupted': 'crashed',
  'tab.crashed': 'crashed',
  internal: 'crashed',
};

/** The request of `jevw run --decider local --no-replay`, with nobody to answer an escalation. */
export async function runGoal(
  turn: Turn,
  { approved = false, remembers = false } = {},
): Promise<Claim> {
  const { goal, client, session, log } = turn;
  if (approved) {
    await turn.beforeApproval();
  }
  const result = await client.call(
    'run',
    {
      goal: goal.goal,
      session,
      decider: 'local',
      no_replay: !remembers,
      max_wall_s: MAX_WALL_S,
      files: uploadsOf(goal),
      allow_destructive: approved,
    },
    logReceipts(log),
  );
  return {
    status: result.status === 'done' ? 'done' : (BROKEN[result.error_code ?? ''] ?? 'stopped'),
    reason: result.reason ?? result.verified_by ?? undefined,
    errorCode: result.error_code,
    url: result.url,
    answer: result.answer ?? undefined,
    downloads: result.downloads,
  };
}
