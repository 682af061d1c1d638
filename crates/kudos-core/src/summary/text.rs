phrasebook::phrases! {
    /// The agent's instructions know this turn by the words "Kudos Wall".
    SUMMARY_HEADING { en: "Kudos Wall summary", de: "Zusammenfassung der Kudos Wall", fr: "Résumé du Kudos Wall", es: "Resumen de Kudos Wall" }
    LOOKING_AT { en: "I am looking at", de: "Meine Ansicht", fr: "Je regarde", es: "Estoy viendo" }
    SUMMARY_REQUEST {
        en: "Summarise this view in a few sentences, from the figures and kudos that the wall gave you. Show no new card.",
        de: "Fasse diese Ansicht in wenigen Sätzen zusammen, anhand der Zahlen und Kudos, die dir die Pinnwand gegeben hat. Zeige keine neue Karte.",
        fr: "Résume cette vue en quelques phrases, à partir des chiffres et des kudos que le mur t’a fournis. N’affiche pas de nouvelle carte.",
        es: "Resume esta vista en pocas frases, a partir de las cifras y los kudos que te ha dado el muro. No muestres ninguna tarjeta nueva.",
    }
    RECEIVED_BY_ME { en: "received by me", de: "von mir erhalten", fr: "reçus par moi", es: "recibidos por mí" }
    GIVEN_BY_ME { en: "given by me", de: "von mir gegeben", fr: "donnés par moi", es: "dados por mí" }
    RECEIVED_BY { en: "received by {name}", de: "erhalten: {name}", fr: "reçus par {name}", es: "recibidos por {name}" }
    GIVEN_BY { en: "given by {name}", de: "gegeben: {name}", fr: "donnés par {name}", es: "dados por {name}" }
    ONE_COLLEAGUE { en: "one colleague", de: "eine Person", fr: "une personne", es: "una persona" }
    THIS_MONTH { en: "This month", de: "Dieser Monat", fr: "Ce mois-ci", es: "Este mes" }
    LAST_MONTH { en: "Last month", de: "Letzter Monat", fr: "Le mois dernier", es: "El mes pasado" }
    THIS_QUARTER { en: "This quarter", de: "Dieses Quartal", fr: "Ce trimestre", es: "Este trimestre" }
    THIS_YEAR { en: "This year", de: "Dieses Jahr", fr: "Cette année", es: "Este año" }
    ALL_TIME { en: "All time", de: "Gesamte Zeit", fr: "Depuis le début", es: "Desde el inicio" }
}
