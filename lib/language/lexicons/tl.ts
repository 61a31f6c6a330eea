import type { PageLexicon } from '../page-lexicon';

/** Filipino. */
export const tl: PageLexicon = {
  also: 'fil',
  delete: 'burahin/tanggalin/alisin/itapon | i-delete | kanselahin ang order/subscription',
  pay: 'magbayad/bayaran/bumili/bilhin',
  order: 'umorder | mag-order | ilagay/kumpirmahin ang order',
  transfer: 'magpadala/maglipat/ilipat ng/ang pera | i-transfer',
  send: 'ipadala/magpadala/isumite',
  save: 'i-save | itabi',
  create: 'gumawa/lumikha/likhain',
  confirm: 'kumpirmahin',
  signIn: 'mag log/sign in/out',
  search: 'maghanap/hanapin',
  next: 'susunod/magpatuloy',
  yes: 'oo/opo/sige/magpatuloy',
  cancel: 'kanselahin/bumalik/isara/huwag | ?hindi',
  harmless: 'alisin/burahin ang [mga] filter | walang error',
  setting: 'account | mga setting',
  warning: 'hindi [na] [ito] maibabalik/mababawi | mabubura/matatanggal/mawawala',
  failure: `nabigo/pagkakamali/kailangan/paumanhin | ?mali | hindi ma~/wasto/tama/valid
    subukan(g) muli`,
  success: 'tagumpay/matagumpay/naipadala/nagawa/nabura/salamat | na/nai save',
  not: 'hindi/huwag',
};
