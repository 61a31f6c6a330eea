import type { PageLexicon } from '../page-lexicon';

/** Indonesian. */
export const id: PageLexicon = {
  also: 'in',
  delete: `hapus(kan)/menghapus/buang/kosongkan/singkirkan/musnahkan/cabut/hilangkan
    batalkan/membatalkan pesanan/langganan/pemesanan | tutup akun | pindahkan ke [tempat] sampah
    timpa`,
  pay: 'bayar/membayar/beli/membeli/donasi | konfirmasi/lakukan/selesaikan pembayaran/pembelian',
  order: 'pesan sekarang | buat/konfirmasi/kirim/selesaikan pesanan',
  transfer: 'kirim/tarik/pindahkan uang/dana/saldo | konfirmasi transfer',
  send: 'kirim(kan)/terbitkan/ajukan',
  save: 'simpan',
  create: 'buat',
  confirm: 'konfirmasi',
  signIn: 'masuk/keluar',
  search: 'cari/pencarian/saring/urutkan',
  next: 'berikut(nya)/selanjutnya/lanjut(kan)',
  yes: 'ya/oke/lanjut(kan)/setuju/terapkan',
  cancel: 'batal(kan)/tidak/kembali/tutup/sebelumnya/jangan',
  harmless: `hapus/kosongkan [semua] filter/pencarian/format | hapus dari keranjang
    cara bayar/beli/menghapus | tidak ada kesalahan`,
  setting: 'akun/pengaturan',
  warning: `tidak dapat/bisa dibatalkan/dikembalikan/diurungkan
    akan dihapus/hilang/ditagih`,
  failure: `gagal/kesalahan/galat/salah/ditolak/wajib/harus/maaf/kedaluwarsa
    tidak dapat/bisa/valid/sah/ditemukan/boleh/cocok/sesuai/diizinkan/memiliki/ada
    sudah ada/digunakan/dipakai | terlalu pendek/panjang/besar | coba lagi | terkunci/melebihi
    tidak dikenal/mendukung/tersedia`,
  success: `berhasil/sukses/tersimpan/disimpan/terkirim/dikirim/dibuat/ditambahkan/diperbarui/diubah/dihapus/selesai
    terima kasih | selamat datang | dikirimkan/diterapkan/disalin/dipindahkan`,
  not: 'tidak/belum/jangan',
};
