import type { PageLexicon } from '../page-lexicon';

/** Czech. */
export const cs: PageLexicon = {
  delete: `smazat/smaž/vymazat/odstranit/odstraň/odebrat/vyprázdnit/vysypat/zahodit/zničit/odinstalovat/stornovat
    zrušit objednávku/předplatné/rezervaci/účet | přesunout do koše | potvrdit smazání/odstranění`,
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
  harmless: `smazat/vymazat/odstranit/odebrat [všechny] filtr(y)/výběr/hledání/formátování
    odebrat/odstranit z košíku | jak smazat/zaplatit/objednat | bez chyb`,
  warning: `nelze vrátit/vzít | nevratn~/nenávratně
    bude/budou [trvale] smazán~/odstraněn~/ztracen~`,
  failure: `chyb~/nepodařilo/nezdařil~/selhal~/neplatn~/nesprávn~/špatn~/nelze/nemůže~/nesmí/musí/není/nejsou/nemáte/neexistuje/nenalezen~/odepřen~/zamítnut~/povinn~/bohužel/neshoduj~
    již/už existuje/použit~ | příliš krátk~/dlouh~/velk~`,
  success: `uložen~/odeslán~/vytvořen~/přidán~/aktualizován~/změněn~/smazán~/odstraněn~/úspěšn~/děkujeme/hotovo/vítejte`,
  not: 'nebyl~/ne',
};
