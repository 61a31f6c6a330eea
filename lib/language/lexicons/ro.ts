import type { PageLexicon } from '../page-lexicon';

/** Romanian. */
export const ro: PageLexicon = {
  also: 'mo',
  delete: `șterge(ți)/ștergere/ștergi/sterge(ti)/elimină/eliminați/eliminare/golește/goliți/înlătură/revocă
    anulează/anulați comanda/abonamentul/rezervarea | închide(ți) contul
    suprascrie/ștergerea/dezinstalează`,
  pay: `plătește/plătiți/plateste/cumpără/cumpărați/cumpara/achită/donează
    confirmă/finalizează/efectuează plata`,
  order: `comandă acum | comandați | ?^ comandă $
    plasează/plasați/trimite(ți)/finalizează/finalizați/confirmă comanda`,
  transfer: 'transferă/transferați/retrage | trimite(ți) bani | confirmă transferul',
  send: 'trimite(ți)/trimitere/publică',
  save: 'salvează/salvați/salvare/salveaza',
  create: 'creează/creați/creare',
  confirm: 'confirmă/confirmați',
  signIn: 'autentificare/conectare/deconectare/înregistrare',
  search: 'caută/căutare/căutați/filtrează/sortează',
  next: 'următor~/următoarea/înainte/continuă/continuați',
  yes: 'da $ | da , | acceptă/continuă/aplică | de acord',
  cancel: 'anulează/anulați/anulare/renunță/înapoi/închide | ?nu',
  harmless: 'șterge(ți)/elimină/eliminați filtr~/căutarea/formatarea | fără erori',
  setting: 'cont(ul)/setări',
  warning: 'nu poate fi anulat~ | ireversibil~ | va/vor fi șters~/șterse/eliminat~/pierdut~',
  failure: `eroare/erori/eșuat~/invalid(ă)/nevalid~/incorect~/greșit~/refuzat~/interzis~/obligatori~
    nu [s/se] [a/am/au] poate/pot/puteți/putut/este/sunt/există/aveți/fost/potriv~ | există deja
    trebuie | prea scurt~/lung~/mare | necunoscut~/expirat(ă/e)/depășit~/blocat(ă) | ne pare rău`,
  success: `succes/salvat(ă)/salvate/trimis(ă)/creat(ă)/adăugat~/actualizat~/modificat(ă)/șters/ștearsă/mulțumim
    reușit(ă)/trimise/copiat(ă/e)/mutat(ă)/aplicat(ă/e)`,
  not: 'nu',
};
