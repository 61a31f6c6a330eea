/** German: only what the gates read. */
export const de = {
  commits: 'senden | absenden',
  destroys: 'löschen',
  spends: 'kaufen | bezahlen | zahlungspflichtig',
};
