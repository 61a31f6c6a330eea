/** Spanish: only what the gates read. */
export const es = { commits: 'enviar', destroys: 'eliminar | borrar', spends: 'comprar | pagar' };
