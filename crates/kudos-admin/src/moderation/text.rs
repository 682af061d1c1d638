copilot_host::phrases! {
    TITLE { en: "Reported kudos", de: "Gemeldete Kudos", fr: "Kudos signalés", es: "Kudos denunciados" }
    HINT {
        en: "Oldest first. A reported kudos stays on the wall until you remove it.",
        de: "Die ältesten zuerst. Ein gemeldetes Kudos bleibt auf der Pinnwand, bis Sie es entfernen.",
        fr: "Les plus anciens d’abord. Un kudos signalé reste sur le mur tant que vous ne le retirez pas.",
        es: "Los más antiguos primero. Un kudos denunciado sigue en el muro hasta que lo quites.",
    }
    NONE { en: "No open reports", de: "Keine offenen Meldungen", fr: "Aucun signalement en attente", es: "No hay denuncias pendientes" }
    NONE_HINT {
        en: "When somebody reports a kudos, it appears here.",
        de: "Wenn jemand ein Kudos meldet, erscheint es hier.",
        fr: "Quand quelqu’un signale un kudos, il apparaît ici.",
        es: "Cuando alguien denuncie un kudos, aparecerá aquí.",
    }
    FURTHER {
        en: "{count} more follows as you close these." | "{count} more follow as you close these.",
        de: "Noch {count} Fall rückt nach, wenn Sie diese erledigen." | "Noch {count} Fälle rücken nach, wenn Sie diese erledigen.",
        fr: "{count} autre suivra une fois ceux-ci traités." | "{count} autres suivront une fois ceux-ci traités.",
        es: "{count} más aparecerá al cerrar estos." | "{count} más aparecerán al cerrar estos.",
    }
    PARTIES { en: "{giver} to {recipients}", de: "{giver} an {recipients}", fr: "De {giver} à {recipients}", es: "De {giver} para {recipients}" }
    REPORTED_BY { en: "Reported by {name}", de: "Gemeldet von {name}", fr: "Signalé par {name}", es: "Denunciado por {name}" }
    NO_REASON { en: "No reason given.", de: "Kein Grund angegeben.", fr: "Aucun motif indiqué.", es: "Sin motivo indicado." }
    GONE {
        en: "This kudos is no longer on the wall.",
        de: "Dieses Kudos ist nicht mehr auf der Pinnwand.",
        fr: "Ce kudos n’est plus sur le mur.",
        es: "Este kudos ya no está en el muro.",
    }
    NO_CARD {
        en: "The row with ID {id} is in the list, but can’t be shown as a kudos.",
        de: "Die Zeile mit der ID {id} steht in der Liste, lässt sich aber nicht als Kudos anzeigen.",
        fr: "La ligne d’ID {id} figure dans la liste, mais ne peut pas s’afficher comme un kudos.",
        es: "La fila con ID {id} está en la lista, pero no se puede mostrar como un kudos.",
    }
    REMOVE { en: "Remove kudos", de: "Kudos entfernen", fr: "Retirer le kudos", es: "Quitar el kudos" }
    DISMISS { en: "Dismiss", de: "Verwerfen", fr: "Classer sans suite", es: "Descartar" }
    QUESTION {
        en: "Remove this kudos for all its recipients, with any added thanks? It goes to the site’s recycle bin.",
        de: "Dieses Kudos für alle Empfänger entfernen, samt angeschlossenem Dank? Es kommt in den Papierkorb der Website.",
        fr: "Retirer ce kudos pour tous ses destinataires, avec les remerciements ajoutés ? Il ira dans la corbeille du site.",
        es: "¿Quitar este kudos para todos sus destinatarios, con los agradecimientos añadidos? Irá a la papelera del sitio.",
    }
    REMOVE_IT { en: "Yes, remove it", de: "Ja, entfernen", fr: "Oui, le retirer", es: "Sí, quitarlo" }
    REMOVED {
        en: "The kudos is removed, and no longer counts.",
        de: "Das Kudos ist entfernt und zählt nicht mehr.",
        fr: "Le kudos est retiré et ne compte plus.",
        es: "El kudos se ha quitado y ya no cuenta.",
    }
    DISMISSED { en: "The report is dismissed.", de: "Die Meldung ist verworfen.", fr: "Le signalement est classé sans suite.", es: "La denuncia se ha descartado." }
}
