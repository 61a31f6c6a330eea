import type { PageLexicon } from '../page-lexicon';

/** Azerbaijani. */
export const az: PageLexicon = {
  verbLast: true,
  delete: 'sil/silin/silmək/silinsin/boşalt | sifarişi/abunəliyi ləğv | hesabı bağla | silinməsi $',
  pay: 'ödə(yin)/ödəmək | ödəniş et | satın al | indi al',
  order: 'sifariş(i) et/ver/təsdiqlə/tamamla',
  transfer: 'pul(u) köçür/göndər | köçürmə et',
  send: 'göndər(in)/göndərmək | dərc et',
  save: 'saxla(maq) | yadda saxla',
  create: 'yarat(maq)',
  confirm: 'təsdiqlə | təsdiq et',
  signIn: 'daxil ol | giriş/çıxış/qeydiyyat',
  search: 'axtar(ış)',
  next: 'növbəti/sonrakı/irəli/davam',
  yes: 'bəli/hə/oldu/davam | tətbiq et',
  cancel: 'imtina/xeyr/geri/bağla | ləğv et',
  harmless: 'filtr~ sil | xəta yoxdur',
  setting: 'hesab~/parametr~/tənzimləmə~',
  warning: 'geri qaytarıla bilməz | silinəcək~',
  failure: `xəta(sı)/səhv~/yanlış~/uğursuz/etibarsız/tapılmadı/alınmadı/olmadı/bilməz/bilmədi/deyil/olmalıdır
    artıq mövcuddur | tələb olunur | icazə~ yoxdur
    naməlum/təəssüf~/dəstəkləmir/bilmir/bilməzsiniz`,
  success: `uğurla/müvəffəqiyyətlə/saxlanıldı/saxlandı/göndərildi/yaradıldı/yeniləndi/silindi/təşəkkür~
    əlavə edildi/olundu | yaradılıb/yenilənib/silinib/göndərilib/göndərilmişdir/saxlanılıb`,
  not: 'deyil',
};
