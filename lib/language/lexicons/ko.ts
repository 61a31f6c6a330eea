/** Korean: only what the gates read. */
export const ko = { destroys: '삭제', spends: '결제' };
