// The agent's instructions list every heading and label, in every language.
phrasebook::phrases! {
    SELECTION_HEADING {
        en: "Choice Relay selection",
        de: "Choice Relay-Auswahl",
        fr: "Sélection Choice Relay",
        es: "Selección de Choice Relay",
    }
    REVISION_HEADING {
        en: "Choice Relay revision",
        de: "Choice Relay-Überarbeitung",
        fr: "Révision Choice Relay",
        es: "Revisión de Choice Relay",
    }
    REQUEST_HEADING {
        en: "Choice Relay request",
        de: "Choice Relay-Anfrage",
        fr: "Demande Choice Relay",
        es: "Solicitud de Choice Relay",
    }

    I_SELECTED { en: "I selected", de: "Meine Auswahl", fr: "J’ai choisi", es: "He elegido" }
    CURRENT_ACTION {
        en: "Current next action",
        de: "Bisheriger nächster Schritt",
        fr: "Prochaine action actuelle",
        es: "Siguiente acción actual",
    }
    MY_ADJUSTMENT { en: "My adjustment", de: "Meine Anpassung", fr: "Mon ajustement", es: "Mi ajuste" }
    QUESTION_WAS { en: "The question was", de: "Die Frage war", fr: "La question était", es: "La pregunta era" }
    PLEASE { en: "Please", de: "Bitte", fr: "Ma demande", es: "Por favor" }

    SUGGEST_ACTION {
        en: "Suggest one small, reversible next action in at most 25 words. Ground it in this conversation. Do not invent details, and do not carry anything out.",
        de: "Schlage in höchstens 25 Wörtern einen kleinen, umkehrbaren nächsten Schritt vor. Stütze ihn auf diese Unterhaltung. Erfinde keine Details und führe nichts aus.",
        fr: "Propose une prochaine action, petite et réversible, en 25 mots au plus. Appuie-toi sur cette conversation. N’invente aucun détail et n’exécute rien.",
        es: "Sugiere una siguiente acción pequeña y reversible en 25 palabras como máximo. Básala en esta conversación. No inventes detalles ni ejecutes nada.",
    }
    APPLY_ADJUSTMENT {
        en: "Keep my selection and apply my adjustment.",
        de: "Behalte meine Auswahl bei und berücksichtige meine Anpassung.",
        fr: "Garde mon choix et applique mon ajustement.",
        es: "Mantén mi elección y aplica mi ajuste.",
    }
    OFFER_OPTIONS {
        en: "Offer two to four distinct options. The card had fewer than two.",
        de: "Biete zwei bis vier verschiedene Optionen an. Die Karte hatte weniger als zwei.",
        fr: "Propose deux à quatre options différentes. La carte en avait moins de deux.",
        es: "Ofrece de dos a cuatro opciones distintas. La tarjeta tenía menos de dos.",
    }
    SHOW_RESULT {
        en: "Show the result with the ChoiceRelayShowNextAction component.",
        de: "Zeige das Ergebnis mit der Komponente ChoiceRelayShowNextAction.",
        fr: "Affiche le résultat avec le composant ChoiceRelayShowNextAction.",
        es: "Muestra el resultado con el componente ChoiceRelayShowNextAction.",
    }
    SHOW_OPTIONS {
        en: "Show them with the ChoiceRelayShowChoices component.",
        de: "Zeige sie mit der Komponente ChoiceRelayShowChoices.",
        fr: "Affiche-les avec le composant ChoiceRelayShowChoices.",
        es: "Muéstralas con el componente ChoiceRelayShowChoices.",
    }
}
