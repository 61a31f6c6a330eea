/** The line that runs these words, in a POSIX shell or, on Windows, in PowerShell. */
export function commandLine(
  words: string[],
  variables: Record<string, string>,
  platform: NodeJS.Platform = process.platform,
): string {
  const settings = Object.entries(variables);
  if (platform === 'win32') {
    const quote = (word: string) => `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
    const assignments = settings.map(([name, value]) => `$env:${name}=${quote(value)};`);
    return [...assignments, '&', ...words.map(quote)].join(' ');
  }
  const assignments = settings.map(([name, value]) => `${name}=${posixWord(value)}`);
  return [...assignments, ...words.map(posixWord)].join(' ');
}

function posixWord(word: string): string {
  return /^[\w@+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
