import type { PageLexicon } from '../page-lexicon';

/** Catalan. */
export const ca: PageLexicon = {
  delete: `suprimeix/suprimir/elimina(r)/esborra(r)/treu/treure/buida(r)/descarta(r)
    cancel-la(r) [la] comanda/subscripció/reserva | dona(r) de baixa
    sobreescriu(re)/suprimiu/elimineu/esborreu/desinstal-la(r)`,
  pay: 'pagar/comprar | ^ paga/compra | confirma(r)/finalitza(r) [el/la] pagament/compra',
  order: 'fes/fer/confirma(r)/tramita(r)/finalitza(r) [la] comanda',
  transfer: 'transfereix/transferir | fes/fer/confirma(r) [la/una] transferència | envia(r) diners',
  send: 'envia(r)/tramet/publica(r)',
  save: 'desa(r)/guarda(r)',
  create: 'crea(r)',
  confirm: 'confirma(r)',
  signIn: 'inicia(r)/tanca(r) [la] sessió | entra(r)/surt',
  search: 'cerca(r)/filtra(r)/ordena(r)',
  next: 'següent/continua(r)',
  yes: 'sí/accepta(r)/continua(r)/aplica(r) | d acord',
  cancel: 'cancel-la(r)/enrere/torna(r)/tanca(r)/anterior',
  harmless: 'suprimeix/elimina(r)/esborra(r)/treu [el/els/la] filtre(s)/cerca | sense errors',
  setting: 'compte/configuració',
  warning: `no es pot/podrà desfer | se/s suprimir~/eliminaran/eliminarà/esborraran/esborrarà
    es perdran/perdrà`,
  failure: `errada/fallat/invàlid~/incorrecte/incorrecta/denegat/obligatori/obligatòria
    no [s/es] [ha/han] pot/poden/pogut/és/són/existeix/teniu/coincideix(en)/trobat/vàlid~
    ja existeix | ha/han de ser | massa curt/llarg/gran | desconegu~/caducat/bloquejat | ho sentim
    no admet/permet`,
  success: `desat(s)/desada/enviat/enviada/creat/creada/afegit/actualitzat/suprimit/eliminat/esborrat/correctament/èxit/gràcies
    copiat/mogut/aplicat/arxivat/penjat | ?correcte/correcta`,
  not: 'no/cap',
};
