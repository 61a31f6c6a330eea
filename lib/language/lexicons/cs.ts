import type { PageLexicon } from '../page-lexicon';

/** Czech. */
export const cs: PageLexicon = {
  delete: `smazat/smaž/vymazat/odstranit/odstraň/odebrat/vyprázdnit/vysypat/zahodit/zničit/odinstalovat/stornovat
    zrušit objednávku/předplatné/rezervaci/účet | přesunout do koše | potvrdit smazání/odstranění
    přepsat | ^ mazání/smazání/odstranění`,
  pay: 'zaplatit/uhradit/koupit/zakoupit/darovat | potvrdit/dokončit platbu/nákup',
  order: 'objednat/objednávám | odeslat/dokončit/potvrdit objednávku',
  transfer: `převést peníze/částku/prostředky/vlastnictví | ^ převést $
    poslat/odeslat peníze/platbu | potvrdit převod`,
  send: 'odeslat/poslat/zveřejnit/publikovat',
  save: 'uložit/ulož',
  create: 'vytvořit',
  confirm: 'potvrdit',
  signIn: 'přihlásit/odhlásit/přihlášení/registrovat',
  search: 'hledat/vyhledat/filtrovat/seřadit',
  next: 'další/dále/pokračovat',
  yes: 'ano/pokračovat/souhlasím/použít/přijmout',
  cancel: 'zrušit/storno/zpět/zavřít/předchozí | ?ne',
  harmless: `smazat/vymazat/odstranit/odebrat [všechny] filtr(y)/hledání/formátování
    odebrat/odstranit z košíku | jak smazat/zaplatit/objednat | bez chyb`,
  setting: 'účet/nastavení',
  warning: `nelze vrátit/vzít | nevratn~/nenávratně
    bude/budou [trvale] smazán~/odstraněn~/ztracen~`,
  failure: `chyb~/nepodařilo/nezdařil~/selhal~/neplatn~/nesprávn~/špatn~/nelze/nemůže~/nesmí/musí/není/nejsou/nemáte/neexistuje/nenalezen~/odepřen~/zamítnut~/povinn~/bohužel/neshoduj~
    již/už existuje/použit~ | příliš krátk~/dlouh~/velk~
    neznám~/vypršel~/překročen~/nepodporuj~/nemohl~/nebyl~/neúspě~/nedostupn~/omlouváme`,
  success: `uložen(a/o/y)/odeslán(a/o/y)/vytvořen(a/o/y)/přidán(a/o/y)
    aktualizován(a/o/y)/změněn(a/o/y)/smazán(a/o/y)/odstraněn(a/o/y)
    úspěšn~/děkujeme/hotovo/vítejte
    zaslán(a/o/y)/vymazán(a/o/y)/upraven(a/o/y)/zkopírován(a/o/y) | v pořádku`,
  not: 'nebyl~/ne',
};
