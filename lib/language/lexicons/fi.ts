import type { PageLexicon } from '../page-lexicon';

/** Finnish. */
export const fi: PageLexicon = {
  delete: `poista(a)/tuhoa/tuhota/tyhjennä/tyhjentää/hävitä/irtisano | peru(uta) tilaus/varaus
    sulje tili | siirrä roskakoriin | vahvista poisto | ylikirjoita | ^ poisto $`,
  pay: 'maksa/osta/lahjoita | vahvista/hyväksy maksu/osto',
  order: 'tilaa $ | tilaa nyt/heti | vahvista/lähetä/tee tilaus',
  transfer: 'siirrä/lähetä/nosta rahaa/varat/varoja | vahvista/tee siirto/tilisiirto',
  send: 'lähetä/julkaise',
  save: 'tallenna/talleta',
  create: 'luo',
  confirm: 'vahvista',
  signIn: 'kirjaudu/rekisteröidy',
  search: 'hae/etsi/haku/suodata/lajittele',
  next: 'seuraava/jatka',
  yes: 'kyllä/jatka/hyväksy/käytä',
  cancel: 'peruuta/peru/takaisin/sulje/edellinen | ?ei',
  harmless: `poista/tyhjennä [kaikki] ~suodat~/haku/valinta/valinnat/muotoilu
    poista ... käytöstä/ostoskorista | ei virheitä`,
  setting: 'tili(ni)/asetukset',
  warning: 'ei voi(da) perua/peruuttaa/kumota/palauttaa | poistetaan/menetetään/veloitetaan',
  failure: `~virhe~
    epäonnistui/väärä/väärin/kielletty/evätty/pakollinen/vaaditaan/valitettavasti/puuttuu
    ei/eivät voi(tu)/voida/ole/onnistu(nut)/löydy/löytynyt/saa/kelpaa/täsmää
    on jo olemassa/käytössä | täytyy | liian lyhyt/pitkä/suuri | yritä uudelleen
    tuntematon/vanhentunut/lukittu/ylitetty | ei tue`,
  success: `tallennettu/tallennettiin/lähetetty/lähetettiin/luotu/luotiin/päivitetty/päivitettiin/lisätty/poistettu/poistettiin/onnistui/onnistuneesti/kiitos/tervetuloa/valmis
    kopioitu/siirretty/muutettu`,
  not: 'ei/älä',
};
