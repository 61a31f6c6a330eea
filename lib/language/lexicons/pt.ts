/** Portuguese: only what the gates read. */
export const pt = { commits: 'enviar', destroys: 'excluir', spends: 'comprar | pagar' };
