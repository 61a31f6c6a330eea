/** The senses of the columns below. */
export const CONTROL_SENSES =
  'add | edit | delete | cancel | close | back | search | next | sign in | sign out | settings | password';

/**
 * The commonest controls in the languages that `other-meanings.ts` leaves out, beside the words that their
 * page lexicons give. A dash stands where those are enough.
 */
export const COMMON_CONTROLS: Record<string, string> = {
  ar: `إضافة/أضف | تعديل/تحرير | احذف | ألغ | إغلاق/أغلق | رجوع | ابحث/البحث | - | تسجيل-الدخول
    تسجيل-الخروج/خروج | الإعدادات/إعدادات | كلمة-المرور/كلمة-السر`,
  az: `əlavə-et/əlavə-etmək | redaktə-et | silmək | ləğv-et | bağla | geri | - | - | giriş | çıxış
    parametrlər | şifrə/parol`,
  bg: `добави/добавяне | редактирай/редактиране | изтриване | откажи | затвори/затваряне | назад | търсене
    следващ/следваща | вписване | изход | настройки | парола`,
  bn: `যোগ-করুন | সম্পাদনা | মুছে-ফেলুন/মুছে-ফেলো | - | বন্ধ-করুন | - | অনুসন্ধান | - | - | লগ-আউট | সেটিংস | পাসওয়ার্ড`,
  ca: `afegeix/afegir | edita/editar | elimina/eliminar/esborra/suprimir | - | tanca/tancar | enrere | - | -
    entra | surt/tanca-la-sessió | configuració/preferències | contrasenya`,
  cs: `přidat | upravit | odstranit/vymazat | storno | zavřít | zpět | vyhledat | - | přihlásit-se/přihlášení
    odhlásit/odhlásit-se | nastavení | heslo`,
  da: `tilføj | rediger/redigér | fjern | annullér | luk | tilbage | - | - | - | log-ud | indstillinger
    adgangskode/kodeord`,
  el: `προσθήκη | επεξεργασία | - | άκυρο | κλείσιμο | πίσω | - | επόμενο/επόμενη | είσοδος | αποσύνδεση
    ρυθμίσεις | κωδικός-πρόσβασης`,
  et: `lisa | muuda | eemalda | katkesta/loobu | sulge | tagasi | otsing | - | - | logi-välja | seaded | parool`,
  eu: `gehitu | editatu | - | ezeztatu | itxi | atzera | - | - | sartu | saioa-amaitu/irten | ezarpenak
    pasahitza`,
  fa: `افزودن/اضافه-کردن | ویرایش | - | انصراف | بستن | بازگشت | جستوجو | - | - | خروج | تنظیمات
    گذرواژه/رمز-عبور`,
  fi: `lisää | muokkaa | - | peru | sulje | takaisin | etsi/haku | - | kirjaudu-sisään | kirjaudu-ulos
    asetukset | salasana`,
  gl: `engadir | editar | borrar | - | pechar | volver/atrás | busca/procurar | - | acceder/entrar
    saír/pechar-a-sesión | configuración | contrasinal`,
  he: `הוסף/הוספה | ערוך/עריכה | מחיקה | בטל | סגור/סגירה | חזור/חזרה | חיפוש | - | התחברות/כניסה
    התנתק/התנתקות/יציאה | הגדרות | סיסמה`,
  hi: 'जोड़ें | संपादित-करें | मिटाएं | - | बंद-करें | वापस | खोज | - | - | लॉग-आउट | सेटिंग | पासवर्ड',
  hr: `dodaj | uredi | obriši/ukloni | otkaži | zatvori | natrag | pretraži/pretraga | sljedeće/sljedeći
    prijavi-se | odjava | postavke | lozinka`,
  hu: `hozzáadás/hozzáad | szerkesztés | töröl | - | bezárás | vissza | - | következő | belépés
    kijelentkezés | beállítások | jelszó`,
  hy: `ավելացնել | խմբագրել | - | - | փակել | հետ | որոնում | - | մուտք-գործել | ելք | կարգավորումներ
    գաղտնաբառ`,
  id: `tambah/tambahkan | sunting/ubah | - | - | tutup | kembali | pencarian | selanjutnya | - | keluar
    pengaturan | kata-sandi/sandi`,
  ka: `დამატება | რედაქტირება | - | - | დახურვა | უკან | ძიება | - | - | გასვლა | პარამეტრები | პაროლი`,
  ko: '추가 | 편집/수정 | 제거 | - | 닫기 | 뒤로 | 찾기 | - | - | 로그아웃 | 설정 | 비밀번호/암호',
  lt: `pridėti | redaguoti | pašalinti/šalinti/trinti | atsisakyti | uždaryti | atgal | paieška
    kitas/pirmyn | - | atsijungti | nustatymai/nuostatos | slaptažodis`,
  lv: `pievienot | rediģēt/labot | - | - | aizvērt | atpakaļ | - | nākamais | ieiet | iziet | iestatījumi
    ?parole`,
  mk: `додај/додади | уреди | - | - | затвори | назад | пребарај | следна | - | одјава | поставки | лозинка`,
  mn: 'нэмэх | засах | устгах | цуцлах | хаах | буцах | - | дараагийн | - | гарах | тохиргоо | нууц-үг',
  ms: `tambah | sunting | hapus | - | tutup | kembali | - | - | masuk | log-keluar | tetapan | kata-laluan`,
  nb: `legg-til | rediger/endre | fjern | - | lukk | tilbake | - | - | - | logg-ut | innstillinger | passord`,
  pl: `dodaj | edytuj | skasuj | - | zamknij | wstecz/powrót | wyszukaj | następny/następna/następne
    zaloguj-się | wyloguj/wyloguj-się | ustawienia | hasło`,
  ro: `adaugă | editează/editare | elimină | renunță/renunțare | închide | înapoi | căutare
    înainte/următorul/următor | intră/conectare | deconectare/ieșire | setări | parolă`,
  sk: `pridať | upraviť | odstrániť/vymazať | - | zavrieť/zatvoriť | späť | vyhľadať | ďalší/ďalšie
    prihlásiť-sa | odhlásiť/odhlásiť-sa | nastavenia | heslo`,
  sl: `dodaj | uredi | odstrani | - | zapri | nazaj | poišči/iskanje | naslednji/naslednja | prijavi-se
    odjava | nastavitve | geslo`,
  sq: `shto | ndrysho/përpuno | fshije | - | mbyll/mbylle | prapa | kërkoni | pasuesja | hyrje | dil/dalje
    rregullime/cilësimet | fjalëkalimi/fjalëkalim`,
  sr: `додај/dodaj | измени/уреди/izmeni | избриши/izbriši/obriši | поништи/poništi/otkaži | затвори/zatvori
    назад/nazad | претрага/pretraga | следеће/следећа/sledeće | пријави-се/prijava | одјава/odjava
    подешавања/podešavanja | лозинка/lozinka`,
  sv: `lägg-till | redigera/ändra | ta-bort | - | stäng | tillbaka | - | - | - | logga-ut | inställningar
    lösenord`,
  sw: 'ongeza | hariri | - | - | funga | rudi | - | - | - | toka/ondoka | mipangilio | nenosiri',
  ta: 'சேர் | திருத்து | - | ரத்து | மூடு | பின்செல் | - | - | உள்நுழை | வெளியேறு | அமைப்புகள் | கடவுச்சொல்',
  th: 'เพิ่ม | แก้ไข | - | - | ปิด | กลับ | - | ต่อไป | ล็อกอิน | ออกจากระบบ | การตั้งค่า | รหัสผ่าน',
  tl: 'idagdag | i-edit | tanggalin | - | isara | bumalik | hanapin | - | - | mag-log-out | mga-setting | -',
  tr: `ekle | düzenle | kaldır | vazgeç | kapat | geri | arama | sonraki | oturum-aç | çıkış/çıkış-yap
    ayarlar | parola/şifre`,
  uk: `додати | редагувати/змінити | вилучити | відмінити | закрити | назад | пошук/шукати
    наступний/наступна/вперед | вхід | вийти/вихід | налаштування | пароль`,
  ur: 'شامل-کریں | ترمیم-کریں | - | - | بند-کریں | واپس | - | - | - | لاگ-آؤٹ | ترتیبات | پاس-ورڈ',
  vi: `thêm | sửa/chỉnh-sửa | xoá | hủy-bỏ/huỷ | đóng | quay-lại | tìm-kiếm | tiếp-theo | - | đăng-xuất
    cài-đặt/thiết-lập | mật-khẩu`,
};
