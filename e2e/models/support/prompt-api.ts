/** A stand-in for Chrome's Prompt API, as its documentation describes it. It runs in the worker or in a page. */
export function installPromptApi({ availability = 'available', says = [], quota = 6000 }) {
  const log = { prompts: [], open: 0 };
  const tokensOf = (text) => Math.ceil(text.length / 4);
  globalThis.promptLog = log;
  globalThis.LanguageModel = {
    availability: async () => availability,
    async create({ initialPrompts = [], monitor }) {
      if (availability !== 'available') {
        const download = new EventTarget();
        monitor(download);
        download.dispatchEvent(Object.assign(new Event('downloadprogress'), { loaded: 0.4 }));
        await new Promise((resolve) => Object.assign(log, { finishDownload: resolve }));
        availability = 'available';
      }
      log.open++;
      return {
        contextUsage: tokensOf(initialPrompts.map(({ content }) => content).join('')),
        measureContextUsage: async (text) => tokensOf(text),
        async prompt(text, { responseConstraint }) {
          if (this.contextUsage + tokensOf(text) > quota) {
            throw new DOMException('The input is too large.', 'QuotaExceededError');
          }
          log.prompts.push({ text, responseConstraint });
          const reply = JSON.stringify(says.shift() ?? { op: 'BLOCKED' });
          this.contextUsage += tokensOf(text) + tokensOf(reply);
          return reply;
        },
        destroy: () => log.open--,
      };
    },
  };
}
