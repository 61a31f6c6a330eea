import type { PageLexicon } from '../page-lexicon';

/** Swedish. */
export const sv: PageLexicon = {
  delete: `radera/töm/förstör/avinstallera/återkalla/makulera/avboka | ta/tag ... bort | säg upp
    avsluta konto(t)/prenumeration(en)/abonnemang(et) | avbryt/annullera beställning(en)/order(n)
    rensa historik(en)/data | flytta till papperskorgen | skriv över`,
  pay: 'betala/köp(a)/donera | slutför/bekräfta/genomför köp(et)/betalning(en)',
  order: 'beställ(a) | lägg/skicka/bekräfta/slutför beställning(en)/order(n)',
  transfer: 'överför(a) | för över | skicka pengar | bekräfta överföring(en)',
  send: 'skicka/sänd/publicera',
  save: 'spara',
  create: 'skapa',
  confirm: 'bekräfta',
  signIn: 'logga in/ut | registrera',
  search: 'sök/filtrera/sortera',
  next: 'nästa/fortsätt',
  yes: 'ja/fortsätt/godkänn/acceptera/verkställ/tillämpa',
  cancel: 'avbryt/nej/tillbaka/stäng/föregående/behåll',
  harmless: `radera/töm/ta-bort [alla] filter/filtret/sökning(en)/formatering | mina köp
    inga fel | ta/radera [bort] inte | utan fel | ?tom`,
  setting: 'konto(t)/inställningar',
  warning: 'kan/går inte [att] ångra(s) | kommer [att] ... raderas/tas-bort/förloras/debiteras',
  failure: `fel/felaktig~/misslyckad~/ogiltig~/nekad~/obligatorisk~/tyvärr/krävs/måste
    kunde/kan/får/är/finns/gick/har/hittades/matchar/stämmer [det] inte | finns/används redan
    för kort/lång(t)/stor | försök igen | okänd/okänt/låst/överskrid~ | gått ut
    stöder/tillåts/tillåter inte`,
  success: `sparad(e)/sparat(s)/sparades/skickad/skickat(s)/skickades/skapad(es)/skapats/uppdaterad(es)/uppdaterats/borttagen/raderad(es)/raderats/lyckades/tillagd/välkommen/klart
    ?tack | tack för | tagits bort
    skapat/skickade/ändrad(es)/ändrats/kopierats/flyttats/installerades/framgångsrikt
    lagts/lades till | togs bort`,
  not: 'inte/ej/ingen/inga',
};
