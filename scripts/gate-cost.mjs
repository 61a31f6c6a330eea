// Times steps and page loads in this build, beside a build of a commit that has no wire gate.
import { npmSucceeds } from './commands.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { withCommit } from './with-commit.mjs';

const LAST_WITHOUT_GATE = '6f0ae29';

ensureDependencies();
const measure = (dist) =>
  npmSucceeds(['exec', '--', 'playwright', 'test', '--config', 'bench/gate-cost'], {
    env: { ...process.env, OTHER_DIST: dist },
  });
process.exitCode = withCommit(process.argv[2] ?? LAST_WITHOUT_GATE, measure) ? 0 : 1;
