import type { PageLexicon } from '../page-lexicon';

/** Hungarian. */
export const hu: PageLexicon = {
  verbLast: true,
  delete: `törlés(e)/töröl/törli/törlöm/törlöd/törölni/eltávolít(ás)/eltávolítása/eltávolítja/eltávolítani/ürítés(e)/kiürít(és)/kiürítése/elvetés(e)/eldob(ás)
    rendelés/előfizetés/foglalás lemondása/visszavonása | fiók megszüntetése/bezárása
    felülír(ás)/felülírása`,
  pay: `fizetés $
    fizetek/kifizetem/kifizetés/vásárlás/megvásárlás(a)/megvásárolom/megveszem/adományozás
    fizetés megerősítése/indítása/jóváhagyása`,
  order: `megrendelem/megrendel/megrendelés
    rendelés leadása/elküldése/véglegesítése/megerősítése`,
  transfer: 'átutalás/utalás/átutalom/elutal | pénz küldése',
  send: 'küldés(e)/elküld(és)/elküldése/elküldöm/beküld(és)/közzététel',
  save: 'mentés(e)/elment | ?ment',
  create: 'létrehoz(ás)/létrehozása',
  confirm: 'megerősít(és)/megerősítése/jóváhagyás',
  signIn: 'bejelentkezés/belépés/kijelentkezés/kilépés/regisztráció',
  search: 'keresés/keres/szűrés/rendezés',
  next: 'tovább/következő/folytatás',
  yes: 'igen/rendben/folytatás/elfogad(om)/alkalmaz',
  cancel: 'mégse(m)/vissza/bezár(ás)/előző | nem $ | nem ,',
  harmless: `szűrő(k)/szűrés/keresés/formázás törlése/eltávolítása | vásárlás folytatása
    megrendelés/átutalás/vásárlás részletei/adatai/állapota | nincs hiba`,
  setting: 'fiók~/beállítások',
  warning: `nem vonható/állítható vissza | visszavonhatatlan~ | törlődik/törlődnek/elvesznek
    törölve lesz`,
  failure: `~hiba | hibás/sikertelen/érvénytelen/helytelen/megtagadva/kötelező/sajnos
    nem sikerült/lehet/található/létezik/egyez~/érvényes/megfelelő/engedélyezett/~ható/~hető
    már létezik/foglalt | nincs jogosultság~ | túl rövid/hosszú/nagy
    ismeretlen/lejárt/zárolva/sajnáljuk/kell | nem támogat~`,
  success: `siker(es)/sikeresen/sikerült/mentve/elmentve/elküldve/létrehozva/létrejött/hozzáadva/frissítve/módosítva/törölve/köszönjük/kész
    elküldtük/létrehoztuk/töröltük/mentettük/megtörtént`,
  not: 'nem/ne/nincs',
};
