import type { PageLexicon } from '../page-lexicon';

/** Malay. */
export const ms: PageLexicon = {
  delete: `padam(kan)/memadam(kan)/hapus(kan)/menghapuskan/buang/kosongkan/gugur(kan)
    alih keluar | batal(kan) pesanan/langganan/tempahan | tutup akaun | timpa`,
  pay: 'bayar/beli/derma | sahkan/buat pembayaran/bayaran',
  order: 'pesan/tempah sekarang | buat/sahkan/hantar pesanan',
  transfer: 'pindah(kan)/hantar/keluarkan wang/dana | sahkan pindahan/pemindahan',
  send: 'hantar/serah(kan)/terbitkan',
  save: 'simpan',
  create: 'cipta/bina',
  confirm: 'sahkan',
  signIn: 'log masuk/keluar',
  search: 'cari(an)/tapis/isih',
  next: 'seterusnya/teruskan',
  yes: 'ya/teruskan/setuju',
  cancel: 'batal(kan)/tidak/kembali/tutup/jangan',
  harmless: 'padam/buang/kosongkan [semua] penapis/carian | tiada ralat',
  setting: 'akaun/tetapan',
  warning: 'tidak boleh dibuat-asal/dibatalkan/dikembalikan | akan dipadam(kan)/dihapuskan/hilang',
  failure: `ralat/gagal/salah/ditolak/diperlukan/mesti/maaf
    tidak dapat/boleh/sah/dijumpai/ditemui/wujud/sepadan/dibenarkan | sudah/telah wujud
    terlalu pendek/panjang/besar | cuba lagi`,
  success: `berjaya/disimpan/dihantar/dicipta/ditambah/dikemas~/dipadam~/selesai | terima kasih
    dikirimkan/disalin/dialih`,
  not: 'tidak/belum/jangan',
};
