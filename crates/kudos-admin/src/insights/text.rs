copilot_host::phrases! {
    HINT {
        en: "Counted as on the wall: one kudos for each recipient, added thanks included.",
        de: "Gezählt wie auf der Pinnwand: ein Kudos je Empfänger, angeschlossener Dank inbegriffen.",
        fr: "Comptés comme sur le mur : un kudos par destinataire, remerciements ajoutés compris.",
        es: "Se cuentan como en el muro: un kudos por destinatario, incluidos los agradecimientos añadidos.",
    }
    DATE_RANGE { en: "Date range", de: "Datumsbereich", fr: "Plage de dates", es: "Intervalo de fechas" }
    FIRST_DAY { en: "First day", de: "Erster Tag", fr: "Premier jour", es: "Primer día" }
    LAST_DAY { en: "Last day", de: "Letzter Tag", fr: "Dernier jour", es: "Último día" }
    ENTER_A_DATE { en: "Enter a whole date.", de: "Geben Sie ein ganzes Datum ein.", fr: "Saisissez une date complète.", es: "Escribe una fecha completa." }
    ENDS_TOO_EARLY {
        en: "This can’t be before the first day.",
        de: "Darf nicht vor dem ersten Tag liegen.",
        fr: "Ne peut pas précéder le premier jour.",
        es: "No puede ser anterior al primer día.",
    }
    KUDOS { en: "Kudos", de: "Kudos", fr: "Kudos", es: "Kudos" }
    GIVERS { en: "People who gave", de: "Personen dankten", fr: "Personnes ayant donné", es: "Personas que dieron" }
    RECIPIENTS { en: "People who received", de: "Personen erhielten Dank", fr: "Personnes ayant reçu", es: "Personas que recibieron" }
    PER_DAY { en: "Kudos per day", de: "Kudos pro Tag", fr: "Kudos par jour", es: "Kudos por día" }
    PER_WEEK { en: "Kudos per week", de: "Kudos pro Woche", fr: "Kudos par semaine", es: "Kudos por semana" }
    PER_MONTH { en: "Kudos per month", de: "Kudos pro Monat", fr: "Kudos par mois", es: "Kudos por mes" }
    PER_YEAR { en: "Kudos per year", de: "Kudos pro Jahr", fr: "Kudos par an", es: "Kudos por año" }
    PEAK {
        en: "Highest: {count} ({when})" | "Highest: {count} ({when})",
        de: "Höchstwert: {count} ({when})" | "Höchstwert: {count} ({when})",
        fr: "Maximum : {count} ({when})" | "Maximum : {count} ({when})",
        es: "Máximo: {count} ({when})" | "Máximo: {count} ({when})",
    }
    COLUMN_CHART {
        en: "Column chart: {title}. {peak}. The table below has every figure.",
        de: "Säulendiagramm: {title}. {peak}. Die Tabelle darunter enthält alle Zahlen.",
        fr: "Histogramme : {title}. {peak}. Le tableau ci-dessous donne tous les chiffres.",
        es: "Gráfico de columnas: {title}. {peak}. La tabla siguiente tiene todas las cifras.",
    }
    AS_TABLE { en: "Show as a table", de: "Als Tabelle anzeigen", fr: "Afficher en tableau", es: "Mostrar como tabla" }
    BY_VALUE { en: "By value", de: "Nach Wert", fr: "Par valeur", es: "Por valor" }
    BY_TEAM { en: "By recipient’s team", de: "Nach Team des Empfängers", fr: "Par équipe du destinataire", es: "Por equipo del destinatario" }
    THE_REST { en: "The rest", de: "Die übrigen", fr: "Les autres", es: "El resto" }
    NO_VALUE { en: "No value", de: "Kein Wert", fr: "Sans valeur", es: "Sin valor" }
    NO_TEAM { en: "No team", de: "Kein Team", fr: "Sans équipe", es: "Sin equipo" }
    NO_KUDOS { en: "No kudos to chart", de: "Keine Kudos zum Auswerten", fr: "Aucun kudos à analyser", es: "No hay kudos que mostrar" }
    ROWS_GONE {
        en: "Some of these kudos have been removed since they were counted, so nothing was saved. The figures are being refreshed. Export again to get them.",
        de: "Einige dieser Kudos wurden seit der Zählung entfernt, daher wurde nichts gespeichert. Die Zahlen werden aktualisiert. Exportieren Sie dann erneut.",
        fr: "Certains de ces kudos ont été retirés depuis le décompte : rien n’a été enregistré. Les chiffres sont actualisés. Relancez l’export.",
        es: "Algunos de estos kudos se han quitado desde el recuento, así que no se guardó nada. Las cifras se están actualizando. Vuelve a exportar.",
    }
    UNREADABLE {
        en: "{count} row of the list lacks a date, a giver or a recipient. It is in neither these figures nor the export."
            | "{count} rows of the list lack a date, a giver or a recipient. They are in neither these figures nor the export.",
        de: "Bei {count} Zeile der Liste fehlt Datum, Absender oder Empfänger. Sie ist weder in diesen Zahlen noch im Export."
            | "Bei {count} Zeilen der Liste fehlt Datum, Absender oder Empfänger. Sie sind weder in diesen Zahlen noch im Export.",
        fr: "{count} ligne de la liste n’a pas de date, d’auteur ou de destinataire. Elle n’est ni dans ces chiffres ni dans l’export."
            | "{count} lignes de la liste n’ont pas de date, d’auteur ou de destinataire. Elles ne sont ni dans ces chiffres ni dans l’export.",
        es: "A {count} fila de la lista le falta la fecha, el remitente o el destinatario. No está en estas cifras ni en la exportación."
            | "A {count} filas de la lista les falta la fecha, el remitente o el destinatario. No están en estas cifras ni en la exportación.",
    }
}
