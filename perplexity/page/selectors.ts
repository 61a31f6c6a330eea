import type { Mode } from '../protocol/shapes';

// All that is known of the site's markup and wording. In each list the first selector that matches
// wins, so roles, icons and data attributes come first, and words last.

/** Icons are the same in every language. The attribute is namespaced, hence `*|`. */
export function icon(...names: string[]): string {
  return `use:is(${names.map((name) => `[*|href="#pplx-icon-${name}"]`).join(', ')})`;
}

function labelled(operator: '=' | '^=' | '*=', ...labels: string[]): string {
  return `:is(${labels.map((label) => `[aria-label${operator}"${label}" i]`).join(', ')})`;
}

const STOP_ICON = icon('player-stop-filled', 'player-stop');
const PLAIN_BUTTON = 'button:not([aria-haspopup], [aria-pressed], [aria-expanded])';
const NOT_DICTATION = `:not(${labelled('*=', 'dictation', '听写')})`;
const MODE_SLOT = '[data-testid="ask-input-mode-toggle-width-wrapper"]';

export const SELECTORS = {
  editor: ['#ask-input', '[data-lexical-editor="true"][contenteditable="true"]', 'main textarea'],
  /** Around the editor. */
  composer: ['[data-ask-input-container]', ':has(input[type="file"])', ':has(button)'],

  // Within the composer.
  submit: [
    `${PLAIN_BUTTON}:has(${icon('arrow-up', 'arrow-right')})`,
    `${PLAIN_BUTTON}${labelled('=', 'Submit', '提交', 'Enviar', '送信')}:not(:has(${STOP_ICON}))`,
  ],
  stop: [
    `button${NOT_DICTATION}:has(${STOP_ICON})`,
    '[data-testid="stop-button"]',
    `button${NOT_DICTATION}${labelled('*=', 'Stop', '停止', 'Interromper', 'Parar')}`,
  ],
  modeButton: [`${MODE_SLOT}:not(${MODE_SLOT} ~ *) button`],
  computer: [`button:has(${icon('custom-computer')})`, `${MODE_SLOT} ~ ${MODE_SLOT} button`],
  attach: [
    `button:has(${icon('custom-plus-large', 'paperclip')})`,
    'input[type="file"] + button',
    `button${labelled('*=', 'Add files', '添加文件')}`,
  ],
  fileInput: ['input[type="file"]'],
  /** The last that is not the files, mode or drafts button. */
  modelButton: ['button[aria-haspopup="menu"]', `button${labelled('=', 'Model', '模型')}`],
  removeFile: [
    `button[aria-label]:has(${icon('x')})`,
    `button${labelled('^=', 'Remove ', '移除')}`,
  ],
  uploading: [`[role="progressbar"], [aria-busy="true"], ${icon('loader', 'loader-2')}`],

  /** A closed menu can stay in the DOM. */
  menu: ['[role="menu"]:not([data-state="closed"])'],
  menuRow: ['[role="menuitemradio"], [role="menuitem"]'],
  rowName: ['[translate="no"]'],
  lock: [icon('lock', 'lock-filled')],

  scroller: ['.scrollable-container'],
  unmounted: ['div:empty[style^="height"]'],
  entry: ['[data-workflow-entry]'],
  question: [
    '[data-message-bubble="right"]',
    '[class~="group/user-bubble"]',
    '[class~="group/query"]',
    `[data-workflow-entry]:has(${icon('pencil')})`,
  ],
  questionText: ['[data-renderer="lm"]', '.whitespace-pre-line'],
  answerBlock: ['[data-workflow-final-text]', '[id^="markdown-content-"]'],
  prose: ['.prose:not(.prose *)', '[data-renderer="lm"]'],
  footer: ['[data-workflow-text-footer]', `button:has(${icon('thumb-up')})`],
  steps: [
    '[class~="group/tool-button"]',
    'button[aria-expanded] > * [title], button[aria-expanded] > [title]',
  ],
  citation: ['[data-pplx-citation]', '.citation:not(.citation *)'],
  followUp: [
    `button:has(${icon('corner-down-right')})`,
    '.divide-y.border-t button',
    '.border-t.border-subtlest.pt-5 button',
  ],

  sourcesPane: ['[data-context-pane="true"]', '[class*="group/search-side-content"]'],
  sourceTitle: ['[class*="line-clamp-2"]'],
  linksTab: ['[role="tab"][id$="-trigger-sources"]'],
  linksPanel: ['[id$="-content-sources"]'],
  answerTab: ['[role="tab"][id$="-trigger-default"]'],
  sidebarThread: [':is(a[href*="/search/"], a[href*="/session/"]):not(main a)'],

  signInSheet: ['[data-testid="login-modal"]'],
  notice: ['[role="alert"], [role="alertdialog"], [role="dialog"], [role="status"]'],
  challengeFrame: ['iframe[src*="challenges.cloudflare.com"]'],
  /** Within a notice that covers the composer. */
  dismiss: [`button:has(${icon('x')})`, `button${labelled('=', 'Close', '关闭')}`],
  consent: ['[data-testid="consent-dialog"]'],
} satisfies Record<string, string[]>;

export type Name = keyof typeof SELECTORS;

export const ATTRIBUTES = {
  position: 'data-workflow-entry',
  citationUrl: 'data-pplx-citation-url',
};

export const MODE_SIGNS: Record<Mode, { icon: string; words: RegExp }> = {
  search: { icon: icon('search'), words: /^(?:search|搜索)$/i },
  deep_research: { icon: icon('telescope'), words: /^(?:deep research|深度研究)/i },
  model_council: { icon: icon('gavel'), words: /^(?:model council|模型委员会)/i },
  step_by_step: { icon: icon('book'), words: /^(?:learn step by step|逐步学习)/i },
};

/** Each is tested only against the element that it belongs to, never against the page. */
export const WORDS = {
  drafts: /\bdrafts?\b|草稿/i,
  /** The picker's label while no model has been chosen. */
  noModel: /^(?:model|模型)$/i,
  bestModel: /^(?:best|最佳)/i,
  thinking: /\s*(?:thinking|正在思考)$/i,
  removeFile: /^(?:remove\s+|移除\s*)/i,
  sourceCount: /^(\d+)\s*(?:sources?|个来源|источник\S*|fontes?|fuentes?|quellen?)$/i,
  preparedUsing: /^Prepared using\s+(.{1,80})/i,
  signIn: /^(?:sign in|log in|登录)$/i,
  signUpRefusal:
    /^(?:sign up and repeat your request|зарегистрируйтесь и повторите свой запрос|请?注册[并后].{0,12})[.。]?$/i,
  quota:
    /limit reached|reached (?:your|the)\b.{0,40}\blimit|too many requests|rate limit exceeded|达到?.{0,12}(?:上限|限制|限额)|请求过[多于]/i,
  challengeTitle: /just a moment|请稍候/i,
  challengeText:
    /security verification|verifying you are not a bot|needs to review the security|verify you are human/i,
  onlyNecessary: /necessary|必要/i,
};

export const ROUTES = {
  session: '/api/auth/session',
  limits: '/rest/rate-limit/all',
  list: '/rest/thread/list_ask_threads',
  thread: '/rest/thread/',
  remove: '/rest/thread/delete_thread_by_entry_uuid',
  query: 'version=2.18&source=default',
  headers: { 'x-app-apiclient': 'default', 'x-app-apiversion': '2.18' },
};
