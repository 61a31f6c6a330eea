import type { PageLexicon } from '../page-lexicon';

/** Polish. */
export const pl: PageLexicon = {
  delete: `usuń/usun/usunąć/skasuj/skasować/kasuj/wykasuj/wymaż/opróżnij/zniszcz/odinstaluj/unieważnij
    anuluj/anulować zamówienie/subskrypcję/rezerwację | zamknij konto | wyczyść historię/dane
    przenieś do kosza | potwierdź usunięcie | nadpisz/nadpisać/odinstalować | ^ usuwanie/usunięcie`,
  pay: `zapłać/zapłacić/opłać/płacę/kup/kupuję/kupić/wpłać | potwierdź płatność/zakup
    z obowiązkiem zapłaty`,
  order: 'zamów/zamawiam/zamówić | złóż/potwierdź/potwierdzam zamówienie',
  transfer: 'przelej/przelać/wypłać | wyślij/wykonaj/zrób/zatwierdź/potwierdź przelew/pieniądze',
  send: 'wyślij/prześlij/opublikuj',
  save: 'zapisz/zachowaj',
  create: 'utwórz/stwórz',
  confirm: 'potwierdź/zatwierdź',
  signIn: 'zaloguj/wyloguj/zarejestruj/logowanie',
  search: 'szukaj/wyszukaj/filtruj/sortuj',
  next: 'dalej/następn~/kontynuuj',
  yes: 'tak $ | tak , | kontynuuj/akceptuj(ę)/zastosuj',
  cancel: 'anuluj/wstecz/wróć/powrót/zamknij/poprzedni~ | nie $ | nie ,',
  harmless: `usuń/skasuj [wszystkie] filtr(y)/formatowanie/sortowanie | usuń z koszyka
    jak usunąć/zapłacić/kupić/zamówić | brak/bez błędów`,
  setting: 'konto/ustawienia',
  warning: `nie można/będzie-można [jej/tego] cofnąć | nieodwracaln~
    zostanie/zostaną [trwale] usunięt~/utracon~/obciążon~`,
  failure: `błąd/błęd~/niepowodzeni~/nieprawidłow~/niepoprawn~/odmowa/zabronion~/wymagan~/niestety/musi/muszą
    nie udało/można/może/jest/są/powiodł~/istnieje/znaleziono/masz/posiadasz/pasują/zgadza~
    już istnieje/zajęt~ | za/zbyt krótk~/dług~/duż~ | brak uprawnień/dostępu | spróbuj ponownie
    nieznan~/wygasł~/zablokowan~/przekrocz~/niedozwolon~/niedostępn~ | nie obsługuje`,
  success: `zapisan(o/y/a/e)/wysłan(o/y/a/e)/utworzon~/dodan(o/y/a/e)
    zaktualizowan(o/y/a/e)/zmienion~/usunięt~/pomyśln~/sukces(em)/dziękujemy/gotowe/witaj
    przesłan(o/y/a/e)/skopiowan(o/y/a/e)/przeniesion~/uaktualnion~ | powiodło się`,
  not: 'nie',
};
