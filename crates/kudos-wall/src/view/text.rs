copilot_host::phrases! {
    DEMO_TITLE { en: "Demo data", de: "Demodaten", fr: "Données de démonstration", es: "Datos de demostración" }
    DEMO {
        en: "These people are invented, and nothing is saved.",
        de: "Diese Personen sind erfunden, und nichts wird gespeichert.",
        fr: "Ces personnes sont fictives et rien n’est enregistré.",
        es: "Estas personas son ficticias y no se guarda nada.",
    }
    LEAVE_DEMO { en: "Leave the demo", de: "Demo verlassen", fr: "Quitter la démo", es: "Salir de la demostración" }
    MANAGE { en: "Manage", de: "Verwalten", fr: "Gérer", es: "Administrar" }
    SUMMARISE { en: "Summarise with Copilot", de: "Mit Copilot zusammenfassen", fr: "Résumer avec Copilot", es: "Resumir con Copilot" }
    SUMMARY_ASKED { en: "Sent to Copilot", de: "An Copilot gesendet", fr: "Envoyé à Copilot", es: "Enviado a Copilot" }
    EVERYONE { en: "All kudos", de: "Alle Kudos", fr: "Tous les kudos", es: "Todos los kudos" }
    MINE { en: "My kudos", de: "Meine Kudos", fr: "Mes kudos", es: "Mis kudos" }
    BACK { en: "Back", de: "Zurück", fr: "Retour", es: "Volver" }
    RECEIVED { en: "Received", de: "Erhalten", fr: "Reçus", es: "Recibidos" }
    GIVEN { en: "Given", de: "Gegeben", fr: "Donnés", es: "Dados" }
    RECEIVED_OR_GIVEN { en: "Show", de: "Anzeigen", fr: "Afficher", es: "Mostrar" }
    COUNTING { en: "Counting…", de: "Wird gezählt…", fr: "Décompte en cours…", es: "Contando…" }
    ROWS_READ {
        en: "{count} row read so far" | "{count} rows read so far",
        de: "bisher {count} Zeile gelesen" | "bisher {count} Zeilen gelesen",
        fr: "{count} ligne lue pour l’instant" | "{count} lignes lues pour l’instant",
        es: "{count} fila leída hasta ahora" | "{count} filas leídas hasta ahora",
    }
    UNREADABLE {
        en: "{count} row of the list can’t be read, and is not in these figures. A site owner can mend it (ID {ids})."
            | "{count} rows of the list can’t be read, and are not in these figures. A site owner can mend them (such as ID {ids}).",
        de: "{count} Zeile der Liste ist nicht lesbar und fehlt in diesen Zahlen. Websitebesitzer können sie korrigieren (ID {ids})."
            | "{count} Zeilen der Liste sind nicht lesbar und fehlen in diesen Zahlen. Websitebesitzer können sie korrigieren (etwa ID {ids}).",
        fr: "{count} ligne de la liste est illisible et manque à ces chiffres. Un propriétaire du site peut la corriger (ID {ids})."
            | "{count} lignes de la liste sont illisibles et manquent à ces chiffres. Un propriétaire du site peut les corriger (par exemple ID {ids}).",
        es: "{count} fila de la lista no se puede leer y falta en estas cifras. Un propietario del sitio puede corregirla (ID {ids})."
            | "{count} filas de la lista no se pueden leer y faltan en estas cifras. Un propietario del sitio puede corregirlas (por ejemplo, ID {ids}).",
    }
    UNREADABLE_CARD {
        en: "This kudos is counted, but can’t be shown.",
        de: "Dieses Kudos wird gezählt, lässt sich aber nicht anzeigen.",
        fr: "Ce kudos est compté, mais ne peut pas être affiché.",
        es: "Este kudos cuenta, pero no se puede mostrar.",
    }
    MOST_RECOGNISED { en: "Most recognised", de: "Am meisten gewürdigt", fr: "Les plus remerciés", es: "Más reconocidos" }
    TOP_GIVERS { en: "Top givers", de: "Wer am meisten dankt", fr: "Ceux qui remercient le plus", es: "Quienes más agradecen" }
    TOP_TEAMS { en: "Most recognised teams", de: "Meistgewürdigte Teams", fr: "Équipes les plus remerciées", es: "Equipos más reconocidos" }
    NOBODY_YET { en: "Nobody yet.", de: "Noch niemand.", fr: "Personne pour l’instant.", es: "Nadie todavía." }
    ALSO_TIED {
        en: "{count} more shares this rank." | "{count} more share this rank.",
        de: "Noch {count} auf diesem Rang." | "Noch {count} auf diesem Rang.",
        fr: "{count} autre partage ce rang." | "{count} autres partagent ce rang.",
        es: "{count} más comparte este puesto." | "{count} más comparten este puesto.",
    }
    WITHHELD {
        en: "The boards are hidden, because we couldn’t check who has opted out.",
        de: "Die Ranglisten sind ausgeblendet, weil sich nicht prüfen ließ, wer nicht genannt werden will.",
        fr: "Les classements sont masqués, faute d’avoir pu vérifier qui s’en est retiré.",
        es: "Las clasificaciones están ocultas porque no se pudo comprobar quién prefiere no aparecer.",
    }
    RULES_TITLE { en: "How kudos are counted", de: "So wird gezählt", fr: "Comment les kudos sont comptés", es: "Cómo se cuentan los kudos" }
    RULES {
        en: "The total has one kudos for each recipient, added thanks included. On the boards, kudos to oneself don’t count, and only a giver’s first kudos of the day to a person does. Ties share a rank. Days follow the time zone {zone}, wherever you are.",
        de: "Die Summe zählt ein Kudos je Empfänger, angeschlossener Dank inbegriffen. In den Ranglisten zählen Kudos an sich selbst nicht, und je Person und Tag nur das erste Kudos eines Absenders. Gleichstände teilen sich den Rang. Tage richten sich überall nach der Zeitzone {zone}.",
        fr: "Le total compte un kudos par destinataire, remerciements ajoutés compris. Dans les classements, un kudos à soi-même ne compte pas, et seul compte le premier kudos du jour d’une personne à une autre. Les ex æquo partagent leur rang. Les jours suivent partout le fuseau {zone}.",
        es: "El total cuenta un kudos por destinatario, incluidos los agradecimientos añadidos. En las clasificaciones no cuentan los kudos a uno mismo, y solo cuenta el primero del día de una persona a otra. Los empates comparten puesto. Los días siguen siempre la zona horaria {zone}.",
    }
    OPT_OUT {
        en: "Keep my name off the boards",
        de: "Mich nicht in Ranglisten nennen",
        fr: "Ne pas figurer dans les classements",
        es: "No aparecer en las clasificaciones",
    }
    FEED { en: "Kudos feed", de: "Kudos-Verlauf", fr: "Fil des kudos", es: "Lista de kudos" }
    SHOW_MORE { en: "Show more", de: "Mehr anzeigen", fr: "Afficher plus", es: "Mostrar más" }
    NO_MATCH { en: "No kudos here yet", de: "Hier gibt es noch keine Kudos", fr: "Pas encore de kudos ici", es: "Aún no hay kudos aquí" }
    ADD_THANKS { en: "Add my thanks", de: "Mich anschließen", fr: "Ajouter mon merci", es: "Sumar mi agradecimiento" }
    TAKE_BACK_THANKS { en: "Remove my thanks", de: "Meinen Dank entfernen", fr: "Retirer mon merci", es: "Quitar mi agradecimiento" }
    THANKERS {
        en: "{count} person joined in" | "{count} people joined in",
        de: "{count} Person schließt sich an" | "{count} Personen schließen sich an",
        fr: "{count} personne s’y joint" | "{count} personnes s’y joignent",
        es: "{count} persona se sumó" | "{count} personas se sumaron",
    }
    WITHDRAW { en: "Withdraw", de: "Zurückziehen", fr: "Retirer", es: "Retirar" }
    WITHDRAW_QUESTION {
        en: "Take this kudos off the wall? Thanks that others added go with it.",
        de: "Dieses Kudos von der Pinnwand nehmen? Angeschlossener Dank entfällt ebenfalls.",
        fr: "Retirer ce kudos du mur ? Les remerciements ajoutés disparaîtront aussi.",
        es: "¿Quitar este kudos del muro? Los agradecimientos añadidos se irán con él.",
    }
    WITHDRAW_IT { en: "Yes, withdraw it", de: "Ja, zurückziehen", fr: "Oui, le retirer", es: "Sí, retirarlo" }
    WITHDRAWN { en: "Kudos withdrawn.", de: "Kudos zurückgezogen.", fr: "Kudos retiré.", es: "Kudos retirado." }
    ALREADY_WITHDRAWN {
        en: "That kudos has been withdrawn, so nothing was sent.",
        de: "Dieses Kudos wurde zurückgezogen, daher wurde nichts gesendet.",
        fr: "Ce kudos a été retiré : rien n’a donc été envoyé.",
        es: "Ese kudos se ha retirado, así que no se envió nada.",
    }
    REPORT { en: "Report", de: "Melden", fr: "Signaler", es: "Denunciar" }
    REASON { en: "What is wrong with this kudos?", de: "Was stimmt damit nicht?", fr: "Quel est le problème ?", es: "¿Cuál es el problema?" }
    REASON_HINT {
        en: "Only the site’s owners see your report and your name.",
        de: "Nur die Websitebesitzer sehen Ihre Meldung und Ihren Namen.",
        fr: "Seuls les propriétaires du site voient votre signalement et votre nom.",
        es: "Solo los propietarios del sitio ven tu denuncia y tu nombre.",
    }
    SEND_REPORT { en: "Send report", de: "Meldung senden", fr: "Envoyer le signalement", es: "Enviar denuncia" }
    REPORTED {
        en: "Reported to the site’s owners.",
        de: "An die Websitebesitzer gemeldet.",
        fr: "Signalé aux propriétaires du site.",
        es: "Denunciado a los propietarios del sitio.",
    }
    COPY_FOR_REVIEW { en: "Copy for a review", de: "Für ein Mitarbeitergespräch kopieren", fr: "Copier pour un entretien", es: "Copiar para una evaluación" }
    COPY_HINT {
        en: "Selected for you. Press Ctrl+C, or ⌘C on a Mac.",
        de: "Bereits markiert. Drücken Sie Strg+C, auf dem Mac ⌘C.",
        fr: "Déjà sélectionné. Appuyez sur Ctrl+C, ou ⌘C sur Mac.",
        es: "Ya seleccionado. Pulsa Ctrl+C, o ⌘C en Mac.",
    }
    REVIEW_JOINED {
        en: "I added my thanks to this.",
        de: "Ich habe mich angeschlossen.",
        fr: "J’y ai ajouté mon merci.",
        es: "Sumé mi agradecimiento.",
    }
    REVIEW_ENTRY_NO_VALUE {
        en: "{date}, from {giver} to {recipients}:",
        de: "{date}, von {giver} an {recipients}:",
        fr: "{date}, de {giver} à {recipients} :",
        es: "{date}, de {giver} a {recipients}:",
    }
    REVIEW_ENTRY {
        en: "{date}, from {giver} to {recipients} ({value}):",
        de: "{date}, von {giver} an {recipients} ({value}):",
        fr: "{date}, de {giver} à {recipients} ({value}) :",
        es: "{date}, de {giver} a {recipients} ({value}):",
    }
}
