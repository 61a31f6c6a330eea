#!/usr/bin/env node
import { PerplexityError } from '../perplexity/protocol';
import { reportProgramFailure } from './output/report-failure';
import { ignoreClosedPipes } from './output/streams';
import { reportSiteFailure } from './perplexity/output';
import { program } from './perplexity/program';

ignoreClosedPipes();
// A lock that is lost throws from a timer.
process.on('uncaughtException', (error) => {
  reportProgramFailure(error, {});
  process.exit();
});
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof PerplexityError) {
    reportSiteFailure(error.failure);
  } else {
    reportProgramFailure(error, {});
  }
}
