import { defineBackground } from 'wxt/utils/define-background';
import { serveRecordings } from '../../lib/service/recording/recordings';
import { startService } from '../../lib/service/start-service';
import { createSessions } from '../../lib/tab/sessions';
import { PERPLEXITY_METHODS } from '../../perplexity/worker/methods';
import { PREDICATES } from '../../predicates';

export default defineBackground(() => {
  startService(createSessions(), PREDICATES, PERPLEXITY_METHODS);
  serveRecordings();
});
