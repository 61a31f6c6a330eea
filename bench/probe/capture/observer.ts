import { createSessions } from '../../../lib/tab/sessions';

// Runs in the extension's worker: what a decider is shown never crosses the protocol.
const sessions = createSessions();

Object.assign(globalThis, {
  observeForProbe: (url?: string) =>
    sessions.use({ name: 'probe', create: true }, async (session) => {
      const signal = AbortSignal.timeout(60_000);
      if (url) {
        await session.open(url, signal);
      }
      await session.quiet(signal);
      return session.observe({}, signal);
    }),
});
