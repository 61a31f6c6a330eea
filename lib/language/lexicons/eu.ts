import type { PageLexicon } from '../page-lexicon';

/** Basque. */
export const eu: PageLexicon = {
  verbLast: true,
  delete: `ezabatu/kendu/hustu/suntsitu/baztertu | eskaera/harpidetza bertan-behera/ezeztatu
    kontua itxi`,
  pay: 'ordaindu/erosi | ordainketa/erosketa berretsi/amaitu',
  order: 'eskaera egin/berretsi/bidali',
  transfer: 'transferitu | dirua bidali | transferentzia egin',
  send: 'bidali/argitaratu',
  save: 'gorde',
  create: 'sortu',
  confirm: 'berretsi/baieztatu',
  signIn: 'saioa hasi/itxi/amaitu | hasi/itxi/amaitu saioa | sartu/irten',
  search: 'bilatu/bilaketa/iragazi',
  next: 'hurrengoa/jarraitu',
  yes: 'bai/ados/onartu/jarraitu/aplikatu',
  cancel: 'utzi/ezeztatu/atzera/itxi | ?ez',
  harmless: 'iragazki~ ezabatu/kendu | kendu/ezabatu iragazki~ | errorerik gabe',
  setting: 'kontua/ezarpenak',
  warning: 'ezin da desegin | ezabatuko/galduko',
  failure: `errore~/akats~/baliogabe~/okerra/ezin/ezinezkoa/derrigorrezkoa/beharrezkoa | huts egin
    ez da/dira/dago/duzu/datoz | jadanik/dagoeneko existitzen/badago | ezezagun~/iraungi~/barkatu
    behar da/du/duzu`,
  success: `gordeta/bidalita/sortuta/eguneratuta/ezabatuta/ongi/behar-bezala/arrakasta~
    gorde/bidali/sortu/eguneratu/ezabatu da/dira | eskerrik asko
    gordea/bidalia/sortua/eguneratua/ezabatua izan`,
  not: 'ez',
};
