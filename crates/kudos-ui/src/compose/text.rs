copilot_host::phrases! {
    TO { en: "Recipients", de: "Empfänger", fr: "Destinataires", es: "Destinatarios" }
    ADD_PERSON { en: "Add a recipient", de: "Empfänger hinzufügen", fr: "Ajouter un destinataire", es: "Añadir un destinatario" }
    SEARCH_HINT {
        en: "Who do you want to thank?",
        de: "Wem möchten Sie danken?",
        fr: "Qui voulez-vous remercier ?",
        es: "¿A quién quieres dar las gracias?",
    }
    ADD_ANOTHER { en: "Add someone else", de: "Weitere Person hinzufügen", fr: "Ajouter quelqu’un d’autre", es: "Añadir a otra persona" }
    ADDED { en: "Added {name}", de: "{name} hinzugefügt", fr: "Ajout de {name}", es: "Se añadió a {name}" }
    REMOVE { en: "Remove {name}", de: "{name} entfernen", fr: "Retirer {name}", es: "Quitar a {name}" }
    WHO_IS { en: "Who is “{name}”?", de: "Wer ist „{name}“?", fr: "Qui est « {name} » ?", es: "¿Quién es «{name}»?" }
    SEARCHING { en: "Searching…", de: "Suche läuft…", fr: "Recherche…", es: "Buscando…" }
    MATCHES {
        en: "{count} person matches." | "{count} people match. Choose one.",
        de: "{count} Person passt." | "{count} Personen passen. Wählen Sie eine.",
        fr: "{count} personne correspond." | "{count} personnes correspondent. Choisissez-en une.",
        es: "{count} persona coincide." | "{count} personas coinciden. Elige una.",
    }
    MORE_MATCHES {
        en: "More people match. Type more of the name, or an email address.",
        de: "Es passen weitere Personen. Geben Sie mehr vom Namen oder eine E-Mail-Adresse ein.",
        fr: "D’autres personnes correspondent. Précisez le nom ou saisissez une adresse e-mail.",
        es: "Hay más coincidencias. Escribe más del nombre o una dirección de correo.",
    }
    NO_MATCH {
        en: "Nobody matches “{name}”. Check the spelling, or try an email address.",
        de: "Niemand passt zu „{name}“. Prüfen Sie die Schreibweise oder geben Sie eine E-Mail-Adresse ein.",
        fr: "Personne ne correspond à « {name} ». Vérifiez l’orthographe ou saisissez une adresse e-mail.",
        es: "Nadie coincide con «{name}». Revisa la ortografía o escribe una dirección de correo.",
    }
    SEARCH_FAILED {
        en: "Couldn’t search for people. {reason}",
        de: "Die Personensuche ist fehlgeschlagen. {reason}",
        fr: "La recherche a échoué. {reason}",
        es: "No se pudo buscar. {reason}",
    }
    TEAM_FOR { en: "Team for {name}", de: "Team von {name}", fr: "Équipe de {name}", es: "Equipo de {name}" }
    NO_TEAM { en: "No team", de: "Kein Team", fr: "Aucune équipe", es: "Sin equipo" }
    MESSAGE { en: "Message", de: "Nachricht", fr: "Message", es: "Mensaje" }
    MESSAGE_HINT {
        en: "What did they do, and what difference did it make?",
        de: "Was wurde getan, und was hat es bewirkt?",
        fr: "Qu’est-ce qui a été fait, et qu’est-ce que cela a changé ?",
        es: "¿Qué hizo y qué diferencia marcó?",
    }
    VALUE { en: "Company value (optional)", de: "Unternehmenswert (optional)", fr: "Valeur de l’entreprise (facultatif)", es: "Valor de la empresa (opcional)" }
    AUDIENCE {
        en: "Who can read it: the site’s owners and “{audience}”.",
        de: "Lesen können es die Websitebesitzer und „{audience}“.",
        fr: "Qui peut le lire : les propriétaires du site et « {audience} ».",
        es: "Pueden leerlo los propietarios del sitio y «{audience}».",
    }
    WIDER_AUDIENCE {
        en: "Who can read it: the site’s owners, {readers}.",
        de: "Lesen können es die Websitebesitzer, {readers}.",
        fr: "Qui peut le lire : les propriétaires du site, {readers}.",
        es: "Pueden leerlo los propietarios del sitio, {readers}.",
    }
    AUDIENCE_DEMO { en: "Visible only to you.", de: "Nur für Sie sichtbar.", fr: "Visible par vous uniquement.", es: "Visible solo para ti." }
    SEND { en: "Send kudos", de: "Kudos senden", fr: "Envoyer le kudos", es: "Enviar kudos" }
    SEND_AGAIN { en: "Send kudos again", de: "Kudos erneut senden", fr: "Envoyer à nouveau", es: "Enviar kudos de nuevo" }
    THANKED_LATELY {
        en: "You already thanked {name} on {date}: “{message}”",
        de: "Sie haben {name} am {date} bereits gedankt: „{message}“",
        fr: "Vous avez déjà remercié {name} le {date} : « {message} »",
        es: "Ya diste las gracias a {name} el {date}: «{message}»",
    }
    UNRESOLVED {
        en: "Choose who “{name}” is, or remove the name.",
        de: "Wählen Sie, wer „{name}“ ist, oder entfernen Sie den Namen.",
        fr: "Indiquez qui est « {name} », ou retirez ce nom.",
        es: "Elige quién es «{name}» o quita el nombre.",
    }
    NO_RECIPIENT { en: "Choose who to thank.", de: "Wählen Sie, wem Sie danken.", fr: "Choisissez qui remercier.", es: "Elige a quién dar las gracias." }
    TOO_MANY {
        en: "One kudos can thank at most {limit} people.",
        de: "Ein Kudos geht an höchstens {limit} Personen.",
        fr: "Un kudos remercie au plus {limit} personnes.",
        es: "Un kudos admite como máximo {limit} personas.",
    }
    LEFT_OUT {
        en: "One kudos can thank at most {limit} people. Not added: {names}.",
        de: "Ein Kudos geht an höchstens {limit} Personen. Nicht hinzugefügt: {names}.",
        fr: "Un kudos remercie au plus {limit} personnes. Non ajoutés : {names}.",
        es: "Un kudos admite como máximo {limit} personas. Sin añadir: {names}.",
    }
    TO_ONESELF {
        en: "You can’t give kudos to yourself.",
        de: "Sie können sich nicht selbst Kudos geben.",
        fr: "Vous ne pouvez pas vous remercier vous-même.",
        es: "No puedes darte kudos a ti mismo.",
    }
    NO_MESSAGE { en: "Write a message.", de: "Schreiben Sie eine Nachricht.", fr: "Écrivez un message.", es: "Escribe un mensaje." }
    TOO_LONG {
        en: "Too long. Shorten it to {limit} characters.",
        de: "Zu lang. Kürzen Sie auf {limit} Zeichen.",
        fr: "Trop long. Réduisez à {limit} caractères.",
        es: "Demasiado largo. Acórtalo a {limit} caracteres.",
    }
    NO_VALUE { en: "None", de: "Keiner", fr: "Aucune", es: "Ninguno" }
    SETTINGS_CHANGED {
        en: "Not sent yet: the wall’s values, teams or readers have just changed. Check the card, then send it.",
        de: "Noch nicht gesendet: Werte, Teams oder Leser der Pinnwand haben sich gerade geändert. Prüfen Sie die Karte und senden Sie dann.",
        fr: "Pas encore envoyé : les valeurs, équipes ou lecteurs du mur viennent de changer. Vérifiez la carte, puis envoyez.",
        es: "Aún no se envió: los valores, equipos o lectores del muro acaban de cambiar. Revisa la tarjeta y envíala.",
    }
    INTERRUPTED {
        en: "The send was interrupted, and the kudos is not on the wall. Sending again won’t post it twice.",
        de: "Das Senden wurde unterbrochen, das Kudos steht nicht auf der Pinnwand. Erneutes Senden erzeugt kein zweites.",
        fr: "L’envoi a été interrompu, et le kudos n’est pas sur le mur. Le renvoyer ne le publiera pas deux fois.",
        es: "El envío se interrumpió y el kudos no está en el muro. Volver a enviarlo no lo publicará dos veces.",
    }
    UNKNOWN_DEPARTMENT {
        en: "Couldn’t look up the department of {names}. Choose a team, or the kudos will have none.",
        de: "Die Abteilung von {names} ließ sich nicht ermitteln. Wählen Sie ein Team, sonst hat das Kudos keines.",
        fr: "Impossible de trouver le service de {names}. Choisissez une équipe, sinon le kudos n’en aura pas.",
        es: "No se pudo consultar el departamento de {names}. Elige un equipo, o el kudos no tendrá ninguno.",
    }
    SENT_FROM_THIS_CARD {
        en: "You have used a card like this one already, for a kudos to {names}.",
        de: "Sie haben eine solche Karte schon benutzt, für ein Kudos an {names}.",
        fr: "Vous avez déjà utilisé une carte comme celle-ci, pour un kudos à {names}.",
        es: "Ya usaste una tarjeta como esta, para un kudos a {names}.",
    }
    OFFER { en: "You have a draft to {names}.", de: "Sie haben einen Entwurf an {names}.", fr: "Vous avez un brouillon pour {names}.", es: "Tienes un borrador para {names}." }
    ACCEPT_OFFER { en: "Open that draft", de: "Entwurf öffnen", fr: "Ouvrir ce brouillon", es: "Abrir ese borrador" }
    DISCARD_OFFER { en: "Discard it", de: "Verwerfen", fr: "Le supprimer", es: "Descartarlo" }
    NOT_SENT {
        en: "Couldn’t send. {reason} Your draft is kept, and sending again won’t post it twice.",
        de: "Senden fehlgeschlagen. {reason} Ihr Entwurf bleibt erhalten und wird nicht doppelt gesendet.",
        fr: "Échec de l’envoi. {reason} Votre brouillon est conservé et ne sera pas publié deux fois.",
        es: "No se pudo enviar. {reason} Tu borrador se conserva y no se publicará dos veces.",
    }
    SENT { en: "Kudos sent to {names}", de: "Kudos an {names} gesendet", fr: "Kudos envoyé à {names}", es: "Kudos enviado a {names}" }
    SENT_EARLIER {
        en: "An earlier attempt had already saved it as shown, so your changes were not sent. Undo removes it and brings your draft back.",
        de: "Ein früherer Versuch hat es schon so gespeichert, Ihre Änderungen wurden nicht gesendet. „Rückgängig“ holt Ihren Entwurf zurück.",
        fr: "Un essai précédent l’avait déjà enregistré ainsi : vos modifications n’ont pas été envoyées. Annuler rétablit votre brouillon.",
        es: "Un intento anterior ya lo guardó así, y tus cambios no se enviaron. Deshacer recupera tu borrador.",
    }
    BACK_TO_DRAFT {
        en: "Keep it, and return to my draft",
        de: "Behalten und zurück zum Entwurf",
        fr: "Le garder et revenir au brouillon",
        es: "Conservarlo y volver al borrador",
    }
    MISSING {
        en: "Not yet sent to {names}.",
        de: "Noch nicht an {names} gesendet.",
        fr: "Pas encore envoyé à {names}.",
        es: "Aún no se ha enviado a {names}.",
    }
    TELL_IN_TEAMS { en: "Tell them in Teams", de: "In Teams mitteilen", fr: "Prévenir dans Teams", es: "Avisar en Teams" }
    CHAT_MESSAGE {
        en: "I gave you kudos on the Kudos Wall: “{message}”",
        de: "Kudos von mir auf der Kudos Wall: „{message}“",
        fr: "Un kudos de ma part sur le Kudos Wall : « {message} »",
        es: "Kudos de mi parte en el Kudos Wall: «{message}»",
    }
    TEAMS_FAILED {
        en: "Teams didn’t open. Your kudos is on the wall all the same.",
        de: "Teams wurde nicht geöffnet. Ihr Kudos steht trotzdem auf der Pinnwand.",
        fr: "Teams ne s’est pas ouvert. Votre kudos est bien sur le mur.",
        es: "Teams no se abrió. Tu kudos está en el muro de todos modos.",
    }
    ANOTHER { en: "Thank someone else", de: "Weiteres Kudos", fr: "Autre kudos", es: "Otro kudos" }
    UNDO { en: "Undo", de: "Rückgängig", fr: "Annuler", es: "Deshacer" }
    UNDONE {
        en: "Kudos undone. Your draft is back.",
        de: "Kudos zurückgenommen. Ihr Entwurf ist wieder da.",
        fr: "Kudos annulé. Votre brouillon est de retour.",
        es: "Kudos deshecho. Has recuperado tu borrador.",
    }
    NOT_UNDONE {
        en: "Couldn’t undo. {reason}",
        de: "Rücknahme fehlgeschlagen. {reason}",
        fr: "Échec de l’annulation. {reason}",
        es: "No se pudo deshacer. {reason}",
    }
    IMPROVE { en: "Improve with Copilot", de: "Mit Copilot verbessern", fr: "Améliorer avec Copilot", es: "Mejorar con Copilot" }
    SHORTER { en: "Shorter", de: "Kürzer", fr: "Plus court", es: "Más corto" }
    WARMER { en: "Warmer", de: "Herzlicher", fr: "Plus chaleureux", es: "Más cálido" }
    MORE_SPECIFIC { en: "More specific", de: "Konkreter", fr: "Plus précis", es: "Más concreto" }
    OWN_WORDS { en: "Or say what to change", de: "Oder eigener Wunsch", fr: "Ou dites quoi changer", es: "O di qué cambiar" }
    ASK_COPILOT { en: "Ask Copilot", de: "Copilot fragen", fr: "Demander à Copilot", es: "Pedir a Copilot" }
    SUPERSEDED_TITLE {
        en: "This draft was not sent.",
        de: "Dieser Entwurf wurde nicht gesendet.",
        fr: "Ce brouillon n’a pas été envoyé.",
        es: "Este borrador no se envió.",
    }
    SUPERSEDED {
        en: "You asked Copilot for a new version, which comes as a new card.",
        de: "Sie haben Copilot um eine neue Fassung gebeten. Sie kommt als neue Karte.",
        fr: "Vous avez demandé une nouvelle version à Copilot. Elle arrive dans une autre carte.",
        es: "Pediste a Copilot una nueva versión, que llega en otra tarjeta.",
    }
    TAKE_BACK { en: "Use this draft after all", de: "Doch diesen Entwurf nutzen", fr: "Reprendre ce brouillon", es: "Recuperar este borrador" }
}
