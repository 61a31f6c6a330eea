export const code = (text: unknown) => `\`${text}\``;

export const codeList = (texts: readonly unknown[]) => texts.map(code).join(', ');

/** Help texts are plain, and may hold what Markdown would take for markup. */
export const plain = (text: string) => text.replace(/[<*]/g, '\\$&');

export const sentence = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith('.') ? '' : '.');
