//! Words that several pages use.

copilot_host::phrases! {
    SET_UP_TITLE { en: "Set up Kudos Wall", de: "Kudos Wall einrichten", fr: "Configurer Kudos Wall", es: "Configurar Kudos Wall" }
    MANAGE_TITLE { en: "Manage Kudos Wall", de: "Kudos Wall verwalten", fr: "Gérer Kudos Wall", es: "Administrar Kudos Wall" }
    BACK { en: "Back to the wall", de: "Zurück zur Pinnwand", fr: "Retour au mur", es: "Volver al muro" }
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
        en: "There is no site at {address}. Check the address, or create the site first.",
        de: "Unter {address} gibt es keine Website. Prüfen Sie die Adresse, oder erstellen Sie die Website zuerst.",
        fr: "Il n’y a pas de site à l’adresse {address}. Vérifiez-la, ou créez d’abord le site.",
        es: "No hay ningún sitio en {address}. Revisa la dirección, o crea antes el sitio.",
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
    FOREIGN_LIST {
        en: "The site has a list called {list} that Kudos Wall didn’t create, and won’t touch. Rename it, or use another site. If it is the wall’s own, set its description back to “{mark}”",
        de: "Die Website hat eine Liste {list}, die Kudos Wall nicht erstellt hat und nicht anrührt. Benennen Sie sie um, oder wählen Sie eine andere Website. Gehört sie doch zur Pinnwand, setzen Sie ihre Beschreibung zurück auf „{mark}“",
        fr: "Le site a une liste {list} que Kudos Wall n’a pas créée et ne modifiera pas. Renommez-la, ou choisissez un autre site. Si c’est bien celle du mur, rétablissez sa description : « {mark} »",
        es: "El sitio tiene una lista {list} que Kudos Wall no creó y no tocará. Cámbiale el nombre, o usa otro sitio. Si es la del muro, restablece su descripción: «{mark}»",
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
