copilot_host::phrases! {
    TITLE { en: "Export or erase one person’s data", de: "Daten einer Person exportieren oder löschen", fr: "Exporter ou effacer les données d’une personne", es: "Exportar o borrar los datos de una persona" }
    HINT {
        en: "Finds anyone whom the site has known, leavers included, and searches every row of the wall’s lists.",
        de: "Findet alle, die die Website je kannte, auch Ausgeschiedene, und durchsucht jede Zeile der Listen.",
        fr: "Trouve toute personne connue du site, même partie, et parcourt chaque ligne des listes du mur.",
        es: "Encuentra a cualquier persona que el sitio haya conocido, aunque se haya ido, y revisa cada fila de las listas.",
    }
    NAME_OR_EMAIL { en: "Name or email", de: "Name oder E-Mail", fr: "Nom ou e-mail", es: "Nombre o correo" }
    NOBODY {
        en: "The site knows nobody like that. Try a part of the name, or an earlier name or address.",
        de: "Die Website kennt niemanden dieses Namens. Versuchen Sie einen Namensteil, einen früheren Namen oder eine frühere Adresse.",
        fr: "Le site ne connaît personne de ce nom. Essayez une partie du nom, ou un ancien nom ou une ancienne adresse.",
        es: "El sitio no conoce a nadie así. Prueba con parte del nombre, o con un nombre o una dirección anteriores.",
    }
    TOO_MANY {
        en: "{count} match. Type more to narrow it down." | "The first of {count} matches. Type more to narrow them down.",
        de: "{count} Treffer. Geben Sie mehr ein." | "Die ersten von {count} Treffern. Geben Sie mehr ein.",
        fr: "{count} résultat. Précisez la recherche." | "Les premiers de {count} résultats. Précisez la recherche.",
        es: "{count} resultado. Escribe más para acotar." | "Los primeros de {count} resultados. Escribe más para acotar.",
    }
    SIGNS_IN_AS { en: "{email}, signs in as {name}", de: "{email}, Anmeldung als {name}", fr: "{email}, connexion avec {name}", es: "{email}, inicia sesión como {name}" }
    CHOOSE { en: "Choose", de: "Wählen", fr: "Choisir", es: "Elegir" }
    SOMEONE_ELSE { en: "Choose someone else", de: "Andere Person wählen", fr: "Choisir quelqu’un d’autre", es: "Elegir a otra persona" }
    FOUND {
        en: "{count} row found" | "{count} rows found",
        de: "{count} Zeile gefunden" | "{count} Zeilen gefunden",
        fr: "{count} ligne trouvée" | "{count} lignes trouvées",
        es: "{count} fila encontrada" | "{count} filas encontradas",
    }
    NOTHING {
        en: "The lists hold no rows from, to or about this person.",
        de: "Die Listen enthalten keine Zeilen von, an oder über diese Person.",
        fr: "Les listes ne contiennent aucune ligne de cette personne, pour elle ou à son sujet.",
        es: "Las listas no tienen filas de esta persona, para ella ni sobre ella.",
    }
    RECEIVED { en: "Kudos and thanks received", de: "Erhaltene Kudos und Dank", fr: "Kudos et remerciements reçus", es: "Kudos y agradecimientos recibidos" }
    GIVEN { en: "Kudos and thanks given", de: "Gegebene Kudos und Dank", fr: "Kudos et remerciements donnés", es: "Kudos y agradecimientos dados" }
    JOINED { en: "Others’ thanks on kudos they gave", de: "Dank anderer zu gegebenen Kudos", fr: "Remerciements ajoutés à ses kudos", es: "Agradecimientos añadidos a sus kudos" }
    REPORTS_MADE { en: "Reports they made", de: "Eigene Meldungen", fr: "Signalements envoyés", es: "Denuncias enviadas" }
    REPORTS_ABOUT { en: "Reports about their kudos", de: "Meldungen zu diesen Kudos", fr: "Signalements visant ses kudos", es: "Denuncias sobre sus kudos" }
    PREFERENCES { en: "Preferences", de: "Persönliche Einstellungen", fr: "Préférences", es: "Preferencias" }
    ERASE { en: "Erase…", de: "Löschen…", fr: "Effacer…", es: "Borrar…" }
    QUESTION {
        en: "Erase {count} row about {name}, and any added since? Totals and boards will change."
            | "Erase {count} rows about {name}, and any added since? Totals and boards will change.",
        de: "{count} Zeile zu {name} löschen, samt inzwischen hinzugekommenen? Summen und Ranglisten ändern sich."
            | "{count} Zeilen zu {name} löschen, samt inzwischen hinzugekommenen? Summen und Ranglisten ändern sich.",
        fr: "Effacer {count} ligne concernant {name}, et celles ajoutées depuis ? Les totaux et classements changeront."
            | "Effacer {count} lignes concernant {name}, et celles ajoutées depuis ? Les totaux et classements changeront.",
        es: "¿Borrar {count} fila sobre {name}, y las añadidas desde entonces? Los totales y las clasificaciones cambiarán."
            | "¿Borrar {count} filas sobre {name}, y las añadidas desde entonces? Los totales y las clasificaciones cambiarán.",
    }
    ERASE_IT { en: "Yes, erase", de: "Ja, löschen", fr: "Oui, effacer", es: "Sí, borrar" }
    ERASING {
        en: "Keep this open until the erasure ends. If it stops, you can resume it, now or later.",
        de: "Lassen Sie dies geöffnet, bis das Löschen endet. Bricht es ab, können Sie es jetzt oder später fortsetzen.",
        fr: "Laissez cette page ouverte jusqu’à la fin de l’effacement. S’il s’arrête, vous pourrez le reprendre, maintenant ou plus tard.",
        es: "Deja esto abierto hasta que termine el borrado. Si se detiene, puedes reanudarlo ahora o más tarde.",
    }
    ERASED_SO_FAR { en: "Erased {done} of {total}", de: "{done} von {total} gelöscht", fr: "Lignes effacées : {done} sur {total}", es: "Borradas {done} de {total}" }
    RESUME { en: "Resume", de: "Fortsetzen", fr: "Reprendre", es: "Reanudar" }
    ERASED {
        en: "Erased. A last scan found no row about {name} in any of the lists.",
        de: "Gelöscht. Ein letzter Durchlauf fand in keiner Liste eine Zeile zu {name}.",
        fr: "Effacé. Un dernier parcours n’a trouvé aucune ligne concernant {name} dans les listes.",
        es: "Borrado. Una última revisión no encontró ninguna fila sobre {name} en las listas.",
    }
    REMAINS { en: "What remains after erasing", de: "Was nach dem Löschen bleibt", fr: "Ce qui reste après l’effacement", es: "Qué queda tras el borrado" }
    IN_BIN {
        en: "The rows stay in the site’s recycle bin for up to 93 days, with any deleted earlier, unless you empty both of its stages.",
        de: "Die Zeilen bleiben wie früher gelöschte bis zu 93 Tage im Papierkorb der Website, sofern Sie nicht beide Stufen leeren.",
        fr: "Les lignes restent jusqu’à 93 jours dans la corbeille du site, comme celles supprimées plus tôt, sauf si vous en videz les deux niveaux.",
        es: "Las filas quedan hasta 93 días en la papelera del sitio, junto con las eliminadas antes, salvo que vacíes sus dos niveles.",
    }
    IN_RETENTION {
        en: "Retention policies, legal holds, Copilot chats and earlier exports may keep copies.",
        de: "Aufbewahrungsrichtlinien, rechtliche Sperren, Copilot-Chats und frühere Exporte können Kopien behalten.",
        fr: "Les stratégies de rétention, conservations légales, conversations Copilot et exports antérieurs peuvent en garder des copies.",
        es: "Las directivas de retención, las retenciones legales, los chats de Copilot y las exportaciones anteriores pueden guardar copias.",
    }
    IN_TEXT {
        en: "Their name stays wherever others typed it into a message or a report.",
        de: "Der Name bleibt, wo andere ihn in eine Nachricht oder Meldung geschrieben haben.",
        fr: "Son nom reste là où d’autres l’ont écrit dans un message ou un signalement.",
        es: "Su nombre permanece donde otros lo escribieron en un mensaje o una denuncia.",
    }
    IN_USER_LIST {
        en: "The site’s own user list keeps their name and email until an admin removes them, and so does any setting that they saved as an owner.",
        de: "Die Benutzerliste der Website behält Name und E-Mail, bis die Administration sie entfernt; ebenso jede Einstellung, die die Person als Besitzer gespeichert hat.",
        fr: "La liste des utilisateurs du site garde son nom et son e-mail jusqu’à ce qu’un administrateur les retire, tout comme les paramètres enregistrés en tant que propriétaire.",
        es: "La lista de usuarios del sitio conserva su nombre y correo hasta que un administrador los quite, igual que los ajustes que guardó como propietario.",
    }
}
