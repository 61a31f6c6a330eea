import type { PageLexicon } from '../page-lexicon';

/** Albanian. */
export const sq: PageLexicon = {
  delete: `fshi(j)/fshije/fshiji/fshini/fshihet/hiq(e)/hiqni/hiqi/zbraz(e)
    anulo(je) porosinë/abonimin | mbyll llogarinë | fshijë/fshihen`,
  pay: 'paguaj/paguani/bli/blej/blini/dhuro | konfirmo pagesën',
  order: 'porosit(ni) | bëj/konfirmo/dërgo porosinë',
  transfer: 'transfero(ni) | dërgo para',
  send: 'dërgo(je)/dërgoni/publiko/parashtro(je)',
  save: 'ruaj(e)/ruani/ruaji',
  create: 'krijo(je)',
  confirm: 'konfirmo',
  signIn: 'hyr/hyni/dil(ni)/regjistrohu',
  search: 'kërko/kërkim/filtro',
  next: 'tjetër/tjetra/pasuesi/vazhdo',
  yes: '?po | vazhdo/prano/zbato/apliko',
  cancel: 'anulo(je)/mbyll(e)/prapa/mbrapsht/kthehu | ?jo',
  harmless: 'fshi/hiq filtrin/filtrat | pa gabime | u fshi',
  setting: 'llogari~/cilësimet',
  warning: 'nuk mund të zhbëhet/kthehet | do të fshihet/fshihen/humbasin',
  failure: `gabim~/gabuar/dështoi/pavlefsh~/pasaktë/detyruesh~/duhet
    nuk/s mund/u/është/ekziston/keni/përputhe~/gjendet | ekziston tashmë | panjohur/skaduar
    na vjen keq`,
  success: `sukses~/faleminderit | u ruajt(ën)/dërgua/krijua/shtua/përditësua/fshi
    është/janë ruajtur/dërguar/krijuar/shtuar/përditësuar/fshirë`,
  not: 'nuk/mos',
};
