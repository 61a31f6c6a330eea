import type { PageLexicon } from '../page-lexicon';

/** Turkish. */
export const tr: PageLexicon = {
  verbLast: true,
  delete: `sil/silin/silmek/silinsin/kaldır(ın)/kaldırmak/kaldırılsın/boşalt | yok et
    siparişi/aboneliği/rezervasyonu/üyeliği iptal | hesabı(mı) kapat | geçmişi/verileri temizle
    çöp kutusuna taşı | silme $ | üzerine/üstüne yaz`,
  pay: 'öde(yin)/bağışla | ödeme(yi) yap(ın)/tamamla/onayla | satın al(ın)/almak',
  order: 'sipariş(i) ver(in)/onayla/tamamla/et',
  transfer: 'havale/eft/transfer yap/et/gönder | para(yı) gönder/çek/aktar | transferi onayla',
  send: 'gönder(in)/yayınla/yayımla',
  save: 'kaydet/kaydedin/sakla',
  create: 'oluştur',
  confirm: 'onayla',
  signIn: 'giriş/çıkış [yap] | oturum(u) aç/kapat | kaydol',
  search: '?ara | arama/filtrele/sırala',
  next: 'ileri/sonraki/devam',
  yes: 'evet/tamam/devam/uygula | kabul et',
  cancel: 'iptal [et] | vazgeç/hayır/geri/kapat/önceki',
  harmless: 'filtre~/aramayı/biçimlendirmeyi/işareti sil/kaldır | sepetten sil/kaldır | hata yok',
  setting: 'hesab~/hesap/ayarlar',
  warning: 'geri alınamaz | silinecek~/kaldırılacak~/kaybolacak~ | tahsil edilecek~',
  failure: `hata/hatası/hatalı/başarısız/geçersiz/yanlış/reddedildi/zorunlu~/gerekli~/maalesef/üzgünüz/olamaz/değil(dir)/eşleşmiyor/olmalı~
    ~amadı/~emedi/~amıyor/~emiyor/~ılamaz/~ilemez/~ılmadı/~ilmedi
    zaten var/mevcut/kullanılıyor/alınmış | yetkiniz/izniniz yok | çok kısa/uzun/büyük
    tekrar deneyin | bilinmeyen/kilitli/aşıldı/desteklemiyor/desteklenmiyor/yetersiz
    süresi doldu | ~malısınız/~melisiniz`,
  success: `başarı~/kaydedildi/gönderildi/oluşturuldu/eklendi/güncellendi/değiştirildi/silindi/kaldırıldı/tamamlandı/teşekkür~
    hoş geldiniz | kopyalandı/taşındı/uygulandı/yüklendi/yaratıldı
    kaydedilmiştir/gönderilmiştir/silinmiştir/oluşturulmuştur/güncellenmiştir`,
  not: 'değil',
};
