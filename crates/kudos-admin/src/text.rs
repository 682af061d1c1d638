//! Words that several pages use.

copilot_host::phrases! {
    SET_UP_TITLE { en: "Set up Kudos Wall", de: "Kudos Wall einrichten", fr: "Configurer Kudos Wall", es: "Configurar Kudos Wall" }
    MANAGE_TITLE { en: "Manage Kudos Wall", de: "Kudos Wall verwalten", fr: "Gérer Kudos Wall", es: "Administrar Kudos Wall" }
    BACK { en: "Back to the wall", de: "Zurück zur Pinnwand", fr: "Retour au mur", es: "Volver al muro" }
    UNDER_WAY {
        en: "A change is still under way. If you leave now, it stops half-way.",
        de: "Eine Änderung läuft noch. Wenn Sie jetzt gehen, bleibt sie unvollständig.",
        fr: "Une modification est en cours. Si vous partez maintenant, elle restera inachevée.",
        es: "Hay un cambio en curso. Si sales ahora, se quedará a medias.",
    }
    EXPORT_UNDER_WAY {
        en: "An export is still under way. If you leave now, no file is saved.",
        de: "Ein Export läuft noch. Wenn Sie jetzt gehen, wird keine Datei gespeichert.",
        fr: "Un export est en cours. Si vous partez maintenant, aucun fichier ne sera enregistré.",
        es: "Hay una exportación en curso. Si sales ahora, no se guardará ningún archivo.",
    }
    UNSAVED {
        en: "A change under Settings isn’t saved. If you leave now, it is lost.",
        de: "Eine Änderung unter „Einstellungen“ ist nicht gespeichert. Wenn Sie jetzt gehen, geht sie verloren.",
        fr: "Une modification des paramètres n’est pas enregistrée. Si vous partez maintenant, elle sera perdue.",
        es: "Hay un cambio sin guardar en Configuración. Si sales ahora, se perderá.",
    }
    STAY { en: "Stay", de: "Bleiben", fr: "Rester", es: "Quedarme" }
    LEAVE_ANYWAY { en: "Leave anyway", de: "Trotzdem gehen", fr: "Partir quand même", es: "Salir de todos modos" }
    REQUEST_WAITING {
        en: "A new request is waiting. To see it, go back to the wall.",
        de: "Eine neue Anfrage wartet. Kehren Sie zur Pinnwand zurück, um sie zu sehen.",
        fr: "Une nouvelle demande attend. Pour la voir, revenez au mur.",
        es: "Hay una nueva solicitud en espera. Para verla, vuelve al muro.",
    }
    INSIGHTS { en: "Insights", de: "Auswertung", fr: "Analyses", es: "Estadísticas" }
    REPORTS { en: "Reports", de: "Meldungen", fr: "Signalements", es: "Denuncias" }
    SETTINGS { en: "Settings", de: "Einstellungen", fr: "Paramètres", es: "Configuración" }
    PERSONAL_DATA { en: "Personal data", de: "Personendaten", fr: "Données personnelles", es: "Datos personales" }
    ACCESS { en: "Lists and access", de: "Listen und Zugriff", fr: "Listes et accès", es: "Listas y acceso" }
    SEARCH { en: "Search", de: "Suchen", fr: "Rechercher", es: "Buscar" }
    TYPE_A_NAME {
        en: "Type a name of up to 128 characters.",
        de: "Geben Sie einen Namen mit höchstens 128 Zeichen ein.",
        fr: "Saisissez un nom de 128 caractères au plus.",
        es: "Escribe un nombre de 128 caracteres como máximo.",
    }
    MATCHES {
        en: "{count} match" | "{count} matches",
        de: "{count} Treffer" | "{count} Treffer",
        fr: "{count} résultat" | "{count} résultats",
        es: "{count} resultado" | "{count} resultados",
    }
    ROWS_READ {
        en: "Reading the list: {count} row so far" | "Reading the list: {count} rows so far",
        de: "Liste wird gelesen: bisher {count} Zeile" | "Liste wird gelesen: bisher {count} Zeilen",
        fr: "Lecture de la liste : {count} ligne" | "Lecture de la liste : {count} lignes",
        es: "Leyendo la lista: {count} fila" | "Leyendo la lista: {count} filas",
    }
    TIME_ZONE { en: "Time zone", de: "Zeitzone", fr: "Fuseau horaire", es: "Zona horaria" }
    TIME_ZONE_HINT {
        en: "Days and months follow this zone for everyone, wherever they are.",
        de: "Tage und Monate richten sich für alle nach dieser Zone, wo sie auch sind.",
        fr: "Les jours et les mois suivent ce fuseau pour tout le monde, où que l’on soit.",
        es: "Los días y los meses siguen esta zona para todos, estén donde estén.",
    }

    REFUSED {
        en: "SharePoint refused. Check that you own the site and that its owners have Full Control of the lists.",
        de: "SharePoint hat abgelehnt. Prüfen Sie, ob Ihnen die Website gehört und die Besitzer Vollzugriff auf die Listen haben.",
        fr: "SharePoint a refusé. Vérifiez que vous êtes propriétaire du site et que ses propriétaires ont le contrôle total des listes.",
        es: "SharePoint lo rechazó. Comprueba que eres propietario del sitio y que sus propietarios tienen control total de las listas.",
    }
    NEEDS_REPAIR {
        en: "A list or the settings are missing or damaged. Check and repair them under “Lists and access”.",
        de: "Eine Liste oder die Einstellungen fehlen oder sind beschädigt. Reparieren Sie sie unter „Listen und Zugriff“.",
        fr: "Une liste ou les paramètres manquent ou sont abîmés. Réparez-les dans « Listes et accès ».",
        es: "Falta o está dañada una lista o la configuración. Repáralas en «Listas y acceso».",
    }
    NOT_AN_ADDRESS {
        en: "That isn’t a site’s address. Open the site and copy it from the address bar.",
        de: "Das ist keine Adresse einer Website. Öffnen Sie die Website und kopieren Sie sie aus der Adressleiste.",
        fr: "Ce n’est pas l’adresse d’un site. Ouvrez le site et copiez-la depuis la barre d’adresse.",
        es: "No es la dirección de un sitio. Abre el sitio y cópiala de la barra de direcciones.",
    }
    OTHER_TENANT {
        en: "The site must be in your organisation, at an address that starts with {origin}.",
        de: "Die Website muss zu Ihrer Organisation gehören. Ihre Adresse beginnt mit {origin}.",
        fr: "Le site doit appartenir à votre organisation, à une adresse qui commence par {origin}.",
        es: "El sitio debe ser de tu organización, con una dirección que empiece por {origin}.",
    }
    NO_SITE {
        en: "There is no site at {address}. Check the address, or choose “Create the site”.",
        de: "Unter {address} gibt es keine Website. Prüfen Sie die Adresse, oder wählen Sie „Website erstellen“.",
        fr: "Il n’y a pas de site à l’adresse {address}. Vérifiez-la, ou choisissez « Créer le site ».",
        es: "No hay ningún sitio en {address}. Revisa la dirección, o elige «Crear el sitio».",
    }
    ASK_ADMIN {
        en: "Only an owner of that site can do this. Ask one of them, or your SharePoint admin.",
        de: "Das können nur Besitzer dieser Website. Wenden Sie sich an sie oder an Ihre SharePoint-Administration.",
        fr: "Seul un propriétaire de ce site peut le faire. Adressez-vous à l’un d’eux ou à votre administrateur SharePoint.",
        es: "Solo puede hacerlo un propietario de ese sitio. Pídeselo a uno, o a tu administrador de SharePoint.",
    }
    ASK_OWNERS {
        en: "Only an owner of that site can do this. Ask {owners}, or your SharePoint admin.",
        de: "Das können nur Besitzer dieser Website. Wenden Sie sich an {owners} oder an Ihre SharePoint-Administration.",
        fr: "Seul un propriétaire de ce site peut le faire. Adressez-vous à {owners} ou à votre administrateur SharePoint.",
        es: "Solo puede hacerlo un propietario de ese sitio. Pídeselo a {owners}, o a tu administrador de SharePoint.",
    }
    NOT_ON_LISTS {
        en: "You own this site but not the wall’s lists, so you can’t see reports or change settings. Join the site’s owners’ group, or ask another owner to choose Repair under “Lists and access”.",
        de: "Ihnen gehört die Website, aber nicht die Listen der Pinnwand. Daher sehen Sie keine Meldungen und können nichts einstellen. Treten Sie der Besitzergruppe bei, oder bitten Sie einen anderen Besitzer, unter „Listen und Zugriff“ zu reparieren.",
        fr: "Vous êtes propriétaire du site, mais pas des listes du mur : vous ne pouvez ni voir les signalements ni modifier les paramètres. Rejoignez le groupe des propriétaires, ou demandez à l’un d’eux de choisir Réparer dans « Listes et accès ».",
        es: "Eres propietario del sitio, pero no de las listas del muro, así que no puedes ver denuncias ni cambiar la configuración. Únete al grupo de propietarios, o pide a otro que elija Reparar en «Listas y acceso».",
    }
    OWNERS_ARE { en: "You can ask {owners}.", de: "Sie können {owners} fragen.", fr: "Vous pouvez demander à {owners}.", es: "Puedes pedírselo a {owners}." }
    JOIN_OWNERS { en: "Join the owners’ group", de: "Besitzergruppe beitreten", fr: "Rejoindre les propriétaires", es: "Unirme a los propietarios" }
    NOT_A_NEW_ADDRESS {
        en: "A new site’s address is /sites/ or /teams/ and one name, such as /sites/KudosWall.",
        de: "Die Adresse einer neuen Website besteht aus /sites/ oder /teams/ und einem Namen, etwa /sites/KudosWall.",
        fr: "L’adresse d’un nouveau site est /sites/ ou /teams/ suivi d’un nom, comme /sites/KudosWall.",
        es: "La dirección de un sitio nuevo es /sites/ o /teams/ y un nombre, como /sites/KudosWall.",
    }
    SITE_TAKEN {
        en: "{address} is taken. If it is your site, choose Continue. Otherwise type another address.",
        de: "{address} ist vergeben. Wenn es Ihre Website ist, wählen Sie „Weiter“, sonst eine andere Adresse.",
        fr: "{address} est déjà pris. Si c’est votre site, choisissez Continuer. Sinon, saisissez une autre adresse.",
        es: "{address} ya está en uso. Si es tu sitio, elige Continuar. Si no, escribe otra dirección.",
    }
    MAY_NOT_CREATE_SITES {
        en: "Your organisation doesn’t let you create sites. Ask your SharePoint admin for a communication site that you own.",
        de: "Ihre Organisation erlaubt Ihnen nicht, Websites zu erstellen. Bitten Sie Ihre SharePoint-Administration um eine eigene Kommunikationswebsite.",
        fr: "Votre organisation ne vous permet pas de créer des sites. Demandez à votre administrateur SharePoint un site de communication à votre nom.",
        es: "Tu organización no te permite crear sitios. Pide a tu administrador de SharePoint un sitio de comunicación del que seas propietario.",
    }
    SITE_UNFINISHED {
        en: "SharePoint hasn’t finished creating {address}. In a few minutes choose Continue, and create it again if it isn’t there.",
        de: "SharePoint hat {address} nicht fertiggestellt. Wählen Sie in einigen Minuten „Weiter“, und erstellen Sie die Website erneut, falls sie fehlt.",
        fr: "SharePoint n’a pas fini de créer {address}. Dans quelques minutes, choisissez Continuer, et recréez le site s’il manque.",
        es: "SharePoint no ha terminado de crear {address}. En unos minutos elige Continuar, y vuelve a crearlo si no está.",
    }
    NOT_CATALOG_OWNER {
        en: "Only an owner of the app catalog can do this, such as whoever uploaded Kudos Wall. Ask them to open Kudos Wall, choose Set up and give this site’s address.",
        de: "Das können nur Besitzer des App-Katalogs, etwa wer Kudos Wall hochgeladen hat. Bitten Sie diese Person, Kudos Wall zu öffnen, „Einrichten“ zu wählen und die Adresse dieser Website anzugeben.",
        fr: "Seul un propriétaire du catalogue d’applications peut le faire, par exemple la personne qui a chargé Kudos Wall. Demandez-lui d’ouvrir Kudos Wall, de choisir Configurer et d’indiquer l’adresse de ce site.",
        es: "Solo puede hacerlo un propietario del catálogo de aplicaciones, como quien subió Kudos Wall. Pídele que abra Kudos Wall, elija Configurar e indique la dirección de este sitio.",
    }
    PROPERTY_STUCK {
        en: "The tenant property names {address}, and SharePoint won’t let you change it. Use one of the other ways below.",
        de: "Die Mandanteneigenschaft nennt {address}, und SharePoint lässt Sie das nicht ändern. Nutzen Sie einen der anderen Wege unten.",
        fr: "La propriété du locataire désigne {address}, et SharePoint ne vous laisse pas la modifier. Utilisez l’un des autres moyens ci-dessous.",
        es: "La propiedad del inquilino indica {address}, y SharePoint no te deja cambiarla. Usa una de las otras formas de abajo.",
    }
    LISTS_MISSING {
        en: "Nothing was changed. First restore the missing lists, or choose to start them again.",
        de: "Nichts wurde geändert. Stellen Sie zuerst die fehlenden Listen wieder her, oder beginnen Sie sie neu.",
        fr: "Rien n’a été modifié. Restaurez d’abord les listes manquantes, ou choisissez de les recréer.",
        es: "No se cambió nada. Restaura primero las listas que faltan, o elige empezarlas de nuevo.",
    }
    ACCESS_PROBLEMS {
        en: "The lists or their rights need attention.",
        de: "Die Listen oder ihre Rechte brauchen Ihre Aufmerksamkeit.",
        fr: "Les listes ou leurs droits demandent votre attention.",
        es: "Las listas o sus permisos requieren atención.",
    }
    SHOW_PROBLEMS { en: "See what is wrong", de: "Probleme ansehen", fr: "Voir les problèmes", es: "Ver los problemas" }
    FOREIGN_LIST {
        en: "The site has a list called {list} that Kudos Wall didn’t create, and won’t touch. Rename it, or use another site.",
        de: "Die Website hat eine Liste {list}, die Kudos Wall nicht erstellt hat und nicht anrührt. Benennen Sie sie um, oder wählen Sie eine andere Website.",
        fr: "Le site a une liste {list} que Kudos Wall n’a pas créée et ne modifiera pas. Renommez-la, ou choisissez un autre site.",
        es: "El sitio tiene una lista {list} que Kudos Wall no creó y no tocará. Cámbiale el nombre, o usa otro sitio.",
    }
    STAFF_UNKNOWN {
        en: "It isn’t clear which group the staff are. Choose one, or search for it by name.",
        de: "Es ist unklar, welche Gruppe die Belegschaft ist. Wählen Sie eine, oder suchen Sie nach ihrem Namen.",
        fr: "Le groupe du personnel n’est pas identifié. Choisissez-en un, ou cherchez-le par son nom.",
        es: "No está claro qué grupo es el personal. Elige uno, o búscalo por su nombre.",
    }

    EXPORT { en: "Export CSV", de: "CSV exportieren", fr: "Exporter en CSV", es: "Exportar CSV" }
    EXPORT_ELSEWHERE {
        en: "Copilot can’t download files. To export a CSV, open the Kudos Wall web part on a SharePoint page and choose Manage.",
        de: "Copilot kann keine Dateien herunterladen. Öffnen Sie für den CSV-Export das Webpart Kudos Wall auf einer SharePoint-Seite und wählen Sie „Verwalten“.",
        fr: "Copilot ne peut pas télécharger de fichiers. Pour exporter en CSV, ouvrez le composant WebPart Kudos Wall sur une page SharePoint et choisissez Gérer.",
        es: "Copilot no puede descargar archivos. Para exportar un CSV, abre el elemento web Kudos Wall en una página de SharePoint y elige Administrar.",
    }
    EXPORTING {
        en: "Exporting: {count} row so far" | "Exporting: {count} rows so far",
        de: "Export läuft: bisher {count} Zeile" | "Export läuft: bisher {count} Zeilen",
        fr: "Export en cours : {count} ligne" | "Export en cours : {count} lignes",
        es: "Exportando: {count} fila" | "Exportando: {count} filas",
    }
    EXPORTED {
        en: "Exported {count} row to {file}." | "Exported {count} rows to {file}.",
        de: "{count} Zeile nach {file} exportiert." | "{count} Zeilen nach {file} exportiert.",
        fr: "{count} ligne exportée dans {file}." | "{count} lignes exportées dans {file}.",
        es: "{count} fila exportada a {file}." | "{count} filas exportadas a {file}.",
    }
    DOWNLOAD_REFUSED {
        en: "The browser couldn’t make the file. Export fewer kudos at a time.",
        de: "Der Browser konnte die Datei nicht erstellen. Exportieren Sie weniger Kudos auf einmal.",
        fr: "Le navigateur n’a pas pu créer le fichier. Exportez moins de kudos à la fois.",
        es: "El navegador no pudo crear el archivo. Exporta menos kudos cada vez.",
    }
    DATE_IN { en: "Date ({zone})", de: "Datum ({zone})", fr: "Date ({zone})", es: "Fecha ({zone})" }
    KIND { en: "Type", de: "Art", fr: "Type", es: "Tipo" }
    TO { en: "To", de: "An", fr: "À", es: "Para" }
    EMAIL_OF { en: "{person} (email)", de: "{person} (E-Mail)", fr: "{person} (e-mail)", es: "{person} (correo)" }
    MESSAGE { en: "Message", de: "Nachricht", fr: "Message", es: "Mensaje" }
    ADDED_THANKS { en: "Added thanks", de: "Angeschlossener Dank", fr: "Merci ajouté", es: "Agradecimiento añadido" }
    PREFERENCE { en: "Preference", de: "Einstellung", fr: "Préférence", es: "Preferencia" }
    REPORT { en: "Report", de: "Meldung", fr: "Signalement", es: "Denuncia" }
}
