import { LAUNCHED_HOME_VARIABLE, newBrowserRecord } from './browser-records';
import { publish } from './endpoint';
import { jevwHome } from './home';
import { createRelay } from './relay/create-relay';

const exit = () => process.exit(0);
process.stdin.on('end', exit);
process.stdout.on('error', exit);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, exit);
}

// The socket exists for an instant before its mode is set.
process.umask(0o077);

const launchedHome = process.env[LAUNCHED_HOME_VARIABLE];
await publish(
  createRelay(process.stdin, process.stdout),
  newBrowserRecord(launchedHome || jevwHome(), launchedHome ? 'launched' : 'user'),
);
