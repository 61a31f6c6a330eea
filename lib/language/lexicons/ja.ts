/** Japanese: only what the gates read. */
export const ja = { commits: '送信', destroys: '削除', spends: '購入' };
