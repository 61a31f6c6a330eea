/** Russian: only what the gates read. */
export const ru = { destroys: 'удалить', spends: 'купить | оплатить' };
