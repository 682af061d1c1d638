copilot_host::phrases! {
    INTRODUCTION {
        en: "Tries, with your own rights, what Kudos Wall needs from Microsoft 365. It writes a few test rows that no wall shows, and moves them to the recycle bin. Nobody is notified.",
        de: "Probiert mit Ihren eigenen Rechten aus, was Kudos Wall von Microsoft 365 braucht. Dabei entstehen einige Testzeilen, die keine Pinnwand zeigt und die in den Papierkorb kommen. Niemand wird benachrichtigt.",
        fr: "Essaie, avec vos propres droits, ce que Kudos Wall attend de Microsoft 365. Quelques lignes de test, qu’aucun mur n’affiche, sont écrites puis mises à la corbeille. Personne n’est notifié.",
        es: "Prueba, con tus propios permisos, lo que Kudos Wall necesita de Microsoft 365. Escribe unas filas de prueba que ningún muro muestra y las pasa a la papelera. No se avisa a nadie.",
    }
    RUN { en: "Run the check", de: "Prüfung starten", fr: "Lancer la vérification", es: "Iniciar la comprobación" }
    RUNNING { en: "Checking…", de: "Prüfung läuft…", fr: "Vérification…", es: "Comprobando…" }
    ALL_PASSED { en: "Everything that could be tried works.", de: "Alles, was sich prüfen ließ, funktioniert.", fr: "Tout ce qui a pu être essayé fonctionne.", es: "Todo lo que se pudo probar funciona." }
    WORKS_WITH_GAPS {
        en: "Kudos Wall works, without {count} optional part." | "Kudos Wall works, without {count} optional parts.",
        de: "Kudos Wall funktioniert, ohne {count} optionalen Teil." | "Kudos Wall funktioniert, ohne {count} optionale Teile.",
        fr: "Kudos Wall fonctionne, sans {count} élément facultatif." | "Kudos Wall fonctionne, sans {count} éléments facultatifs.",
        es: "Kudos Wall funciona, sin {count} parte opcional." | "Kudos Wall funciona, sin {count} partes opcionales.",
    }
    SOME_FAILED {
        en: "{count} check failed." | "{count} checks failed.",
        de: "{count} Prüfung ist fehlgeschlagen." | "{count} Prüfungen sind fehlgeschlagen.",
        fr: "{count} vérification a échoué." | "{count} vérifications ont échoué.",
        es: "Falló {count} comprobación." | "Fallaron {count} comprobaciones.",
    }
    PASSED { en: "passed", de: "bestanden", fr: "réussi", es: "correcto" }
    FAILED { en: "failed", de: "fehlgeschlagen", fr: "échec", es: "error" }
    UNAVAILABLE { en: "not available", de: "nicht verfügbar", fr: "indisponible", es: "no disponible" }
    SKIPPED { en: "not tried", de: "nicht geprüft", fr: "non essayé", es: "sin probar" }
    AFTER_FAILURE { en: "Not tried, because of a failure above.", de: "Wegen eines Fehlers weiter oben nicht geprüft.", fr: "Non essayé, en raison d’un échec ci-dessus.", es: "No se probó, por un error anterior." }
    AS_OWNER {
        en: "Owners are allowed to. Ask a colleague who is no owner to run the check.",
        de: "Besitzer dürfen das. Bitten Sie jemanden ohne Besitzerrechte um die Prüfung.",
        fr: "Les propriétaires y ont droit. Demandez à un collègue non propriétaire de lancer la vérification.",
        es: "Los propietarios pueden hacerlo. Pide la comprobación a alguien que no lo sea.",
    }
    SHORT_LIST {
        en: "The list is still too short to tell.",
        de: "Dafür ist die Liste noch zu kurz.",
        fr: "La liste est encore trop courte pour le savoir.",
        es: "La lista aún es demasiado corta para saberlo.",
    }

    WASM { en: "WebAssembly runs here", de: "WebAssembly läuft hier", fr: "WebAssembly s’exécute ici", es: "WebAssembly se ejecuta aquí" }
    WASM_REMEDY {
        en: "This frame forbids it, so the cards run as slower JavaScript. Only Microsoft can change that: please send us the result below.",
        de: "Dieser Frame verbietet es, daher laufen die Karten als langsameres JavaScript. Das kann nur Microsoft ändern: Bitte senden Sie uns das Ergebnis unten.",
        fr: "Ce cadre l’interdit : les cartes s’exécutent en JavaScript, plus lentement. Seul Microsoft peut le changer : envoyez-nous le résultat ci-dessous.",
        es: "Este marco lo prohíbe, así que las tarjetas usan JavaScript, más lento. Solo Microsoft puede cambiarlo: envíanos el resultado de abajo.",
    }
    STORAGE { en: "Drafts can be kept", de: "Entwürfe lassen sich aufbewahren", fr: "Les brouillons peuvent être conservés", es: "Se pueden guardar borradores" }
    STORAGE_REMEDY {
        en: "A reload will lose a draft. Allow cookies and site data for your SharePoint address in the browser.",
        de: "Beim Neuladen geht ein Entwurf verloren. Erlauben Sie im Browser Cookies und Websitedaten für Ihre SharePoint-Adresse.",
        fr: "Un rechargement fera perdre le brouillon. Autorisez les cookies et données de site de votre adresse SharePoint.",
        es: "Al recargar se perderá el borrador. Permite en el navegador las cookies y los datos de tu dirección de SharePoint.",
    }
    FIND_SITE { en: "The kudos site is found", de: "Die Kudos-Website wird gefunden", fr: "Le site des kudos est trouvé", es: "Se encuentra el sitio de kudos" }
    FIND_SITE_REMEDY {
        en: "An owner should finish set-up, up to “Use this site for everyone”. If they have, an admin can stamp the site into the package.",
        de: "Ein Besitzer sollte die Einrichtung abschließen, bis „Diese Website für alle verwenden“. Ist das geschehen, kann die Administration die Website in das Paket schreiben.",
        fr: "Un propriétaire doit terminer la configuration, jusqu’à « Utiliser ce site pour tous ». Si c’est fait, un administrateur peut inscrire le site dans le package.",
        es: "Un propietario debe terminar la configuración, hasta «Usar este sitio para todos». Si ya lo hizo, un administrador puede grabar el sitio en el paquete.",
    }
    READ_SETTINGS { en: "You can read its settings", de: "Sie können ihre Einstellungen lesen", fr: "Vous pouvez lire ses paramètres", es: "Puedes leer su configuración" }
    ACCESS_REMEDY {
        en: "Ask an owner to open “Lists and access”, see that you are among the staff, and repair what it finds.",
        de: "Bitten Sie einen Besitzer, unter „Listen und Zugriff“ zu prüfen, ob Sie zur Belegschaft gehören, und Gefundenes zu reparieren.",
        fr: "Demandez à un propriétaire d’ouvrir « Listes et accès », de vérifier que vous faites partie du personnel et de réparer.",
        es: "Pide a un propietario que abra «Listas y acceso», compruebe que eres del personal y repare lo que encuentre.",
    }
    PICKER { en: "SharePoint finds people", de: "SharePoint findet Personen", fr: "SharePoint trouve les personnes", es: "SharePoint encuentra personas" }
    PICKER_REMEDY {
        en: "Guests can’t search for people. For anyone else, an admin can approve User.ReadBasic.All, so that Graph finds them.",
        de: "Gäste können nicht nach Personen suchen. Für alle anderen kann die Administration User.ReadBasic.All genehmigen, damit Graph sie findet.",
        fr: "Les invités ne peuvent pas chercher de personnes. Pour les autres, un administrateur peut approuver User.ReadBasic.All afin que Graph les trouve.",
        es: "Los invitados no pueden buscar personas. Para los demás, un administrador puede aprobar User.ReadBasic.All para que Graph las encuentre.",
    }
    GRAPH_IS_ENOUGH {
        en: "Microsoft Graph is enough, but senders may have to choose the team. Please send us the result below.",
        de: "Microsoft Graph genügt, doch das Team muss eventuell von Hand gewählt werden. Bitte senden Sie uns das Ergebnis unten.",
        fr: "Microsoft Graph suffit, mais il faudra peut-être choisir l’équipe. Merci de nous envoyer le résultat ci-dessous.",
        es: "Microsoft Graph basta, pero quizá haya que elegir el equipo. Envíanos el resultado de abajo.",
    }
    DEPARTMENTS { en: "It knows your department", de: "Es kennt Ihre Abteilung", fr: "Il connaît votre service", es: "Conoce tu departamento" }
    DEPARTMENTS_REMEDY {
        en: "Senders will have to choose your team. An admin can fill in your department in Entra ID.",
        de: "Absender müssen Ihr Team selbst wählen. Die Administration kann Ihre Abteilung in Entra ID eintragen.",
        fr: "Les expéditeurs devront choisir votre équipe. Un administrateur peut renseigner votre service dans Entra ID.",
        es: "Los remitentes tendrán que elegir tu equipo. Un administrador puede indicar tu departamento en Entra ID.",
    }
    GRAPH { en: "Microsoft Graph finds people", de: "Microsoft Graph findet Personen", fr: "Microsoft Graph trouve les personnes", es: "Microsoft Graph encuentra personas" }
    GRAPH_REMEDY {
        en: "SharePoint’s own search is enough. To add Graph, an admin approves User.ReadBasic.All under API access.",
        de: "Die Suche von SharePoint genügt. Für Graph genehmigt die Administration User.ReadBasic.All unter „API-Zugriff“.",
        fr: "La recherche de SharePoint suffit. Pour ajouter Graph, un administrateur approuve User.ReadBasic.All dans Accès aux API.",
        es: "Basta con la búsqueda de SharePoint. Para añadir Graph, un administrador aprueba User.ReadBasic.All en Acceso de API.",
    }
    ADD { en: "You can add a kudos", de: "Sie können ein Kudos hinzufügen", fr: "Vous pouvez ajouter un kudos", es: "Puedes añadir un kudos" }
    DUPLICATE { en: "A second copy is refused", de: "Eine zweite Kopie wird abgelehnt", fr: "Un doublon est refusé", es: "Se rechaza una segunda copia" }
    FORGERY { en: "Giver and date can’t be forged", de: "Absender und Datum lassen sich nicht fälschen", fr: "L’auteur et la date sont infalsifiables", es: "El remitente y la fecha no se pueden falsificar" }
    EDIT { en: "A kudos can’t be edited", de: "Ein Kudos lässt sich nicht ändern", fr: "Un kudos ne peut pas être modifié", es: "Un kudos no se puede editar" }
    SORTING { en: "The newest come first", de: "Die neuesten kommen zuerst", fr: "Les plus récents viennent en premier", es: "Los más recientes van primero" }
    PAGING { en: "The next page follows", de: "Die nächste Seite folgt", fr: "La page suivante suit", es: "Llega la página siguiente" }
    LARGE_LIST { en: "Kudos are found past 5,000 rows", de: "Kudos werden auch über 5.000 Zeilen gefunden", fr: "Les kudos sont trouvés au-delà de 5 000 lignes", es: "Se encuentran kudos con más de 5000 filas" }
    WITHDRAW { en: "You can withdraw your own", de: "Sie können eigene zurückziehen", fr: "Vous pouvez retirer les vôtres", es: "Puedes retirar los tuyos" }
    REPAIR_REMEDY {
        en: "Ask an owner to choose Repair under “Lists and access”. If that finds nothing, send us the result below.",
        de: "Bitten Sie einen Besitzer, unter „Listen und Zugriff“ zu reparieren. Findet sich dort nichts, senden Sie uns das Ergebnis unten.",
        fr: "Demandez à un propriétaire de choisir Réparer dans « Listes et accès ». Si rien n’est trouvé, envoyez-nous le résultat ci-dessous.",
        es: "Pide a un propietario que elija Reparar en «Listas y acceso». Si no encuentra nada, envíanos el resultado de abajo.",
    }
    REPORT_REMEDY {
        en: "Run the check again. If it still fails, the wall’s figures can’t be trusted: send us the result below.",
        de: "Wiederholen Sie die Prüfung. Schlägt sie wieder fehl, ist den Zahlen der Pinnwand nicht zu trauen: Senden Sie uns das Ergebnis unten.",
        fr: "Relancez la vérification. Si elle échoue encore, les chiffres du mur ne sont pas fiables : envoyez-nous le résultat ci-dessous.",
        es: "Repite la comprobación. Si vuelve a fallar, las cifras del muro no son fiables: envíanos el resultado de abajo.",
    }

    FOR_A_REPORT { en: "For a bug report", de: "Für einen Fehlerbericht", fr: "Pour un rapport de bogue", es: "Para un informe de errores" }
    REPORT_HINT { en: "It holds no names, addresses or messages.", de: "Er enthält keine Namen, Adressen oder Nachrichten.", fr: "Il ne contient ni noms, ni adresses, ni messages.", es: "No contiene nombres, direcciones ni mensajes." }
    COPY { en: "Copy the result", de: "Ergebnis kopieren", fr: "Copier le résultat", es: "Copiar el resultado" }
    COPIED { en: "Copied.", de: "Kopiert.", fr: "Copié.", es: "Copiado." }
    COPY_BY_HAND {
        en: "This frame can’t use the clipboard. Select the text above and copy it.",
        de: "Dieser Frame darf die Zwischenablage nicht nutzen. Markieren und kopieren Sie den Text oben.",
        fr: "Ce cadre n’a pas accès au presse-papiers. Sélectionnez le texte ci-dessus et copiez-le.",
        es: "Este marco no puede usar el portapapeles. Selecciona el texto de arriba y cópialo.",
    }
}
