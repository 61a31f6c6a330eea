import type { PageLexicon } from '../page-lexicon';

/** German. */
export const de: PageLexicon = {
  also: 'gsw',
  verbLast: true,
  delete: `löschen/lösche/loeschen/entfernen/entferne/verwerfen/vernichten/leeren/deinstallieren
    kündigen/stornieren/widerrufen | konto schließen/auflösen/deaktivieren | in den papierkorb
    bestellung/buchung/abo(nnement) abbrechen/beenden | löschung/löschvorgang bestätigen
    auf werkseinstellungen/standard(werte) zurücksetzen | überschreiben/deinstallation`,
  pay: `bezahlen/bezahle/kaufen/kaufe/spenden/zahlungspflichtig/kostenpflichtig
    jetzt/sofort zahlen | ^ zahlen mit/per | ^ zahlen $
    zahlung/kauf bestätigen/abschließen/ausführen/senden/freigeben`,
  order: `bestellen/vorbestellen
    bestellung abschicken/absenden/abschließen/aufgeben/bestätigen/senden | verbindlich buchen`,
  transfer: `überweisen/abheben/auszahlen
    überweisung ausführen/senden/absenden/bestätigen/freigeben | geld senden
    eigentum/besitz/guthaben übertragen`,
  send: 'senden/absenden/versenden/abschicken/verschicken/einreichen/veröffentlichen',
  save: 'speichern/speichere/abspeichern/sichern',
  create: 'erstellen/anlegen',
  confirm: 'bestätigen',
  signIn: 'anmelden/einloggen/abmelden/ausloggen/registrieren',
  search: 'suchen/suche/filtern/sortieren',
  next: 'weiter/nächste(r)/fortfahren/fortsetzen',
  yes: 'ja/fortfahren/einverstanden/akzeptieren/zustimmen/übernehmen/anwenden/ausführen',
  cancel: 'abbrechen/nein/zurück/schließen/behalten/später',
  harmless: `~filter/suche/formatierung/sortierung/eingabe(n) löschen/entfernen/leeren/verwerfen
    aus [dem] warenkorb/vergleich entfernen/löschen | weiter einkaufen | keine/ohne fehler
    ^ leeren ... erstellen/anlegen | ohne [zu] speichern`,
  setting: '~konto/einstellungen',
  warning: `nicht [mehr] rückgängig/wiederhergestellt | unwiderruflich
    wird/werden ... gelöscht/entfernt/belastet/abgebucht/überwiesen | geht/gehen ... verloren`,
  failure: `~fehler
    fehlgeschlagen/fehlerhaft~/gescheitert/ungültig~/unzulässig~/falsch~/verweigert/abgelehnt/abgelaufen/leider/erforderlich/pflichtfeld
    konnte(n)/kann/können/darf/dürfen/ist/sind/stimmt/stimmen ... nicht/kein(e)
    nicht gefunden/möglich/erlaubt/berechtigt/gültig | existiert nicht/bereits
    bereits vergeben/vorhanden/verwendet | muss/müssen | zu kurz/lang/groß | keine berechtigung
    schiefgelaufen/schiefgegangen | erneut versuchen | versuchen sie es
    unbekannt(e/er/es)/gesperrt/überschritten/verboten | bitte ... ausfüllen/eingeben/auswählen
    bitte geben/füllen/wählen | nicht ... unterstützt/verfügbar | zu viele`,
  success: `erfolgreich/gespeichert/gesendet/versendet/verschickt/erstellt/angelegt/hinzugefügt/aktualisiert/geändert/gelöscht/entfernt/übernommen/hochgeladen/kopiert/verschoben/abgeschlossen/bestätigt/angemeldet/abgemeldet/eingegangen
    danke/dank/willkommen/erledigt
    versandt/geschickt/abgeschickt/zugesendet/eingerichtet/installiert/importiert/archiviert/aktiviert/angewendet`,
  not: 'nicht/nie/kein(e)/nichts',
};
