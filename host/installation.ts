import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export { version as VERSION } from '../package.json';

// The build puts every bundled module directly in dist/.
const DIST = fileURLToPath(new URL(/* @vite-ignore */ '.', import.meta.url));

export const BUILT_EXTENSION = join(DIST, 'extension');
export const BUILT_HOST = join(DIST, 'host.mjs');
export const BUILT_REPORT = join(BUILT_EXTENSION, 'report');
export const BUILT_SUPERVISOR = join(DIST, 'supervisor.js');
