phrasebook::phrases! {
    HEADING { en: "Improve my kudos", de: "Verbessere mein Kudos", fr: "Améliore mon kudos", es: "Mejora mi kudos" }
    TO { en: "To", de: "An", fr: "À", es: "Para" }
    VALUE { en: "Value", de: "Wert", fr: "Valeur", es: "Valor" }
    TEAM { en: "Team", de: "Team", fr: "Équipe", es: "Equipo" }
    DRAFT { en: "Draft", de: "Entwurf", fr: "Brouillon", es: "Borrador" }
    PLEASE { en: "Please", de: "Bitte", fr: "Demande", es: "Petición" }
    MAKE_IT_SHORTER { en: "Make it shorter.", de: "Mach es kürzer.", fr: "Rends-le plus court.", es: "Hazlo más corto." }
    MAKE_IT_WARMER { en: "Make it warmer.", de: "Mach es herzlicher.", fr: "Rends-le plus chaleureux.", es: "Hazlo más cálido." }
    MAKE_IT_MORE_SPECIFIC {
        en: "Make it more specific, using only what I have said in this conversation.",
        de: "Mach es konkreter, nur mit dem, was ich in diesem Gespräch gesagt habe.",
        fr: "Rends-le plus précis, avec seulement ce que j’ai dit dans cette conversation.",
        es: "Hazlo más concreto, solo con lo que he dicho en esta conversación.",
    }
    SHOW_A_NEW_CARD {
        en: "Show a new kudos card with the same people, value and team, and the improved message. I have not sent it.",
        de: "Zeig eine neue Kudos-Karte mit denselben Personen, demselben Wert und Team und der verbesserten Nachricht. Ich habe sie nicht gesendet.",
        fr: "Affiche une nouvelle carte de kudos avec les mêmes personnes, la même valeur, la même équipe et le message amélioré. Je ne l’ai pas envoyé.",
        es: "Muestra una nueva tarjeta de kudos con las mismas personas, valor y equipo, y el mensaje mejorado. No lo he enviado.",
    }
}
