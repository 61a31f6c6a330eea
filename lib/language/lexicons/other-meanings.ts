/**
 * The commonest labels in other languages, each under the first word of its group in `en-meanings.ts`.
 * The page lexicons add their plainest words for delete, save, send and so on, in all of their languages.
 */
export const OTHER_MEANINGS: Record<string, string> = {
  de: `_=der/die/das/den/dem/ein/eine/einen/mein/meine/jetzt | delete=löschen/entfernen | discard=verwerfen
    add=hinzufügen/neu/neue/neuer/neues/anlegen/erstellen | edit=bearbeiten/ändern | rename=umbenennen
    submit=absenden/abschicken/einreichen | send=senden/absenden/versenden/abschicken | close=schließen
    apply=anwenden/übernehmen | accept=akzeptieren/annehmen | reject=ablehnen | approve=genehmigen
    publish=veröffentlichen | preview=vorschau | copy=kopieren | duplicate=duplizieren | move=verschieben
    undo=rückgängig | restore=wiederherstellen | reset=zurücksetzen | refresh=aktualisieren/neu-laden
    continue=fortfahren/weiter | enable=aktivieren | disable=deaktivieren | show=anzeigen | hide=ausblenden
    search=suche | filter=filtern | sort=sortieren | download=herunterladen | upload=hochladen | attach=anhängen
    export=exportieren | import=importieren | print=drucken | share=teilen | archive=archivieren
    reply=antworten | forward=weiterleiten | sign in=einloggen | sign out=abmelden/ausloggen
    sign up=registrieren | buy=kaufen | next=nächste | previous=vorherige/zurück | back=zurück | no=nein
    name=name | first name=vorname | last name=nachname | username=benutzername | password=passwort/kennwort
    email=e-mail-adresse | phone=telefon/telefonnummer | company=firma/unternehmen | address=adresse/anschrift
    street=straße | city=stadt/ort | postcode=postleitzahl/plz | country=land | language=sprache | date=datum
    title=titel/betreff/thema | description=beschreibung | comment=kommentar | note=notiz/bemerkung
    message=nachricht/nachrichten | priority=priorität | category=kategorie | assignee=zugewiesen-an/zuständig
    due date=fälligkeitsdatum/fällig-am | price=preis | amount=betrag | quantity=menge/anzahl | file=datei/dateien
    folder=ordner | user=benutzer | project=projekt/projekte | settings=einstellungen | profile=profil
    account=konto | notification=benachrichtigungen | help=hilfe | home=startseite | history=verlauf
    orders=bestellungen | cart=warenkorb | inbox=posteingang | trash=papierkorb | draft=entwurf/entwürfe
    update=aktualisieren | save=änderungen-speichern/einstellungen-speichern
    changes=änderungen | more=mehr | all=alle | low=niedrig | high=hoch | urgent=dringend | open=offen
    closed=geschlossen | in progress=in-bearbeitung | done=erledigt | pending=ausstehend | daily=täglich
    weekly=wöchentlich | monthly=monatlich | never=nie/niemals | public=öffentlich | private=privat`,
  es: `_=el/la/los/las/un/una/mi/mis/de/del | delete=eliminar/borrar/suprimir/quitar | discard=descartar
    add=añadir/agregar/nuevo/nueva | edit=editar/modificar/cambiar | rename=renombrar/cambiar-nombre
    submit=enviar | close=cerrar | apply=aplicar | accept=aceptar | ok=aceptar | reject=rechazar | approve=aprobar
    publish=publicar | preview=vista-previa/previsualizar | copy=copiar | duplicate=duplicar | move=mover
    undo=deshacer | restore=restaurar | reset=restablecer | refresh=recargar/actualizar | continue=continuar
    enable=activar/habilitar | disable=desactivar/deshabilitar | show=mostrar/ver | hide=ocultar | search=búsqueda
    filter=filtrar | sort=ordenar | download=descargar | upload=subir | attach=adjuntar | export=exportar
    import=importar | print=imprimir | share=compartir | archive=archivar | reply=responder | forward=reenviar
    sign in=acceder/entrar | sign out=cerrar-sesión/salir | sign up=registrarse | buy=comprar
    previous=?anterior | back=volver/atrás
    name=nombre | first name=nombre | last name=apellido/apellidos | username=nombre-de-usuario | password=contraseña
    email=correo/correo-electrónico | phone=teléfono | company=empresa | address=dirección | street=calle
    city=ciudad | postcode=código-postal | country=país | language=idioma | date=fecha | title=título/asunto
    description=descripción | comment=comentario | note=nota/notas | message=mensaje/mensajes | status=estado
    priority=prioridad | category=categoría | assignee=asignado-a/responsable | due date=fecha-límite/fecha-de-vencimiento
    price=precio | amount=importe | quantity=cantidad | file=archivo/archivos/fichero | folder=carpeta
    user=usuario/usuarios | project=proyecto/proyectos | settings=configuración/ajustes/preferencias | profile=perfil
    account=cuenta | notification=notificaciones | help=ayuda | home=inicio | history=historial | orders=pedidos
    cart=carrito/cesta | inbox=bandeja-de-entrada | trash=papelera | draft=borrador/borradores | changes=cambios
    update=actualizar | save=guardar-cambios
    more=más | all=todo/todos | low=baja/bajo | high=alta/alto | urgent=urgente | open=abierto/abierta
    closed=cerrado/cerrada | in progress=en-curso/en-progreso | done=hecho/completado | pending=pendiente
    daily=diario/diariamente | weekly=semanal | monthly=mensual | never=nunca | public=público | private=privado`,
  fr: `_=le/la/les/un/une/mon/ma/mes/de/du/des | delete=supprimer/effacer/retirer | discard=abandonner
    add=ajouter/nouveau/nouvelle/nouvel | edit=?modifier/éditer/changer | rename=renommer | submit=soumettre/envoyer
    close=fermer | apply=appliquer | accept=accepter | reject=refuser/rejeter | approve=approuver | publish=publier
    preview=aperçu/prévisualiser | copy=?copier | duplicate=dupliquer | move=déplacer | restore=restaurer
    reset=réinitialiser | refresh=actualiser/rafraîchir | continue=continuer | enable=activer | disable=désactiver
    show=afficher/voir | hide=masquer/cacher | search=recherche/chercher | filter=filtrer | sort=trier
    download=télécharger | upload=téléverser | attach=joindre | export=?exporter | import=?importer | print=imprimer
    share=partager | archive=?archiver | reply=répondre | forward=transférer | sign in=se-connecter
    sign out=déconnexion/se-déconnecter | sign up=inscription/sinscrire | buy=acheter | pay=?payer
    previous=précédent/précédente | back=retour | no=non
    name=nom | first name=prénom | last name=nom/nom-de-famille | username=identifiant/nom-dutilisateur
    password=mot-de-passe | email=courriel/adresse-e-mail | phone=téléphone | company=société/entreprise
    address=adresse | street=rue | city=ville | postcode=code-postal | country=pays | language=langue
    title=titre/objet/sujet | comment=commentaire | note=remarque | status=statut/état | priority=priorité
    category=catégorie | assignee=assigné-à/responsable | due date=échéance/date-limite | price=prix | amount=montant
    quantity=quantité | file=fichier/fichiers | folder=?dossier | user=utilisateur/utilisateurs
    project=projet/projets | settings=paramètres/réglages/préférences | profile=profil | account=compte | help=aide
    home=accueil | history=historique | orders=commandes | cart=panier | inbox=boîte-de-réception | trash=corbeille
    draft=brouillon/brouillons | update=mettre-à-jour | save=enregistrer-les-modifications
    changes=?modifications | more=plus | all=tout/tous | low=bas/basse/faible
    high=haut/haute/élevée | open=ouvert | closed=fermé | in progress=en-cours | done=terminé | resolved=résolu
    pending=en-attente | daily=quotidien | weekly=hebdomadaire | monthly=mensuel | never=jamais | private=privé`,
  it: `_=il/lo/la/i/gli/le/un/una/di/del | delete=elimina/cancella/rimuovi | add=aggiungi/nuovo/nuova
    edit=modifica/cambia | rename=rinomina | submit=invia | close=chiudi | apply=applica | accept=accetta
    reject=rifiuta | approve=approva | publish=pubblica | preview=anteprima | copy=copia | duplicate=duplica
    move=sposta | restore=ripristina | reset=reimposta | refresh=aggiorna/ricarica | continue=continua
    enable=attiva/abilita | disable=disattiva/disabilita | show=mostra/visualizza | hide=nascondi | search=ricerca
    filter=filtra | download=scarica | upload=carica | attach=allega | export=esporta | import=importa | print=stampa
    share=condividi | archive=archivia | reply=rispondi | forward=inoltra | sign in=entra | sign out=esci/disconnetti
    sign up=registrati | buy=acquista/compra | pay=paga | next=successivo/successiva | previous=precedente
    back=indietro
    name=nome | first name=nome | last name=cognome | username=nome-utente | phone=telefono | company=azienda
    address=indirizzo | city=città | postcode=cap | country=paese | language=lingua | date=data | title=titolo/oggetto
    description=descrizione | comment=commento | message=messaggio/messaggi | status=stato | priority=priorità
    category=categoria | assignee=assegnato-a | due date=scadenza | price=prezzo | amount=importo | quantity=quantità
    folder=cartella | user=utente/utenti | project=progetto/progetti | settings=impostazioni/preferenze
    profile=profilo | notification=notifiche | help=aiuto | history=cronologia | orders=ordini | cart=carrello
    inbox=posta-in-arrivo | trash=cestino | draft=bozza/bozze | update=aggiorna | save=salva-modifiche/salva-le-modifiche
    changes=modifiche | all=tutti/tutto | low=bassa
    high=alta | urgent=urgente | open=aperto | closed=chiuso | in progress=in-corso | pending=in-attesa | never=mai`,
  ja: `_=を/の/する | delete=削除/消去 | discard=破棄 | add=追加/新規/新規作成/新しい | edit=編集/変更
    rename=名前を変更/名前の変更 | submit=送信/提出 | close=閉じる | apply=適用 | confirm=確認 | approve=承認
    reject=却下/拒否 | publish=公開する | preview=プレビュー | copy=コピー | duplicate=複製 | move=移動 | undo=元に戻す
    restore=復元 | reset=リセット | refresh=再読み込み | continue=続ける/続行 | enable=有効にする/有効化
    disable=無効にする/無効化 | show=表示 | hide=非表示 | filter=フィルター/絞り込み | sort=並べ替え
    download=ダウンロード | upload=アップロード | attach=添付 | export=エクスポート | import=インポート | print=印刷
    share=共有 | archive=アーカイブ | reply=返信 | forward=転送 | sign in=サインイン | sign out=ログアウト/サインアウト
    sign up=新規登録 | buy=購入 | pay=支払う | previous=前へ | back=戻る | no=いいえ
    name=名前/氏名 | username=ユーザー名 | password=パスワード | email=メール/メールアドレス | phone=電話番号
    company=会社/会社名 | address=住所 | postcode=郵便番号 | country=国 | language=言語 | date=日付
    title=タイトル/件名/題名 | description=説明 | comment=コメント | note=メモ/備考 | message=メッセージ
    status=ステータス/状態 | priority=優先度 | category=カテゴリ | assignee=担当者 | due date=期日/期限 | price=価格
    file=ファイル | folder=フォルダ/フォルダー | user=ユーザー | project=プロジェクト | profile=プロフィール
    account=アカウント | help=ヘルプ | home=ホーム | history=履歴 | cart=カート | inbox=受信トレイ/受信箱
    trash=ゴミ箱/ごみ箱 | draft=下書き | update=更新 | save=変更を保存
    changes=変更 | all=すべて | daily=毎日 | weekly=毎週 | monthly=毎月`,
  nl: `_=de/het/een/mijn | delete=verwijderen/wissen | add=toevoegen/nieuw/nieuwe | edit=bewerken/wijzigen
    rename=hernoemen | submit=verzenden/versturen/indienen | send=versturen | close=sluiten | apply=toepassen
    accept=accepteren | reject=weigeren/afwijzen | approve=goedkeuren | publish=publiceren | preview=voorbeeld
    copy=kopiëren | move=verplaatsen | undo=ongedaan-maken | restore=herstellen | refresh=vernieuwen
    continue=doorgaan | enable=inschakelen | disable=uitschakelen | show=tonen/weergeven | hide=verbergen
    filter=filteren | sort=sorteren | download=downloaden | upload=uploaden | export=exporteren | import=importeren
    print=afdrukken | share=delen | archive=archiveren | reply=beantwoorden | forward=doorsturen | sign in=aanmelden
    sign out=uitloggen/afmelden | sign up=registreren | buy=kopen | previous=vorige | back=terug | no=nee
    name=naam | first name=voornaam | last name=achternaam | username=gebruikersnaam | password=wachtwoord
    email=e-mailadres | phone=telefoon | company=bedrijf | address=adres | city=plaats/stad | country=land
    language=taal | date=datum | title=titel/onderwerp | description=beschrijving/omschrijving | note=opmerking
    message=bericht/berichten | priority=prioriteit | assignee=toegewezen-aan | price=prijs | amount=bedrag
    quantity=aantal | file=bestand/bestanden | folder=map | user=gebruiker/gebruikers
    settings=instellingen/voorkeuren | profile=profiel | notification=meldingen | history=geschiedenis
    orders=bestellingen | cart=winkelwagen | trash=prullenbak | update=bijwerken | save=wijzigingen-opslaan
    changes=wijzigingen | all=alle/alles | low=laag
    high=hoog | closed=gesloten | daily=dagelijks | weekly=wekelijks | monthly=maandelijks | never=nooit`,
  pt: `_=o/os/as/um/uma/meu/minha/de/do/da | delete=excluir/apagar/eliminar/?remover | discard=descartar
    add=adicionar/novo/nova | edit=editar/alterar | rename=renomear | submit=enviar/submeter | close=fechar
    apply=aplicar | accept=aceitar | reject=rejeitar/recusar | approve=aprovar | publish=publicar
    preview=pré-visualizar | copy=copiar | duplicate=duplicar | move=mover | undo=desfazer | restore=restaurar
    reset=redefinir | refresh=recarregar/atualizar | continue=continuar | enable=ativar | disable=desativar
    show=mostrar/exibir/ver | hide=ocultar | search=buscar/procurar/pesquisa | filter=filtrar | sort=ordenar
    download=baixar | attach=anexar | export=exportar | import=importar | print=imprimir
    share=compartilhar/partilhar | archive=arquivar | reply=responder | forward=encaminhar | sign in=iniciar-sessão
    sign out=sair/terminar-sessão | sign up=cadastrar/registar | buy=comprar | next=próxima/seguinte/avançar
    previous=?anterior | back=voltar | no=não
    name=nome | first name=nome | last name=sobrenome/apelido | username=nome-de-usuário/nome-de-utilizador
    password=senha/palavra-passe | phone=telefone | company=empresa | address=endereço/morada | city=cidade
    postcode=cep/código-postal | country=país | language=idioma | date=data | title=título/assunto
    description=descrição | comment=comentário | message=mensagem/mensagens | status=estado/situação
    priority=prioridade | category=categoria | assignee=atribuído-a/atribuído-para/responsável | due date=prazo
    price=preço | quantity=quantidade | file=arquivo/arquivos/ficheiro | folder=pasta | user=usuário/usuários/utilizador
    project=projeto/projetos | settings=configurações/definições/preferências | profile=perfil | account=conta
    notification=notificações | help=ajuda | home=início | history=histórico | orders=pedidos/encomendas
    cart=carrinho | inbox=caixa-de-entrada | trash=lixeira | draft=rascunho/rascunhos | changes=alterações
    update=atualizar | save=salvar-alterações/guardar-alterações
    more=mais | all=todos/tudo | low=baixa | high=alta | urgent=urgente | open=aberto | closed=fechado
    in progress=em-andamento | pending=pendente | daily=diário | weekly=semanal | monthly=mensal | never=nunca`,
  ru: `delete=удалить | add=добавить/новый/новая/новое | edit=редактировать/изменить/править | rename=переименовать
    submit=отправить | cancel=отменить | close=закрыть | apply=применить | accept=принять | reject=отклонить
    approve=одобрить/утвердить | publish=опубликовать | preview=предпросмотр | copy=копировать/скопировать
    duplicate=дублировать | move=переместить | restore=восстановить | reset=сбросить | refresh=обновить
    continue=продолжить | enable=включить | disable=отключить/выключить | show=показать | hide=скрыть
    search=поиск/искать | filter=фильтр | sort=сортировать | download=скачать | upload=загрузить | attach=прикрепить
    export=экспорт/экспортировать | import=импорт/импортировать | print=печать | share=поделиться
    archive=архивировать | reply=ответить | forward=переслать | sign in=вход | sign out=выйти/выход
    sign up=регистрация/зарегистрироваться | buy=купить | previous=назад | back=назад | no=нет
    name=имя/название | first name=имя | last name=фамилия | username=имя-пользователя/логин | password=пароль
    email=электронная-почта/почта | phone=телефон | company=компания/организация | address=адрес | city=город
    country=страна | language=язык | date=дата | title=заголовок/тема | description=описание | comment=комментарий
    message=сообщение/сообщения | status=статус | priority=приоритет | category=категория
    assignee=исполнитель/назначена | due date=срок | price=цена | amount=сумма | quantity=количество | file=файл/файлы
    folder=папка/папку | user=пользователь/пользователи | project=проект/проекты | settings=настройки | profile=профиль
    notification=уведомления | help=помощь/справка | home=главная | history=история | orders=заказы | inbox=входящие
    draft=черновик/черновики | update=обновить | save=сохранить-изменения
    changes=изменения | all=все | low=низкий | high=высокий | urgent=срочный
    in progress=в-работе | daily=ежедневно | weekly=еженедельно | monthly=ежемесячно | never=никогда`,
};
