/**
 * The words that goals are built of in other languages, each under its English. A hyphen joins the words of a
 * phrase. Nouns that pages have too come from `other-meanings.ts`.
 */
export interface GoalGrammar {
  /** What an instruction or a question begins with. `verb+particle` has its particle at the end of the clause. */
  verbs: string;
  links: string;
  nouns: string;
  /** Courtesy, and what English says no word for. */
  dropped: string;
  /** A negation, a condition or an exception. A goal that has one is left to a model. */
  unsafe: string;
}

export const GOAL_GRAMMAR: Record<string, GoalGrammar> = {
  de: {
    verbs: `change=ändere/ändern/änder/aendere/aktualisiere/korrigiere | set=setze/setz/stelle+ein/stelle+um/stelle/stell
      rename=benenne+um/benenn+um | create=erstelle/erstell/erzeuge/lege+an/leg+an | add=füge+hinzu/füg+hinzu
      delete=lösche/lösch/loesche | remove=entferne/entfern | assign=weise+zu | close=schließe/schließ/schliesse
      open=öffne/oeffne | show=zeige+an/zeige/zeig | go to=gehe-zu/geh-zu | click=klicke+an/klicke/klick/drücke
      type=gib+ein/tippe/schreibe/trage+ein | choose=wähle+aus/wähle | search for=suche-nach/suche | save=speichere
      send=sende+ab/sende/schicke+ab | archive=archiviere | enable=aktiviere/schalte+ein | disable=deaktiviere/schalte+aus
      mark=markiere | move=verschiebe | sort=sortiere | export=exportiere | download=lade+herunter | publish=veröffentliche
      how many=wie-viele/wieviele | how much is=wie-viel-kostet/was-kostet | what is=was-ist/wie-ist/wie-lautet/wie-hoch-ist
      who is=wer-ist | when is=wann-ist | which=welche/welcher/welches`,
    links: `the=der/die/das/den/dem | a=ein/eine/einen/einem/einer | my=mein/meine/meinen/meiner | this=dieses/diese/diesen/dieser
      new=neu/neue/neuen/neuer/neues | of=von/des | of the=vom | to=auf/zu/nach/an | in=in | in the=im | from=aus | as=als
      with=mit | called=namens/mit-dem-namen/mit-namen | and=und | then=dann/danach | for=für | are there=gibt-es | are=sind
      has=hat/haben`,
    nouns: `ticket=ticket | task=aufgabe/aufgaben | customer=kunde/kunden | order=bestellung | invoice=rechnung/rechnungen
      participant=teilnehmer | member=mitglied | members=mitglieder | contact=kontakt/kontakte | page=seite | book=buch/bücher | author=autor
      label=etikett | milestone=meilenstein | time zone=zeitzone | group=gruppe | product=produkt/produkte | list=liste
      name=namen | user=nutzer | role=rolle | status=status | owner=besitzer | theme=design | due=fällig`,
    dropped: 'bitte | mir | mal | kannst-du',
    unsafe: 'nicht | kein | keine | keinen | nie | ohne | außer | wenn | falls | oder | nur | alle',
  },
  es: {
    verbs: `change=cambia/cambiar/cambie/modifica/actualiza/corrige | set=pon/establece/ajusta | rename=renombra/renombrar
      create=crea/crear/cree | add=añade/añadir/agrega/agregar | delete=elimina/eliminar/borra/borrar | remove=quita
      assign=asigna | close=cierra | open=abre | show=muestra/muéstrame | go to=ve-a/ir-a | click=haz-clic/pulsa/presiona
      type=escribe/introduce/ingresa | choose=selecciona/elige | search for=busca | save=guarda | send=envía | archive=archiva
      enable=activa | disable=desactiva | mark=marca | move=mueve | sort=ordena | export=exporta | download=descarga
      publish=publica | how many=cuántos/cuántas | how much is=cuánto-cuesta | what is=cuál-es | who is=quién-es | when is=cuándo-es`,
    links: `the=el/la/los/las | a=un/una | my=mi/mis | this=este/esta | new=nuevo/nueva | of=de | of the=del | to=a/por
      to the=al | in=en | as=como | with=con | called=llamado/llamada/titulado/titulada/con-el-nombre | and=y | then=luego/después
      for=para | are there=hay | has=tiene/tienen`,
    nouns: `ticket=incidencia | task=tarea/tareas | customer=cliente/clientes | order=pedido | invoice=factura/facturas
      participant=participante | member=miembro | contact=contacto | page=página | book=libro/libros | author=autor
      label=etiqueta | milestone=hito | time zone=zona-horaria | group=grupo | product=producto/productos | list=lista
      email=dirección-de-correo | role=rol | owner=propietario | theme=tema`,
    dropped: 'por-favor | puedes',
    unsafe: 'no | nunca | sin | excepto | salvo | si | o | solo | todos | todas',
  },
  fr: {
    verbs: `change=change/changez/changer/modifie/modifiez/modifier/remplace/corrige | set=mets/mettez/définis/règle/passe
      rename=renomme/renommez/renommer | create=crée/créez/créer | add=ajoute/ajoutez/ajouter
      delete=supprime/supprimez/supprimer/efface | remove=retire/enlève | assign=assigne/attribue | close=ferme/clôture
      open=ouvre/ouvrez | show=affiche/montre-moi/montre | go to=va-à/va-sur | click=clique/cliquez/appuie
      type=saisis/saisissez/tape/écris | choose=choisis/sélectionne | search for=cherche/recherche | save=enregistre
      send=envoie | archive=archive/archivez | enable=active/activez | disable=désactive | mark=marque | move=déplace | sort=trie
      export=exporte | download=télécharge | publish=publie | how many=combien-de/combien-d
      how much is=combien-coûte | what is=quel-est/quelle-est | who is=qui-est | when is=quand-est`,
    links: `the=le/la/les/l | a=un/une | my=mon/ma/mes | this=ce/cet/cette | new=nouveau/nouvelle/nouvel | of=de/d | of the=du/des
      to=à/en/par/sur | to the=au | in=dans | as=comme | with=avec | and=et | then=puis/ensuite | for=pour
      called=nommé/nommée/appelé/appelée/intitulé/intitulée | are there=y-a-t-il`,
    nouns: `ticket=ticket | task=tâche/tâches | customer=client/clients | order=commande | invoice=facture/factures
      participant=participant | member=membre | contact=contact | page=page | book=livre/livres | author=auteur
      label=étiquette | milestone=jalon | time zone=fuseau-horaire | group=groupe | product=produit/produits | list=liste
      email=adresse-e-mail/adresse-mail | role=rôle | owner=propriétaire | theme=thème`,
    dropped: 's-il-te-plaît | s-il-vous-plaît | stp | peux-tu',
    unsafe: 'ne | n | pas | jamais | sans | sauf | si | ou | seulement | tous | toutes',
  },
  it: {
    verbs: `change=cambia/modifica/aggiorna/correggi | set=imposta | rename=rinomina | create=crea | add=aggiungi | delete=elimina/cancella
      remove=rimuovi | assign=assegna | close=chiudi | open=apri | show=mostra/mostrami | go to=vai-a | click=clicca/premi
      type=scrivi/inserisci | choose=scegli/seleziona | search for=cerca | save=salva | send=invia | archive=archivia
      enable=attiva | disable=disattiva | mark=segna | move=sposta | sort=ordina | export=esporta | download=scarica
      how many=quanti/quante | how much is=quanto-costa | what is=qual-è | who is=chi-è`,
    links: `the=il/lo/la/i/gli/le/l | a=un/uno/una | my=il-mio/la-mia | this=questo/questa | new=nuovo/nuova | of=di
      of the=del/della/dello/dell | to=a/in/su | as=come | with=con | called=chiamato/chiamata/di-nome/intitolato | and=e
      then=poi | for=per | are there=ci-sono`,
    nouns: `task=attività | customer=cliente/clienti | order=ordine | invoice=fattura | participant=partecipante | member=membro
      contact=contatto | page=pagina | book=libro | author=autore | label=etichetta | time zone=fuso-orario | group=gruppo
      product=prodotto | list=elenco | role=ruolo | email=indirizzo-email`,
    dropped: 'per-favore | puoi',
    unsafe: 'non | mai | senza | tranne | se | o | solo | tutti | tutte',
  },
  nl: {
    verbs: `change=wijzig/verander/pas+aan | set=zet/stel+in | rename=hernoem | create=maak+aan/maak | add=voeg+toe
      delete=verwijder | assign=wijs+toe | close=sluit | show=toon | go to=ga-naar | click=klik | type=typ/vul+in
      choose=kies/selecteer | search for=zoek-naar/zoek | save=sla+op | send=verstuur | archive=archiveer | enable=activeer
      disable=deactiveer | mark=markeer | move=verplaats | sort=sorteer | export=exporteer | how many=hoeveel
      what is=wat-is | who is=wie-is`,
    links: `the=de/het | a=een | my=mijn | this=dit/deze | new=nieuw/nieuwe | of=van | to=naar/op/aan | in=in | as=als | with=met
      called=genaamd/met-de-naam | and=en | then=daarna | for=voor | are there=zijn-er`,
    nouns: `task=taak | customer=klant/klanten | order=bestelling | invoice=factuur | participant=deelnemer | member=lid
      page=pagina | book=boek | author=auteur | time zone=tijdzone | group=groep | list=lijst | role=rol`,
    dropped: 'alsjeblieft | graag',
    unsafe: 'niet | geen | nooit | zonder | behalve | indien | of | alleen | alle',
  },
  pt: {
    verbs: `change=altere/altera/mude/muda/atualize | set=defina | rename=renomeie/renomeia | create=crie/cria | add=adicione/adiciona
      delete=exclua/apague/apaga/elimine | remove=remova | assign=atribua | close=feche/fecha | open=abra | show=mostre
      go to=vá-para | click=clique | type=digite/escreva | choose=escolha/selecione | search for=pesquise/procure | save=salve/guarde
      send=envie | archive=arquive | enable=ative | disable=desative | mark=marque | move=mova | sort=ordene
      how many=quantos/quantas | how much is=quanto-custa | what is=qual-é | who is=quem-é`,
    links: `the=o/a/os/as | a=um/uma | my=meu/minha/o-meu/a-minha | this=este/esta | new=novo/nova | of=de | of the=do/da | to=para
      in=em | in the=no/na | as=como | with=com | called=chamado/chamada/com-o-nome | and=e | then=depois | are there=existem/há`,
    nouns: `task=tarefa | customer=cliente/clientes | order=pedido | invoice=fatura | participant=participante | member=membro
      contact=contato | page=página | book=livro | author=autor | label=etiqueta | time zone=fuso-horário | group=grupo
      product=produto | list=lista | role=função`,
    dropped: 'por-favor',
    unsafe: 'não | nunca | sem | exceto | se | ou | só | todos | todas',
  },
};
