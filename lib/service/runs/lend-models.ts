import { chatEndpointFor, openChat } from '../../decide/choose';
import type { Lent } from '../../decide/jev/client';
import type { Planner } from '../../decide/llm';
import type { Meter } from '../../decide/llm/chat';
import { loadSections } from '../../flows/sites/store';
import { holdsToken } from '../../redact/mask';
import type { Session } from '../../tab/session-api';
import type { ActiveRun } from '../state/active-runs';
import type { Services } from '../state/services';
import { mayReach } from './site-access';
import { smallShot } from './small-shot';
import { mayRemember } from './with-memory';

/** The one language model of a run, whoever asks it, and the count of every model's tokens. */
export function lendModels(
  services: Services,
  run: ActiveRun,
  session: Session,
): Lent & { planner?: Planner } {
  const { state, options, endpoints } = run;
  const meter: Meter = (spent) => {
    const { input = 0, output = 0, cached = 0 } = state.tokens ?? {};
    state.tokens = {
      input: input + spent.input,
      output: output + spent.output,
      cached: cached + spent.cached,
    };
  };
  const endpoint = chatEndpointFor(options.decider, endpoints);
  const sectionsAt = async (url: string) =>
    !options.no_replay && (await mayRemember(session, url))
      ? loadSections(new URL(url).origin)
      : undefined;
  const picture = async () => {
    const { text, rows = [], dialog } = session.lastObservation() ?? {};
    const hasMasked =
      holdsToken([text, rows.map(({ value }) => value)]) || rows.some(({ facts }) => facts.secret);
    return endpoint?.screenshots && !dialog && !hasMasked
      ? smallShot(services, run, session)
      : undefined;
  };
  // The model can do without either.
  const surroundings: Planner['surroundings'] = async (url) => ({
    sections: await sectionsAt(url).catch(() => undefined),
    image: await picture().catch(() => undefined),
  });
  return {
    planner: endpoint && { chat: openChat(endpoint, meter), surroundings },
    meter,
    mayReach,
  };
}
