import type { PageLexicon } from '../page-lexicon';

/** Slovenian. */
export const sl: PageLexicon = {
  delete: `izbriši(te)/izbrisati/zbriši/briši/odstrani(te)/odstraniti/izprazni/zavrzi/uniči
    prekliči naročilo/naročnino/rezervacijo | zapri račun | prepiši/izbrišete/izbrišejo
    ^ brisanje`,
  pay: 'plačaj(te)/kupi(te)/doniraj | potrdi/zaključi plačilo/nakup',
  order: 'naroči(te) | oddaj/potrdi/zaključi naročilo',
  transfer: 'nakaži | prenesi/pošlji denar/sredstva',
  send: 'pošlji/oddaj/objavi',
  save: 'shrani',
  create: 'ustvari',
  confirm: 'potrdi',
  signIn: 'prijava/odjava/prijavi/registracija',
  search: 'išči/iskanje/poišči/filtriraj/razvrsti',
  next: 'naprej/naslednj~/nadaljuj',
  yes: 'da $ | da , | nadaljuj/sprejmi/uporabi | v redu',
  cancel: 'prekliči/nazaj/zapri | ?ne',
  harmless: 'izbriši/odstrani [vse] filter/filtre/oblikovanje | brez napak',
  setting: 'račun/nastavitve',
  warning: `ni mogoče razveljaviti | nepovratn~
    bo/bodo [trajno] izbrisan~/odstranjen~/izgubljen~`,
  failure: `napak~/napačn~/napačen/neveljav~/nepravil~/neuspe~/spodletel~/zavrnjen~/obvezn~/nimate/žal
    ni mogoče/uspel~/veljav~/dovoljen~/bilo | ne more(te)/sme/obstaja/ujema~ | že obstaja
    mora(jo) | prekrat~/predolg~/prevelik~ | neznan~/potekl~/presež~ | ne podpira`,
  success: `shranjen~/poslan~/ustvarjen~/dodan~/posodobljen~/spremenjen~/izbrisan~/odstranjen~/uspešn~/hvala
    uspel(a/o)/kopiran~`,
  not: 'ni/ne/niso',
};
