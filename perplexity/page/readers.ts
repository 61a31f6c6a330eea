import { isTemporary, threadId } from '../protocol/addresses';
import { readAnswer, type SourceList } from './answer';
import {
  canSubmit,
  chips,
  control,
  currentMode,
  draft,
  isComputerOn,
  isGenerating,
  isUploading,
  modelButton,
} from './composer';
import { drift } from './drift';
import { all, around, first, isShown, labelOf } from './find';
import { menuRows } from './menus';
import { chooseSourcesButton, dismissButton } from './parts';
import { progressOf } from './progress';
import { libraryPage, removeThread, threadEntries } from './routes';
import { isLong, reveal, revealLast } from './scrolling';
import { listedSources, sourcesButton } from './sources';
import { lastShown, locate, nextTurn, questions, type Wanted } from './turns';
import { lastTyped, noteTyped } from './typed';
import { shownWall, signedOutWall, spentWall } from './walls';

function state() {
  const picker = modelButton();
  return {
    url: location.href,
    title: document.title,
    on_thread: threadId(location.href) !== undefined || isTemporary(location.href),
    bubbles: questions().length,
    studied: all('steps', document).length,
    prose_count: all('prose', document, (prose) => !around('question', prose)).length,
    model: picker ? labelOf(picker) : null,
    mode: currentMode(),
    composer: draft(),
    chips: chips().map(({ name }) => name),
    generating: isGenerating(),
    wall: shownWall() ?? null,
    hasToolbar: control('attach') !== undefined || picker !== undefined,
    hasModeButton: control('modeButton') !== undefined,
    canSubmit: canSubmit(),
    computer: isComputerOn(),
    uploading: isUploading(),
    covered: dismissButton() !== undefined,
    menu: menuRows(),
  };
}

/** What the worker may ask of the page. None returns undefined, which stands for a page that left. */
export const READERS = {
  state,
  drift,
  signedOut: async () => (await signedOutWall()) ?? null,
  spent: async (allowance: 'pro' | 'research') => (await spentWall(allowance)) ?? null,

  isLong,
  /** Null if the thread's end could not be reached, so that the last turn is not known. */
  nextTurn: async (question: string) => ((await revealLast()).settled ? nextTurn(question) : null),
  lastTurn: async () => {
    await revealLast();
    return lastShown() ?? null;
  },
  /** From now on a click of ours reaches Submit only while the editor holds this question. */
  guard: (turn: Wanted) => {
    noteTyped(turn);
    return null;
  },
  wasWithheld: () => lastTyped()?.withheld === true && lastTyped()?.sentAt === undefined,
  reveal,
  progress: (turn: Wanted) => ({
    ...progressOf(turn),
    url: location.href,
    wall: shownWall(turn) ?? null,
  }),

  answer: ({ turn, list }: { turn: Wanted; list?: SourceList }) => readAnswer(turn, list),
  /** The ways to this turn's sources. The tab, and a pane that is open already, are the last turn's. */
  sourceWays: (turn: Wanted) => {
    const range = locate(turn);
    const button = range && sourcesButton(range);
    chooseSourcesButton(button?.element);
    const isLast = !range?.next;
    return {
      button: button !== undefined,
      pane: isLast && first('sourcesPane', document, isShown) !== undefined,
      links: isLast && first('linksTab', document, isShown) !== undefined,
    };
  },
  listedSources,

  libraryPage,
  threadEntries,
  removeThread,
  sidebar: () =>
    all('sidebarThread', document).map((link) => ({
      url: new URL(link.getAttribute('href') ?? '', location.href).href,
      title: labelOf(link),
    })),
};

export type Readers = typeof READERS;
export type Seen = ReturnType<typeof state>;
