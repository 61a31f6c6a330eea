/** @typedef {typeof DEFAULTS} Options */

/**
 * Every option can be changed with `set()`, also while a page is open; an answer keeps the pace it
 * began with. In a hidden tab, Chrome may stretch the page's own delays to a second: 0 turns off
 * `mountDelayMs` and `temporaryAddressMs`.
 */
export const DEFAULTS = {
  /** The thread's markup: 'A' (April 2026), 'B' (August) or 'C' (from September). */
  layout: 'C',
  /** 'en' or 'zh'. */
  language: 'en',
  /** A thread's address: 'search' (/search/UUID), 'session' (/session/UUID) or 'slug' (words and a dotted id). */
  address: 'search',
  /** How long a new thread stays at /search/new/OTHER-ID. Reloading that address loses the thread. */
  temporaryAddressMs: 80,
  /** A thread shows only the turns near the viewport. */
  virtualised: true,
  /** A loaded thread is scrolled to its 'end' or its 'top'. */
  opensAt: 'end',

  /** The toolbar mounts this long after the editor, and the sidebar's contents after the page. */
  mountDelayMs: 30,
  /** Submit ignores 'real' (trusted) clicks, the 'first' click on each page, or 'all' clicks. */
  ignoreClicks: '',
  /** Enter does not send. */
  ignoreEnter: false,
  /** Once: typed text shows, but nothing can be sent until the page is reloaded. */
  stuckSubmit: false,
  /** Once: this saved draft is put in front of the editor's text. */
  draft: '',
  /** The draft arrives `draftDelayMs` after the first 'typing', or after the editor's 'mount'. */
  draftAfter: 'typing',
  draftDelayMs: 50,
  /** Above 0, the toolbar has a menu button "N drafts". */
  drafts: 0,
  /** The editor keeps its text after a send. */
  keepsText: false,
  /** "Stop dictation", with the stop icon, sits in the composer, and read-aloud's "Stop" in the page. */
  dictating: false,
  /** Computer starts switched on. A send with it on is recorded with the mode 'computer'. */
  computerOn: false,
  /** Without the mode button, only the home page's slash menu chooses a mode. */
  modeButton: true,
  /** Whether the mode button has `aria-haspopup`; captures differ. */
  modeHasPopup: false,
  /** Model council is a plain menu item with a Max badge, and cannot be chosen. */
  councilLocked: false,
  /** A click on a row closes the 'mode' or the 'model' menu and changes nothing. */
  ignoreChoice: '',
  /** A file is attached, and its chip shown, this late. A .png is renamed to .jpg. */
  chipDelayMs: 40,
  /** Chips show names without their extension. */
  chipsHideExtension: false,
  /** A longer paste becomes the attachment paste.txt. */
  pasteLimit: 4000,

  /** From the send to the first text; the answer's block is empty meanwhile. */
  firstTextMs: 30,
  /** From the first text to the end. */
  answerMs: 120,
  /** Markdown with [1] markers, or a function from the question to that, in place of the usual answer. */
  answer: '',
  /** The step header reads "Finished" from the first text on. */
  earlyFinished: true,
  /** The stream pauses halfway for this long. `Infinity` waits for `release()`. */
  stallMs: 0,
  /** Whether the stop button stays during that pause. */
  stopDuringStall: true,
  /** The page that asked stays halfway, stop button and all, until reloaded. The answer does end. */
  freeze: false,
  /** The stop button keeps Submit's label; only its icon differs. */
  stopKeepsLabel: false,
  /** The stop button stays this long after the end. */
  stopLingerMs: 0,
  /** The stop button leaves halfway through the text. */
  stopLeavesEarly: false,
  /** A turn's footer appears at the 'end', from the 'start', or 'never'. */
  footer: 'end',
  /** The footer says "Prepared using MODEL". */
  preparedUsing: false,
  /** The model that answers, whichever was chosen. */
  answeredBy: '',
  followUps: true,

  /** Citation chips are links. Otherwise they have only a data attribute, and in layout A no address. */
  citationAnchors: false,
  /** The usual answer cites the first four sources; the third hides in a "+1" chip. */
  sourceCount: 6,
  /** The numbers, from 1, of the sources whose address answers 404. */
  brokenSources: [],
  /** The side pane is 'open', 'closed' until "N sources" is clicked, or 'none'. Layout A starts closed. */
  sourcesPane: 'open',
  linksTab: true,
  /** The pane and the tab list three sources at most, until this long after the end. */
  sourcesDelayMs: 40,

  /** The sidebar lists this many threads. /library loads twenty more each time it is scrolled. */
  sidebarSize: 8,
  /** JSON routes that answer 404: any of 'list', 'thread', 'delete', 'session' and 'quota', or 'all'. */
  routesOff: [],
  /** A thread's record has its answers in 'blocks', or from August 2026 in a 'workflow'. */
  record: 'blocks',
  /** The record gives this many turns at a time: the newest first, unless `from_first` is set. */
  recordPage: 100,

  /** Signed out, a question gets a 'refusal' as its answer, the login 'modal', or an 'answer' all the same. */
  signedOut: '',
  /** Once `sends` is this long, questions are turned away with an alert. */
  quota: Number.POSITIVE_INFINITY,
  /** A challenge replaces every page 'before' any send, or 'after-send'. Setting '' lets it pass. */
  challenge: '',
  /** 'cookies' or 'promotion' covers the composer until dismissed. */
  overlay: '',
};

export function checked(options) {
  const unknown = Object.keys(options).filter((name) => !(name in DEFAULTS));
  if (unknown.length > 0) {
    throw new Error(`The stand-in has no option ${unknown.join(', ')}: see options.mjs.`);
  }
  return options;
}
