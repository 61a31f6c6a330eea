import { CHAT_VARIABLES, VARIABLES } from '../../protocol/model-variables';
import type { Caused, Edge, Entries } from './entry';

/** The same settings, as the options page calls them. */
const PAGE_NAMES = {
  jev: { url: "Jev's address", model: "Jev's model name", key: "Jev's key" },
  llm: {
    url: "the language model's address",
    model: "the language model's name",
    key: "the language model's key",
  },
};

export interface Server {
  host: string;
}

/** `said` is the server's status and its own message, with any key hidden. */
export interface Reply extends Server {
  said: string;
}

const names = (edge: Edge) => (edge === 'pages' ? PAGE_NAMES : VARIABLES);
const setting = (edge: Edge, isJev: boolean, part: 'url' | 'key') => {
  const name = names(edge)[isJev ? 'jev' : 'llm'][part];
  return name.charAt(0).toUpperCase() + name.slice(1);
};
const llm = ({ host }: Server) => `The language model at ${host}`;
const LARGER_CONTEXT = 'Give it a larger context. For Ollama, set OLLAMA_CONTEXT_LENGTH=16384.';
const BUILT_IN = "Chrome's built-in model";
const lost = (timedOut: boolean) => (timedOut ? 'did not answer in time' : 'cannot be reached');

export const MODEL_PROBLEMS = {
  'args.invalid/no-jev': () => {
    const set = `Set ${VARIABLES.jev.key} (or ${VARIABLES.jev.url}, for a server that needs no key).`;
    return [
      'Jev is not set up.',
      {
        terminal: `${set} --decider local needs neither.`,
        pages: "Give Jev's key in the settings, or the address of a server that needs none.",
        mcp: `Use the \`decider\` "local" or "caller", or ask the user to set ${VARIABLES.jev.key}.`,
      },
    ];
  },
  'args.invalid/no-llm': () => {
    const { url, model, key } = VARIABLES.llm;
    return [
      'No language model is set up.',
      {
        terminal: `Set ${url} to an OpenAI-compatible endpoint, with ${model} and, if it needs one, ${key}.`,
        pages: 'Give the address of an OpenAI-compatible endpoint in the settings.',
        mcp: `Use the \`decider\` "local" or "caller", or ask the user to set ${url}.`,
      },
    ];
  },
  'args.invalid/model-key': (p: { isJev: boolean }, edge) => [
    `${setting(edge, p.isJev, 'key')} holds a line break or a character that no key has.`,
    'Copy it again.',
  ],
  'args.invalid/model-url': (p: { isJev: boolean }, edge) =>
    `${setting(edge, p.isJev, 'url')} must be an address that starts with http:// or https://, and has no password.`,
  'args.invalid/model-timeout': (p: { most: number }, edge) =>
    `${edge === 'pages' ? 'The time limit' : CHAT_VARIABLES.timeout_s} must be a number of seconds from 1 to ${p.most}.`,
  'run.blocked/plans-fail': (p: Caused & { times: number }) => [
    `${p.times} plans of the model in a row could not be begun. ${p.cause}`,
    'Name the controls in the goal, or try another model.',
  ],
  'note/retry-after': (p: Caused & { seconds: number }) =>
    `${p.cause} It asks for a pause of ${p.seconds} s.`,
  'run.blocked/no-value': (p: { operation: string; row: number | null }) => [
    `Jev would ${p.operation}${p.row === null ? '' : ` on row ${p.row}`}, but has no value for it.`,
    {
      terminal: 'Put it in the goal, in quotes, or give --text.',
      pages: 'Put it in the goal, in quotes.',
      mcp: 'Give it as the `value` of `answer`, or put it in the goal, in quotes.',
    },
  ],

  'jev.key/refused': (p: Reply, edge) => [
    `${p.host} refused the key (${p.said}).`,
    `Check ${names(edge).jev.key}.`,
  ],
  'jev.credit/none': (p: Reply) => [
    `The account at ${p.host} has no credit (${p.said}).`,
    {
      terminal: 'Add credit, or use --decider local.',
      pages: "Add credit, or empty Jev's key and address in the settings.",
      mcp: 'Ask the user to add credit, or use the `decider` "local" or "caller".',
    },
  ],
  'jev.firewall/refused': (p: Server) => [
    `The firewall in front of ${p.host} refused the request (403), as it does for text that looks like a shell command or a system path. The key is not at fault.`,
    {
      terminal: 'On this page, use --decider local or llm.',
      pages: "To work on this page, empty Jev's key and address in the settings.",
      mcp: 'On this page, use the `decider` "local" or "caller".',
    },
  ],
  'jev.too-long/refused': (p: Server) => [
    `${p.host} finds the request too long.`,
    'Shorten the goal, or use a server with a larger window.',
  ],
  'jev.request/refused': (p: Reply, edge) => [
    `${p.host} refused the request (${p.said}).`,
    `Check ${names(edge).jev.url} and ${names(edge).jev.model}.`,
  ],
  'jev.request/unsent': (p: { said: string }, edge) => [
    `Jev's client would not send the request (${p.said}).`,
    `Check ${names(edge).jev.model}. The network is not at fault.`,
  ],
  'jev.reply/no-answers': (p: Server, edge) => [
    `The reply of ${p.host} holds no answers.`,
    `Check ${names(edge).jev.url}.`,
  ],
  'jev.reply/invalid': (p: { question: string; fault: string }, edge) => [
    `The answer to "${p.question}" ${p.fault}.`,
    `If it persists, check ${names(edge).jev.url} and ${names(edge).jev.model}.`,
  ],
  'jev.unavailable/no-reply': (p: Server & { timedOut: boolean }, edge) => [
    `${p.host} ${lost(p.timedOut)}.`,
    `Check the network and ${names(edge).jev.url}.`,
  ],
  'jev.unavailable/no-access': (p: Server) => [
    `Chrome does not let jevw reach ${p.host}, because its site access is limited.`,
    `In chrome://extensions, under jevw's Details, allow ${p.host}.`,
  ],
  'jev.unavailable/busy': (p: Reply) => [
    `${p.host} is busy or failing (${p.said}).`,
    'Try again later.',
  ],

  'llm.key/refused': (p: Reply & { status: number }, edge) => [
    `${llm(p)} refused access (${p.said}).`,
    `Check ${names(edge).llm.key}.${p.status === 403 ? ' A local server must allow chrome-extension:// origins.' : ''}`,
  ],
  'llm.key/origin': (p: Reply, edge) => [
    `${llm(p)} refused access (${p.said}).`,
    `A local server must allow chrome-extension:// origins: for Ollama, set OLLAMA_ORIGINS=chrome-extension://* and start it again. If it has a key, check ${names(edge).llm.key}.`,
  ],
  'llm.credit/none': (p: Reply) => [
    `${llm(p)} has no credit (${p.said}).`,
    'Add credit to the account.',
  ],
  'llm.too-long/refused': (p: Reply) => [
    `${llm(p)} finds the page too long (${p.said}).`,
    LARGER_CONTEXT,
  ],
  'llm.too-long/cut': (p: Server & { tokens: number }) => [
    `${llm(p)} read only ${p.tokens} tokens of the request, so it may not have seen the goal.`,
    LARGER_CONTEXT,
  ],
  'llm.too-long/unfinished': (p: Server) => [
    `${llm(p)} ran out of tokens before its answer ended.`,
    LARGER_CONTEXT,
  ],
  'llm.too-long/built-in': () => [
    `The request is too long for ${BUILT_IN}.`,
    'Shorten the goal, or use another model.',
  ],
  'llm.reply/filtered': (p: Reply) => [
    `${llm(p)} declined to answer, or its content filter did (${p.said}).`,
    'The key is not at fault. On this page, use another model or decider.',
  ],
  'llm.request/built-in': (p: { said: string }) => [
    `${BUILT_IN} refused the request (${p.said}).`,
    'It reads only a few languages. On this page, use another model.',
  ],
  'llm.unavailable/built-in': (p: { canHave: boolean }) =>
    p.canHave
      ? [`${BUILT_IN} is not downloaded yet.`, "Download it on jevw's options page."]
      : [
          `This browser does not offer ${BUILT_IN}.`,
          'It takes Google Chrome 138 or later on a desktop, 22 GB of free disk, and 16 GB of memory or over 4 GB of video memory.',
        ],
  'llm.unavailable/built-in-failed': (p: { said: string; timedOut: boolean }) => [
    `${BUILT_IN} ${p.timedOut ? lost(true) : `failed (${p.said})`}.`,
    'Try again later.',
  ],
  'llm.request/refused': (p: Reply, edge) => [
    `${llm(p)} refused the request (${p.said}).`,
    `Check ${names(edge).llm.url} and ${names(edge).llm.model}.`,
  ],
  'llm.request/no-completion': (p: Server, edge) => [
    `${llm(p)} sent no chat completion.`,
    `Check ${names(edge).llm.url}.`,
  ],
  'llm.reply/invalid': (p: { reply: string; isAmbiguous: boolean }, edge) => [
    `The language model gave ${p.isAmbiguous ? 'several answers' : 'no valid answer'}: ${JSON.stringify(p.reply)}.`,
    `If it persists, try another ${edge === 'pages' ? 'model' : VARIABLES.llm.model}.`,
  ],
  'llm.unavailable/no-reply': (p: Server & { timedOut: boolean }, edge) => [
    `${llm(p)} ${lost(p.timedOut)}.`,
    p.timedOut
      ? `A model that is slow to load needs a higher ${edge === 'pages' ? 'time limit' : CHAT_VARIABLES.timeout_s}.`
      : `Check that it is running, and ${names(edge).llm.url}.`,
  ],
  'llm.unavailable/busy': (p: Reply) => [
    `${llm(p)} is busy or failing (${p.said}).`,
    'Try again later.',
  ],
} satisfies Entries;
