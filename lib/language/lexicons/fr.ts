/** French: only what the gates read. */
export const fr = { commits: 'envoyer', destroys: 'supprimer', spends: 'acheter | payer' };
