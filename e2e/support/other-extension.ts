import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('other-extension', import.meta.url));

/**
 * For `test.use`: a second extension, which puts a frame of its own in a page as a password manager
 * does. Chrome then takes the debugger from that tab, and refuses it. The frame comes when the page
 * runs `INSERT_FRAME`, or when an element with `data-autofill` gets the focus.
 */
export const OTHER_EXTENSION = { browserArgs: { flags: [`--load-extension=${FOLDER}`] } };

export const INSERT_FRAME = "window.dispatchEvent(new Event('other-extension'))";

/** Put in a page, it keeps the debugger out from the start. */
export const NO_DEBUGGER = `<script>${INSERT_FRAME}</script>`;
