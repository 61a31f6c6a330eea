/** A spreadsheet that opens a CSV file takes these for numbers, and loses digits. */
export function losesDigitsInCsv(value: string): boolean {
  return /^(0\d+|\d{12,})$/.test(value);
}
