copilot_host::phrases! {
    WHERE { en: "Where should the kudos live?", de: "Wo sollen die Kudos liegen?", fr: "Où conserver les kudos ?", es: "¿Dónde se guardarán los kudos?" }
    WHERE_HINT {
        en: "Kudos are kept in lists on a SharePoint site that you own. Use one that you have, or create one here.",
        de: "Kudos liegen in Listen auf einer SharePoint-Website, die Ihnen gehört. Nehmen Sie eine vorhandene, oder erstellen Sie hier eine.",
        fr: "Les kudos sont conservés dans des listes, sur un site SharePoint dont vous êtes propriétaire. Prenez-en un existant, ou créez-en un ici.",
        es: "Los kudos se guardan en listas de un sitio de SharePoint del que seas propietario. Usa uno que tengas, o crea uno aquí.",
    }
    ADDRESS { en: "Site address", de: "Adresse der Website", fr: "Adresse du site", es: "Dirección del sitio" }
    ADDRESS_HINT {
        en: "Paste the address of any page of the site, or type its path.",
        de: "Fügen Sie die Adresse einer beliebigen Seite der Website ein, oder geben Sie ihren Pfad ein.",
        fr: "Collez l’adresse de n’importe quelle page du site, ou saisissez son chemin.",
        es: "Pega la dirección de cualquier página del sitio, o escribe su ruta.",
    }
    CREATE_SITE { en: "Create the site", de: "Website erstellen", fr: "Créer le site", es: "Crear el sitio" }
    CREATING_SITE {
        en: "SharePoint is creating the site. That can take a minute.",
        de: "SharePoint erstellt die Website. Das kann eine Minute dauern.",
        fr: "SharePoint crée le site. Cela peut prendre une minute.",
        es: "SharePoint está creando el sitio. Puede tardar un minuto.",
    }
    CONTINUE { en: "Continue", de: "Weiter", fr: "Continuer", es: "Continuar" }
    ANOTHER_SITE { en: "Use another site", de: "Andere Website verwenden", fr: "Choisir un autre site", es: "Usar otro sitio" }

    WHO { en: "Who are the staff?", de: "Wer gehört zur Belegschaft?", fr: "Qui fait partie du personnel ?", es: "¿Quién forma el personal?" }
    WHO_HINT {
        en: "They can give kudos and read all of them, on the wall and in its list. Only the site’s owners can manage it.",
        de: "Diese Personen können Kudos geben und alle lesen, auf der Pinnwand und in ihrer Liste. Verwalten können nur die Websitebesitzer.",
        fr: "Ces personnes peuvent donner des kudos et tous les lire, sur le mur comme dans sa liste. Seuls les propriétaires du site peuvent le gérer.",
        es: "Pueden dar kudos y leerlos todos, en el muro y en su lista. Solo los propietarios del sitio pueden administrarlo.",
    }
    NO_CHANGE { en: "As now: {name}", de: "Wie bisher: {name}", fr: "Comme à présent : {name}", es: "Como ahora: {name}" }
    EMPLOYEES { en: "Everyone except external users", de: "Jeder, außer externen Benutzern", fr: "Tout le monde sauf les utilisateurs externes", es: "Todos excepto los usuarios externos" }
    EMPLOYEES_HINT { en: "Your whole organisation, without guests", de: "Ihre ganze Organisation, ohne Gäste", fr: "Toute votre organisation, sans les invités", es: "Toda tu organización, sin invitados" }
    MEMBERS { en: "The site’s members", de: "Die Mitglieder der Website", fr: "Les membres du site", es: "Los miembros del sitio" }
    MEMBERS_HINT { en: "With any guests who are members", de: "Samt Gästen, die Mitglied sind", fr: "Y compris les invités qui en sont membres", es: "Incluidos los invitados que sean miembros" }
    GROUP { en: "Another group", de: "Eine andere Gruppe", fr: "Un autre groupe", es: "Otro grupo" }
    GROUP_HINT {
        en: "A security, Microsoft 365 or SharePoint group, with any guests in it",
        de: "Eine Sicherheits-, Microsoft 365- oder SharePoint-Gruppe, samt Gästen darin",
        fr: "Un groupe de sécurité, Microsoft 365 ou SharePoint, avec ses éventuels invités",
        es: "Un grupo de seguridad, de Microsoft 365 o de SharePoint, con los invitados que tenga",
    }
    GROUP_NAME { en: "Group name", de: "Gruppenname", fr: "Nom du groupe", es: "Nombre del grupo" }
    WITH_GUESTS { en: "Includes every guest from outside", de: "Umfasst alle externen Gäste", fr: "Comprend tous les invités externes", es: "Incluye a todos los invitados externos" }
    CHOOSE_GROUP {
        en: "Search for the group, and choose it from the matches.",
        de: "Suchen Sie die Gruppe und wählen Sie sie aus den Treffern.",
        fr: "Cherchez le groupe, puis choisissez-le parmi les résultats.",
        es: "Busca el grupo y elígelo entre los resultados.",
    }
    APPLY_STAFF { en: "Make them the staff", de: "Als Belegschaft festlegen", fr: "Définir comme personnel", es: "Establecer como personal" }

    WHAT_SET_UP_DOES {
        en: "Set-up adds five lists to the site, and the permission levels that they need. It changes no other list, and shows staff nothing else.",
        de: "Die Einrichtung fügt der Website fünf Listen und die nötigen Berechtigungsstufen hinzu. Andere Listen bleiben unverändert, und die Belegschaft sieht nichts weiter.",
        fr: "La configuration ajoute au site cinq listes et leurs niveaux d’autorisation. Elle ne modifie aucune autre liste et ne montre rien d’autre au personnel.",
        es: "La configuración añade al sitio cinco listas y los niveles de permisos que necesitan. No cambia ninguna otra lista ni muestra nada más al personal.",
    }
    RESTORE_LISTS {
        en: "Restore {lists} from the site’s recycle bin, then check again. That is the only way to get the rows back.",
        de: "Stellen Sie {lists} aus dem Papierkorb der Website wieder her, und prüfen Sie erneut. Nur so kommen die Zeilen zurück.",
        fr: "Restaurez {lists} depuis la corbeille du site, puis vérifiez à nouveau. C’est le seul moyen de retrouver les lignes.",
        es: "Restaura {lists} desde la papelera del sitio y vuelve a comprobar. Es la única forma de recuperar las filas.",
    }
    REPLACE_LISTS {
        en: "The rows are gone for good: start again, empty. If the opt-outs are among them, named boards go off.",
        de: "Die Zeilen sind endgültig verloren: leer neu beginnen. Sind die Widersprüche darunter, werden Ranglisten mit Namen abgeschaltet.",
        fr: "Les lignes sont perdues : repartir de zéro. Si les retraits en font partie, les classements nominatifs sont désactivés.",
        es: "Las filas se han perdido: empezar de cero. Si incluyen las exclusiones, se desactivan las clasificaciones con nombres.",
    }
    SETTINGS_LOST {
        en: "This wall’s settings are missing or damaged.",
        de: "Die Einstellungen dieser Pinnwand fehlen oder sind beschädigt.",
        fr: "Les paramètres de ce mur manquent ou sont abîmés.",
        es: "La configuración de este muro falta o está dañada.",
    }
    WHAT_REPAIR_DOES {
        en: "A repair keeps all kudos, and brings back the last good settings. If the choice of boards is lost, they stay off until you turn them on.",
        de: "Die Reparatur behält alle Kudos und holt die letzten intakten Einstellungen zurück. Ist die Wahl der Ranglisten verloren, bleiben sie aus, bis Sie sie einschalten.",
        fr: "La réparation conserve tous les kudos et rétablit les derniers paramètres valides. Si le choix des classements est perdu, ils restent désactivés jusqu’à ce que vous les activiez.",
        es: "La reparación conserva todos los kudos y recupera la última configuración válida. Si se perdió la elección de clasificaciones, quedan desactivadas hasta que las actives.",
    }
    REPAIR { en: "Repair", de: "Reparieren", fr: "Réparer", es: "Reparar" }
    WORKING { en: "Preparing the lists…", de: "Listen werden vorbereitet…", fr: "Préparation des listes…", es: "Preparando las listas…" }
    SAFE_TO_REPEAT {
        en: "It is safe to run this again. It goes on from where it stopped.",
        de: "Sie können es gefahrlos wiederholen. Es geht dort weiter, wo es aufgehört hat.",
        fr: "Vous pouvez relancer sans risque. L’opération reprend là où elle s’est arrêtée.",
        es: "Puedes repetirlo sin riesgo. Continúa donde se detuvo.",
    }

    CHECK { en: "Health check", de: "Prüfung", fr: "Vérification", es: "Comprobación" }
    CHECK_HINT {
        en: "Compares the lists, columns, indexes and rights with what the wall needs.",
        de: "Vergleicht Listen, Spalten, Indizes und Rechte mit dem, was die Pinnwand braucht.",
        fr: "Compare les listes, colonnes, index et droits à ce dont le mur a besoin.",
        es: "Compara las listas, columnas, índices y permisos con lo que necesita el muro.",
    }
    CHECK_AGAIN { en: "Check again", de: "Erneut prüfen", fr: "Vérifier à nouveau", es: "Volver a comprobar" }
    ALL_WELL { en: "The lists are ready, and their rights are correct.", de: "Die Listen sind bereit, und ihre Rechte stimmen.", fr: "Les listes sont prêtes et leurs droits sont corrects.", es: "Las listas están preparadas y sus permisos son correctos." }
    PROBLEMS {
        en: "The check found {count} problem." | "The check found {count} problems.",
        de: "Die Prüfung fand {count} Problem." | "Die Prüfung fand {count} Probleme.",
        fr: "La vérification a trouvé {count} problème." | "La vérification a trouvé {count} problèmes.",
        es: "La comprobación encontró {count} problema." | "La comprobación encontró {count} problemas.",
    }
    LAST_STEP { en: "One step is left", de: "Ein Schritt fehlt noch", fr: "Il reste une étape", es: "Queda un paso" }
    LAST_STEP_HINT {
        en: "Everyone’s cards have yet to learn where this site is. Where SharePoint refuses the tenant property, the address goes into a small list in the app catalog, which only the catalog’s owners can change.",
        de: "Die Karten aller Personen müssen noch erfahren, wo diese Website liegt. Lehnt SharePoint die Mandanteneigenschaft ab, kommt die Adresse in eine kleine Liste im App-Katalog, die nur dessen Besitzer ändern können.",
        fr: "Les cartes de chacun doivent encore savoir où se trouve ce site. Si SharePoint refuse la propriété du locataire, l’adresse va dans une petite liste du catalogue d’applications, que seuls ses propriétaires peuvent modifier.",
        es: "Las tarjetas de todos aún deben saber dónde está este sitio. Si SharePoint rechaza la propiedad del inquilino, la dirección va a una pequeña lista del catálogo de aplicaciones, que solo sus propietarios pueden cambiar.",
    }
    ANNOUNCE { en: "Use this site for everyone", de: "Diese Website für alle verwenden", fr: "Utiliser ce site pour tous", es: "Usar este sitio para todos" }
    ANNOUNCED {
        en: "Everyone’s cards now use this site.",
        de: "Die Karten aller Personen nutzen jetzt diese Website.",
        fr: "Les cartes de chacun utilisent désormais ce site.",
        es: "Las tarjetas de todos ya usan este sitio.",
    }
    POINTS_ELSEWHERE {
        en: "They now use {address}. Any kudos there will stay there, and leave the wall.",
        de: "Derzeit nutzen sie {address}. Dortige Kudos bleiben dort und verschwinden von der Pinnwand.",
        fr: "Elles utilisent actuellement {address}. Les kudos qui s’y trouvent y resteront et quitteront le mur.",
        es: "Ahora usan {address}. Los kudos que haya allí se quedarán allí y saldrán del muro.",
    }
    OTHER_WAYS { en: "Other ways", de: "Andere Wege", fr: "Autres moyens", es: "Otras formas" }
    BY_STAMP {
        en: "Stamp the address into the package, and upload that:",
        de: "Schreiben Sie die Adresse in das Paket, und laden Sie es hoch:",
        fr: "Inscrivez l’adresse dans le package, puis chargez-le :",
        es: "Graba la dirección en el paquete y súbelo:",
    }
    BY_SHELL {
        en: "Or allow custom script on the app catalog, and run this in the SharePoint Online Management Shell:",
        de: "Oder erlauben Sie benutzerdefinierte Skripts im App-Katalog, und führen Sie dies in der SharePoint Online-Verwaltungsshell aus:",
        fr: "Ou autorisez les scripts personnalisés dans le catalogue, puis exécutez ceci dans SharePoint Online Management Shell :",
        es: "O permite scripts personalizados en el catálogo y ejecuta esto en el Shell de administración de SharePoint Online:",
    }
    APP_CATALOG { en: "ADDRESS OF THE APP CATALOG", de: "ADRESSE DES APP-KATALOGS", fr: "ADRESSE DU CATALOGUE DES APPLICATIONS", es: "DIRECCIÓN DEL CATÁLOGO DE APLICACIONES" }

    WRONG_LEVEL {
        en: "The permission level “{level}” is missing or has been changed.",
        de: "Die Berechtigungsstufe „{level}“ fehlt oder wurde geändert.",
        fr: "Le niveau d’autorisation « {level} » manque ou a été modifié.",
        es: "El nivel de permisos «{level}» falta o se ha cambiado.",
    }
    READ_LEVEL {
        en: "The site’s Read level has been edited, and staff hold it on the settings. A repair gives them a level of our own there.",
        de: "Die Stufe „Lesen“ der Website wurde geändert, und die Belegschaft hat sie für die Einstellungen. Die Reparatur vergibt dort eine eigene Stufe.",
        fr: "Le niveau Lecture du site a été modifié, et le personnel l’a sur les paramètres. La réparation lui y donne un niveau propre au mur.",
        es: "El nivel Leer del sitio se ha modificado, y el personal lo tiene en la configuración. La reparación le da allí un nivel propio.",
    }
    LOCKDOWN {
        en: "Lockdown mode keeps staff from the lists. A repair lets them through, and shows them nothing else of the site.",
        de: "Der Sperrmodus hält die Belegschaft von den Listen fern. Die Reparatur lässt sie durch und zeigt ihr sonst nichts von der Website.",
        fr: "Le mode de verrouillage empêche le personnel d’atteindre les listes. La réparation le laisse passer, sans rien montrer d’autre du site.",
        es: "El modo de bloqueo impide al personal llegar a las listas. La reparación le deja pasar, sin mostrarle nada más del sitio.",
    }
    SHUT_OUT {
        en: "Staff lack the right to reach the site. A repair lets them through to the lists, and shows them nothing else.",
        de: "Der Belegschaft fehlt das Recht, die Website zu erreichen. Die Reparatur lässt sie zu den Listen durch und zeigt ihr sonst nichts.",
        fr: "Le personnel n’a pas le droit d’atteindre le site. La réparation le laisse accéder aux listes, sans rien montrer d’autre.",
        es: "El personal no tiene permiso para llegar al sitio. La reparación le deja pasar a las listas, sin mostrarle nada más.",
    }
    ASTRAY {
        en: "{list} is now called “{title}”, and the cards can’t find it. A repair gives it its name back.",
        de: "{list} heißt jetzt „{title}“, und die Karten finden sie nicht. Die Reparatur gibt ihr den Namen zurück.",
        fr: "{list} s’appelle désormais « {title} », et les cartes ne la trouvent pas. La réparation lui rend son nom.",
        es: "{list} ahora se llama «{title}», y las tarjetas no la encuentran. La reparación le devuelve su nombre.",
    }
    TWIN {
        en: "“{title}” holds {count} row that belongs in {list}, and the wall doesn’t read it. Swap the two lists’ names to use it, or clear its description to keep it as an archive."
            | "“{title}” holds {count} rows that belong in {list}, and the wall doesn’t read them. Swap the two lists’ names to use it, or clear its description to keep it as an archive.",
        de: "„{title}“ enthält {count} Zeile, die in {list} gehört, und die Pinnwand liest sie nicht. Tauschen Sie die Namen der Listen, um sie zu nutzen, oder leeren Sie ihre Beschreibung, um sie als Archiv zu behalten."
            | "„{title}“ enthält {count} Zeilen, die in {list} gehören, und die Pinnwand liest sie nicht. Tauschen Sie die Namen der Listen, um sie zu nutzen, oder leeren Sie ihre Beschreibung, um sie als Archiv zu behalten.",
        fr: "« {title} » contient {count} ligne destinée à {list}, que le mur ne lit pas. Échangez les noms des deux listes pour l’utiliser, ou videz sa description pour la garder en archive."
            | "« {title} » contient {count} lignes destinées à {list}, que le mur ne lit pas. Échangez les noms des deux listes pour l’utiliser, ou videz sa description pour la garder en archive.",
        es: "«{title}» tiene {count} fila que corresponde a {list}, y el muro no la lee. Intercambia los nombres de las dos listas para usarla, o vacía su descripción para guardarla como archivo."
            | "«{title}» tiene {count} filas que corresponden a {list}, y el muro no las lee. Intercambia los nombres de las dos listas para usarla, o vacía su descripción para guardarla como archivo.",
    }
    NO_VERSIONS {
        en: "{list} keeps no versions, so damaged settings could not be brought back.",
        de: "{list} führt keine Versionen, daher ließen sich beschädigte Einstellungen nicht zurückholen.",
        fr: "{list} ne garde pas de versions : des paramètres abîmés ne pourraient pas être rétablis.",
        es: "{list} no guarda versiones, así que una configuración dañada no se podría recuperar.",
    }
    ROW_APART {
        en: "Row {id} of {list} has rights of its own, which a repair takes away.",
        de: "Zeile {id} von {list} hat eigene Rechte; die Reparatur entfernt sie.",
        fr: "La ligne {id} de {list} a ses propres droits, que la réparation retire.",
        es: "La fila {id} de {list} tiene permisos propios, que la reparación quita.",
    }
    ROW_HIDDEN {
        en: "Row {id} of {list} is hidden from the staff, so they see other figures than you. A repair won’t show it: delete it, or remove its own rights in SharePoint.",
        de: "Zeile {id} von {list} ist vor der Belegschaft verborgen, die daher andere Zahlen sieht als Sie. Die Reparatur zeigt sie nicht: Löschen Sie sie, oder entfernen Sie ihre eigenen Rechte in SharePoint.",
        fr: "La ligne {id} de {list} est cachée au personnel, qui voit donc d’autres chiffres que vous. La réparation ne l’affichera pas : supprimez-la, ou retirez ses droits propres dans SharePoint.",
        es: "La fila {id} de {list} está oculta al personal, que por eso ve otras cifras. La reparación no la mostrará: elimínala, o quita sus permisos propios en SharePoint.",
    }
    WRONG_AUDIENCE {
        en: "Senders are told of other readers than the group that can read the wall.",
        de: "Absendern werden andere Leser genannt als die Gruppe, die die Pinnwand lesen kann.",
        fr: "Les lecteurs annoncés aux expéditeurs ne sont pas le groupe qui peut lire le mur.",
        es: "Los lectores que se indican a los remitentes no son el grupo que puede leer el muro.",
    }
    LIST_MISSING { en: "The list {list} is missing.", de: "Die Liste {list} fehlt.", fr: "La liste {list} manque.", es: "Falta la lista {list}." }
    INHERITS {
        en: "{list} has the site’s rights, so its members can change any row.",
        de: "{list} erbt die Rechte der Website, daher können deren Mitglieder jede Zeile ändern.",
        fr: "{list} hérite des droits du site : ses membres peuvent modifier toutes les lignes.",
        es: "{list} hereda los permisos del sitio, así que sus miembros pueden cambiar cualquier fila.",
    }
    SEARCHABLE { en: "{list} shows up in search.", de: "{list} erscheint in der Suche.", fr: "{list} apparaît dans la recherche.", es: "{list} aparece en las búsquedas." }
    ITEM_SECURITY {
        en: "{list} has the wrong item-level permissions.",
        de: "{list} hat falsche Berechtigungen auf Elementebene.",
        fr: "{list} a de mauvaises autorisations au niveau des éléments.",
        es: "{list} tiene permisos de nivel de elemento incorrectos.",
    }
    COLUMN_MISSING { en: "{list} lacks the column {column}.", de: "In {list} fehlt die Spalte {column}.", fr: "Il manque la colonne {column} dans {list}.", es: "Falta la columna {column} en {list}." }
    COLUMN_OPTIONS {
        en: "The column {column} of {list} has the wrong options: required, indexed, unique or rich text.",
        de: "Die Spalte {column} in {list} hat falsche Optionen: erforderlich, indiziert, eindeutig oder Rich-Text.",
        fr: "La colonne {column} de {list} a de mauvaises options : obligatoire, indexée, unique ou texte enrichi.",
        es: "La columna {column} de {list} tiene opciones incorrectas: obligatoria, indexada, única o texto enriquecido.",
    }
    COLUMN_TYPE {
        en: "The column {column} of {list} has the wrong type. Change it back in the list’s settings; a repair won’t, as that could lose data.",
        de: "Die Spalte {column} in {list} hat den falschen Typ. Ändern Sie ihn in den Listeneinstellungen zurück; die Reparatur tut das nicht, weil Daten verloren gehen könnten.",
        fr: "La colonne {column} de {list} n’a pas le bon type. Rétablissez-le dans les paramètres de la liste ; la réparation ne le fait pas, pour ne perdre aucune donnée.",
        es: "La columna {column} de {list} tiene un tipo incorrecto. Restablécelo en la configuración de la lista; la reparación no lo hace porque podría perder datos.",
    }
    LACKS {
        en: "“{who}” needs {level} on {list}.",
        de: "„{who}“ braucht {level} für {list}.",
        fr: "« {who} » a besoin de {level} sur {list}.",
        es: "«{who}» necesita {level} en {list}.",
    }
    EXCESS {
        en: "“{who}” has {level} on {list}, which a repair takes away.",
        de: "„{who}“ hat {level} für {list}; die Reparatur entzieht das.",
        fr: "« {who} » dispose de {level} sur {list}, ce que la réparation retire.",
        es: "«{who}» tiene {level} en {list}, y la reparación se lo quita.",
    }
}
