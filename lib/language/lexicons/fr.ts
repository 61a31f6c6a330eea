import type { PageLexicon } from '../page-lexicon';

/** French. */
export const fr: PageLexicon = {
  delete: `supprimer/supprimez/effacer/effacez/retirer/enlever/détruire/vider/purger/résilier/révoquer/désinstaller
    annuler [la/ma/mon/le/l/cette] commande/abonnement/réservation
    fermer/clôturer/désactiver [mon/le] compte | mettre/déplacer/placer à/dans/vers la corbeille
    confirmer la suppression | écraser/tronquer | ?^ suppression`,
  pay: `payez/acheter/achetez | ^ payer $ | payer maintenant/par/avec/la/le/ma/mon | ?payer
    ?régler $ | faire un don | confirmer/valider/effectuer/finaliser [le/mon/l] paiement/achat`,
  order: `?commander | ^ commander $ | commander maintenant/et/avec | commandez/précommander
    passer/valider/confirmer/finaliser [la/ma/votre] commande`,
  transfer: `virer | transférer ... argent/fonds/propriété/montant/solde | ^ transférer $
    effectuer/valider/confirmer/faire [le/un] virement/transfert | envoyer de l argent`,
  send: 'envoyer/envoyez/soumettre/publier',
  save: 'enregistrer/enregistrez/sauvegarder/sauver | mettre à jour',
  create: 'créer',
  confirm: 'confirmer/valider',
  signIn: 'connexion/déconnexion | se connecter/déconnecter | s inscrire/identifier',
  search: 'rechercher/chercher/recherche/filtrer | ?trier',
  next: 'suivant(e)/continuer/poursuivre | page suivante',
  yes: 'oui/continuer/accepter/appliquer | d accord | j accepte',
  cancel: 'annuler/retour/fermer/précédent(e)/conserver | non $ | non , | plus tard',
  harmless: `supprimer/effacer/retirer/enlever/vider [tous] [le/les/la/ce] filtre(s)/recherche/tri/formatage/mise-en-forme
    retirer/supprimer du panier | comment supprimer/payer/acheter/commander | aucune/sans erreur`,
  setting: 'compte/paramètres',
  warning: `irréversible | ne peut/pourra [pas/plus] être annulé(e)
    sera/seront [définitivement] supprimé~/effacé~/perdu~/débité~`,
  failure: `erreur(s)/échec/échoué/invalide(s)/incorrecte/erroné(e)/refusé(e)/interdit(e)/introuvable/obligatoire/requis(e)/désolé/expiré(e)
    ?impossible | impossible de/d | ne/n ... pas | existe déjà | déjà utilisé(e)/pris(e)
    doit/doivent | trop court(e)/long(ue)/grand(e) | non valide/trouvé(e)/autorisé(e) | réessayer
    inconnu(e)/indisponible/verrouillé(e)/dépassé(e)/dépasse/insuffisant(e/s) | n a pu
    veuillez saisir/remplir/choisir/sélectionner/entrer/renseigner`,
  success: `succès/réussi(e)/merci/bienvenue
    enregistré(e/s/es)/sauvegardé(e/s/es)/envoyé(e)/envoyés/créé(e)/créés/ajouté(e)/ajoutés/modifié(e)/modifiés/supprimé(e)/supprimés/effectué(e)/terminé(e)/confirmé(e)/copié(e)
    mis(e)/mises à jour
    effacé(e/s/es)/copiés/copiées/expédié(e)/déplacé(e/s/es)/archivé(e)/activé(e)/appliqué(e)/importé(e/s/es)`,
  not: 'ne-pas/pas/non/aucun(e)',
};
