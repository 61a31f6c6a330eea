/** Every stored receipt. Tests share a browser, so theirs may lie past the first page. */
export async function allReceipts(client, after = 0) {
  const { receipts, next } = await client.call('receipts', { after });
  return next === null ? receipts : [...receipts, ...(await allReceipts(client, next))];
}
