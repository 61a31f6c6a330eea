import type { PageLexicon } from '../page-lexicon';

/** Slovak. */
export const sk: PageLexicon = {
  delete: `zmazať/vymazať/odstrániť/odstráň/odobrať/vyprázdniť/zahodiť/zničiť/odinštalovať/stornovať
    zrušiť [môj] objednávku/predplatné/rezerváciu/účet | presunúť do koša | prepísať
    ^ mazanie/zmazanie/vymazanie/odstránenie/odinštalovanie`,
  pay: `zaplatiť/uhradiť/kúpiť/zakúpiť/darovať | potvrdiť/dokončiť platbu/nákup
    s povinnosťou platby`,
  order: 'objednať | odoslať/dokončiť/potvrdiť objednávku',
  transfer: `previesť peniaze/sumu/prostriedky | ^ previesť $ | poslať/odoslať peniaze/platbu
    potvrdiť prevod`,
  send: 'odoslať/poslať/zverejniť',
  save: 'uložiť/ulož',
  create: 'vytvoriť',
  confirm: 'potvrdiť',
  signIn: 'prihlásiť/odhlásiť/prihlásenie/registrovať',
  search: 'hľadať/vyhľadať/filtrovať/zoradiť',
  next: 'ďalej/ďalší/ďalšia/pokračovať',
  yes: 'áno/pokračovať/súhlasím/použiť',
  cancel: 'zrušiť/späť/zavrieť/zatvoriť | nie $ | nie ,',
  harmless: `zmazať/vymazať/odstrániť/odobrať [všetky] filter/filtre/formátovanie
    odobrať/odstrániť z košíka | bez chýb`,
  setting: 'účet/nastavenia',
  warning: `nemožno/nedá-sa/nie-je-možné vrátiť | nevratn~/nenávratne
    bude/budú [natrvalo] zmazan~/vymazan~/odstránen~/straten~`,
  failure: `chyb~/nepodarilo/zlyhal~/neplatn~/nesprávn~/nemožno/nemôže~/nesmie/musí/nemáte/neexistuje/nenájden~/zamietnut~/povinn~/bohužiaľ/nezhoduj~
    nie je/sú | nedá sa | už existuje | príliš krátk~/dlh~/veľk~
    neznám~/vypršal~/prekročen~/nepodporuj~/nemoh~/nebol~/neúspe~/nedostupn~/chýb`,
  success: `uložen(ý/á/é)/odoslan(ý/á/é)/vytvoren(ý/á/é)/pridan(ý/á/é)
    aktualizovan(ý/á/é)/zmenen(ý/á/é)/zmazan(ý/á/é)/vymazan(ý/á/é)
    odstránen(ý/á/é)/úspešn~/ďakujeme/hotovo | zaslan(ý/á/é)/upraven(ý/á/é)/skopírovan(ý/á/é)
    v poriadku`,
  not: 'nebol~/nie',
};
