import { defineContentScript } from 'wxt/utils/define-content-script';
import { serveFrame } from '../../lib/page/serve';
import { PREDICATES } from '../../predicates';

export default defineContentScript({
  // Not in the manifest: the worker injects it, and only into the tabs that it drives.
  registration: 'runtime',
  matches: [],
  noScriptStartedPostMessage: true,
  main: () => serveFrame(PREDICATES),
});
