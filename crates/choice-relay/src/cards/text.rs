copilot_host::phrases! {
    CHOOSE { en: "Choose an option", de: "Wählen Sie eine Option", fr: "Choisissez une option", es: "Elige una opción" }
    CONTINUE {
        en: "Continue with Copilot",
        de: "Mit Copilot fortfahren",
        fr: "Continuer avec Copilot",
        es: "Continuar con Copilot",
    }
    TOO_FEW {
        en: "Copilot offered fewer than two different options, so there is nothing to choose yet.",
        de: "Copilot hat weniger als zwei verschiedene Optionen angeboten. Es gibt noch nichts zu wählen.",
        fr: "Copilot a proposé moins de deux options différentes. Il n’y a encore rien à choisir.",
        es: "Copilot ofreció menos de dos opciones distintas, así que aún no hay nada que elegir.",
    }
    TOO_MANY {
        en: "Copilot offered more options. Only the first {limit} are shown.",
        de: "Copilot hat mehr Optionen angeboten. Nur die ersten {limit} werden angezeigt.",
        fr: "Copilot a proposé plus d’options. Seules les {limit} premières sont affichées.",
        es: "Copilot ofreció más opciones. Solo se muestran las primeras {limit}.",
    }
    ASK_AGAIN {
        en: "Ask Copilot again",
        de: "Copilot erneut fragen",
        fr: "Redemander à Copilot",
        es: "Volver a preguntar a Copilot",
    }

    SELECTED { en: "You selected", de: "Ihre Auswahl", fr: "Votre choix", es: "Tu elección" }
    NEXT_ACTION { en: "Next action", de: "Nächster Schritt", fr: "Prochaine action", es: "Siguiente acción" }
    WHY { en: "Why", de: "Warum", fr: "Pourquoi", es: "Por qué" }
    NOT_GIVEN { en: "Not provided", de: "Nicht angegeben", fr: "Non précisé", es: "No indicado" }
    ADJUSTMENT { en: "Adjustment", de: "Anpassung", fr: "Ajustement", es: "Ajuste" }
    ADJUSTMENT_EXAMPLE {
        en: "What should be different?",
        de: "Was soll anders sein?",
        fr: "Que faut-il changer\u{a0}?",
        es: "¿Qué debería cambiar?",
    }
    REVISE {
        en: "Revise with Copilot",
        de: "Mit Copilot überarbeiten",
        fr: "Réviser avec Copilot",
        es: "Revisar con Copilot",
    }

    SENT { en: "Sent.", de: "Gesendet.", fr: "Envoyé.", es: "Enviado." }
    ACCEPTED {
        en: "The chat accepted your message.",
        de: "Der Chat hat Ihre Nachricht angenommen.",
        fr: "La conversation a accepté votre message.",
        es: "El chat aceptó tu mensaje.",
    }
    NOT_SENT { en: "Not sent.", de: "Nicht gesendet.", fr: "Non envoyé.", es: "No enviado." }
    REJECTED {
        en: "The chat declined your message. Try again.",
        de: "Der Chat hat Ihre Nachricht abgelehnt. Versuchen Sie es erneut.",
        fr: "La conversation a refusé votre message. Réessayez.",
        es: "El chat rechazó tu mensaje. Inténtalo de nuevo.",
    }
    MAYBE_SENT {
        en: "This may already be in the chat.",
        de: "Das steht vielleicht schon im Chat.",
        fr: "Ce message est peut-être déjà dans la conversation.",
        es: "Puede que esto ya esté en el chat.",
    }
    CHECK_CHAT {
        en: "Check there before you send it again.",
        de: "Sehen Sie dort nach, bevor Sie es erneut senden.",
        fr: "Vérifiez avant de le renvoyer.",
        es: "Compruébalo antes de volver a enviarlo.",
    }
    SEND_AGAIN { en: "Send again", de: "Erneut senden", fr: "Renvoyer", es: "Volver a enviar" }
    CHOOSE_AGAIN { en: "Choose again", de: "Neu wählen", fr: "Choisir à nouveau", es: "Volver a elegir" }
    EDIT_ADJUSTMENT {
        en: "Change the adjustment",
        de: "Anpassung ändern",
        fr: "Modifier l’ajustement",
        es: "Cambiar el ajuste",
    }
    OFFER {
        en: "You left “{draft}” unsent on a card like this one.",
        de: "Auf einer Karte wie dieser haben Sie „{draft}“ nicht gesendet.",
        fr: "Vous n’avez pas envoyé «\u{a0}{draft}\u{a0}» sur une carte comme celle-ci.",
        es: "Dejaste «{draft}» sin enviar en una tarjeta como esta.",
    }
    USE_OFFER { en: "Use it here", de: "Hier verwenden", fr: "Utiliser ici", es: "Usar aquí" }

    UNDER_THE_HOOD { en: "Under the hood", de: "Unter der Haube", fr: "Sous le capot", es: "Detalles técnicos" }
    TOOL { en: "Tool", de: "Tool", fr: "Outil", es: "Herramienta" }
    ARGUMENTS { en: "Arguments", de: "Argumente", fr: "Arguments", es: "Argumentos" }
    OUTBOUND_MESSAGE {
        en: "Outbound message",
        de: "Ausgehende Nachricht",
        fr: "Message sortant",
        es: "Mensaje saliente",
    }
    NO_MESSAGE_YET { en: "None yet", de: "Noch keine", fr: "Aucun pour l’instant", es: "Aún ninguno" }
}
