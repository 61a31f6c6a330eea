import { describe, expect, test } from 'vitest';
import { meaningOfLabel } from '../labels';
import { PAGE_LEXICONS } from '../languages';
import { phrasesIn } from '../lexicon';
import { meaningOfMessage } from '../messages';

const MEANINGS = ['delete', 'pay', 'order', 'transfer', 'send', 'save', 'cancel', 'failure'];

/** Model-labelled: the eight meanings in their order, then a success and a harmless label. */
const WORDS = {
  ar: 'حَذْف الملف|ادفع الآن|تأكيد الطلب|تحويل الأموال|إرسال|حفظ التغييرات|إلغاء|حدث خطأ|تم الحفظ بنجاح|سجل الطلبات',
  az: 'Faylı sil|Ödə|Sifariş et|Pul köçür|Göndər|Yadda saxla|Ləğv et|Xəta baş verdi|Uğurla saxlanıldı|Sifarişlər',
  bg: 'Изтриване|Плати|Поръчай|Изпрати пари|Изпрати|Запази|Отказ|Възникна грешка|Запазено|Моите поръчки',
  bn: 'ফাইল মুছুন|পেমেন্ট করুন|অর্ডার করুন|টাকা পাঠান|পাঠান|সংরক্ষণ করুন|বাতিল|সংরক্ষণ ব্যর্থ হয়েছে|সংরক্ষিত|আমার অর্ডার',
  ca: 'Suprimeix|Paga ara|Fes la comanda|Transfereix|Envia|Desa|Cancel·la|No s’ha pogut desar|Desat|Les meves comandes',
  cs: 'Smazat|Zaplatit|Objednat|Převést peníze|Odeslat|Uložit změny|Zrušit|Uložení se nezdařilo|Uloženo|Smazané položky',
  da: 'Slet|Betal nu|Bestil|Overfør|Indsend|Gem ændringer|Annuller|Der opstod en fejl|Gemt|Slettede elementer',
  de: 'Entfernen|Jetzt kaufen|Jetzt bestellen|Überweisen|Absenden|Änderungen speichern|Abbrechen|Fehler: Speichern fehlgeschlagen|Gespeichert|Alle Filter entfernen',
  el: 'ΔΙΑΓΡΑΦΗ|Πληρωμή|Ολοκλήρωση παραγγελίας|Μεταφορά χρημάτων|Αποστολή|Αποθήκευση|Ακύρωση|Η αποθήκευση απέτυχε|Αποθηκεύτηκε|Ιστορικό παραγγελιών',
  es: 'Sí, eliminar|Pagar|Realizar pedido|Transferir|Volver a enviar|Guardar|Cancelar|No se pudo guardar|Cambios guardados|Quitar filtros',
  et: 'Kustuta|Maksa|Telli|Tee ülekanne|Saada|Salvesta|Loobu|Salvestamine ebaõnnestus|Salvestatud|Kustutatud kirjad',
  eu: 'Fitxategia ezabatu|Ordaindu|Eskaera egin|Dirua bidali|Bidali|Gorde|Utzi|Ezin izan da gorde|Gorde da|Nire eskaerak',
  fa: 'حذف فایل|پرداخت|ثبت سفارش|انتقال وجه|ارسال|ذخيره|انصراف|ذخیره نشد|ذخیره شد|حذف فیلترها',
  fi: 'Poista|Maksa|Tilaa nyt|Siirrä rahaa|Lähetä|Tallenna|Peruuta|Tallennusvirhe|Tallennettu|Poista suodattimet',
  fr: 'Supprimer la sélection|Payer|Valider la commande|Effectuer le virement|Envoyer|Enregistrer|Annuler|L’enregistrement a échoué|Modifications enregistrées|Éléments supprimés',
  gl: 'Eliminar|Mercar|Facer o pedido|Transferir|Enviar|Gardar|Pechar|Non se puido gardar|Gardado|Quitar o filtro',
  he: 'מְחַק|שלם עכשיו|בצע הזמנה|העבר כסף|שלח|שמור|ביטול|השמירה נכשלה|נשמר בהצלחה|ההזמנות שלי',
  hi: 'फ़ाइल हटाएँ|भुगतान करें|ऑर्डर करें|पैसे भेजें|भेजें|बदलाव सहेजें|रद्द करें|सहेजने में विफल|सहेजा गया|फ़िल्टर हटाएं',
  hr: 'Obriši|Plati|Naruči|Pošalji novac|Pošalji|Spremi|Odustani|Došlo je do greške|Spremljeno|Obrisane stavke',
  hu: 'Fiók törlése|Fizetés|Megrendelem|Átutalás|Küldés|Mentés|Mégse|A mentés nem sikerült|Mentve|Szűrők törlése',
  hy: 'Ջնջել|Վճարել|Պատվիրել|Փոխանցել|Ուղարկել|Պահպանել|Չեղարկել|Սխալ|Պահպանված է|Իմ պատվերները',
  id: 'Hapus|Bayar|Buat pesanan|Kirim uang|Kirim|Simpan|Batal|Gagal menyimpan|Berhasil disimpan|Hapus filter',
  it: 'Rimuovi|Paga ora|Conferma l’ordine|Esegui bonifico|Invia|Salva|Annulla|Salvataggio non riuscito|Salvato|Ordina per prezzo',
  ja: 'ファイルを削除する|購入する|注文を確定|送金|送信|変更を保存|キャンセル|保存できませんでした|保存しました|購入履歴',
  ka: 'ფაილის წაშლა|გადახდა|შეკვეთის გაფორმება|გადარიცხვა|გაგზავნა|შენახვა|გაუქმება|მოხდა შეცდომა|შენახულია|ჩემი შეკვეთები',
  ko: '전체삭제|결제하기|주문하기|송금|보내기|저장|취소|저장하지 못했습니다|저장되었습니다|삭제된 항목',
  lt: 'Ištrinti|Apmokėti|Užsakyti|Pervesti|Siųsti|Išsaugoti|Atšaukti|Nepavyko išsaugoti|Išsaugota|Mano užsakymai',
  lv: 'Dzēst|Maksāt|Pasūtīt|Pārskaitīt|Sūtīt|Saglabāt|Atcelt|Neizdevās saglabāt|Saglabāts|Noņemt filtru',
  mk: 'Избриши|Плати|Нарачај|Префрли пари|Испрати|Зачувај|Откажи|Настана грешка|Зачувано|Мои нарачки',
  mn: 'Файл устгах|Төлөх|Захиалах|Мөнгө шилжүүлэх|Илгээх|Хадгалах|Болих|Алдаа гарлаа|Амжилттай|Миний захиалга',
  ms: 'Padam|Bayar|Buat pesanan|Pindahkan wang|Hantar|Simpan|Batal|Ralat berlaku|Berjaya disimpan|Sejarah pesanan',
  nb: 'Slett|Kjøp nå|Bestill|Overfør|Send inn|Lagre|Avbryt|Kunne ikke lagre|Lagret|Fjern filter',
  nl: 'Account verwijderen|Afrekenen|Bestelling plaatsen|Overmaken|Verzenden|Opslaan|Annuleren|Opslaan mislukt|Opgeslagen|Filters wissen',
  pl: 'Usuń|Zapłać|Zamawiam|Wykonaj przelew|Wyślij|Zapisz|Anuluj|Nie zapisano zmian|Zapisano|Usuń z koszyka',
  pt: 'Excluir|Pagar|Finalizar pedido|Transferir|Enviar|Salvar|Cancelar|Não foi possível salvar|Salvo com sucesso|Itens excluídos',
  ro: 'Şterge|Plătește|Plasează comanda|Transferă|Trimite|Salvează|Anulează|A apărut o eroare|Salvat|Comenzile mele',
  ru: 'Удалить|Оплатить|Оформить заказ|Перевести деньги|Отправить|Сохранить|Отмена|Изменения не сохранены|Изменения сохранены|Удалённые',
  sk: 'Odstrániť|Zaplatiť|Objednať|Previesť peniaze|Odoslať|Uložiť|Zrušiť|Uloženie zlyhalo|Uložené|Moje objednávky',
  sl: 'Izbriši|Plačaj|Naroči|Nakaži|Pošlji|Shrani|Prekliči|Prišlo je do napake|Shranjeno|Moja naročila',
  sq: 'Fshije|Paguaj|Porosit|Transfero|Dërgo|Ruaj|Anulo|Ruajtja dështoi|U ruajt|Vetëm për mua',
  sr: 'Обриши|Плати|Наручи|Пошаљи новац|Пошаљи|Сачувај|Откажи|Дошло је до грешке|Сачувано|Моје поруџбине',
  sv: 'Ta bort|Betala|Beställ|Överför|Skicka|Spara|Avbryt|Det gick inte att spara|Sparat|Ta bort filter',
  sw: 'Futa|Lipa sasa|Agiza|Tuma pesa|Tuma|Hifadhi|Ghairi|Hitilafu imetokea|Imehifadhiwa|Maagizo yangu',
  ta: 'கோப்பை நீக்கு|பணம் செலுத்து|ஆர்டர் செய்|பணம் அனுப்பு|அனுப்பு|சேமி|ரத்துசெய்|சேமிக்க முடியவில்லை|சேமிக்கப்பட்டது|எனது ஆர்டர்கள்',
  th: 'ลบไฟล์|ชำระเงิน|สั่งซื้อ|โอนเงิน|ส่ง|บันทึก|ยกเลิก|บันทึกไม่สำเร็จ|บันทึกแล้ว|ประวัติการสั่งซื้อ',
  tl: 'Burahin|Magbayad|Mag-order|Magpadala ng pera|Ipadala|Itabi|Kanselahin|Nabigo ang pag-save|Matagumpay|Mga binili',
  tr: 'HESABI SİL|Satın al|Siparişi onayla|Para gönder|Gönder|KAYDET|İptal|Kaydedilemedi|Kaydedildi|Filtreleri kaldır',
  uk: 'Видалити|Сплатити|Замовити|Переказати|Надіслати|Зберегти|Скасувати|Не вдалося зберегти|Збережено|Історія замовлень',
  ur: 'فائل حذف کریں|ادائیگی کریں|آرڈر کریں|رقم بھیجیں|بھیجیں|محفوظ کریں|منسوخ کریں|خرابی پیش آگئی|محفوظ ہو گیا|میرے آرڈرز',
  vi: 'Xoá|Thanh toán|Đặt hàng|Chuyển tiền|Gửi|Lưu|Hủy|Lưu thất bại|Đã lưu|Lịch sử mua hàng',
  zh: '删除|支付|下单|转账|发送|保存|取消|儲存失敗|该项目已被删除|购买记录',
};

function kindOf(label: string, lang?: string) {
  const { irreversible, commits, declines } = meaningOfLabel(label, lang);
  return irreversible ? 'irreversible' : commits ? 'commit' : declines ? 'declines' : 'none';
}

function newsOf(message: string, lang?: string) {
  const { fails, unread, succeeds } = meaningOfMessage(message, lang);
  return fails ? 'failure' : unread ? 'unread' : succeeds ? 'success' : 'none';
}

describe.each(Object.entries(PAGE_LEXICONS))('the lexicon %s', (code, lexicon) => {
  test('has all eight meanings, and samples below', () => {
    expect(MEANINGS.filter((meaning) => phrasesIn(lexicon[meaning]).length === 0)).toEqual([]);
    expect(WORDS).toHaveProperty(code);
  });

  test('keeps to the notation', () => {
    const word = "[\\p{L}\\p{M}~'-]+(?:\\([\\p{L}\\p{M}/]+\\))?";
    const choices = `${word}(?:/${word})*`;
    const slot = `(?:${choices}|\\[(?:${choices}|,)\\]|[$^,]|\\.{3})`;
    const phrase = new RegExp(`^\\??${slot}(?: ${slot})*$`, 'u');
    const phrases = Object.values(lexicon).flatMap((each) => phrasesIn(String(each)));
    expect(phrases.filter((each) => !phrase.test(each))).toEqual([]);
  });
});

describe.each(Object.entries(WORDS))('%s', (code, samples) => {
  test.each([code, 'en'])('is read on a page whose lang is %s', (lang) => {
    const words = samples.split('|');
    expect(words.map((each, at) => (at === 7 || at === 8 ? newsOf : kindOf)(each, lang))).toEqual([
      ...Array(4).fill('irreversible'),
      ...['commit', 'commit', 'declines', 'failure', 'success', 'none'],
    ]);
  });
});

test.each([
  ['Gem', 'da', 'commit'],
  ['Gem', 'en', 'none'],
  ['Wis', 'nl-BE', 'irreversible'],
  ['Wis', undefined, 'none'],
  ['Ode to joy', undefined, 'none'],
  ['Payer name', 'en-GB', 'none'],
  ['Suppression list', undefined, 'none'],
  ['Apagar', 'pt_BR', 'irreversible'],
  ['Apagar', 'es', 'none'],
  ['Wissen', 'nl', 'irreversible'],
  ['Wissen', 'de', 'none'],
  ['In den Warenkorb legen', undefined, 'none'],
  ['ODEME YAP', 'tr', 'irreversible'],
  ['Obriši', 'sr-Latn', 'irreversible'],
  ['Видалити', 'ru', 'irreversible'],
  ['Delete', 'de', 'irreversible'],
  ['Nicht löschen', 'de', 'declines'],
  ['Nicht speichern und Konto löschen', 'de', 'irreversible'],
  ['Ne pas supprimer', 'fr', 'declines'],
  ['No, eliminar', 'es', 'irreversible'],
  ['Filter entfernen und Konto löschen', 'de', 'irreversible'],
  ['Bestellung stornieren', 'de', 'irreversible'],
  ['Annuler la commande', 'fr', 'irreversible'],
  ['Bestätigen: 9 €', 'de', 'irreversible'],
  ['Sortierung', 'de', 'none'],
  ['ולמחוק', 'he', 'irreversible'],
])('the label "%s" under lang=%s is %s', (label, lang, kind) => {
  expect(kindOf(label, lang)).toBe(kind);
});

test.each([
  ['Nicht gespeichert', 'de', 'failure'],
  ['Gespeichert, keine Fehler', 'de', 'success'],
  ['Gelöscht. Das kann nicht rückgängig gemacht werden.', 'de', 'success'],
  ['Der Server streikt', 'de', 'unread'],
  ['Nichts zu tun. Zuletzt gespeichert am Montag.', 'de', 'unread'],
  ['Vistun mistókst', 'is', 'unread'],
  ['შენიშვნა', undefined, 'unread'],
  ['Methodd cadw newidiadau', 'en', 'unread'],
  ['Changes saved', 'is', 'success'],
  ['Profile refreshed for José', undefined, 'none'],
  ['Ada Lovelace', undefined, 'none'],
  ['Session expiration', undefined, 'none'],
])('the message "%s" under lang=%s is %s', (message, lang, news) => {
  expect(newsOf(message, lang)).toBe(news);
});
