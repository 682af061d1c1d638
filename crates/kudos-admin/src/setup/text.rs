copilot_host::phrases! {
    WHERE { en: "Where should the kudos live?", de: "Wo sollen die Kudos liegen?", fr: "Où conserver les kudos ?", es: "¿Dónde se guardarán los kudos?" }
    WHERE_HINT {
        en: "Kudos are kept in lists on a SharePoint site that you own. If you don’t own one, ask your SharePoint admin to set Kudos Wall up.",
        de: "Kudos liegen in Listen auf einer SharePoint-Website, die Ihnen gehört. Wenn Sie keine besitzen, bitten Sie Ihre SharePoint-Administration um die Einrichtung.",
        fr: "Les kudos sont conservés dans des listes, sur un site SharePoint dont vous êtes propriétaire. Sinon, demandez la configuration à votre administrateur SharePoint.",
        es: "Los kudos se guardan en listas de un sitio de SharePoint del que seas propietario. Si no tienes ninguno, pide la configuración a tu administrador de SharePoint.",
    }
    ADDRESS { en: "Site address", de: "Adresse der Website", fr: "Adresse du site", es: "Dirección del sitio" }
    ADDRESS_HINT {
        en: "Paste the address of any page of the site, or type a path such as /sites/kudos.",
        de: "Fügen Sie die Adresse einer beliebigen Seite der Website ein, oder einen Pfad wie /sites/kudos.",
        fr: "Collez l’adresse de n’importe quelle page du site, ou un chemin comme /sites/kudos.",
        es: "Pega la dirección de cualquier página del sitio, o una ruta como /sites/kudos.",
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
        en: "Set-up adds five lists and one permission level to the site. It changes no other list.",
        de: "Die Einrichtung fügt der Website fünf Listen und eine Berechtigungsstufe hinzu. Andere Listen bleiben unverändert.",
        fr: "La configuration ajoute cinq listes et un niveau d’autorisation au site. Elle ne modifie aucune autre liste.",
        es: "La configuración añade cinco listas y un nivel de permisos al sitio. No cambia ninguna otra lista.",
    }
    SETTINGS_LOST {
        en: "This wall’s settings are missing or damaged.",
        de: "Die Einstellungen dieser Pinnwand fehlen oder sind beschädigt.",
        fr: "Les paramètres de ce mur manquent ou sont abîmés.",
        es: "La configuración de este muro falta o está dañada.",
    }
    WHAT_REPAIR_DOES {
        en: "A repair keeps all kudos and every setting that can still be read. If the choice of boards is lost, they stay off until you turn them on.",
        de: "Die Reparatur behält alle Kudos und jede noch lesbare Einstellung. Ist die Wahl der Ranglisten verloren, bleiben sie aus, bis Sie sie einschalten.",
        fr: "La réparation conserve tous les kudos et tout paramètre encore lisible. Si le choix des classements est perdu, ils restent désactivés jusqu’à ce que vous les activiez.",
        es: "La reparación conserva todos los kudos y cada ajuste que aún se pueda leer. Si se perdió la elección de clasificaciones, quedan desactivadas hasta que las actives.",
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
    LAST_STEP { en: "One step is left, for a SharePoint admin", de: "Ein Schritt fehlt noch, für die SharePoint-Administration", fr: "Il reste une étape, pour un administrateur SharePoint", es: "Queda un paso, para un administrador de SharePoint" }
    LAST_STEP_HINT {
        en: "This line points everyone’s Kudos Wall at this site. Have it run in the SharePoint Online Management Shell, then check again.",
        de: "Diese Zeile verweist Kudos Wall für alle auf diese Website. Lassen Sie sie in der SharePoint Online-Verwaltungsshell ausführen, und prüfen Sie dann erneut.",
        fr: "Cette ligne dirige le Kudos Wall de chacun vers ce site. Faites-la exécuter dans SharePoint Online Management Shell, puis vérifiez à nouveau.",
        es: "Esta línea dirige el Kudos Wall de todos a este sitio. Pide que la ejecuten en el Shell de administración de SharePoint Online y vuelve a comprobar.",
    }
    APP_CATALOG { en: "ADDRESS OF THE APP CATALOG", de: "ADRESSE DES APP-KATALOGS", fr: "ADRESSE DU CATALOGUE DES APPLICATIONS", es: "DIRECCIÓN DEL CATÁLOGO DE APLICACIONES" }

    WRONG_LEVEL {
        en: "The permission level “{level}” is missing or has been changed.",
        de: "Die Berechtigungsstufe „{level}“ fehlt oder wurde geändert.",
        fr: "Le niveau d’autorisation « {level} » manque ou a été modifié.",
        es: "El nivel de permisos «{level}» falta o se ha cambiado.",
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
