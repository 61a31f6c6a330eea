import type { PageLexicon } from '../page-lexicon';

/** Norwegian. */
export const nb: PageLexicon = {
  also: 'no nn',
  delete: `slett(e)/fjern(e)/tøm(me)/forkast/avinstaller/avbestill | si opp
    kanseller/avbryt ordre(n)/bestilling(en)/abonnement(et) | avslutt konto(en)/abonnement(et)
    flytt til papirkurv(en) | overskriv/avinstallere`,
  pay: 'betal(e)/kjøp(e) | fullfør/bekreft/godkjenn kjøp(et)/betaling(en)',
  order: 'bestill(e) | send/bekreft/fullfør ordre(n)/bestilling(en)',
  transfer: 'overfør(e) | send penger | bekreft overføring(en)',
  send: 'publiser | send inn | ?send',
  save: 'lagre/lagra',
  create: 'opprett',
  confirm: 'bekreft/stadfest',
  signIn: 'logg inn/ut/på/av | registrer',
  search: 'søk/filtrer',
  next: 'neste/fortsett/videre',
  yes: 'ja/fortsett/godta/godkjenn | ?bruk',
  cancel: 'avbryt/nei/tilbake/lukk/forrige/behold',
  harmless: `slett/fjern/tøm [alle] filter/filtre/søk(et)/formatering | fjern fra handlekurv(en)
    mine kjøp | ingen feil | uten feil`,
  setting: 'konto(en)/innstillinger',
  warning: `kan ikke/ikkje angres/angrast | vil bli ... slettet/fjernet/belastet
    slettes permanent | gå(r) tapt`,
  failure: `~feil | feilet/mislyktes/mislykket/ugyldig~/nektet/avvist/påkrevd/dessverre
    kunne/kan/er/finnes/ble/har/klarte/fant/stemmer ikke/ikkje | finnes/eksisterer allerede
    allerede i bruk | må være/fylles | for kort/lang(t)/stor | prøv igjen | gikk galt
    ukjent/utløpt/beklager/låst/overskredet | eksisterer/støtter/tillater ikke`,
  success: `lagret/sendt/opprettet/oppdatert/slettet/fjernet/endret/fullført/vellykket/velkommen/takk
    lagt til | installert/importert/kopiert/flyttet`,
  not: 'ikke/ikkje/ingen',
};
