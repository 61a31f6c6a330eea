import { reportProgramFailure } from '../output/report-failure';
import { ignoreClosedPipes } from '../output/streams';
import { program } from './program';

ignoreClosedPipes();
program
  .parseAsync()
  .catch((error) => reportProgramFailure(error, { json: process.argv.includes('--json') }));
