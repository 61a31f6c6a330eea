import type { PageLexicon } from '../page-lexicon';

/** Lithuanian. */
export const lt: PageLexicon = {
  delete: `ištrinti/trinti/šalinti/pašalinti/naikinti/panaikinti/sunaikinti/ištuštinti/išmesti
    atšaukti užsakymą/prenumeratą/rezervaciją | uždaryti paskyrą
    ištrinkite/pašalinkite/perrašyti`,
  pay: 'mokėti/apmokėti/sumokėti/pirkti/aukoti | patvirtinti mokėjimą/pirkimą',
  order: 'užsakyti | pateikti/patvirtinti užsakymą',
  transfer: 'pervesti | siųsti pinigus | atlikti pavedimą',
  send: 'siųsti/išsiųsti/pateikti/paskelbti',
  save: 'išsaugoti/saugoti/įrašyti',
  create: 'sukurti/kurti',
  confirm: 'patvirtinti',
  signIn: 'prisijungti/atsijungti/registruotis',
  search: 'ieškoti/paieška/filtruoti/rikiuoti',
  next: 'toliau/kitas/tęsti/pirmyn',
  yes: 'taip/tęsti/sutinku/gerai/taikyti',
  cancel: 'atšaukti/atsisakyti/atgal/uždaryti | ?ne',
  harmless: 'šalinti/pašalinti/ištrinti/panaikinti filtrą/filtrus | klaidų nėra',
  setting: 'paskyr~/nustatymai',
  warning: 'negalima/negalėsite atšaukti | negrįžtam~ | bus ištrint~/pašalint~/prarast~',
  failure: `klaid~/nepavyko/neteising~/netinkam~/negali~/draudžiam~/uždraust~/privalom~/nerast~/nesutampa/neegzistuoja/neturite/deja
    jau yra/egzistuoja/užimt~ | turi būti | per trump~/ilg~/didel~
    nežinom~/atsiprašome/užblokuot~/viršy~/nepalaik~/neleid~`,
  success: `išsaugota(s)/išsaugoti/išsiųsta(s)/sukurta(s)/atnaujinta(s)/pridėta(s)/ištrinta(s)/pašalinta(s)/sėkming~/ačiū
    pavyko/išsiųsti/pakeista(s)/nukopijuot~`,
  not: 'nebuvo/nėra/ne',
};
