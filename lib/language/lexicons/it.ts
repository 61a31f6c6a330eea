import type { PageLexicon } from '../page-lexicon';

/** Italian. */
export const it: PageLexicon = {
  delete: `elimina(re)/eliminarlo/cancella(re)/rimuovi/rimuovere/svuota(re)/distruggi/scarta/revoca(re)/disinstalla/disdici
    annulla(re) [l/la/il] ordine/abbonamento/prenotazione | chiudi/disattiva [l/il] account/conto
    sposta nel cestino | conferma [l/la] eliminazione/cancellazione
    sovrascrivi/sovrascrivere/disinstallare`,
  pay: `acquista(re)/pagare/comprare | ^ paga/compra | e paga | dona ora | ?dona $
    conferma/completa/effettua/concludi [il/l] pagamento/acquisto`,
  order: `ordina ora/adesso/subito | conferma/invia/effettua/completa/concludi [l] ordine
    preordina`,
  transfer: `trasferisci/trasferire/preleva
    invia/esegui/conferma/effettua [il] bonifico/denaro/trasferimento`,
  send: 'invia(re)/spedisci/pubblica',
  save: 'salva(re)',
  create: 'crea(re)',
  confirm: 'conferma(re)',
  signIn: 'accedi/entra/esci/registrati',
  search: 'cerca/ricerca/filtra | ordina per',
  next: 'avanti/successivo/successiva/continua/prosegui',
  yes: 'sì/accetta/accetto/continua/procedi/applica | ?si | va bene',
  cancel: 'annulla/indietro/chiudi/precedente/mantieni',
  harmless: `elimina/cancella/rimuovi [tutti] [il/i/la] filtro/filtri/ricerca/formattazione
    rimuovi dal carrello | come eliminare/cancellare/pagare | busta paga | nessun errore`,
  setting: 'account/impostazioni',
  warning: `non può/potrà essere annullat~ | irreversibile
    verrà/verranno/sarà/saranno/andranno [definitivamente] eliminat~/cancellat~/rimoss~/pers~/addebitat~`,
  failure: `errore/errori/fallit~/errat(o)/negat(o)/negata/rifiutat~/obbligatori~/impossibile/spiacenti/scadut~
    non è/sono/può/puoi/possono/hai/esiste/valid~/riuscit~/trovat~/corrispond~/coincid~/consentit~/autorizzat~
    esiste già | già in-uso/esistente/utilizzat~ | deve/devono
    troppo corto/corta/lungo/lunga/grande | riprova
    sconosciut~/bloccat(o/a)/superat(o/a)/insufficient(e/i)/spiacente
    non supporta~/disponibil~/esistente | ?errata`,
  success: `successo/correttamente/salvat(o)/salvata/salvate/salvati/inviat~/creato/creata/aggiunt~/aggiornat~/modificat(o)/modificata/eliminato/eliminata/eliminati/rimoss~/completat~/effettuat~/grazie/benvenut~
    riuscit(o/a)/spedit(o/a)/copiat(o/a/e/i)/spostat(o/a/e/i)/archiviat(o/a)/applicat(o/a/e)/modificate`,
  not: 'non/nessun(a)',
};
