import type { PageLexicon } from '../page-lexicon';

/** Dutch. */
export const nl: PageLexicon = {
  verbLast: true,
  delete: `verwijder(en)/wissen/vernietig(en)/leegmaken/weggooien/opzeggen/intrekken | ?wis
    bestelling/abonnement/boeking/reservering annuleren | annuleer bestelling/abonnement
    account sluiten/opheffen | naar [de] prullenbak
    deinstalleer/deïnstalleren/deinstalleren/overschrijf | ?legen
    prullenbak/map/prullenmand legen`,
  pay: `betalen/betaal/kopen/koop/afrekenen/doneren/doneer
    betaling/aankoop bevestigen/afronden/voltooien`,
  order: `bestellen/bestel | bestelling plaatsen/bevestigen/afronden
    plaats/bevestig [je/uw] bestelling`,
  transfer: `overmaken/overboeken/overschrijven/overdragen | maak ... over
    geld versturen/opnemen`,
  send: 'verzenden/verzend/versturen/verstuur/indienen/publiceren',
  save: 'opslaan/bewaren/bewaar | sla ... op',
  create: 'aanmaken/maken',
  confirm: 'bevestig(en)',
  signIn: 'inloggen/aanmelden/uitloggen/afmelden/registreren',
  search: 'zoek(en)/filteren/sorteren',
  next: 'volgende/verder/doorgaan',
  yes: 'ja/doorgaan/akkoord/toepassen/accepteren',
  cancel: 'annuleren/annuleer/nee/terug/sluit(en)/vorige/behouden',
  harmless: `~filter(s)/opmaak/zoekopdracht wissen/verwijderen
    wis/verwijder [alle] ~filter(s)/opmaak | uit winkelwagen/winkelmand(je) verwijderen | te koop
    geen fouten | zonder opslaan | zonder op te slaan`,
  setting: 'account/instellingen',
  warning: `niet [meer] ongedaan | onomkeerbaar
    wordt/worden/zal/zullen ... verwijderd/gewist/afgeschreven | gaat/gaan ... verloren`,
  failure: `fout(en)/foutmelding/foutief/mislukt/ongeldig(e)/onjuist(e)/geweigerd/verplicht/helaas/verlopen/misgegaan
    kan/kon/kunnen/konden/mag/is/zijn/komt/komen ... niet/geen
    niet gevonden/toegestaan/mogelijk/gelukt/geldig | bestaat al/niet | al in gebruik | moet(en)
    te kort/lang/groot | ging iets mis | geen toegang/toestemming/rechten
    onbekend(e)/geblokkeerd/overschreden/verboden | bestaat reeds | te veel`,
  success: `opgeslagen/verzonden/verstuurd/aangemaakt/toegevoegd/bijgewerkt/gewijzigd/verwijderd/gelukt/geslaagd/voltooid/bedankt/welkom/succesvol/gekopieerd
    met succes | aangepast/toegepast/verplaatst/geïmporteerd/gearchiveerd/bevestigd`,
  not: 'niet/geen | niets',
};
