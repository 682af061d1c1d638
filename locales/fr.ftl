### French, translated from en.ftl by a model.

## The language itself

# In English, as one word: it names the variant of `Language`.
language-name = French
# SharePoint’s name and number (LCID) for it. A new site keeps its creator’s language for life.
language-culture = fr-FR
language-windows-locale = 1036

## Words that several views use

common-give-kudos = Donner un kudos
common-open-wall = Ouvrir le mur
common-try-again = Réessayer
common-close = Fermer
common-team = Équipe
common-value = Valeur
common-period = Période
common-all-teams = Toutes les équipes
common-division-named = { $name } (division)
common-deleted = Supprimé
common-choices =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
common-all-values = Toutes les valeurs
common-guest = Invité
common-from = De
common-new = Nouveau
common-new-for-you =
    { $count ->
        [one] { $count } nouveau pour vous
       *[other] { $count } nouveaux pour vous
    }
common-has-left = A quitté l’entreprise
common-a-team = Une équipe
common-to-whole-team = Toute l’équipe
common-show-more = Afficher plus
common-show-less = Afficher moins
common-cancel = Annuler
common-refresh = Actualiser
common-total =
    { $count ->
        [one] { $count } kudos
       *[other] { $count } kudos
    }
common-kept-for =
    { $count ->
        [one] Les kudos sont conservés { $count } mois: rien d’antérieur au { $date } n’est affiché ni compté.
       *[other] Les kudos sont conservés { $count } mois: rien d’antérieur au { $date } n’est affiché ni compté.
    }
common-widen = Essayez une période plus longue, une autre équipe ou une autre valeur.
common-newest = Derniers kudos
common-no-kudos-yet = Pas encore de kudos
common-be-first = Lancez-vous et remerciez un collègue.
common-unsent-draft = Vous avez un brouillon non envoyé.
common-could-not-load = Impossible de charger les kudos.
common-not-done = Cela n’a pas abouti. { $reason }
common-unconfirmed = Impossible de confirmer que cela a abouti. Vérification en cours…
common-busy-retrying = Microsoft 365 est occupé, nouvel essai…
common-not-set-up = Kudos Wall n’est pas encore configuré. Contactez votre administrateur SharePoint, ou configurez-le si le site prévu vous appartient.
common-set-up = Configurer
common-try-demo = Essayer la démo
common-the-site = Site : { $address }
common-no-access = Vous n’avez pas accès. Demandez-le à un propriétaire du site des kudos.
common-busy = Microsoft 365 est surchargé. Réessayez dans une minute.
common-unreachable = Microsoft 365 ne répond pas. Vérifiez votre connexion et réessayez.
common-newer-format = Ces listes viennent d’une version plus récente. Faites mettre l’application à jour.
common-damaged-settings = Les paramètres sont illisibles. Demandez à un propriétaire du site de les redéfinir.
common-conflict = Une autre modification entre en conflit. Rechargez.
common-failed = Microsoft 365 signale une erreur (HTTP { $status }). { $reason }
common-missing-list = La liste { $list } manque. Demandez à un propriétaire du site de la restaurer.
common-not-found = Cela n’existe plus. Rechargez.
common-signed-out = Votre connexion a expiré. Rechargez la page.
common-garbled = La réponse ne contient pas de données SharePoint. Réessayez, ou faites vérifier l’adresse du site.
common-no-client = Ouvrez ceci dans Copilot ou sur une page SharePoint.
common-over-threshold = SharePoint refuse de parcourir tant de lignes. Demandez à un propriétaire du site de vérifier les listes.
common-check-tenant = Vérifier ce locataire
common-unknown-value = « { $name } » ne désigne pas une valeur en particulier. Choisissez-en une ci-dessous.
common-unknown-team = « { $name } » ne désigne pas une équipe en particulier. Choisissez-en une ci-dessous.
common-copilot-rejected = Copilot n’a pas accepté la demande. Réessayez.
common-copilot-unconfirmed = Ce message est peut-être déjà dans la conversation. Vérifiez avant de le renvoyer.

common-too-long = Trop long. Réduisez à { $limit } caractères.
common-message = Message

## Periods

period-this-month = Ce mois-ci
period-last-month = Le mois dernier
period-this-quarter = Ce trimestre
period-last-quarter = Le trimestre dernier
period-this-year = Cette année
period-last-year = L’année dernière
period-all-time = Depuis le début
period-this-week = Cette semaine
period-last-week = La semaine dernière
period-between = Du { $first } au { $last }
period-date-range = Plage de dates
period-first-day = Premier jour
period-last-day = Dernier jour
period-enter-a-date = Saisissez une date complète.
period-ends-too-early = Ne peut pas précéder le premier jour.

## Fields and progress indicators

controls-loading = Chargement…

## The compose card

compose-to = Destinataires
compose-add-person = Ajouter un destinataire
compose-search-hint = Qui voulez-vous remercier ?
compose-add-another = Ajouter quelqu’un d’autre
compose-added = Ajout de { $name }
compose-remove = Retirer { $name }
compose-who-is = Qui est « { $name } » ?
compose-searching = Recherche…
compose-matches =
    { $count ->
        [one] { $count } personne correspond.
       *[other] { $count } personnes correspondent. Choisissez-en une.
    }
compose-more-matches = D’autres personnes correspondent. Précisez le nom ou saisissez une adresse e-mail.
compose-no-match = Personne ne correspond à « { $name } ». Vérifiez l’orthographe ou saisissez une adresse e-mail.
compose-search-failed = La recherche a échoué. { $reason }
compose-suggestions =
    { $count ->
        [one] { $count } suggestion.
       *[other] { $count } suggestions. Choisissez-en une.
    }
compose-did-you-mean = Vouliez-vous dire…
compose-near-misses = Aucun résultat exact pour « { $name } ». Vérifiez avant de choisir.
compose-no-manager = Votre profil n’indique aucun responsable actuel. Saisissez son nom.
compose-no-own-team = Votre profil n’indique aucun service qui soit une équipe de ce mur. Saisissez une équipe ou un nom.
compose-teams-await-upgrade = Vous pourrez remercier une équipe quand un propriétaire aura mis le mur à niveau. D’ici là, saisissez des noms.
compose-whole-team = Toute l’équipe
compose-add-all = Ajouter les { $number }
compose-your-reports =
    { $count ->
        [one] { $count } personne que vous encadrez
       *[other] { $count } personnes que vous encadrez
    }
compose-each-by-name = Chacune par son nom
compose-team-gone = « { $name } » n’est plus une équipe de ce mur. Retirez-la pour envoyer.
compose-team-for = Équipe de { $name }
compose-no-team = Aucune équipe
compose-message-hint = Qu’est-ce qui a été fait, et qu’est-ce que cela a changé ?
compose-value = Valeur de l’entreprise (facultatif)
compose-audience = Qui peut le lire : les propriétaires du site et « { $audience } ».
compose-wider-audience = Qui peut le lire : les propriétaires du site, { $readers }.
compose-audience-demo = Visible par vous uniquement.
compose-send = Envoyer le kudos
compose-send-again = Envoyer à nouveau
compose-thanked-lately = Vous avez déjà remercié { $name } le { $date } : « { $message } »
compose-unresolved = Indiquez qui est « { $name } », ou retirez ce nom.
compose-no-recipient = Choisissez qui remercier.
compose-too-many = Un kudos remercie au plus { $limit } personnes.
compose-left-out = Un kudos remercie au plus { $limit } personnes. Non ajoutés : { $names }.
compose-to-oneself = Vous ne pouvez pas vous remercier vous-même.
compose-no-message = Écrivez un message.
compose-no-value = Aucune
compose-settings-changed = Pas encore envoyé : les valeurs, équipes ou lecteurs du mur viennent de changer. Vérifiez la carte, puis envoyez.
compose-withdrawn = Ce kudos n’est plus sur le mur, donc rien d’autre n’a été envoyé.
compose-unknown-department = Impossible de trouver le service de { $names }. Choisissez une équipe, sinon le kudos n’en aura pas.
compose-sent-from-this-card = Vous avez déjà utilisé une carte comme celle-ci, pour un kudos à { $names }.
compose-offer = Vous avez un kudos inachevé pour { $names }.
compose-offer-to-nobody = Vous avez un kudos inachevé, encore sans destinataire.
compose-accept-offer = L’ouvrir
compose-discard-offer = Le supprimer
compose-not-sent = Échec de l’envoi. { $reason } Votre brouillon est conservé et ne sera pas publié deux fois.
compose-sent = Kudos envoyé à { $names }
compose-sent-earlier = Un essai précédent l’avait déjà enregistré ainsi : vos modifications n’ont pas été envoyées. Annuler rétablit votre brouillon.
compose-back-to-draft = Le garder et revenir au brouillon
compose-missing = Pas encore envoyé à { $names }.
compose-tell-in-teams = Prévenir dans Teams
compose-chat-message = Un kudos de ma part sur le Kudos Wall : « { $message } »
compose-teams-failed = Teams ne s’est pas ouvert. Votre kudos est bien sur le mur.
compose-will-tell = Il sera aussi publié dans votre conversation Teams avec { $names }.
compose-notice-title = Un kudos de ma part sur le Kudos Wall.
compose-notice-link = Voir sur le mur
compose-telling = Envoi d’un message Teams à { $names }…
compose-told = Message Teams envoyé à { $names }.
compose-told-unknown = Le message Teams à { $names } n’est pas confirmé. Vérifiez la conversation avant d’en envoyer un autre.
compose-not-told = Impossible de prévenir { $names } dans Teams.
compose-tell-the-rest = Prévenir { $names } dans Teams
compose-notice-stays = Annuler ne supprime pas un message Teams.
compose-notice-stayed = Le kudos est retiré du mur. Son message Teams reste jusqu’à ce que vous l’y supprimiez.
compose-copy-link = Copier le lien
compose-link-copied = Lien copié. Collez-le là où l’équipe le verra.
compose-copy-by-hand = Presse-papiers indisponible. Copiez le lien ici : { $link }
compose-private = Remercier en privé, dans Teams
compose-private-by-post = Il va dans votre conversation avec chaque personne, pas sur le mur.
compose-private-by-link = Teams s’ouvre avec votre texte, à vous de l’envoyer. Rien ne va sur le mur.
compose-private-to-team = Une équipe ne peut pas être remerciée en privé. Nommez ses membres ou remerciez-la sur le mur.
compose-send-privately = Envoyer en privé
compose-continue-in-teams = Continuer dans Teams
compose-thanked-privately = Vous avez déjà remercié { $names } en privé avec une carte comme celle-ci.
compose-sending-privately = Envoi en privé…
compose-sent-privately = Envoyé en privé à { $names }
compose-finish-in-teams = Terminez dans Teams
compose-private-in-demo = Rien n’est envoyé en démonstration
compose-not-on-wall = Rien n’est sur le mur.
compose-already-public = Un essai précédent est bien arrivé sur le mur. Vous pouvez l’y retirer.
compose-chat-unsent = Pas encore envoyé
compose-chat-posting = Envoi…
compose-chat-posted = Envoyé dans Teams
compose-chat-unknown = Non confirmé. Vérifiez la conversation avant de renvoyer.
compose-chat-refused = Non envoyé : cette application ne peut pas y publier.
compose-chat-failed = Non envoyé : Teams ne l’a pas accepté.
compose-chat-opened = Ouvert dans Teams, à vous de l’envoyer
compose-open-chat = Écrire à { $name }
compose-chat-did-not-open = Teams ne s’est pas ouvert. Réessayez ou copiez votre texte dans la conversation.
compose-edit-again = Revenir au brouillon
compose-another = Autre kudos
compose-undo = Annuler
compose-undone = Kudos annulé. Votre brouillon est de retour.
compose-not-undone = Échec de l’annulation. { $reason }
compose-improve = Améliorer avec Copilot
compose-shorter = Plus court
compose-warmer = Plus chaleureux
compose-more-specific = Plus précis
compose-own-words = Ou dites quoi changer
compose-ask-copilot = Demander à Copilot
compose-superseded-title = Ce brouillon n’a pas été envoyé.
compose-superseded = Vous avez demandé une nouvelle version à Copilot. Elle arrive dans une autre carte.
compose-take-back = Reprendre ce brouillon

## How people name a manager or a team. These are lists, parted by commas, that are matched and never shown.

addressing-my-manager = mon manager, ma manager, mon responsable, ma responsable, mon chef, ma cheffe, mon supérieur, ma supérieure
addressing-my-team = mon équipe, toute mon équipe, notre équipe, mon service
addressing-division-words = la, division
addressing-department-column = service, nom du service, département, équipe
addressing-name-column = nom, libellé
addressing-division-column = division, pôle
addressing-headcount-column = effectif, effectifs, salariés, personnes
addressing-list-title = départements, équipes
addressing-total-row = total, total général, sous-total
addressing-team-words = l, le, la, d, de, du, des, toute, équipe, service, département

spelling-date = date, créé, créé le
spelling-time = heure
spelling-giver = de, expéditeur, auteur
spelling-recipient = à, destinataire
spelling-message = message, texte, commentaire
spelling-value = valeur, catégorie
spelling-team = équipe, service, département
spelling-sort = type
spelling-parent = en réponse à
spelling-email = courriel
spelling-name = nom
spelling-of = de la, du, de
spelling-kudos = kudos
spelling-team-kudos = kudos à une équipe
spelling-thanks = merci ajouté
spelling-reply = réponse
spelling-months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre

## What a new wall starts with. Its values carry every language.

starting-language = Français
starting-teamwork = Esprit d’équipe
starting-teamwork-meaning = Aider les autres à donner le meilleur
starting-client-impact = Impact client
starting-client-impact-meaning = Faire une différence que le client ressent
starting-innovation = Innovation
starting-innovation-meaning = Trouver une meilleure façon de faire
starting-extra-mile = Dépassement de soi
starting-extra-mile-meaning = En faire plus que demandé
starting-departments = Service client, Ingénierie, Finance, Juridique, Marketing, Opérations, Ressources humaines, Produit, Ventes

## What a card asks of Copilot, shown in the chat as the user’s own turn

prompts-heading = Améliore mon kudos
prompts-to = À
prompts-value = Valeur
prompts-team = Équipe
prompts-the-team = l’équipe { $team }
prompts-private = Privé
prompts-keep-it-private = Oui. Il doit rester privé.
prompts-draft = Brouillon
prompts-please = Demande
prompts-make-it-shorter = Rends-le plus court.
prompts-make-it-warmer = Rends-le plus chaleureux.
prompts-make-it-more-specific = Rends-le plus précis, avec seulement ce que j’ai dit dans cette conversation.
prompts-show-a-new-card = Affiche une nouvelle carte de kudos avec les mêmes personnes, la même valeur, la même équipe et le message amélioré. Je ne l’ai pas envoyé.

## The wall

wall-demo-title = Données de démonstration
wall-demo = Ces personnes sont fictives et rien n’est enregistré.
wall-leave-demo = Quitter la démo
wall-manage = Gérer
wall-reports-waiting =
    { $count ->
        [one] { $count } kudos ou réponse signalé est en attente.
       *[other] { $count } kudos ou réponses signalés sont en attente.
    }
wall-upgrade-waiting = Une mise à niveau est à faire.
wall-purge-waiting = Une purge est à faire.
wall-upgrade-due = Une mise à niveau des listes du mur est prête. Elle accélère le mur, et chacun peut continuer à envoyer des kudos pendant ce temps.
wall-see-upgrade = Voir la mise à niveau
wall-summarise = Résumer avec Copilot
wall-summary-asked = Envoyé à Copilot
wall-everyone = Tous les kudos
wall-mine = Mes kudos
wall-back = Retour
wall-received = Reçus
wall-given = Donnés
wall-received-or-given = Afficher
wall-counting = Décompte en cours…
wall-rows-read =
    { $count ->
        [one] { $count } ligne lue pour l’instant
       *[other] { $count } lignes lues pour l’instant
    }
wall-unreadable =
    { $count ->
        [one] { $count } ligne de la liste est illisible et manque à ces chiffres (ID { $ids }). Un propriétaire du site la trouvera sous Gérer, « Lignes égarées ».
       *[other] { $count } lignes de la liste sont illisibles et manquent à ces chiffres (par exemple ID { $ids }). Un propriétaire du site les trouvera sous Gérer, « Lignes égarées ».
    }
wall-unreadable-card = Ce kudos est compté, mais ne peut pas être affiché.
wall-most-recognised = Les plus remerciés
wall-top-givers = Ceux qui remercient le plus
wall-top-teams = Équipes les plus remerciées
wall-nobody-yet = Personne pour l’instant.
wall-also-tied =
    { $count ->
        [one] { $count } autre partage ce rang.
       *[other] { $count } autres partagent ce rang.
    }
wall-withheld = Les classements sont masqués, faute d’avoir pu vérifier qui s’en est retiré.
wall-rules-title = Comment les kudos sont comptés
wall-rules = Le total compte un kudos par destinataire. Les remerciements ajoutés figurent sur leur carte et ne comptent dans aucun total ni classement. Dans les classements, un kudos à soi-même ne compte pas, et seul compte le premier kudos du jour d’une personne à une autre. Les ex æquo partagent leur rang. Les jours suivent partout le fuseau { $zone }.
wall-opt-out = Ne pas figurer dans les classements
wall-opt-out-hint = Vos kudos restent dans le fil. Vos collègues ne voient plus votre rang ni votre total.
wall-nobody-is-ranked = Les classements ne nomment personne pour l’instant.
wall-close-my-page = Fermer ma page à mes collègues
wall-close-my-page-hint = Vos kudos restent dans le fil. Personne d’autre ne peut les ouvrir en une liste, pas même votre responsable.
wall-page-is-closed = La page de cette personne ne peut pas être ouverte sur ce mur.
wall-my-settings = Mes paramètres
wall-hide = Masquer du mur
wall-hidden = Masqué du mur. Il ne compte plus pour vous, et vous pouvez le rétablir dans Mes paramètres.
wall-show-again = Rétablir sur le mur
wall-shown-again = Il est de nouveau sur le mur.
wall-hidden-kudos = Kudos que j’ai masqués
wall-nothing-hidden = Rien n’est masqué ici
wall-how-to-hide = Chaque kudos qui vous est adressé a un bouton pour le masquer.
wall-feed = Fil des kudos
wall-more-kudos = Afficher plus de kudos
wall-filters = Filtres
wall-search = Chercher une personne ou des mots
wall-people = Personnes
wall-searching = Recherche…
wall-matches-for = Kudos avec « { $words } »
wall-nothing-found = Aucun kudos ne contient ces mots
wall-other-words = Essayez moins de mots ou d’autres filtres.
wall-search-all-time = Chercher depuis le début
wall-nothing-this-week = Rien encore cette semaine : voici ce qui a précédé.
wall-nothing-this-month = Rien encore ce mois-ci : voici ce qui a précédé.
wall-nothing-this-quarter = Rien encore ce trimestre : voici ce qui a précédé.
wall-nothing-this-year = Rien encore cette année : voici ce qui a précédé.
wall-only-on-boards = Seulement les kudos qui comptent dans les classements.
wall-show-all = Inclure les autres
wall-own-team-unknown = Impossible de trouver votre équipe : ses kudos ne sont pas inclus.
wall-copy-link = Copier le lien
wall-copy-view-link = Copier le lien de cette vue
wall-link-copied = Lien copié.
wall-linked-is-gone = Le kudos de ce lien n’est plus sur le mur.
wall-no-match = Pas encore de kudos ici
wall-add-thanks = Ajouter mon merci
wall-take-back-thanks = Retirer mon merci
wall-joined =
    { $count ->
        [one] { $names } s’y joint
       *[other] { $names } s’y joignent
    }
wall-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
wall-uncounted-others = d’autres
wall-who-joined = Voir qui s’y joint
wall-no-thankers = Impossible de charger les personnes qui s’y joignent.
wall-no-thanks-to-leaver = Cette personne est partie : aucun merci n’a été ajouté.
wall-reply = Répondre
wall-replies = Réponses
wall-your-reply = Votre réponse
wall-reply-hint = Toute personne qui peut lire le mur la verra.
wall-send-reply = Envoyer la réponse
wall-reply-sent = Réponse envoyée.
wall-all-replies = Afficher toutes les réponses
wall-more-replies =
    { $count ->
        [one] Afficher { $count } autre réponse
       *[other] Afficher { $count } autres réponses
    }
wall-no-replies = Impossible de charger les réponses.
wall-withdraw-reply = Retirer ma réponse
wall-withdraw-reply-question = Retirer votre réponse du mur ?
wall-reply-withdrawn = Réponse retirée.
wall-reply-already-withdrawn = Cette réponse a été retirée : rien n’a été envoyé.
wall-report-reply = Signaler cette réponse
wall-reason-for-reply = Quel est le problème avec cette réponse ?
wall-withdraw = Retirer
wall-withdraw-question = Retirer ce kudos du mur ? Les réponses et les mercis ajoutés disparaissent avec lui.
wall-withdraw-it = Oui, le retirer
wall-withdrawn = Kudos retiré.
wall-already-withdrawn = Ce kudos a été retiré : rien n’a donc été envoyé.
wall-report = Signaler
wall-reason = Quel est le problème ?
wall-reason-hint = Seuls les propriétaires du site voient votre signalement et votre nom.
wall-send-report = Envoyer le signalement
wall-reported = Signalé aux propriétaires du site.
wall-copy-for-review = Copier pour un entretien
wall-copy-hint = Déjà sélectionné. Appuyez sur Ctrl+C, ou ⌘C sur Mac.
wall-copy = Copier
wall-review-copied = Copié. Collez-le dans votre évaluation.

## My team
team-title = Mon équipe
team-hint = Vos collaborateurs directs, par ordre alphabétique. Les kudos adressés à toute une équipe ne sont pas inclus.
team-turned-off = Les propriétaires du mur n’ont pas activé Mon équipe.
team-no-reports = Mon équipe est destiné aux responsables, et votre profil Microsoft 365 n’indique aucun collaborateur direct. Si c’est une erreur, demandez à votre administrateur de la corriger.
team-not-loaded = Impossible de retrouver votre équipe.
team-overlooked = Aucun kudos ces { $days } derniers jours : { $names }.
team-nothing-lately = Rien récemment
team-nothing-in-period = Aucun kudos sur cette période.
team-withheld = Cette personne s’est retirée : ses kudos ne sont donc pas rassemblés ici.
team-unchecked = Aucun kudos n’est affiché, car nous n’avons pas pu vérifier qui s’est retiré.
team-left =
    { $count ->
        [one] { $count } personne de votre profil est partie et ne figure pas ici.
       *[other] { $count } personnes de votre profil sont parties et ne figurent pas ici.
    }
team-thank = Remercier

## The digest

digest-title = Récapitulatif des kudos
digest-quotes = Parmi les plus récents
digest-from = De { $name }
digest-see-all = Tout voir sur le Kudos Wall
digest-copy = Copier un récapitulatif
digest-copied = Copié. Collez-le dans un e-mail ou une publication Teams.

## The strip and the office display

screen-unknown-team = Ce composant est réglé sur l’équipe « { $name } », que le mur ne connaît pas. Un éditeur de la page peut en choisir une autre.
screen-unknown-value = Ce composant est réglé sur la valeur « { $name } », que le mur ne connaît pas. Un éditeur de la page peut en choisir une autre.
screen-nothing-recent = Aucun kudos récent
screen-back-soon = Les kudos reviennent bientôt
screen-keeps-trying = Cet écran réessaie tout seul.

## The text for a review

review-entry-no-value = { $date }, de { $giver } à { $recipients } :
review-entry = { $date }, de { $giver } à { $recipients } ({ $value }) :
review-received = Kudos reçus par { $name } : { $count }
review-received-uncounted = Kudos reçus par { $name }
review-given = Kudos donnés par { $name } : { $count }
review-until = { $period } (jusqu’au { $date })
review-only-team = Seulement l’équipe { $name }
review-only-division = Seulement la division { $name }
review-only-value = Seulement la valeur { $name }
review-only-words = Seulement ceux avec « { $name } »
review-only-kept = Seulement depuis le { $date }, car les kudos plus anciens ne sont pas conservés
review-only-on-boards = Seulement ceux qui comptent dans les classements
review-joined = Mercis ajoutés par { $names }
review-reply = Réponse de { $name } : { $message }
review-replies-left-out = Il y a trop de réponses : les plus récentes sont omises.

## For owners: words that several pages use

admin-set-up-title = Configurer Kudos Wall
admin-manage-title = Gérer Kudos Wall
admin-back = Retour au mur
admin-under-way = Une modification est en cours. Si vous partez maintenant, elle restera inachevée.
admin-export-under-way = Un export est en cours. Si vous partez maintenant, aucun fichier ne sera enregistré.
admin-unsaved = Une modification des paramètres n’est pas enregistrée. Si vous partez maintenant, elle sera perdue.
admin-stay = Rester
admin-leave-anyway = Partir quand même
admin-request-waiting = Une nouvelle demande attend. Pour la voir, revenez au mur.
admin-insights = Analyses
admin-reports = Signalements
admin-settings = Paramètres
admin-personal-data = Données personnelles
admin-strays = Lignes égarées
admin-retention = Conservation
admin-access = Listes et accès
admin-search = Rechercher
admin-type-a-name = Saisissez un nom de 128 caractères au plus.
admin-matches =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
admin-rows-read =
    { $count ->
        [one] Lecture de la liste : { $count } ligne
       *[other] Lecture de la liste : { $count } lignes
    }
admin-searching = Recherche dans les listes
admin-removed-so-far = Lignes retirées : { $done } sur { $total }
admin-done-so-far = { $done } sur { $total } traités
admin-unknown-person = Une personne inconnue
admin-time-zone = Fuseau horaire
admin-time-zone-hint = Les jours et les mois suivent ce fuseau pour tout le monde, où que l’on soit.

admin-refused = SharePoint a refusé. Vérifiez que vous êtes propriétaire du site et que ses propriétaires ont le contrôle total des listes.
admin-needs-repair = Une liste ou les paramètres manquent ou sont abîmés. Réparez-les dans « Listes et accès ».
admin-not-an-address = Ce n’est pas l’adresse d’un site. Ouvrez le site et copiez-la depuis la barre d’adresse.
admin-other-tenant = Le site doit appartenir à votre organisation, à une adresse qui commence par { $origin }.
admin-no-site = Il n’y a pas de site à l’adresse { $address }. Vérifiez-la, ou choisissez « Créer le site ».
admin-ask-admin = Seul un propriétaire de ce site peut le faire. Adressez-vous à l’un d’eux ou à votre administrateur SharePoint.
admin-ask-owners = Seul un propriétaire de ce site peut le faire. Adressez-vous à { $owners } ou à votre administrateur SharePoint.
admin-not-on-lists = Vous êtes propriétaire du site, mais pas des listes du mur : vous ne pouvez ni voir les signalements ni modifier les paramètres. Rejoignez le groupe des propriétaires, ou demandez à l’un d’eux de choisir Réparer dans « Listes et accès ».
admin-owners-are = Vous pouvez demander à { $owners }.
admin-join-owners = Rejoindre les propriétaires
admin-not-a-new-address = L’adresse d’un nouveau site est /sites/ ou /teams/ suivi d’un nom, comme /sites/KudosWall.
admin-site-taken = { $address } est déjà pris. Si c’est votre site, choisissez Continuer. Sinon, saisissez une autre adresse.
admin-may-not-create-sites = Votre organisation ne vous permet pas de créer des sites. Demandez à votre administrateur SharePoint un site de communication à votre nom.
admin-site-unfinished = SharePoint n’a pas fini de créer { $address }. Dans quelques minutes, choisissez Continuer, et recréez le site s’il manque.
admin-not-catalog-owner = Seul un propriétaire du catalogue d’applications peut le faire, par exemple la personne qui a chargé Kudos Wall. Demandez-lui d’ouvrir Kudos Wall, de choisir Configurer et d’indiquer l’adresse de ce site.
admin-property-stuck = La propriété du locataire désigne { $address }, et SharePoint ne vous laisse pas la modifier. Utilisez l’un des autres moyens ci-dessous.
admin-lists-missing = Rien n’a été modifié. Restaurez d’abord les listes manquantes, ou choisissez de les recréer.
admin-access-problems = Les listes ou leurs droits demandent votre attention.
admin-show-problems = Voir les problèmes
admin-foreign-list = Le site a une liste { $list } que Kudos Wall n’a pas créée et ne modifiera pas. Renommez-la, ou choisissez un autre site.
admin-foreign-column = La liste { $list } a sa propre colonne { $column }, et la mise à niveau a besoin de ce nom. Copiez ce qu’il vous faut, supprimez-la, puis relancez la mise à niveau.
admin-rows-refused = SharePoint refuse de modifier ces lignes de { $list } : { $rows }. Déverrouillez-les ou supprimez-les, puis réessayez.
admin-staff-unknown = Le groupe du personnel n’est pas identifié. Choisissez-en un, ou cherchez-le par son nom.

admin-export = Exporter en CSV
admin-export-elsewhere = Copilot ne peut pas télécharger de fichiers. Pour exporter en CSV, ouvrez le composant WebPart Kudos Wall sur une page SharePoint et choisissez Gérer.
admin-exporting =
    { $count ->
        [one] Export en cours : { $count } ligne
       *[other] Export en cours : { $count } lignes
    }
admin-exported =
    { $count ->
        [one] { $count } ligne exportée dans { $file }.
       *[other] { $count } lignes exportées dans { $file }.
    }
admin-download-refused = Le navigateur n’a pas pu créer le fichier. Exportez moins de kudos à la fois.
admin-date-in = Date ({ $zone })
admin-kind = Type
admin-to = À
admin-email-of = { $person } (e-mail)
admin-added-thanks = Merci ajouté
admin-team-kudos = Kudos à une équipe
admin-reply = Réponse
admin-hidden-kudos = Masqué sur le mur
admin-preference = Préférence
admin-report = Signalement
admin-other-cells = Autres valeurs enregistrées
admin-in-reply-to = En réponse à
retention-hint = Dès qu’une durée est enregistrée, rien de plus ancien n’est affiché ni compté. Les données restent dans les listes jusqu’à la purge.
retention-keep-for = Conserver les kudos pendant
retention-for-ever = Sans limite
retention-months =
    { $count ->
        [one] { $count } mois
       *[other] { $count } mois
    }
retention-save = Enregistrer la durée
retention-purge-title = Au-delà de la durée
retention-purge-hint = La purge place ces lignes dans la corbeille, qui les garde jusqu’à 93 jours si vous ne la videz pas.
retention-nothing = Les listes ne contiennent rien qui dépasse la durée.
retention-dates = Les kudos datent du { $first } au { $last }.
retention-kudos = Kudos
retention-responses = Mercis ajoutés et réponses
retention-hidings = Choix de masquer un kudos
retention-purge = Purger…
retention-question =
    { $count ->
        [one] Placer { $count } ligne dans la corbeille ?
       *[other] Placer { $count } lignes dans la corbeille ?
    }
retention-purge-them = Purger
retention-purged =
    { $count ->
        [one] { $count } ligne est dans la corbeille.
       *[other] { $count } lignes sont dans la corbeille.
    }
asking-which = Que voulez-vous dire par « { $name } » ?
asking-which-of-many = De nombreuses équipes correspondent à « { $name } ». Est-ce l’une de celles-ci ?
asking-no-value = Aucune valeur ne s’appelle « { $name } ».
asking-no-team = Aucune équipe ne s’appelle « { $name } ».
asking-no-period = Le mur ne comprend pas « { $name } » comme une période.
asking-no-view = Le mur n’a pas de vue nommée « { $name } ».
asking-not-in-my-team = « Mon équipe » n’a ni recherche ni filtre par équipe.
asking-given-by-group = Le mur peut montrer ce qu’une personne a donné. Pour un groupe, il ne montre que ce qu’il a reçu.
asking-hidden-by-others = Seul leur destinataire voit les kudos qu’il a masqués.
asking-one-at-a-time = De qui voulez-vous voir les kudos en premier ?
asking-nobody = Personne ne correspond à « { $name } ».
asking-nobody-but-near = Personne ne correspond à « { $name } ». Pensiez-vous à l’une de ces personnes ?
asking-more-people = D’autres personnes correspondent. Redemandez avec un nom complet ou une adresse e-mail.
asking-do-without = Afficher les kudos sans ce critère
about-title = À propos de Kudos Wall
about-values = Nos valeurs
about-who-sees-what = Qui peut voir quoi
about-readers = Le mur est lisible par les propriétaires du site et par: { $readers }.
about-ranks-people = Les classements nomment les personnes. Vous pouvez en retirer votre nom dans Mes paramètres.
about-ranks-teams = Les classements portent sur les équipes, pas sur les personnes.
about-ranks-nobody = Personne n’est classé.
about-pages-open = Vos collègues peuvent ouvrir une page des kudos que vous avez reçus et donnés.
about-pages-open-unless-closed = Vos collègues peuvent ouvrir une page de vos kudos, sauf si vous la fermez dans Mes paramètres.
about-pages-closed = Vos collègues ne peuvent pas ouvrir de page de vos kudos.
about-my-team-on = Les responsables voient dans « Mon équipe » ce que leurs collaborateurs directs ont reçu.
about-my-team-off = Les responsables n’ont pas de vue particulière.
about-taking-back = Vous pouvez retirer un kudos donné, et masquer un kudos reçu.
about-private = Les remerciements privés passent par Teams et ne sont jamais enregistrés ici.
about-model = Copilot est informé de ce qu’affiche une carte, sauf des kudos qui nomment une personne qui s’y est opposée.
about-list-is-readable = Ces choix régissent ce que le mur affiche. Ses lecteurs peuvent aussi ouvrir sa liste dans SharePoint, et les propriétaires l’exporter.
about-kept-for-ever = Les kudos sont conservés sans limite de durée.

## For owners: set-up and repair

setup-where = Où conserver les kudos ?
setup-where-hint = Les kudos sont conservés dans des listes, sur un site SharePoint dont vous êtes propriétaire. Prenez-en un existant, ou créez-en un ici.
setup-address = Adresse du site
setup-address-hint = Collez l’adresse de n’importe quelle page du site, ou saisissez son chemin.
setup-create-site = Créer le site
setup-creating-site = SharePoint crée le site. Cela peut prendre une minute.
setup-continue = Continuer
setup-another-site = Choisir un autre site

setup-who = Qui fait partie du personnel ?
setup-who-hint = Ces personnes peuvent donner des kudos et tous les lire, sur le mur comme dans sa liste. Seuls les propriétaires du site peuvent le gérer.
setup-no-change = Comme à présent : { $name }
setup-employees = Tout le monde sauf les utilisateurs externes
setup-employees-hint = Toute votre organisation, sans les invités
setup-members = Les membres du site
setup-members-hint = Y compris les invités qui en sont membres
setup-group = Un autre groupe
setup-group-hint = Un groupe de sécurité, Microsoft 365 ou SharePoint, avec ses éventuels invités
setup-group-name = Nom du groupe
setup-with-guests = Comprend tous les invités externes
setup-choose-group = Cherchez le groupe, puis choisissez-le parmi les résultats.
setup-apply-staff = Définir comme personnel

setup-what-set-up-does = La configuration ajoute au site huit listes et leurs niveaux d’autorisation. Elle ne modifie aucune autre liste et ne montre rien d’autre au personnel.
setup-questions = Que peut-on montrer des personnes ?
setup-questions-hint = L’accord des représentants du personnel peut être nécessaire. Vous pourrez modifier chaque réponse dans les paramètres.
setup-ask-ranking = Classer les personnes par leur nom ?
setup-ranking-hint = Les classements montrent qui a le plus reçu et donné, sauf les personnes qui s’y opposent. Avec Non, ils classent les équipes.
setup-ask-pages = Les collègues peuvent-ils ouvrir la page des autres ?
setup-ask-my-team = Les responsables ont-ils accès à « Mon équipe » ?
setup-yes = Oui
setup-no = Non
setup-unanswered = Répondez d’abord aux trois questions sur les personnes.
setup-restore-lists = Restaurez { $lists } depuis la corbeille du site, puis vérifiez à nouveau. C’est le seul moyen de retrouver les lignes.
setup-replace-lists = Les lignes sont perdues : repartir de zéro. Si les retraits en font partie, les classements nominatifs sont désactivés.
setup-settings-lost = Les paramètres de ce mur manquent ou sont abîmés.
setup-what-repair-does = La réparation conserve tous les kudos et rétablit les derniers paramètres valides. Si le choix des classements est perdu, ils restent désactivés jusqu’à ce que vous les activiez.
setup-repair = Réparer
setup-working = Préparation des listes…
setup-safe-to-repeat = Vous pouvez relancer sans risque. L’opération reprend là où elle s’est arrêtée.

setup-check = Vérification
setup-check-hint = Compare les listes, colonnes, index et droits à ce dont le mur a besoin.
setup-check-again = Vérifier à nouveau
setup-all-well = Les listes sont prêtes et leurs droits sont corrects.
setup-problems =
    { $count ->
        [one] La vérification a trouvé { $count } problème.
       *[other] La vérification a trouvé { $count } problèmes.
    }
setup-last-step = Il reste une étape
setup-last-step-hint = Les cartes de chacun doivent encore savoir où se trouve ce site. Si SharePoint refuse la propriété du locataire, l’adresse va dans une petite liste du catalogue d’applications, que seuls ses propriétaires peuvent modifier.
setup-announce = Utiliser ce site pour tous
setup-announced = Les cartes de chacun utilisent désormais ce site.
setup-points-elsewhere = Elles utilisent actuellement { $address }. Les kudos qui s’y trouvent y resteront et quitteront le mur.
setup-other-ways = Autres moyens
setup-by-stamp = Inscrivez l’adresse dans le package, puis chargez-le :
setup-by-shell = Ou autorisez les scripts personnalisés dans le catalogue, puis exécutez ceci dans SharePoint Online Management Shell :
setup-app-catalog = ADRESSE DU CATALOGUE DES APPLICATIONS

setup-wrong-level = Le niveau d’autorisation « { $level } » manque ou a été modifié.
setup-read-level = Le niveau Lecture du site a été modifié, et le personnel l’a sur les paramètres. La réparation lui y donne un niveau propre au mur.
setup-lockdown = Le mode de verrouillage empêche le personnel d’atteindre les listes. La réparation le laisse passer, sans rien montrer d’autre du site.
setup-shut-out = Le personnel n’a pas le droit d’atteindre le site. La réparation le laisse accéder aux listes, sans rien montrer d’autre.
setup-astray = { $list } s’appelle désormais « { $title } », et les cartes ne la trouvent pas. La réparation lui rend son nom.
setup-twin =
    { $count ->
        [one] « { $title } » contient { $count } ligne destinée à { $list }, que le mur ne lit pas. Échangez les noms des deux listes pour l’utiliser, ou videz sa description pour la garder en archive.
       *[other] « { $title } » contient { $count } lignes destinées à { $list }, que le mur ne lit pas. Échangez les noms des deux listes pour l’utiliser, ou videz sa description pour la garder en archive.
    }
setup-no-versions = { $list } ne garde pas de versions : des paramètres abîmés ne pourraient pas être rétablis.
setup-row-apart = La ligne { $id } de { $list } a ses propres droits, que la réparation retire.
setup-row-hidden = La ligne { $id } de { $list } est cachée au personnel, qui voit donc d’autres chiffres que vous. La réparation ne l’affichera pas : supprimez-la, ou retirez ses droits propres dans SharePoint.
setup-wrong-audience = Les lecteurs annoncés aux expéditeurs ne sont pas le groupe qui peut lire le mur.
setup-wrong-keys =
    { $count ->
        [one] { $count } kudos a été modifié ou restauré dans SharePoint, et peut manquer à ceux d’une personne (ligne { $rows }). Une réparation l’indexe à nouveau.
       *[other] { $count } kudos ont été modifiés ou restaurés dans SharePoint, et peuvent manquer à ceux d’une personne (lignes { $rows }). Une réparation les indexe à nouveau.
    }
setup-list-missing = La liste { $list } manque.
setup-inherits = { $list } hérite des droits du site : ses membres peuvent modifier toutes les lignes.
setup-searchable = { $list } apparaît dans la recherche.
setup-item-security = { $list } a de mauvaises autorisations au niveau des éléments.
setup-column-missing = Il manque la colonne { $column } dans { $list }.
setup-no-index = La colonne { $column } de { $list } n’a pas d’index. Le mur reste exact, mais plus lent. SharePoint est peut-être en train de le créer, ou le refuse sur une longue liste.
setup-column-options = La colonne { $column } de { $list } a de mauvaises options : obligatoire, indexée, unique ou texte enrichi.
setup-column-type = La colonne { $column } de { $list } n’a pas le bon type. Rétablissez-le dans les paramètres de la liste ; la réparation ne le fait pas, pour ne perdre aucune donnée.
setup-lacks = « { $who } » a besoin de { $level } sur { $list }.
setup-excess = « { $who } » dispose de { $level } sur { $list }, ce que la réparation retire.

## For owners: the upgrade

upgrade-due = Une mise à niveau est prête
upgrade-unfinished = La mise à niveau n’est pas terminée
upgrade-running = Mise à niveau en cours…
upgrade-why = Elle garde le mur rapide, quel que soit le nombre de kudos. Tous les kudos, paramètres et droits sont conservés.
upgrade-adds = Elle ajoute trois listes et quelques colonnes, pour les mêmes personnes qu’aujourd’hui.
upgrade-moves = Elle déplace les remerciements ajoutés dans une liste à part. Ils ne comptent déjà plus dans les totaux ni les classements, et figurent par nom sur leur carte.
upgrade-meanwhile = Chacun peut continuer à envoyer des kudos. Gardez cette page ouverte, ou arrêtez et reprenez plus tard.
upgrade-start = Mettre à niveau
upgrade-resume = Reprendre la mise à niveau
upgrade-stop = Arrêter
upgrade-starting = Examen des listes…
upgrade-step-lists = Étape 1 sur 4, préparation des listes : { $done } sur { $all }
upgrade-step-searching = Étape 2 sur 4, recherche des remerciements ajoutés : { $done } sur { $all } lignes
upgrade-step-moving = Étape 3 sur 4, déplacement des remerciements ajoutés : { $done } sur { $all }
upgrade-step-keying = Étape 4 sur 4, indexation des kudos : { $done } sur { $all } lignes
upgrade-nearly-done = Moins d’une minute pour cette étape
upgrade-done = La mise à niveau est terminée.
upgrade-minutes-left =
    { $count ->
        [one] Encore { $count } minute environ pour cette étape
       *[other] Encore { $count } minutes environ pour cette étape
    }
upgrade-hours-left =
    { $count ->
        [one] Encore { $count } heure environ pour cette étape
       *[other] Encore { $count } heures environ pour cette étape
    }
upgrade-thanks-left =
    { $count ->
        [one] { $count } remerciement ajouté n’a pas pu être déplacé, par exemple parce que son auteur est parti. Il reste sur sa carte, et il n’y a rien d’autre à faire.
       *[other] { $count } remerciements ajoutés n’ont pas pu être déplacés, par exemple parce que leurs auteurs sont partis. Ils restent sur leurs cartes, et il n’y a rien d’autre à faire.
    }

## Checking a tenant

checkup-introduction = Essaie, avec vos propres droits, ce que Kudos Wall attend de Microsoft 365. Quelques lignes de test, qu’aucun mur n’affiche, sont écrites puis mises à la corbeille. Personne n’est notifié.
checkup-run = Lancer la vérification
checkup-running = Vérification…
checkup-all-passed = Tout ce qui a pu être essayé fonctionne.
checkup-works-with-gaps =
    { $count ->
        [one] Kudos Wall fonctionne, sans { $count } élément facultatif.
       *[other] Kudos Wall fonctionne, sans { $count } éléments facultatifs.
    }
checkup-some-failed =
    { $count ->
        [one] { $count } vérification a échoué.
       *[other] { $count } vérifications ont échoué.
    }
checkup-passed = réussi
checkup-failed = échec
checkup-unavailable = indisponible
checkup-skipped = non essayé
checkup-after-failure = Non essayé, en raison d’un échec ci-dessus.
checkup-as-owner = Les propriétaires y ont droit. Demandez à un collègue non propriétaire de lancer la vérification.
checkup-short-list = La liste est encore trop courte pour le savoir.
checkup-opaque-token = Votre connexion n’indique pas ce qui est approuvé. Un administrateur peut le voir dans Accès aux API.

checkup-wasm = WebAssembly s’exécute ici
checkup-wasm-remedy = Ce cadre l’interdit : les cartes s’exécutent en JavaScript, plus lentement. Seul Microsoft peut le changer : envoyez-nous le résultat ci-dessous.
checkup-storage = Les brouillons peuvent être conservés
checkup-storage-remedy = Un rechargement fera perdre le brouillon. Autorisez les cookies et données de site de votre adresse SharePoint.
checkup-find-site = Le site des kudos est trouvé
checkup-find-site-remedy = Un propriétaire doit terminer la configuration, jusqu’à « Utiliser ce site pour tous ». Si c’est fait, un administrateur peut inscrire le site dans le package.
checkup-read-settings = Vous pouvez lire ses paramètres
checkup-access-remedy = Demandez à un propriétaire d’ouvrir « Listes et accès », de vérifier que vous faites partie du personnel et de réparer.
checkup-picker = SharePoint trouve les personnes
checkup-picker-remedy = Les invités ne peuvent pas chercher de personnes. Pour les autres, un administrateur peut approuver User.ReadBasic.All afin que Graph les trouve.
checkup-graph-is-enough = Microsoft Graph suffit, mais il faudra peut-être choisir l’équipe. Merci de nous envoyer le résultat ci-dessous.
checkup-departments = Il connaît votre service
checkup-departments-remedy = Les expéditeurs devront choisir votre équipe. Un administrateur peut renseigner votre service dans Entra ID.
checkup-graph = Microsoft Graph trouve les personnes
checkup-graph-remedy = La recherche de SharePoint suffit. Pour ajouter Graph, un administrateur approuve User.ReadBasic.All dans Accès aux API.
checkup-chat = La conversation Teams est approuvée
checkup-chat-remedy = Seuls les notifications dans Teams et les remerciements privés en ont besoin. Un administrateur approuve Chat.Create et ChatMessage.Send dans Accès aux API.
checkup-add = Vous pouvez ajouter un kudos
checkup-duplicate = Un doublon est refusé
checkup-forgery = L’auteur et la date sont infalsifiables
checkup-edit = Un kudos ne peut pas être modifié
checkup-sorting = Les plus récents viennent en premier
checkup-paging = La page suivante suit
checkup-large-list = Les kudos sont trouvés au-delà de 5 000 lignes
checkup-date-order = Une longue liste est triée par date
checkup-date-order-remedy = Le mur est aussi exact, mais plus lent. Un propriétaire devrait lancer la mise à niveau, si « Gérer » en propose une. Ensuite, SharePoint peut mettre quelques heures à créer l’index.
checkup-sifting = Une longue liste est parcourue par tranches
checkup-change-log = Les modifications de la liste peuvent être suivies
checkup-slower-remedy = Le mur est aussi exact, mais plus lent. Merci de nous envoyer le résultat ci-dessous.
checkup-withdraw = Vous pouvez retirer les vôtres
checkup-repair-remedy = Demandez à un propriétaire de choisir Réparer dans « Listes et accès ». Si rien n’est trouvé, envoyez-nous le résultat ci-dessous.
checkup-report-remedy = Relancez la vérification. Si elle échoue encore, les chiffres du mur ne sont pas fiables : envoyez-nous le résultat ci-dessous.

checkup-for-a-report = Pour un rapport de bogue
checkup-report-hint = Il ne contient ni noms, ni adresses, ni messages.
checkup-copy = Copier le résultat
checkup-copied = Copié.
checkup-copy-by-hand = Ce cadre n’a pas accès au presse-papiers. Sélectionnez le texte ci-dessus et copiez-le.

## For owners: insights

insights-hint = Comptés comme sur le mur : un kudos par destinataire. Les remerciements ajoutés figurent sur leur carte et ne comptent dans aucun total ni classement.
insights-kudos = Kudos
insights-givers = Personnes ayant donné
insights-recipients = Personnes ayant reçu
insights-givers-to = Personnes ayant remercié { $name }
insights-recipients-in = Personnes de { $name } ayant reçu
insights-not-shown = Non affiché
insights-per-day = Kudos par jour
insights-per-week = Kudos par semaine
insights-per-month = Kudos par mois
insights-per-year = Kudos par an
insights-peak =
    { $count ->
        [one] Maximum : { $count } ({ $when })
       *[other] Maximum : { $count } ({ $when })
    }
insights-column-chart = Histogramme : { $title }. { $peak }. Le tableau ci-dessous donne tous les chiffres.
insights-as-table = Afficher en tableau
insights-by-value = Par valeur
insights-by-team = Par équipe du destinataire
insights-the-rest = Les autres
insights-no-value = Sans valeur
insights-no-team = Sans équipe
insights-no-kudos = Aucun kudos à analyser
insights-export-replies = Exporter les réponses
insights-rows-gone = Certains de ces kudos ont été retirés depuis le décompte : rien n’a été enregistré. Les chiffres sont actualisés. Relancez l’export.
insights-unreadable =
    { $count ->
        [one] { $count } ligne de la liste n’a pas de date, d’auteur ou de destinataire. Elle n’est ni dans ces chiffres ni dans l’export. Voir « Lignes égarées ».
       *[other] { $count } lignes de la liste n’ont pas de date, d’auteur ou de destinataire. Elles ne sont ni dans ces chiffres ni dans l’export. Voir « Lignes égarées ».
    }

## For owners: participation
participation-title = Participation
participation-hint = Les personnes de chaque service qui ont donné un kudos à quiconque, et celles qui en ont reçu un, par rapport à l’effectif actuel.
participation-compared = Les évolutions sont en points de pourcentage, par rapport à la période de référence ({ $period }).
participation-not-compared = Il n’y a pas de période précédente complète pour comparer.
participation-group = Service
participation-gave = Ont donné
participation-received = Ont reçu
participation-everyone = Tous les services
participation-only-measured = { $name }, là où l’effectif est connu
participation-no-division = Autres services
participation-percent = { $number } %
participation-of = { $people } sur { $staff }
participation-people =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
participation-points = { $change } pts
participation-by-department = Par service
participation-trend = Participation dans le temps
participation-each-day = Au cours de chaque jour
participation-each-week = Au cours de chaque semaine
participation-each-month = Au cours de chaque mois
participation-each-year = Au cours de chaque année
participation-trend-chart = Histogramme : participation dans le temps. Le tableau ci-dessous donne tous les chiffres.
participation-trend-table = Afficher la tendance en tableau
participation-estimated = ≈ signale un effectif estimé.
participation-over = † Les participants dépassent l’effectif. Il n’est peut-être plus à jour, ou des personnes sont parties ou ont changé de service depuis.
participation-pooled = Les groupes de moins de cinq personnes ne sont pas affichés seuls. Ils sont réunis à d’autres, pour que leurs chiffres ne se déduisent pas non plus d’un total.
participation-too-few = Moins de cinq personnes sont connues dans ces services : aucun chiffre n’est affiché. Indiquez leurs effectifs dans les paramètres, ou choisissez une période plus longue.
participation-no-headcount =
    { $count ->
        [one] { $count } service n’a pas d’effectif. Sa ligne n’a pas de taux et n’entre dans aucun total qui en a un. Ajoutez-le dans les paramètres.
       *[other] { $count } services n’ont pas d’effectif. Leurs lignes n’ont pas de taux et n’entrent dans aucun total qui en a un. Ajoutez-les dans les paramètres.
    }
participation-unplaced-givers =
    { $count ->
        [one] { $count } personne ayant donné n’a pas de service connu et ne figure pas dans ces chiffres.
       *[other] { $count } personnes ayant donné n’ont pas de service connu et ne figurent pas dans ces chiffres.
    }
participation-unplaced-recipients =
    { $count ->
        [one] { $count } personne ayant reçu n’a pas de service connu et ne figure pas dans ces chiffres.
       *[other] { $count } personnes ayant reçu n’ont pas de service connu et ne figurent pas dans ces chiffres.
    }

## For owners: reported kudos

moderation-title = Kudos signalés
moderation-hint = Chaque personne a son tour, avec son plus ancien signalement. Un kudos signalé reste sur le mur tant que vous ne le retirez pas.
moderation-none = Aucun signalement en attente
moderation-none-hint = Quand quelqu’un signale un kudos ou une réponse, le signalement apparaît ici.
moderation-further =
    { $count ->
        [one] { $count } autre suivra une fois ceux-ci traités.
       *[other] { $count } autres suivront une fois ceux-ci traités.
    }
moderation-parties = De { $giver } à { $recipients }
moderation-team = { $name } (équipe)
moderation-unknown-team = une équipe inconnue
moderation-reported-by = Signalé par { $name }
moderation-no-reason = Aucun motif indiqué.
moderation-gone = Ce kudos n’est plus sur le mur.
moderation-expired = Ce kudos a dépassé la durée de conservation: personne ne le voit. La prochaine purge le supprimera, avec ses signalements.
moderation-no-card = La ligne d’ID { $id } figure dans la liste, mais ne peut pas s’afficher comme un kudos.
moderation-remove = Retirer le kudos
moderation-dismiss = Classer sans suite
moderation-question = Retirer ce kudos pour tous ses destinataires ? Il ira dans la corbeille du site avec ses réponses, et les remerciements ajoutés ne seront plus affichés.
moderation-remove-it = Oui, le retirer
moderation-removed = Le kudos est retiré et ne compte plus.
moderation-dismissed = Le signalement est classé sans suite.
moderation-unread = Ce kudos n’a pas pu être lu.
moderation-reply-by = Réponse de { $name }
moderation-on-this-kudos = En réponse à ce kudos :
moderation-reply-gone = Cette réponse n’est plus sur le mur.
moderation-remove-reply = Retirer la réponse
moderation-reply-question = Retirer cette réponse ? Elle ira dans la corbeille du site, et le kudos restera.
moderation-reply-removed = La réponse est retirée.
moderation-further-rows =
    { $count ->
        [one] Ce kudos a { $count } autre ligne, non affichée.
       *[other] Ce kudos a { $count } autres lignes, non affichées.
    }
moderation-further-reports =
    { $count ->
        [one] { $count } signalement n’est pas affiché.
       *[other] { $count } signalements ne sont pas affichés.
    }
moderation-frequent-reporter =
    { $count ->
        [one] { $name } a { $count } signalement en attente.
       *[other] { $name } a { $count } signalements en attente.
    }
moderation-dismiss-all = Tout classer…
moderation-dismiss-all-question = Classer tous les signalements de cette personne, même non lus ? Les kudos restent, tout comme les signalements des autres.
moderation-dismiss-them = Oui, les classer
moderation-all-dismissed =
    { $count ->
        [one] { $count } signalement est classé sans suite.
       *[other] { $count } signalements sont classés sans suite.
    }
moderation-pile = Quels signalements
moderation-open-pile = En attente
moderation-dismissed-pile = Classés
moderation-none-dismissed = Aucun signalement classé
moderation-none-dismissed-hint = Un signalement classé reste ici et peut être rouvert.
moderation-bring-back = Rouvrir
moderation-brought-back = Le signalement est rouvert.
moderation-frequent-dismissed =
    { $count ->
        [one] { $name } a { $count } signalement classé.
       *[other] { $name } a { $count } signalements classés.
    }
moderation-bring-all-back = Tout rouvrir…
moderation-bring-all-back-question = Rouvrir tous les signalements classés de cette personne ?
moderation-bring-them-back = Oui, les rouvrir
moderation-all-brought-back =
    { $count ->
        [one] { $count } signalement est rouvert.
       *[other] { $count } signalements sont rouverts.
    }
moderation-kept =
    { $count ->
        [one] { $count } signalement classé est conservé, avec le nom de son auteur.
       *[other] { $count } signalements classés sont conservés, avec le nom de leurs auteurs.
    }
moderation-delete-all = Tout supprimer…
moderation-delete-all-question = Placer ces signalements classés dans la corbeille du site ? Ils ne pourront plus être rouverts ici.
moderation-delete-them = Oui, les supprimer
moderation-all-deleted =
    { $count ->
        [one] { $count } signalement est supprimé.
       *[other] { $count } signalements sont supprimés.
    }

## For owners: settings

settings-values = Valeurs de l’entreprise
settings-values-hint = Un kudos peut en citer une. Un nouveau nom s’applique aussi aux kudos passés.
settings-add-value = Ajouter une valeur
settings-values-limit = Jusqu’à { $limit } en usage
settings-teams = Services
settings-teams-hint = Les équipes du mur. Nommez-les comme dans votre annuaire, et celle d’un destinataire sera remplie automatiquement.
settings-add-team = Ajouter un service
settings-teams-limit = Jusqu’à { $limit }
settings-edit = Modifier { $name }
settings-name = Nom
settings-description = Description
settings-artwork = Illustration
settings-colour = Couleur
settings-preview = Aperçu
settings-retired = Hors usage
settings-retire = Hors usage : reste sur les kudos passés, mais n’est plus au choix
settings-move-up = Monter { $name }
settings-move-down = Descendre { $name }
settings-moved = { $name } est maintenant en position { $place }.
settings-in-each-language = Dans chaque langue
settings-in-each-language-hint = Chacun voit le texte de sa langue. Si un champ est vide, celui du dessus s’applique.
settings-translated-name = Nom traduit
settings-translated-description = Description traduite
settings-old-translations = Certaines langues gardent l’ancien nom. Modifiez-le ou videz-le sous « Dans chaque langue ».
settings-delete-asking = Supprimer…
settings-delete-question = Supprimer { $name } ? Cela n’a lieu que si aucun kudos ne l’utilise.
settings-delete = Supprimer
settings-keep = Garder
settings-deleted = { $name } : suppression effectuée.
settings-value-in-use = Non supprimée : des kudos citent cette valeur. Mettez-la plutôt hors usage.
settings-save = Enregistrer
settings-saved = Enregistré.

settings-boards = Classements
settings-boards-hint = Ce choix vaut pour le mur et pour ce que Copilot apprend. Quiconque voit le mur peut toujours lire sa liste.
settings-pages = Les collègues peuvent ouvrir la page des autres
settings-pages-hint = Une page réunit ce qu’une personne a reçu et donné. Si personne n’est classé, chacun peut fermer la sienne.
settings-my-team = Les responsables ont accès à « Mon équipe »
settings-my-team-hint = Un responsable y voit ce que ses collaborateurs directs ont reçu, et qui n’a rien reçu récemment.
settings-named = Personnes nommées
settings-named-hint = Classe ceux qui reçoivent et donnent le plus, sauf s’ils s’en retirent
settings-teams-only = Équipes seulement
settings-teams-only-hint = Classe les services, jamais les personnes
settings-off = Désactivés
settings-off-hint = Montre les kudos et leur total, sans classement
settings-save-boards = Enregistrer classements et fuseau
settings-notices = Notifications et liens
settings-notices-hint = Comment les destinataires sont prévenus, et où mène le lien d’un kudos.
settings-tell-in-teams = Prévenir les destinataires dans Teams
settings-tell-in-teams-hint = Un kudos envoyé est aussi publié dans la conversation de son auteur avec chaque destinataire. Un administrateur doit d’abord approuver Chat.Create et ChatMessage.Send dans Accès aux API. Cela vaut pour tout le code SharePoint Framework du locataire, qui peut alors envoyer des messages au nom de qui l’utilise.
settings-page = Adresse de la page du mur
settings-use-this-page = Utiliser cette page
settings-no-page = Les liens de Copilot et de Teams ne peuvent pas encore ouvrir le mur. Ajoutez le composant WebPart Kudos Wall à une page que le personnel peut lire, puis enregistrez son adresse ici.
settings-not-a-page = Ouvrez la page et copiez son adresse depuis la barre d’adresse. Elle doit commencer par { $origin }.
settings-links-open-teams = Les liens s’ouvrent dans l’application Teams
settings-links-open-teams-hint = Pour le personnel qui n’a que Teams. Les notifications et les liens copiés ouvrent alors l’application Kudos, qu’un administrateur doit d’abord ajouter à Teams.
settings-teams-app = ID de l’application Teams
settings-teams-app-hint = Ne le changez que si les liens ne trouvent pas l’application. Le centre d’administration Teams l’affiche sous Gérer les applications.
settings-not-an-app-id = L’ID d’une application compte 32 chiffres et lettres, en cinq groupes séparés par des tirets. Laissez vide pour l’ID habituel.
settings-save-notices = Enregistrer notifications et liens

settings-changed-meanwhile = Non enregistré : un autre propriétaire l’a modifié entre-temps. La page montre ses modifications et garde les vôtres. Vérifiez, puis enregistrez à nouveau.
settings-blank = Saisissez un nom.
settings-taken = Ce nom figure déjà dans la liste. Choisissez-en un autre.
settings-finish-this-first = Enregistrez ou annulez d’abord cette modification.
settings-long-label = Raccourcissez le nom à { $limit } caractères.
settings-mend-field = Corrigez d’abord le champ signalé.
settings-needs-upgrade = Les divisions, effectifs et fusions exigent la mise à niveau. Mettez d’abord les listes à niveau.
settings-long-division = Raccourcissez le nom de la division à { $limit } caractères.
settings-long-description = Raccourcissez la description à { $limit } caractères.
settings-too-many-current = Au plus { $limit } valeurs peuvent être en usage. Retirez-en une d’abord.
settings-too-many = La liste compte au plus { $limit } entrées, y compris celles hors usage. Supprimez-en une inutilisée ou renommez-en une.

departments-division = Division
departments-headcount = Effectif
departments-type-a-headcount = Saisissez un nombre entier jusqu’à { $limit }, ou rien.
departments-is-estimate = L’effectif est une estimation
departments-people =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
departments-about-people =
    { $count ->
        [one] { $count } personne (estimation)
       *[other] { $count } personnes (estimation)
    }
departments-search = Chercher un service
departments-in-division = Dans la division
departments-all-divisions = Toutes les divisions
departments-no-division = Aucune division
departments-order = Trier par
departments-by-name = Nom
departments-by-division = Division
departments-by-headcount = Effectif
departments-shown =
    { $count ->
        [one] { $count } service sur { $all }
       *[other] { $count } services sur { $all }
    }
departments-in-use = Non supprimé : ce service a des kudos. Mettez-le hors usage ou fusionnez-le avec un autre.
departments-delete-unused = Supprimer les inutilisés…
departments-none-unused = Chaque service affiché a des kudos : aucun ne peut être supprimé.
departments-clear-question =
    { $count ->
        [one] Supprimer { $count } service sans kudos ? { $names }
       *[other] Supprimer { $count } services sans kudos ? { $names }
    }
departments-cleared =
    { $count ->
        [one] { $count } service est dans la corbeille du site.
       *[other] { $count } services sont dans la corbeille du site.
    }
departments-merge-title = Fusionner avec un autre service
departments-merge-into = Fusionner avec
departments-choose-heir = Choisir un service
departments-merge-meaning = Les kudos et l’effectif de { $old } compteront pour { $new }, dans tous les chiffres, filtres et liens. Aucun kudos n’est modifié, et vous pourrez annuler sous { $new }.
departments-merge = Fusionner
departments-merged = { $old } compte désormais pour { $new }.
departments-includes = Inclut { $names }
departments-separate = Annuler la fusion de { $name }
departments-separated = { $name } est de nouveau un service à part.
departments-paste = Coller une liste
departments-list = Liste des services
departments-list-hint = Un par ligne : son nom, puis sa division et son effectif si vous les avez. Les cellules copiées d’Excel conviennent, avec ou sans en-tête. Rien n’est supprimé.
departments-separator = Entre les colonnes
departments-automatic = Détecter automatiquement
departments-tabs = Tabulations
departments-semicolons = Points-virgules
departments-commas = Virgules
departments-only-names = Rien : chaque ligne est un nom
departments-too-long = Cela dépasse { $limit } lignes. Collez une ligne par service.
departments-from-directory = Reprendre de l’annuaire
departments-in-directory = Services de l’annuaire
departments-directory-hint = Ces effectifs sont des estimations : ils peuvent inclure d’anciens salariés, des invités et des salles. Ils ne remplacent aucun nombre que vous avez saisi. Décochez ce que vous ne voulez pas.
departments-directory-empty = La recherche de personnes de SharePoint ne connaît aucun service. Collez plutôt une liste.
departments-totals = Nouveaux : { $new } · Modifiés : { $changed } · Inchangés : { $same } · Écartés : { $left }
departments-faults =
    { $count ->
        [one] { $count } ligne ne peut pas être reprise.
       *[other] { $count } lignes ne peuvent pas être reprises.
    }
departments-on-line = Ligne { $line } : { $cause }
departments-new = Nouveau
departments-changed = Modifié
departments-was = (avant : { $details })
departments-same = Inchangé
departments-heading = Un titre ou un en-tête
departments-total = Un total
departments-unticked = Écarté
departments-repeats = Répète la ligne { $line }
departments-counts-with = Son effectif compte pour { $name }
departments-merged-into = A été fusionné avec { $name }
departments-no-name = Le nom manque. Ajoutez-le.
departments-bad-headcount = « { $text } » n’est pas un effectif. Écrivez un nombre entier, ou rien.
departments-extra-cells = Cette ligne a plus de cellules que la liste n’a de colonnes. Ajoutez un en-tête, ou choisissez un autre séparateur.
departments-partly-counted = Fusionné avec { $name }. Indiquez un effectif pour les deux, ou pour aucun.
departments-contradicts = La ligne { $line } donne à ce service une autre division ou un autre effectif. Gardez l’une des deux.
departments-save = Enregistrer les services
departments-saved =
    { $count ->
        [one] { $count } service enregistré.
       *[other] { $count } services enregistrés.
    }

settings-star = Étoile
settings-people = Personnes
settings-target = Cible
settings-lightbulb = Ampoule
settings-rocket = Fusée
settings-heart = Cœur
settings-trophy = Trophée
settings-handshake = Poignée de main
settings-shield = Bouclier
settings-leaf = Feuille
settings-book = Livre
settings-blue = Bleu
settings-teal = Turquoise
settings-gold = Or
settings-purple = Violet
settings-green = Vert
settings-orange = Orange
settings-pink = Rose
settings-steel = Acier

## For owners: personal data

personal-title = Exporter ou effacer les données d’une personne
personal-hint = Trouve toute personne connue du site, même partie, et parcourt chaque ligne des listes du mur.
personal-name-or-email = Nom ou e-mail
personal-nobody = Le site ne connaît personne de ce nom. Essayez une partie du nom, ou un ancien nom ou une ancienne adresse.
personal-too-many =
    { $count ->
        [one] { $count } résultat. Précisez la recherche.
       *[other] Les premiers de { $count } résultats. Précisez la recherche.
    }
personal-signs-in-as = { $email }, connexion avec { $name }
personal-choose = Choisir
personal-someone-else = Choisir quelqu’un d’autre
personal-found =
    { $count ->
        [one] { $count } ligne trouvée
       *[other] { $count } lignes trouvées
    }
personal-nothing = Les listes ne contiennent aucune ligne de cette personne, pour elle ou à son sujet.
personal-received = Kudos et remerciements reçus
personal-given = Kudos, remerciements et réponses donnés
personal-joined = Remerciements et réponses ajoutés aux kudos qui disparaissent
personal-reports-made = Signalements envoyés
personal-reports-about = Signalements visant ses kudos et réponses
personal-preferences = Préférences et kudos masqués
personal-other = Autres lignes, comme sa dernière visite
personal-erase = Effacer…
personal-question =
    { $count ->
        [one] Effacer { $count } ligne concernant { $name }, et celles ajoutées depuis ? Les totaux et classements changeront.
       *[other] Effacer { $count } lignes concernant { $name }, et celles ajoutées depuis ? Les totaux et classements changeront.
    }
personal-erase-it = Oui, effacer
personal-erasing = Laissez cette page ouverte jusqu’à la fin de l’effacement. S’il s’arrête, vous pourrez le reprendre, maintenant ou plus tard.
personal-resume = Reprendre
personal-erased = Effacé. Un dernier parcours n’a trouvé aucune ligne concernant { $name } dans les listes.
personal-remains = Ce qui reste après l’effacement
personal-in-bin = Les lignes restent jusqu’à 93 jours dans la corbeille du site, comme celles supprimées plus tôt, sauf si vous en videz les deux niveaux.
personal-in-retention = Les stratégies de rétention, conservations légales, conversations Copilot et exports antérieurs peuvent en garder des copies.
personal-in-text = Son nom reste là où d’autres l’ont écrit dans un message ou un signalement.
personal-in-user-list = La liste des utilisateurs du site garde son nom et son e-mail jusqu’à ce qu’un administrateur les retire, tout comme les paramètres enregistrés en tant que propriétaire.

## For owners: stray rows

import-title = Importation
import-hint = Reprenez l’historique d’un autre outil de reconnaissance. Les auteurs et les dates sont conservés, et personne n’est averti. Rien n’est écrit avant l’aperçu.
import-needs-upgrade = Terminez d’abord la mise à niveau des listes.
import-source = Où se trouvent les kudos ?
import-from-file = Dans un fichier
import-from-cells = Dans Excel
import-from-sample = Dans l’exemple de kudos de PnP
import-file = Fichier
import-file-hint = Un fichier CSV en UTF-8, un export de Kudos Wall ou le JSON de l’API de Bonusly. Jusqu’à { $rows } lignes et { $megabytes } Mo.
import-cells = Cellules collées
import-cells-hint = Copiez les lignes avec leurs en-têtes et collez-les ici.
import-reading = Lecture…
import-unreadable = Le navigateur n’a pas pu lire ce fichier. Fermez-le dans les autres programmes et choisissez-le à nouveau.
import-not-unicode = Ce fichier n’est pas du texte en UTF-8 (ligne { $line }). Ouvrez-le dans Excel et choisissez Enregistrer sous, puis « CSV UTF-8 », ou collez ses cellules ici.
import-too-large = Une importation accepte jusqu’à { $rows } lignes et { $megabytes } Mo. Divisez le fichier et importez chaque partie.
import-empty = Aucune ligne n’a été trouvée. Chacune doit avoir une date, un auteur, un destinataire et un message, en colonnes.
import-bad-json = Ce n’est pas le JSON que fournit l’API de Bonusly (ligne { $line }). Enregistrez les réponses de l’API sans les modifier.
import-no-sample-list = Ce site n’a pas de liste avec la colonne KudosType. Vérifiez l’adresse.
import-columns = Vérifiez les colonnes
import-columns-hint = Elles ont été devinées. Un nom ou une adresse e-mail suffit pour une personne, et une cellule peut contenir plusieurs destinataires.
import-resumes = Une importation de ce fichier est inachevée. Ses choix sont repris, et elle continuera là où elle s’est arrêtée.
import-column = Colonne { $number }
import-no-column = Aucune colonne
import-more-columns = Autres colonnes
import-date = Date
import-time = Heure, si elle a sa colonne
import-giver-team = Équipe de l’auteur
import-zone = Fuseau des heures du fichier
import-which-order = Qu’est-ce qui vient en premier dans { $date } ?
import-day-first = Le jour
import-month-first = Le mois
import-choose-order = Indiquez si le jour ou le mois vient en premier.
import-choose-columns = Choisissez une colonne pour : { $columns }.
import-preview = Aperçu
import-back = Retour
import-looking-up = Recherche des personnes : { $done } sur { $all }
import-to-come = Kudos à importer
import-replies = Réponses
import-already-there = Déjà sur le mur
import-refused = Lignes qui ne peuvent pas être reprises
import-dates = Du { $first } au { $last }
import-matched = Personnes trouvées dans l’annuaire
import-former = Personnes reprises par leur nom seul
import-former-hint = L’annuaire ne connaît pas ces noms ou adresses : ces personnes apparaîtront comme parties. Si certaines travaillent encore ici, corrigez d’abord le fichier.
import-values = Valeurs
import-values-hint = Une nouvelle valeur est créée hors usage : elle figure sur ces kudos, et vous pouvez la proposer dans les paramètres.
import-teams = Équipes
import-teams-hint = Une nouvelle équipe rejoint vos services.
import-teams-by-department = Le fichier n’a pas de colonne pour l’équipe : le service actuel de chaque destinataire est utilisé.
import-create = Créer
import-leave-out = Aucune
import-line = Ligne
import-problem = Problème
import-save-to-mend = Enregistrer ces lignes à corriger
import-mend-elsewhere = Copilot ne peut pas télécharger de fichiers. Le composant WebPart Kudos Wall peut enregistrer ces lignes dans un fichier à corriger.
import-too-many-cells = Elle a plus de cellules que d’en-têtes. Mettez entre guillemets le texte qui contient le séparateur.
import-open-quote = Un guillemet n’est pas refermé : les lignes suivantes sont lues comme faisant partie de celle-ci.
import-bad-date = « { $text } » ne peut pas être lu comme une date. Écrivez-la ainsi : 2024-03-25 14:30.
import-future = Sa date est dans le futur.
import-too-old = Elle est plus ancienne que votre durée de conservation.
import-no-giver = Elle n’a pas d’auteur.
import-no-recipient = Elle n’a pas de destinataire.
import-unpaired = Les noms et les adresses de ses destinataires ne sont pas en même nombre.
import-too-long = Un nom ou le message est trop long.
import-namesakes = Plusieurs personnes s’appellent { $name }. Indiquez l’adresse e-mail.
import-no-team = Elle s’adresse à une équipe qui n’est associée à aucune.
import-not-a-kudos = Son type, « { $text } », n’est ni un kudos, ni un merci ajouté, ni une réponse.
import-no-kudos = Le kudos auquel elle répond n’est pas dans ce fichier ou ne peut pas être repris.
import-repeat = Elle répète la ligne { $line }.
import-rejected = SharePoint l’a refusée : { $text }
import-start = Importer maintenant
import-keep-open = Gardez cette page ouverte. Si elle se ferme, choisissez à nouveau le même fichier pour continuer.
import-writing = Importation : { $done } sur { $all }
import-stopped = L’importation s’est arrêtée. Ce qu’elle a écrit est sur le mur.
import-resume = Reprendre l’importation
import-not-kept = SharePoint n’a pas conservé l’auteur ou la date d’une ligne, qui a donc été retirée. Demandez à un administrateur de la collection de sites de lancer l’importation.
import-done =
    { $count ->
        [one] { $count } ligne importée.
       *[other] { $count } lignes importées.
    }
import-rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
import-earlier = Importations précédentes
import-unfinished = Inachevée. Choisissez le même fichier pour continuer.
import-partly-undone = Annulée en partie
import-undone = Annulée
import-undo = Annuler…
import-undo-question = Placer toutes les lignes de cette importation dans la corbeille ? Les valeurs et les équipes qu’elle a créées resteront.
import-undo-it = Annuler l’importation
import-moving = Déplacer ce mur vers un autre site
import-moving-hint = Un fichier avec tous les kudos du mur, leurs réponses et leurs mercis ajoutés. Importez-le là-bas. Les retraits des classements n’y figurent pas.
strays-hint = Les lignes que les chiffres et les cartes omettent en tout ou en partie, par auteur.
strays-none = Aucune ligne égarée
strays-unused = Lignes qui ne comptent nulle part
strays-unused-hint = Elles ne figurent dans aucun chiffre ni sur aucune carte : les retirer ne change rien au mur.
strays-unlabelled = Kudos avec une équipe ou une valeur inconnue
strays-unlabelled-hint = Ils comptent dans le total, mais sous aucune équipe ou valeur, car leur clé n’est pas dans vos paramètres. Seule cette page affiche la clé.
strays-doubled = Doublons sur une carte
strays-doubled-hint = Une carte cite de nouveau la même personne ou équipe, ou quelqu’un a répété sa réponse. Retirer un kudos en double réduit le total. Le premier exemplaire reste.
strays-reassigned = Messages sous la carte d’un autre auteur
strays-reassigned-hint = Ils ne comptent dans aucun chiffre, et leur texte ne figure sur aucune carte. Cela arrive quand l’auteur d’un kudos est modifié dans SharePoint. Pour en rétablir un, videz-y son GroupKey.
strays-left-behind = Restes de kudos disparus
strays-left-behind-hint = Les remerciements, réponses et masquages restent après le retrait d’un kudos. Ils ne gênent pas, et s’appliquent de nouveau si le kudos est restauré.
strays-incomplete =
    { $count ->
        [one] { $count } ligne sans date, auteur ou destinataire
       *[other] { $count } lignes sans date, auteur ou destinataire
    }
strays-unknown-response =
    { $count ->
        [one] { $count } réponse d’un type inconnu
       *[other] { $count } réponses d’un type inconnu
    }
strays-repeated-thanks =
    { $count ->
        [one] { $count } remerciement répété ou sur son propre kudos
       *[other] { $count } remerciements répétés ou sur son propre kudos
    }
strays-repeated-preference =
    { $count ->
        [one] { $count } préférence répétée
       *[other] { $count } préférences répétées
    }
strays-not-theirs-to-hide =
    { $count ->
        [one] { $count } ligne qui masquerait le kudos d’autrui
       *[other] { $count } lignes qui masqueraient les kudos d’autrui
    }
strays-replies =
    { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
strays-rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
strays-unknown-key =
    { $count ->
        [one] { $count } kudos
       *[other] { $count } kudos
    }
strays-ids = ({ $list }, ID { $ids })
strays-key = Clé : { $key }
strays-more-people = Afficher plus de personnes
strays-remove = Retirer…
strays-remove-all = Tout retirer…
strays-question =
    { $count ->
        [one] Mettre { $count } ligne dans la corbeille du site ? Elle sera d’abord revérifiée.
       *[other] Mettre { $count } lignes dans la corbeille du site ? Chacune sera d’abord revérifiée.
    }
strays-kudos-question =
    { $count ->
        [one] Mettre { $count } kudos dans la corbeille du site ? Il quittera le mur, et les totaux et classements changeront.
       *[other] Mettre { $count } kudos dans la corbeille du site ? Ils quitteront le mur, et les totaux et classements changeront.
    }
strays-yes = Oui, retirer
strays-removed =
    { $count ->
        [one] { $count } ligne mise dans la corbeille.
       *[other] { $count } lignes mises dans la corbeille.
    }

## The request for a summary of the wall, shown in the chat as the user’s own turn

summary-summary-heading = Résumé du Kudos Wall
summary-looking-at = Je regarde
summary-summary-request = Résume cette vue en quelques phrases, à partir des chiffres et des kudos que le mur t’a fournis. N’affiche pas de nouvelle carte.
summary-received-by-me = reçus par moi
summary-given-by-me = donnés par moi
summary-received-by = reçus par { $name }
summary-given-by = donnés par { $name }
summary-one-colleague = une personne

## What Choice Relay sends, shown in the chat as the user’s own turn

turns-selection-heading = Sélection Choice Relay
turns-revision-heading = Révision Choice Relay
turns-request-heading = Demande Choice Relay

turns-i-selected = J’ai choisi
turns-current-action = Prochaine action actuelle
turns-my-adjustment = Mon ajustement
turns-question-was = La question était
turns-please = Ma demande

turns-suggest-action = Propose une prochaine action, petite et réversible, en 25 mots au plus. Appuie-toi sur cette conversation. N’invente aucun détail et n’exécute rien.
turns-apply-adjustment = Garde mon choix et applique mon ajustement.
turns-offer-options = Propose deux à quatre options différentes. La carte en avait moins de deux.
turns-show-result = Affiche le résultat avec le composant ChoiceRelayShowNextAction.
turns-show-options = Affiche-les avec le composant ChoiceRelayShowChoices.

## Choice Relay

relay-choose = Choisissez une option
relay-continue = Continuer avec Copilot
relay-too-few = Copilot a proposé moins de deux options différentes. Il n’y a encore rien à choisir.
relay-too-many = Copilot a proposé plus d’options. Seules les { $limit } premières sont affichées.
relay-ask-again = Redemander à Copilot

relay-selected = Votre choix
relay-next-action = Prochaine action
relay-why = Pourquoi
relay-not-given = Non précisé
relay-adjustment = Ajustement
relay-adjustment-example = Que faut-il changer ?
relay-revise = Réviser avec Copilot

relay-sent = Envoyé.
relay-accepted = La conversation a accepté votre message.
relay-not-sent = Non envoyé.
relay-rejected = La conversation a refusé votre message. Réessayez.
relay-maybe-sent = Ce message est peut-être déjà dans la conversation.
relay-check-chat = Vérifiez avant de le renvoyer.
relay-send-again = Renvoyer
relay-choose-again = Choisir à nouveau
relay-edit-adjustment = Modifier l’ajustement
relay-offer = Vous n’avez pas envoyé « { $draft } » sur une carte comme celle-ci.
relay-use-offer = Utiliser ici

relay-under-the-hood = Sous le capot
relay-tool = Outil
relay-arguments = Arguments
relay-outbound-message = Message sortant
relay-no-message-yet = Aucun pour l’instant

## Shown in place of a card that cannot run

notice-load = Le chargement a échoué. Vérifiez votre connexion, puis réessayez.
notice-crash = Un problème est survenu et l’affichage s’est arrêté.
notice-old = Ce navigateur est trop ancien. Ces versions et les suivantes fonctionnent : { $browsers }.
notice-retry = Réessayer

## SharePoint’s web part toolbox

webpart-description = Remerciez vos collègues et découvrez qui a été mis à l’honneur.
webpart-layout = Disposition
webpart-wall = Le mur complet
webpart-strip = Un bandeau compact
webpart-display = Un écran de bureau
webpart-only-team = Seulement cette équipe ou division
webpart-only-value = Seulement cette valeur
webpart-only-hint = Son nom, tel que le mur l’affiche. Laissez vide pour tout afficher.
