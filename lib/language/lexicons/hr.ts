import type { PageLexicon } from '../page-lexicon';

/** Croatian, Bosnian, and Serbian in Latin letters. */
export const hr: PageLexicon = {
  also: 'bs sr sh cnr',
  delete: `izbriši(te)/izbrisati/obriši(te)/obrisati/briši/brisanje/ukloni(te)/ukloniti/isprazni/odbaci/uništi
    otkaži narudžbu/porudžbinu/pretplatu/rezervaciju | zatvori račun/nalog
    izbrišete/obrišete/brisati/prepiši/opozovi/deinstaliraj`,
  pay: 'plati(te)/kupi(te)/uplati/doniraj | potvrdi/dovrši/završi plaćanje/kupnju/kupovinu',
  order: 'naruči(te)/poruči(te) | potvrdi/pošalji/dovrši/završi narudžbu/porudžbinu',
  transfer: 'prenesi/pošalji/prebaci novac/sredstva | izvrši/potvrdi prijenos/prenos/uplatu',
  send: 'pošalji(te)/objavi',
  save: 'spremi/sačuvaj/snimi/pohrani',
  create: 'stvori/kreiraj/napravi/izradi',
  confirm: 'potvrdi',
  signIn: 'prijava/odjava/prijavi/odjavi/registracija',
  search: 'traži/pretraži/pretraga/filtriraj/sortiraj',
  next: 'dalje/sljedeć~/sledeć~/nastavi',
  yes: 'da $ | da , | nastavi/prihvati/primijeni/primeni | u redu',
  cancel: 'odustani/otkaži/poništi/natrag/nazad/zatvori | ?ne',
  harmless: 'izbriši/obriši/ukloni [sve] filter(e)/filtar/filtre/pretragu | bez grešaka',
  setting: 'račun/nalog/postavke/podešavanja',
  warning: `ne može [se] poništiti/opozvati | nepovratn~
    bit-će/biće/će-biti [trajno] izbrisan~/obrisan~/izgubljen~`,
  failure: `grešk~/pogrešk~/pogreš~/neuspje~/neuspe~/neisprav~/nevaljan~/nevažeć~/odbijen~/zabranjen~/obavezn~/obvezn~/nažalost/nemate/nije/nisu
    ne može(te)/mogu/postoji/smije/sme/podudara~ | već postoji | mora(ju)
    prekrat~/predug~/prevelik~ | nepoznat~/istekl~/prekoračen~/nedostup~ | ne podržava`,
  success: `spremljen~/sačuvan~/snimljen~/poslan~/poslat~/stvoren~/kreiran~/dodan~/dodat~/ažuriran~/izbrisan~/obrisan~/uspješn~/uspešn~/hvala
    izmijenjen~/izmjenjen~/izmenjen~/promijenjen~/spašen~/kopiran~`,
  not: 'ne/nemoj',
};
