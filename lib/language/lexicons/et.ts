import type { PageLexicon } from '../page-lexicon';

/** Estonian. */
export const et: PageLexicon = {
  delete: `kustuta(da)/eemalda(da)/tühjenda(da)/hävita | tühista tellimus/broneering | sulge konto
    kustutame/kustutad`,
  pay: 'maksa/osta/tasu/anneta | kinnita makse/ost',
  order: 'telli | kinnita/esita/vormista tellimus',
  transfer: 'kanna ... üle | tee/kinnita ülekanne | saada raha',
  send: 'saada/esita/avalda',
  save: 'salvesta',
  create: '?loo',
  confirm: 'kinnita',
  signIn: 'logi sisse/välja | sisene/registreeru',
  search: 'otsi/otsing/filtreeri/sorteeri',
  next: 'järgmine/edasi/jätka',
  yes: 'jah/jätka/nõustun/rakenda',
  cancel: 'tühista/loobu/katkesta/tagasi/sulge/eelmine | ?ei',
  harmless: 'kustuta/eemalda/tühjenda filter/filtrid/otsing | vigu ei',
  setting: 'konto/seaded',
  warning: 'ei saa tagasi võtta | pöördumatu | kustutatakse/eemaldatakse',
  failure: `viga/tõrge/vigane/ebaõnnestus/nurjus/keelatud/kohustuslik/kahjuks/puudub | ?vale
    ei saa(nud)/ole/õnnestu(nud)/leitud/tohi/sobi/kattu | on juba olemas/kasutusel | peab
    liiga lühike/pikk/suur | tundmatu/aegunud/lukustatud/ületatud/vabandust | ei toeta/eksisteeri`,
  success: `salvestatud/salvestati/saadetud/loodud/uuendatud/lisatud/kustutatud/muudetud/õnnestus/edukalt/aitäh/täname
    saadeti/lisati/uuendati/kustutati/loodi`,
  not: 'ei/ära/pole',
};
