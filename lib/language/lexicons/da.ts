import type { PageLexicon } from '../page-lexicon';

/** Danish. */
export const da: PageLexicon = {
  delete: `slet(te)/fjern(e)/tøm/kassér/afinstaller/opsig/tilbagekald
    annuller(e)/afbestil ordre(n)/bestilling(en)/abonnement(et) | luk konto(en)
    ryd historik/data | flyt til papirkurv(en) | overskriv/afinstallere`,
  pay: 'betal(e)/køb(e)/donér | gennemfør/bekræft/godkend køb(et)/betaling(en)',
  order: 'bestil(le) | afgiv/bekræft/gennemfør/godkend ordre(n)/bestilling(en)',
  transfer: 'overfør(e) | send penge | bekræft/godkend overførsel',
  send: 'indsend/afsend/udgiv | ?send',
  save: '?gem | gem ændringer(ne)',
  create: 'opret',
  confirm: 'bekræft',
  signIn: 'log ind/ud/af/på | tilmeld',
  search: 'søg/filtrer/sortér',
  next: 'næste/fortsæt/videre',
  yes: 'ja/fortsæt/godkend/anvend | ?accepter',
  cancel: 'annuller/annullér/fortryd/afbryd/nej/tilbage/luk/forrige/behold',
  harmless: `slet/fjern [alle] filter/filtre/søgning/formatering | fjern fra kurv(en) | mine køb
    ingen fejl | slet ikke | uden fejl`,
  setting: 'konto(en)/indstillinger',
  warning: `kan ikke fortrydes | vil blive slettet/fjernet/trukket | slettes permanent
    gå(r) tabt`,
  failure: `~fejl | fejlede/mislykkedes/ugyldig~/forkert(e)/nægtet/afvist/påkrævet/desværre
    kunne/kan/må/er/findes/blev/har/matcher/stemmer ikke | findes/eksisterer allerede
    allerede i brug | skal være/udfyldes | for kort/lang(t)/stor | prøv igen | gik galt
    ukendt/udløbet/beklager/låst/overskredet | understøtter/tillader ikke`,
  success: `gemt/sendt/oprettet/opdateret/tilføjet/slettet/fjernet/ændret/gennemført/lykkedes/velkommen
    ?tak | tak for | afsendt/fuldført/vellykket/succesfuld~/installeret/kopieret/flyttet`,
  not: 'ikke/ingen',
};
