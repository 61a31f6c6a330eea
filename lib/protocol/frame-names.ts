// Apart from `frame.ts`, so that the content script carries no schema library.

export const FRAME_PORT_NAME = 'jevw-frame';

/** Dispatched from the page's world at an element that has listeners; `detail` lists their types. */
export const LISTENS_EVENT = 'jevw-listens';

export const MAX_ROWS = 250;
export const MAX_SNAPSHOT_TEXT = 8000;
