import type { PageLexicon } from '../page-lexicon';

/** Slovak. */
export const sk: PageLexicon = {
  delete: `zmazať/vymazať/odstrániť/odstráň/odobrať/vyprázdniť/zahodiť/zničiť/odinštalovať/stornovať
    zrušiť objednávku/predplatné/rezerváciu/účet | presunúť do koša`,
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
  harmless: `zmazať/vymazať/odstrániť/odobrať [všetky] filter/filtre/výber/formátovanie
    odobrať/odstrániť z košíka | bez chýb`,
  warning: `nemožno/nedá-sa/nie-je-možné vrátiť | nevratn~/nenávratne
    bude/budú [natrvalo] zmazan~/vymazan~/odstránen~/straten~`,
  failure: `chyb~/nepodarilo/zlyhal~/neplatn~/nesprávn~/nemožno/nemôže~/nesmie/musí/nemáte/neexistuje/nenájden~/zamietnut~/povinn~/bohužiaľ/nezhoduj~
    nie je/sú | nedá sa | už existuje | príliš krátk~/dlh~/veľk~`,
  success: `uložen~/odoslan~/vytvoren~/pridan~/aktualizovan~/zmenen~/zmazan~/vymazan~/odstránen~/úspešn~/ďakujeme/hotovo`,
  not: 'nebol~/nie',
};
