import type { PageLexicon } from '../page-lexicon';

/** Latvian. */
export const lv: PageLexicon = {
  delete: `dzēst/izdzēst/nodzēst/noņemt/iztukšot/likvidēt/izmest
    atcelt pasūtījumu/abonementu/rezervāciju | slēgt kontu`,
  pay: 'maksāt/apmaksāt/samaksāt/pirkt/nopirkt/iegādāties/ziedot | apstiprināt maksājumu/pirkumu',
  order: 'pasūtīt | apstiprināt/veikt/noformēt pasūtījumu',
  transfer: 'pārskaitīt | sūtīt naudu | veikt pārskaitījumu',
  send: 'sūtīt/nosūtīt/iesniegt/publicēt',
  save: 'saglabāt',
  create: 'izveidot',
  confirm: 'apstiprināt',
  signIn: 'pieslēgties/pieteikties/ienākt/iziet/reģistrēties',
  search: 'meklēt/filtrēt/kārtot',
  next: 'tālāk/nākam~/turpināt',
  yes: 'jā/turpināt/piekrītu/labi',
  cancel: 'atcelt/nē/atpakaļ/aizvērt',
  harmless: 'dzēst/noņemt [meklēšanas] filtru(s) | bez kļūdām',
  setting: 'kontu/iestatījumi',
  warning: 'nevar(ēs) atsaukt/atcelt | neatgriezenisk~ | tiks [neatgriezeniski] dzēst~/izdzēst~',
  failure: `kļūda~/neizdevās/nederīg~/nepareiz~/liegta/aizliegt~/obligāt~/diemžēl/nevar~/nedrīkst/nesakrīt/neeksistē/jābūt
    nav atrast~/derīg~/atļaut~/tiesību | jau eksistē/pastāv/aizņemt~ | pārāk īs~/gar~/liel~
    nezinām~/atvaino(jiet)/bloķēt(s)/pārsnie~/neatbalsta/neatbilst`,
  success: `saglabāts/saglabāta(s)/saglabāti/nosūtīts/nosūtīta/izveidots/izveidota/atjaunināt~/pievienots/dzēsts/izdzēsts/veiksmīg~/paldies
    dzēsts/atjaunots/nokopēts`,
  not: 'nav/netika',
};
