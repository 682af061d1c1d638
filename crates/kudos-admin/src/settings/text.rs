copilot_host::phrases! {
    VALUES { en: "Company values", de: "Unternehmenswerte", fr: "Valeurs de l’entreprise", es: "Valores de la empresa" }
    VALUES_HINT {
        en: "A kudos can name one. Renaming a value renames it on earlier kudos too.",
        de: "Ein Kudos kann einen nennen. Ein neuer Name gilt auch für frühere Kudos.",
        fr: "Un kudos peut en citer une. Un nouveau nom s’applique aussi aux kudos passés.",
        es: "Un kudos puede citar uno. Un nombre nuevo se aplica también a los kudos anteriores.",
    }
    ADD_VALUE { en: "Add a value", de: "Wert hinzufügen", fr: "Ajouter une valeur", es: "Añadir un valor" }
    VALUES_LIMIT { en: "Up to {limit} in use", de: "Bis zu {limit} in Gebrauch", fr: "Jusqu’à {limit} en usage", es: "Hasta {limit} en uso" }
    TEAMS { en: "Departments", de: "Abteilungen", fr: "Services", es: "Departamentos" }
    TEAMS_HINT {
        en: "The wall’s teams. Spell them as your directory does, and a recipient’s is filled in automatically.",
        de: "Die Teams der Pinnwand. Heißen sie wie in Ihrem Verzeichnis, wird das Team eines Empfängers automatisch eingetragen.",
        fr: "Les équipes du mur. Nommez-les comme dans votre annuaire, et celle d’un destinataire sera remplie automatiquement.",
        es: "Los equipos del muro. Si se llaman como en tu directorio, el de cada destinatario se rellena automáticamente.",
    }
    ADD_TEAM { en: "Add a department", de: "Abteilung hinzufügen", fr: "Ajouter un service", es: "Añadir un departamento" }
    TEAMS_LIMIT { en: "Up to {limit}", de: "Bis zu {limit}", fr: "Jusqu’à {limit}", es: "Hasta {limit}" }
    EDIT { en: "Edit {name}", de: "{name} bearbeiten", fr: "Modifier {name}", es: "Editar {name}" }
    NAME { en: "Name", de: "Name", fr: "Nom", es: "Nombre" }
    DESCRIPTION { en: "Description", de: "Beschreibung", fr: "Description", es: "Descripción" }
    ICON { en: "Icon", de: "Symbol", fr: "Icône", es: "Icono" }
    RETIRED { en: "Retired", de: "Stillgelegt", fr: "Hors usage", es: "Retirado" }
    RETIRE {
        en: "Retired: kept on earlier kudos, but not offered for new ones",
        de: "Stillgelegt: bleibt bei früheren Kudos, wird für neue nicht angeboten",
        fr: "Hors usage : reste sur les kudos passés, mais n’est plus au choix",
        es: "Retirado: sigue en los kudos anteriores, pero no se ofrece para los nuevos",
    }
    SAVE { en: "Save", de: "Speichern", fr: "Enregistrer", es: "Guardar" }
    SAVED { en: "Saved.", de: "Gespeichert.", fr: "Enregistré.", es: "Guardado." }

    BOARDS { en: "Boards", de: "Ranglisten", fr: "Classements", es: "Clasificaciones" }
    BOARDS_HINT {
        en: "This governs the wall and what Copilot is told. Anyone who can see the wall can still read its list.",
        de: "Das gilt für die Pinnwand und für das, was Copilot erfährt. Wer die Pinnwand sieht, kann ihre Liste dennoch lesen.",
        fr: "Ce choix vaut pour le mur et pour ce que Copilot apprend. Quiconque voit le mur peut toujours lire sa liste.",
        es: "Rige el muro y lo que se le dice a Copilot. Quien ve el muro puede seguir leyendo su lista.",
    }
    NAMED { en: "People by name", de: "Personen mit Namen", fr: "Personnes nommées", es: "Personas por su nombre" }
    NAMED_HINT {
        en: "Ranks the most recognised and the top givers, except those who opt out",
        de: "Zeigt, wer am meisten Dank erhält und gibt, außer bei Widerspruch",
        fr: "Classe ceux qui reçoivent et donnent le plus, sauf s’ils s’en retirent",
        es: "Clasifica a quienes más reciben y dan, salvo a quienes prefieren no aparecer",
    }
    TEAMS_ONLY { en: "Teams only", de: "Nur Teams", fr: "Équipes seulement", es: "Solo equipos" }
    TEAMS_ONLY_HINT { en: "Ranks departments, and no person", de: "Reiht Abteilungen, keine Personen", fr: "Classe les services, jamais les personnes", es: "Clasifica departamentos, no personas" }
    OFF { en: "Off", de: "Aus", fr: "Désactivés", es: "Desactivadas" }
    OFF_HINT { en: "Shows the kudos and their total, and ranks nobody", de: "Zeigt die Kudos und ihre Summe, ohne Rangfolge", fr: "Montre les kudos et leur total, sans classement", es: "Muestra los kudos y su total, sin clasificar a nadie" }
    SAVE_BOARDS { en: "Save boards and time zone", de: "Ranglisten und Zeitzone speichern", fr: "Enregistrer classements et fuseau", es: "Guardar clasificaciones y zona horaria" }

    CHANGED_MEANWHILE {
        en: "Not saved: another owner changed this meanwhile. The page now shows their changes and keeps yours. Check both, then save again.",
        de: "Nicht gespeichert: Jemand anderes hat das inzwischen geändert. Die Seite zeigt nun diese Änderungen und behält Ihre. Prüfen Sie beide und speichern Sie erneut.",
        fr: "Non enregistré : un autre propriétaire l’a modifié entre-temps. La page montre ses modifications et garde les vôtres. Vérifiez, puis enregistrez à nouveau.",
        es: "No se guardó: otro propietario lo cambió mientras tanto. La página muestra sus cambios y conserva los tuyos. Revísalos y vuelve a guardar.",
    }
    BLANK { en: "Enter a name.", de: "Geben Sie einen Namen ein.", fr: "Saisissez un nom.", es: "Escribe un nombre." }
    TAKEN {
        en: "That name is already in the list. Choose another.",
        de: "Dieser Name steht schon in der Liste. Wählen Sie einen anderen.",
        fr: "Ce nom figure déjà dans la liste. Choisissez-en un autre.",
        es: "Ese nombre ya está en la lista. Elige otro.",
    }
    FINISH_THIS_FIRST {
        en: "Save or cancel this change first.",
        de: "Speichern Sie zuerst diese Änderung, oder brechen Sie sie ab.",
        fr: "Enregistrez ou annulez d’abord cette modification.",
        es: "Primero guarda o cancela este cambio.",
    }
    LONG_LABEL {
        en: "Shorten the name to {limit} characters.",
        de: "Kürzen Sie den Namen auf {limit} Zeichen.",
        fr: "Raccourcissez le nom à {limit} caractères.",
        es: "Acorta el nombre a {limit} caracteres.",
    }
    LONG_DESCRIPTION {
        en: "Shorten the description to {limit} characters.",
        de: "Kürzen Sie die Beschreibung auf {limit} Zeichen.",
        fr: "Raccourcissez la description à {limit} caractères.",
        es: "Acorta la descripción a {limit} caracteres.",
    }
    TOO_MANY_CURRENT {
        en: "At most {limit} values can be in use. Retire one first.",
        de: "Höchstens {limit} Werte können in Gebrauch sein. Legen Sie zuerst einen still.",
        fr: "Au plus {limit} valeurs peuvent être en usage. Retirez-en une d’abord.",
        es: "Como máximo puede haber {limit} valores en uso. Retira antes uno.",
    }
    TOO_MANY {
        en: "The list holds at most {limit}, with the retired ones. Rename one instead.",
        de: "Die Liste fasst höchstens {limit} Einträge, stillgelegte inbegriffen. Benennen Sie stattdessen einen um.",
        fr: "La liste compte au plus {limit} entrées, y compris celles hors usage. Renommez-en plutôt une.",
        es: "La lista admite {limit} como máximo, contando los retirados. Cambia el nombre de uno.",
    }

    STAR { en: "Star", de: "Stern", fr: "Étoile", es: "Estrella" }
    PEOPLE { en: "People", de: "Menschen", fr: "Personnes", es: "Personas" }
    TARGET { en: "Target", de: "Ziel", fr: "Cible", es: "Diana" }
    LIGHTBULB { en: "Light bulb", de: "Glühbirne", fr: "Ampoule", es: "Bombilla" }
    ROCKET { en: "Rocket", de: "Rakete", fr: "Fusée", es: "Cohete" }
    HEART { en: "Heart", de: "Herz", fr: "Cœur", es: "Corazón" }
    TROPHY { en: "Trophy", de: "Pokal", fr: "Trophée", es: "Trofeo" }
    HANDSHAKE { en: "Handshake", de: "Handschlag", fr: "Poignée de main", es: "Apretón de manos" }
    SHIELD { en: "Shield", de: "Schild", fr: "Bouclier", es: "Escudo" }
    LEAF { en: "Leaf", de: "Blatt", fr: "Feuille", es: "Hoja" }
    BOOK { en: "Book", de: "Buch", fr: "Livre", es: "Libro" }
}
