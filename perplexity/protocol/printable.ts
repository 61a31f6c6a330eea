const SEQUENCE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are a terminal's colour and title codes.
  /(?:\u001b\[|\u009b)[0-?]*[ -/]*[@-~]|\u001b\][^\u0007\u001b\n]*(?:\u0007|\u001b\\)/g;

/** Without what would steer a terminal, or spoil a workbook. Lines and tabs stay. */
export function printable(text: string): string {
  return text
    .replace(SEQUENCE, '')
    .replace(/\r\n?|\v/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '');
}
