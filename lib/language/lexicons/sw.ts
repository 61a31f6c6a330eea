import type { PageLexicon } from '../page-lexicon';

/** Swahili. */
export const sw: PageLexicon = {
  delete: 'futa/kufuta/ondoa/kuondoa/tupa | ghairi agizo/oda/usajili | funga akaunti',
  pay: 'lipa/lipia/nunua/changia | thibitisha malipo',
  order: 'agiza | weka/thibitisha agizo/oda',
  transfer: 'tuma/hamisha/toa pesa/fedha',
  send: 'tuma/wasilisha/chapisha',
  save: 'hifadhi',
  create: 'unda',
  confirm: 'thibitisha',
  signIn: 'ingia/ondoka/jisajili',
  search: 'tafuta/chuja',
  next: 'inayofuata/endelea/mbele',
  yes: 'ndiyo/ndio/sawa/endelea/kubali',
  cancel: 'ghairi/hapana/rudi/funga',
  harmless: 'futa/ondoa kichujio/vichujio/utafutaji | hakuna hitilafu',
  setting: 'akaunti/mipangilio',
  warning: 'haiwezi/hakiwezi/huwezi kutenduliwa/kutendua | itafutwa/zitafutwa/yatafutwa',
  failure: `hitilafu/kosa/imeshindwa/imeshindikana/batili/haiwezi/haikuweza/haijapatikana/haipatikani/inahitajika/samahani
    si sahihi | jaribu tena`,
  success: `imehifadhiwa/yamehifadhiwa/imetumwa/umetumwa/imeundwa/imefutwa/imefanikiwa/umefanikiwa/asante`,
  not: 'si/sio',
};
