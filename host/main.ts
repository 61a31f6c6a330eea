import { HOST_BEAT_MS } from '../lib/protocol/identity';
import type { FromHost } from '../lib/protocol/messages';
import { leaveMark } from './browser-marks';
import { LAUNCHED_HOME_VARIABLE, newBrowserRecord } from './browser-records';
import { publish } from './endpoint';
import { jevwHome } from './home';
import { createRelay } from './relay/create-relay';
import { encodeFrame } from './relay/frames';

const exit = () => process.exit(0);
process.stdin.on('end', exit);
process.stdout.on('error', exit);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, exit);
}

// The socket exists for an instant before its mode is set.
process.umask(0o077);

const launchedHome = process.env[LAUNCHED_HOME_VARIABLE];
const record = newBrowserRecord(launchedHome || jevwHome(), launchedHome ? 'launched' : 'user');
await publish(createRelay(process.stdin, process.stdout), record);
const beat = () => process.stdout.write(encodeFrame({ kind: 'alive' } satisfies FromHost));
beat();
setInterval(beat, HOST_BEAT_MS);
await leaveMark(record);
