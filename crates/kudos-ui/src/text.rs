//! Words that several views use.

/// Keeps a right-to-left name from reordering the sentence around it.
pub fn isolate(name: &str) -> String {
    let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    if name.contains(is_right_to_left) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}

/// "Ana, Bo and Cy"
pub fn names(names: &mut dyn Iterator<Item = &String>) -> String {
    let isolated: Vec<_> = names.map(|name| isolate(name)).collect();
    copilot_host::intl::list(&isolated.iter().map(String::as_str).collect::<Vec<_>>())
}

copilot_host::phrases! {
    GIVE_KUDOS { en: "Give kudos", de: "Kudos geben", fr: "Donner un kudos", es: "Dar kudos" }
    OPEN_WALL { en: "Open the wall", de: "Pinnwand öffnen", fr: "Ouvrir le mur", es: "Abrir el muro" }
    TRY_AGAIN { en: "Try again", de: "Erneut versuchen", fr: "Réessayer", es: "Reintentar" }
    CLOSE { en: "Close", de: "Schließen", fr: "Fermer", es: "Cerrar" }
    TEAM { en: "Team", de: "Team", fr: "Équipe", es: "Equipo" }
    VALUE { en: "Value", de: "Wert", fr: "Valeur", es: "Valor" }
    PERIOD { en: "Period", de: "Zeitraum", fr: "Période", es: "Periodo" }
    ALL_TEAMS { en: "All teams", de: "Alle Teams", fr: "Toutes les équipes", es: "Todos los equipos" }
    ALL_VALUES { en: "All values", de: "Alle Werte", fr: "Toutes les valeurs", es: "Todos los valores" }
    GUEST { en: "Guest", de: "Gast", fr: "Invité", es: "Invitado" }
    FROM { en: "From", de: "Von", fr: "De", es: "De" }
    CANCEL { en: "Cancel", de: "Abbrechen", fr: "Annuler", es: "Cancelar" }
    REFRESH { en: "Refresh", de: "Aktualisieren", fr: "Actualiser", es: "Actualizar" }
    TOTAL {
        en: "{count} kudos" | "{count} kudos",
        de: "{count} Kudos" | "{count} Kudos",
        fr: "{count} kudos" | "{count} kudos",
        es: "{count} kudos" | "{count} kudos",
    }
    WIDEN {
        en: "Try a longer period, or another team or value.",
        de: "Wählen Sie einen längeren Zeitraum, ein anderes Team oder einen anderen Wert.",
        fr: "Essayez une période plus longue, une autre équipe ou une autre valeur.",
        es: "Prueba con un periodo más largo, otro equipo u otro valor.",
    }
    NEWEST { en: "Newest kudos", de: "Neueste Kudos", fr: "Derniers kudos", es: "Últimos kudos" }
    NO_KUDOS_YET { en: "No kudos yet", de: "Noch keine Kudos", fr: "Pas encore de kudos", es: "Aún no hay kudos" }
    BE_FIRST {
        en: "Be the first to thank a colleague.",
        de: "Machen Sie den Anfang und sagen Sie Danke.",
        fr: "Lancez-vous et remerciez un collègue.",
        es: "Anímate a dar las gracias a alguien.",
    }
    UNSENT_DRAFT {
        en: "You have an unsent draft.",
        de: "Sie haben einen nicht gesendeten Entwurf.",
        fr: "Vous avez un brouillon non envoyé.",
        es: "Tienes un borrador sin enviar.",
    }
    COULD_NOT_LOAD {
        en: "Couldn’t load the kudos.",
        de: "Kudos konnten nicht geladen werden.",
        fr: "Impossible de charger les kudos.",
        es: "No se pudieron cargar los kudos.",
    }
    NOT_DONE {
        en: "That didn’t go through. {reason}",
        de: "Das hat nicht geklappt. {reason}",
        fr: "Cela n’a pas abouti. {reason}",
        es: "No se ha completado. {reason}",
    }
    UNCONFIRMED {
        en: "Couldn’t confirm whether that went through. Still checking…",
        de: "Ob das geklappt hat, ließ sich nicht bestätigen. Es wird weiter geprüft…",
        fr: "Impossible de confirmer que cela a abouti. Vérification en cours…",
        es: "No se pudo confirmar si se completó. Seguimos comprobando…",
    }
    BUSY_RETRYING {
        en: "Microsoft 365 is busy, retrying…",
        de: "Microsoft 365 ist ausgelastet, neuer Versuch…",
        fr: "Microsoft 365 est occupé, nouvel essai…",
        es: "Microsoft 365 está ocupado, reintentando…",
    }
    NOT_SET_UP {
        en: "Kudos Wall isn’t set up yet. Ask your SharePoint admin, or set it up if you own the site that will hold the kudos.",
        de: "Kudos Wall ist noch nicht eingerichtet. Fragen Sie Ihre SharePoint-Administration, oder richten Sie es ein, wenn Ihnen die Website dafür gehört.",
        fr: "Kudos Wall n’est pas encore configuré. Contactez votre administrateur SharePoint, ou configurez-le si le site prévu vous appartient.",
        es: "Kudos Wall aún no está configurado. Consulta a tu administrador de SharePoint, o configúralo si el sitio previsto es tuyo.",
    }
    SET_UP { en: "Set up", de: "Einrichten", fr: "Configurer", es: "Configurar" }
    TRY_DEMO { en: "Try with demo data", de: "Mit Demodaten testen", fr: "Essayer la démo", es: "Probar con datos de demostración" }
    THE_SITE { en: "Site: {address}", de: "Website: {address}", fr: "Site : {address}", es: "Sitio: {address}" }
    NO_ACCESS {
        en: "You don’t have access. Ask an owner of the kudos site to add you.",
        de: "Sie haben keinen Zugriff. Bitten Sie die Besitzer der Kudos-Website darum.",
        fr: "Vous n’avez pas accès. Demandez-le à un propriétaire du site des kudos.",
        es: "No tienes acceso. Pídelo a un propietario del sitio de kudos.",
    }
    BUSY {
        en: "Microsoft 365 is too busy. Try again in a minute.",
        de: "Microsoft 365 ist überlastet. Versuchen Sie es in einer Minute erneut.",
        fr: "Microsoft 365 est surchargé. Réessayez dans une minute.",
        es: "Microsoft 365 está saturado. Reinténtalo en un minuto.",
    }
    UNREACHABLE {
        en: "Microsoft 365 didn’t answer. Check your connection and try again.",
        de: "Microsoft 365 antwortet nicht. Prüfen Sie die Verbindung und versuchen Sie es erneut.",
        fr: "Microsoft 365 ne répond pas. Vérifiez votre connexion et réessayez.",
        es: "Microsoft 365 no responde. Revisa tu conexión y reinténtalo.",
    }
    NEWER_FORMAT {
        en: "A newer Kudos Wall wrote these lists. Ask your admin to update the app.",
        de: "Diese Listen stammen von einer neueren Version. Lassen Sie die App aktualisieren.",
        fr: "Ces listes viennent d’une version plus récente. Faites mettre l’application à jour.",
        es: "Estas listas son de una versión más reciente. Pide que actualicen la aplicación.",
    }
    DAMAGED_SETTINGS {
        en: "The wall’s settings can’t be read. Ask a site owner to set them again.",
        de: "Die Einstellungen sind nicht lesbar. Bitten Sie die Websitebesitzer, sie neu festzulegen.",
        fr: "Les paramètres sont illisibles. Demandez à un propriétaire du site de les redéfinir.",
        es: "No se puede leer la configuración. Pide a un propietario del sitio que la rehaga.",
    }
    CONFLICT {
        en: "It clashes with somebody else’s change. Reload and try again.",
        de: "Das kollidiert mit einer anderen Änderung. Laden Sie neu.",
        fr: "Une autre modification entre en conflit. Rechargez.",
        es: "Choca con otro cambio. Vuelve a cargar.",
    }
    FAILED {
        en: "Microsoft 365 reported an error (HTTP {status}). {reason}",
        de: "Microsoft 365 meldet einen Fehler (HTTP {status}). {reason}",
        fr: "Microsoft 365 signale une erreur (HTTP {status}). {reason}",
        es: "Microsoft 365 indica un error (HTTP {status}). {reason}",
    }
    MISSING_LIST {
        en: "The list {list} is missing. Ask a site owner to restore it.",
        de: "Die Liste {list} fehlt. Bitten Sie die Websitebesitzer, sie wiederherzustellen.",
        fr: "La liste {list} manque. Demandez à un propriétaire du site de la restaurer.",
        es: "Falta la lista {list}. Pide a un propietario del sitio que la restaure.",
    }
    NOT_FOUND {
        en: "It no longer exists. Reload and try again.",
        de: "Das gibt es nicht mehr. Laden Sie neu.",
        fr: "Cela n’existe plus. Rechargez.",
        es: "Ya no existe. Vuelve a cargar.",
    }
    SIGNED_OUT {
        en: "Your sign-in has expired. Reload the page.",
        de: "Ihre Anmeldung ist abgelaufen. Laden Sie die Seite neu.",
        fr: "Votre connexion a expiré. Rechargez la page.",
        es: "Tu sesión ha caducado. Vuelve a cargar la página.",
    }
    GARBLED {
        en: "The answer was not SharePoint data. Try again, or have the site’s address checked.",
        de: "Die Antwort enthielt keine SharePoint-Daten. Versuchen Sie es erneut, oder lassen Sie die Adresse der Website prüfen.",
        fr: "La réponse ne contient pas de données SharePoint. Réessayez, ou faites vérifier l’adresse du site.",
        es: "La respuesta no contiene datos de SharePoint. Reinténtalo, o pide que revisen la dirección del sitio.",
    }
    NO_CLIENT {
        en: "Open this in Copilot or on a SharePoint page.",
        de: "Öffnen Sie dies in Copilot oder auf einer SharePoint-Seite.",
        fr: "Ouvrez ceci dans Copilot ou sur une page SharePoint.",
        es: "Abre esto en Copilot o en una página de SharePoint.",
    }
    OVER_THRESHOLD {
        en: "SharePoint refuses to search so many rows. Ask a site owner to check the lists.",
        de: "SharePoint durchsucht so viele Zeilen nicht. Bitten Sie die Websitebesitzer, die Listen zu prüfen.",
        fr: "SharePoint refuse de parcourir tant de lignes. Demandez à un propriétaire du site de vérifier les listes.",
        es: "SharePoint no busca en tantas filas. Pide a un propietario del sitio que revise las listas.",
    }
    NOTHING_TO_SHOW {
        en: "The newest rows hold no kudos. Open the wall.",
        de: "Die neuesten Zeilen enthalten keine Kudos. Öffnen Sie die Pinnwand.",
        fr: "Les dernières lignes ne contiennent aucun kudos. Ouvrez le mur.",
        es: "Las últimas filas no contienen kudos. Abre el muro.",
    }
    CHECK_TENANT { en: "Check this tenant", de: "Mandanten prüfen", fr: "Vérifier ce locataire", es: "Comprobar este inquilino" }
    UNKNOWN_VALUE {
        en: "There is no company value called “{name}”. Choose one below.",
        de: "Es gibt keinen Unternehmenswert „{name}“. Wählen Sie unten einen.",
        fr: "Aucune valeur ne s’appelle « {name} ». Choisissez-en une ci-dessous.",
        es: "No hay ningún valor llamado «{name}». Elige uno abajo.",
    }
    UNKNOWN_TEAM {
        en: "There is no team called “{name}”. Choose one below.",
        de: "Es gibt kein Team „{name}“. Wählen Sie unten eines.",
        fr: "Aucune équipe ne s’appelle « {name} ». Choisissez-en une ci-dessous.",
        es: "No hay ningún equipo llamado «{name}». Elige uno abajo.",
    }
    UNKNOWN_PERIOD {
        en: "The wall has no period called “{name}”. Choose one below.",
        de: "Es gibt keinen Zeitraum „{name}“. Wählen Sie unten einen.",
        fr: "Aucune période ne s’appelle « {name} ». Choisissez-en une ci-dessous.",
        es: "No hay ningún periodo llamado «{name}». Elige uno abajo.",
    }
    UNKNOWN_VIEW {
        en: "The wall has no view called “{name}”, so it shows everyone’s kudos.",
        de: "Es gibt keine Ansicht „{name}“. Sie sehen alle Kudos.",
        fr: "Aucune vue ne s’appelle « {name} ». Tous les kudos sont affichés.",
        es: "No hay ninguna vista llamada «{name}». Se muestran todos los kudos.",
    }
    COPILOT_REJECTED {
        en: "Copilot didn’t accept the request. Try again.",
        de: "Copilot hat die Anfrage nicht angenommen. Versuchen Sie es erneut.",
        fr: "Copilot n’a pas accepté la demande. Réessayez.",
        es: "Copilot no aceptó la solicitud. Reinténtalo.",
    }
    COPILOT_UNCONFIRMED {
        en: "This may already be in the chat. Check there before you send it again.",
        de: "Das steht vielleicht schon im Chat. Sehen Sie dort nach, bevor Sie es erneut senden.",
        fr: "Ce message est peut-être déjà dans la conversation. Vérifiez avant de le renvoyer.",
        es: "Puede que esto ya esté en el chat. Compruébalo antes de volver a enviarlo.",
    }
}
