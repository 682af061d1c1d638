### German, translated from en.ftl by a model.

## The language itself

# In English, as one word: it names the variant of `Language`.
language-name = German
# SharePoint’s name and number (LCID) for it. A new site keeps its creator’s language for life.
language-culture = de-DE
language-windows-locale = 1031

## Words that several views use

common-give-kudos = Kudos geben
common-open-wall = Pinnwand öffnen
common-try-again = Erneut versuchen
common-close = Schließen
common-team = Team
common-value = Wert
common-period = Zeitraum
common-all-teams = Alle Teams
common-division-named = { $name } (Bereich)
common-deleted = Gelöscht
common-choices =
    { $count ->
        [one] { $count } Treffer
       *[other] { $count } Treffer
    }
common-all-values = Alle Werte
common-guest = Gast
common-from = Von
common-new = Neu
common-new-for-you =
    { $count ->
        [one] { $count } neu für Sie
       *[other] { $count } neu für Sie
    }
common-has-left = Ausgeschieden
common-a-team = Ein Team
common-to-whole-team = Das ganze Team
common-show-more = Mehr anzeigen
common-show-less = Weniger anzeigen
common-cancel = Abbrechen
common-refresh = Aktualisieren
common-total =
    { $count ->
        [one] { $count } Kudos
       *[other] { $count } Kudos
    }
common-kept-for =
    { $count ->
        [one] Kudos werden { $count } Monat aufbewahrt. Was vor dem { $date } liegt, wird weder gezeigt noch gezählt.
       *[other] Kudos werden { $count } Monate aufbewahrt. Was vor dem { $date } liegt, wird weder gezeigt noch gezählt.
    }
common-widen = Wählen Sie einen längeren Zeitraum, ein anderes Team oder einen anderen Wert.
common-newest = Neueste Kudos
common-no-kudos-yet = Noch keine Kudos
common-be-first = Machen Sie den Anfang und sagen Sie Danke.
common-unsent-draft = Sie haben einen nicht gesendeten Entwurf.
common-could-not-load = Kudos konnten nicht geladen werden.
common-not-done = Das hat nicht geklappt. { $reason }
common-unconfirmed = Ob das geklappt hat, ließ sich nicht bestätigen. Es wird weiter geprüft…
common-busy-retrying = Microsoft 365 ist ausgelastet, neuer Versuch…
common-not-set-up = Kudos Wall ist noch nicht eingerichtet. Fragen Sie Ihre SharePoint-Administration, oder richten Sie es ein, wenn Ihnen die Website dafür gehört.
common-set-up = Einrichten
common-try-demo = Mit Demodaten testen
common-the-site = Website: { $address }
common-no-access = Sie haben keinen Zugriff. Bitten Sie die Besitzer der Kudos-Website darum.
common-busy = Microsoft 365 ist überlastet. Versuchen Sie es in einer Minute erneut.
common-unreachable = Microsoft 365 antwortet nicht. Prüfen Sie die Verbindung und versuchen Sie es erneut.
common-newer-format = Diese Listen stammen von einer neueren Version. Lassen Sie die App aktualisieren.
common-damaged-settings = Die Einstellungen sind nicht lesbar. Bitten Sie die Websitebesitzer, sie neu festzulegen.
common-conflict = Das kollidiert mit einer anderen Änderung. Laden Sie neu.
common-failed = Microsoft 365 meldet einen Fehler (HTTP { $status }). { $reason }
common-missing-list = Die Liste { $list } fehlt. Bitten Sie die Websitebesitzer, sie wiederherzustellen.
common-not-found = Das gibt es nicht mehr. Laden Sie neu.
common-signed-out = Ihre Anmeldung ist abgelaufen. Laden Sie die Seite neu.
common-garbled = Die Antwort enthielt keine SharePoint-Daten. Versuchen Sie es erneut, oder lassen Sie die Adresse der Website prüfen.
common-no-client = Öffnen Sie dies in Copilot oder auf einer SharePoint-Seite.
common-over-threshold = SharePoint durchsucht so viele Zeilen nicht. Bitten Sie die Websitebesitzer, die Listen zu prüfen.
common-check-tenant = Mandanten prüfen
common-unknown-value = „{ $name }“ bezeichnet keinen Unternehmenswert eindeutig. Wählen Sie unten einen aus.
common-unknown-team = „{ $name }“ bezeichnet kein Team eindeutig. Wählen Sie unten eines aus.
common-copilot-rejected = Copilot hat die Anfrage nicht angenommen. Versuchen Sie es erneut.
common-copilot-unconfirmed = Das steht vielleicht schon im Chat. Sehen Sie dort nach, bevor Sie es erneut senden.

common-too-long = Zu lang. Kürzen Sie auf { $limit } Zeichen.
common-message = Nachricht

## Periods

period-this-month = Dieser Monat
period-last-month = Letzter Monat
period-this-quarter = Dieses Quartal
period-last-quarter = Letztes Quartal
period-this-year = Dieses Jahr
period-last-year = Letztes Jahr
period-all-time = Gesamte Zeit
period-this-week = Diese Woche
period-last-week = Letzte Woche
period-between = { $first } bis { $last }
period-date-range = Datumsbereich
period-first-day = Erster Tag
period-last-day = Letzter Tag
period-enter-a-date = Geben Sie ein ganzes Datum ein.
period-ends-too-early = Darf nicht vor dem ersten Tag liegen.

## Fields and progress indicators

controls-loading = Wird geladen…

## The compose card

compose-to = Empfänger
compose-add-person = Empfänger hinzufügen
compose-search-hint = Wem möchten Sie danken?
compose-add-another = Weitere Person hinzufügen
compose-added = { $name } hinzugefügt
compose-remove = { $name } entfernen
compose-who-is = Wer ist „{ $name }“?
compose-searching = Suche läuft…
compose-matches =
    { $count ->
        [one] { $count } Person passt.
       *[other] { $count } Personen passen. Wählen Sie eine.
    }
compose-more-matches = Es passen weitere Personen. Geben Sie mehr vom Namen oder eine E-Mail-Adresse ein.
compose-no-match = Niemand passt zu „{ $name }“. Prüfen Sie die Schreibweise oder geben Sie eine E-Mail-Adresse ein.
compose-search-failed = Die Personensuche ist fehlgeschlagen. { $reason }
compose-suggestions =
    { $count ->
        [one] { $count } Vorschlag.
       *[other] { $count } Vorschläge. Wählen Sie einen.
    }
compose-did-you-mean = Meinten Sie …
compose-near-misses = Kein genauer Treffer für „{ $name }“. Prüfen Sie, bevor Sie wählen.
compose-no-manager = Ihr Profil nennt keine aktuelle Führungskraft. Geben Sie den Namen ein.
compose-no-own-team = Ihr Profil nennt keine Abteilung, die hier ein Team ist. Geben Sie ein Team oder einen Namen ein.
compose-teams-await-upgrade = Teams können Kudos erhalten, sobald ein Besitzer die Pinnwand aktualisiert hat. Geben Sie bis dahin Namen ein.
compose-whole-team = Das ganze Team
compose-add-all = Alle { $number } hinzufügen
compose-your-reports =
    { $count ->
        [one] { $count } Person, die an Sie berichtet
       *[other] { $count } Personen, die an Sie berichten
    }
compose-each-by-name = Alle namentlich
compose-team-gone = „{ $name }“ ist hier kein Team mehr. Entfernen Sie es, um zu senden.
compose-team-for = Team von { $name }
compose-no-team = Kein Team
compose-message-hint = Was wurde getan, und was hat es bewirkt?
compose-value = Unternehmenswert (optional)
compose-audience = Lesen können es die Websitebesitzer und „{ $audience }“.
compose-wider-audience = Lesen können es die Websitebesitzer, { $readers }.
compose-audience-demo = Nur für Sie sichtbar.
compose-send = Kudos senden
compose-send-again = Kudos erneut senden
compose-thanked-lately = Sie haben { $name } am { $date } bereits gedankt: „{ $message }“
compose-unresolved = Wählen Sie, wer „{ $name }“ ist, oder entfernen Sie den Namen.
compose-no-recipient = Wählen Sie, wem Sie danken.
compose-too-many = Ein Kudos geht an höchstens { $limit } Personen.
compose-left-out = Ein Kudos geht an höchstens { $limit } Personen. Nicht hinzugefügt: { $names }.
compose-to-oneself = Sie können sich nicht selbst Kudos geben.
compose-no-message = Schreiben Sie eine Nachricht.
compose-no-value = Keiner
compose-settings-changed = Noch nicht gesendet: Werte, Teams oder Leser der Pinnwand haben sich gerade geändert. Prüfen Sie die Karte und senden Sie dann.
compose-withdrawn = Dieses Kudos ist nicht mehr auf der Pinnwand, daher wurde nichts weiter gesendet.
compose-unknown-department = Die Abteilung von { $names } ließ sich nicht ermitteln. Wählen Sie ein Team, sonst hat das Kudos keines.
compose-sent-from-this-card = Sie haben eine solche Karte schon benutzt, für ein Kudos an { $names }.
compose-offer = Sie haben ein unfertiges Kudos an { $names }.
compose-offer-to-nobody = Sie haben ein unfertiges Kudos, noch ohne Empfänger.
compose-accept-offer = Öffnen
compose-discard-offer = Verwerfen
compose-not-sent = Senden fehlgeschlagen. { $reason } Ihr Entwurf bleibt erhalten und wird nicht doppelt gesendet.
compose-sent = Kudos an { $names } gesendet
compose-sent-earlier = Ein früherer Versuch hat es schon so gespeichert, Ihre Änderungen wurden nicht gesendet. „Rückgängig“ holt Ihren Entwurf zurück.
compose-back-to-draft = Behalten und zurück zum Entwurf
compose-missing = Noch nicht an { $names } gesendet.
compose-tell-in-teams = In Teams mitteilen
compose-chat-message = Kudos von mir auf der Kudos Wall: „{ $message }“
compose-teams-failed = Teams wurde nicht geöffnet. Ihr Kudos steht trotzdem auf der Pinnwand.
compose-will-tell = Es wird auch in Ihrem Teams-Chat mit { $names } gepostet.
compose-notice-title = Kudos von mir auf der Kudos Wall.
compose-notice-link = Auf der Pinnwand ansehen
compose-telling = Teams-Nachricht an { $names } wird gesendet …
compose-told = In Teams informiert: { $names }.
compose-told-unknown = Die Teams-Nachricht an { $names } ist unbestätigt. Sehen Sie im Chat nach, bevor Sie erneut senden.
compose-not-told = Die Teams-Nachricht an { $names } wurde nicht gesendet.
compose-tell-the-rest = { $names } in Teams informieren
compose-notice-stays = „Rückgängig“ entfernt keine Teams-Nachricht.
compose-notice-stayed = Das Kudos ist entfernt. Die Teams-Nachricht bleibt, bis Sie sie dort löschen.
compose-copy-link = Link kopieren
compose-link-copied = Link kopiert. Fügen Sie ihn dort ein, wo das Team ihn sieht.
compose-copy-by-hand = Die Zwischenablage ist gesperrt. Kopieren Sie den Link von hier: { $link }
compose-private = Privat danken, im Teams-Chat
compose-private-by-post = Es geht in Ihren Chat mit jeder Person, nicht auf die Pinnwand.
compose-private-by-link = Teams öffnet sich mit Ihrem Text, und Sie senden ihn dort. Nichts kommt auf die Pinnwand.
compose-private-to-team = Einem Team kann nicht privat gedankt werden. Nennen Sie die Personen oder danken Sie auf der Pinnwand.
compose-send-privately = Privat senden
compose-continue-in-teams = Weiter in Teams
compose-thanked-privately = Sie haben { $names } mit einer solchen Karte bereits privat gedankt.
compose-sending-privately = Wird privat gesendet …
compose-sent-privately = Privat an { $names } gesendet
compose-finish-in-teams = In Teams abschließen
compose-private-in-demo = Mit Demodaten wird nichts gesendet
compose-not-on-wall = Nichts steht auf der Pinnwand.
compose-already-public = Ein früherer Versuch steht doch auf der Pinnwand. Sie können ihn dort zurückziehen.
compose-chat-unsent = Noch nicht gesendet
compose-chat-posting = Wird gesendet …
compose-chat-posted = In Teams gesendet
compose-chat-unknown = Unbestätigt. Sehen Sie im Chat nach, bevor Sie erneut senden.
compose-chat-refused = Nicht gesendet: Diese App darf dort nicht posten.
compose-chat-failed = Nicht gesendet: Teams hat es nicht angenommen.
compose-chat-opened = In Teams geöffnet. Senden Sie es dort.
compose-open-chat = Chat mit { $name } öffnen
compose-chat-did-not-open = Teams wurde nicht geöffnet. Versuchen Sie es erneut oder kopieren Sie Ihren Text in den Chat.
compose-edit-again = Zurück zum Entwurf
compose-another = Weiteres Kudos
compose-undo = Rückgängig
compose-undone = Kudos zurückgenommen. Ihr Entwurf ist wieder da.
compose-not-undone = Rücknahme fehlgeschlagen. { $reason }
compose-improve = Mit Copilot verbessern
compose-shorter = Kürzer
compose-warmer = Herzlicher
compose-more-specific = Konkreter
compose-own-words = Oder eigener Wunsch
compose-ask-copilot = Copilot fragen
compose-superseded-title = Dieser Entwurf wurde nicht gesendet.
compose-superseded = Sie haben Copilot um eine neue Fassung gebeten. Sie kommt als neue Karte.
compose-take-back = Doch diesen Entwurf nutzen

## How people name a manager or a team. These are lists, parted by commas, that are matched and never shown.

addressing-my-manager = mein Chef, meinem Chef, meinen Chef, meine Chefin, meiner Chefin, mein Vorgesetzter, meinem Vorgesetzten, meinen Vorgesetzten, meine Vorgesetzte, meiner Vorgesetzten, meine Führungskraft, meiner Führungskraft, mein Manager, meinem Manager, meine Managerin, meiner Managerin
addressing-my-team = mein Team, meinem Team, unser Team, unserem Team, meine Abteilung, meiner Abteilung
addressing-division-words = der, dem, den, Bereich
addressing-department-column = Abteilung, Abteilungsname, Abt, Organisationseinheit
addressing-name-column = Name, Bezeichnung
addressing-division-column = Bereich, Geschäftsbereich, Sparte
addressing-headcount-column = Mitarbeiter, Mitarbeitende, Mitarbeiterzahl, Anzahl, Anzahl Mitarbeiter, Personen, Kopfzahl
addressing-list-title = Abteilungen
addressing-total-row = Summe, Gesamt, Gesamtergebnis, Zwischensumme
addressing-team-words = das, dem, die, der, ganze, ganzen, Team, Abteilung

spelling-date = Datum, erstellt, erstellt am
spelling-time = Uhrzeit, Zeit
spelling-giver = von, Absender, Autor
spelling-recipient = an, Empfänger
spelling-message = Nachricht, Text, Kommentar
spelling-value = Wert, Kategorie
spelling-team = Team, Abteilung
spelling-sort = Art
spelling-parent = Antwort auf
spelling-email = E-Mail-Adresse, E-Mail
spelling-name = Name
spelling-of = des
spelling-kudos = Kudos
spelling-team-kudos = Kudos an ein Team
spelling-thanks = angeschlossener Dank
spelling-reply = Antwort
spelling-months = Januar Jänner, Februar, März Maerz Mrz, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember

## What a new wall starts with. Its values carry every language.

starting-language = Deutsch
starting-teamwork = Teamarbeit
starting-teamwork-meaning = Anderen helfen, ihr Bestes zu geben
starting-client-impact = Kundennutzen
starting-client-impact-meaning = Etwas bewirken, das Kunden spüren
starting-innovation = Innovation
starting-innovation-meaning = Einen besseren Weg finden
starting-extra-mile = Besonderer Einsatz
starting-extra-mile-meaning = Mehr tun, als verlangt war
starting-departments = Kundenservice, Entwicklung, Finanzen, Recht, Marketing, Betrieb, Personal, Produkt, Vertrieb

## What a card asks of Copilot, shown in the chat as the user’s own turn

prompts-heading = Verbessere mein Kudos
prompts-to = An
prompts-value = Wert
prompts-team = Team
prompts-the-team = das Team { $team }
prompts-private = Privat
prompts-keep-it-private = Ja. Es soll privat bleiben.
prompts-draft = Entwurf
prompts-please = Bitte
prompts-make-it-shorter = Mach es kürzer.
prompts-make-it-warmer = Mach es herzlicher.
prompts-make-it-more-specific = Mach es konkreter, nur mit dem, was ich in diesem Gespräch gesagt habe.
prompts-show-a-new-card = Zeig eine neue Kudos-Karte mit denselben Personen, demselben Wert und Team und der verbesserten Nachricht. Ich habe sie nicht gesendet.

## The wall

wall-demo-title = Demodaten
wall-demo = Diese Personen sind erfunden, und nichts wird gespeichert.
wall-leave-demo = Demo verlassen
wall-manage = Verwalten
wall-reports-waiting =
    { $count ->
        [one] { $count } gemeldeter Beitrag wartet.
       *[other] { $count } gemeldete Beiträge warten.
    }
wall-upgrade-waiting = Ein Upgrade steht an.
wall-purge-waiting = Eine Bereinigung steht an.
wall-upgrade-due = Für die Listen der Wall steht ein Upgrade bereit. Es macht die Wall schneller, und alle können währenddessen weiter Kudos senden.
wall-see-upgrade = Upgrade ansehen
wall-summarise = Mit Copilot zusammenfassen
wall-summary-asked = An Copilot gesendet
wall-everyone = Alle Kudos
wall-mine = Meine Kudos
wall-back = Zurück
wall-received = Erhalten
wall-given = Gegeben
wall-received-or-given = Anzeigen
wall-counting = Wird gezählt…
wall-rows-read =
    { $count ->
        [one] bisher { $count } Zeile gelesen
       *[other] bisher { $count } Zeilen gelesen
    }
wall-unreadable =
    { $count ->
        [one] { $count } Zeile der Liste ist nicht lesbar und fehlt in diesen Zahlen (ID { $ids }). Websitebesitzer finden sie unter Verwalten, „Verirrte Zeilen“.
       *[other] { $count } Zeilen der Liste sind nicht lesbar und fehlen in diesen Zahlen (etwa ID { $ids }). Websitebesitzer finden sie unter Verwalten, „Verirrte Zeilen“.
    }
wall-unreadable-card = Dieses Kudos wird gezählt, lässt sich aber nicht anzeigen.
wall-most-recognised = Am meisten gewürdigt
wall-top-givers = Wer am meisten dankt
wall-top-teams = Meistgewürdigte Teams
wall-nobody-yet = Noch niemand.
wall-also-tied =
    { $count ->
        [one] Noch { $count } auf diesem Rang.
       *[other] Noch { $count } auf diesem Rang.
    }
wall-withheld = Die Ranglisten sind ausgeblendet, weil sich nicht prüfen ließ, wer nicht genannt werden will.
wall-rules-title = So wird gezählt
wall-rules = Die Summe zählt ein Kudos je Empfänger. Wer sich anschließt, steht auf der Karte, zählt aber in keiner Summe und keiner Rangliste. In den Ranglisten zählen Kudos an sich selbst nicht, und je Person und Tag nur das erste Kudos eines Absenders. Gleichstände teilen sich den Rang. Tage richten sich überall nach der Zeitzone { $zone }.
wall-opt-out = Mich nicht in Ranglisten nennen
wall-opt-out-hint = Ihre Kudos bleiben im Feed. Andere sehen weder Ihren Rang noch Ihre Summe.
wall-nobody-is-ranked = Die Ranglisten nennen derzeit niemanden.
wall-close-my-page = Meine Seite für Kolleginnen und Kollegen schließen
wall-close-my-page-hint = Ihre Kudos bleiben im Feed. Niemand sonst kann sie als eine Liste öffnen, auch nicht Ihre Führungskraft.
wall-page-is-closed = Die Seite dieser Person lässt sich auf dieser Wall nicht öffnen.
wall-my-settings = Meine Einstellungen
wall-hide = Auf der Wall ausblenden
wall-hidden = Ausgeblendet. Es zählt nirgends für Sie. Unter „Meine Einstellungen“ können Sie es zurückholen.
wall-show-again = Wieder anzeigen
wall-shown-again = Es ist wieder auf der Wall.
wall-hidden-kudos = Von mir ausgeblendete Kudos
wall-nothing-hidden = Hier ist nichts ausgeblendet
wall-how-to-hide = Jedes Kudos an Sie hat eine Schaltfläche, die es ausblendet.
wall-feed = Kudos-Verlauf
wall-more-kudos = Weitere Kudos anzeigen
wall-filters = Filter
wall-search = Personen oder Wörter suchen
wall-people = Personen
wall-searching = Suche läuft…
wall-matches-for = Kudos mit „{ $words }“
wall-nothing-found = Kein Kudos enthält diese Wörter
wall-other-words = Versuchen Sie weniger Wörter oder andere Filter.
wall-search-all-time = Gesamte Zeit durchsuchen
wall-nothing-this-week = Diese Woche gibt es noch nichts. Sie sehen, was davor kam.
wall-nothing-this-month = Diesen Monat gibt es noch nichts. Sie sehen, was davor kam.
wall-nothing-this-quarter = Dieses Quartal gibt es noch nichts. Sie sehen, was davor kam.
wall-nothing-this-year = Dieses Jahr gibt es noch nichts. Sie sehen, was davor kam.
wall-only-on-boards = Nur die Kudos, die für die Ranglisten zählen.
wall-show-all = Auch die übrigen anzeigen
wall-own-team-unknown = Ihr Team ließ sich nicht ermitteln. Kudos an das Team fehlen daher.
wall-copy-link = Link kopieren
wall-copy-view-link = Link zu dieser Ansicht kopieren
wall-link-copied = Link kopiert.
wall-linked-is-gone = Das Kudos aus diesem Link ist nicht mehr auf der Wall.
wall-no-match = Hier gibt es noch keine Kudos
wall-add-thanks = Mich anschließen
wall-take-back-thanks = Meinen Dank entfernen
wall-joined =
    { $count ->
        [one] { $names } schließt sich an
       *[other] { $names } schließen sich an
    }
wall-others =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }
wall-uncounted-others = weitere
wall-who-joined = Anzeigen, wer sich anschließt
wall-no-thankers = Wer sich angeschlossen hat, konnte nicht geladen werden.
wall-no-thanks-to-leaver = Die Person ist ausgeschieden. Es wurde kein Dank hinzugefügt.
wall-reply = Antworten
wall-replies = Antworten
wall-your-reply = Ihre Antwort
wall-reply-hint = Alle, die die Wall lesen können, sehen sie.
wall-send-reply = Antwort senden
wall-reply-sent = Antwort gesendet.
wall-all-replies = Alle Antworten anzeigen
wall-more-replies =
    { $count ->
        [one] { $count } weitere Antwort anzeigen
       *[other] { $count } weitere Antworten anzeigen
    }
wall-no-replies = Die Antworten ließen sich nicht laden.
wall-withdraw-reply = Meine Antwort zurückziehen
wall-withdraw-reply-question = Ihre Antwort von der Wall nehmen?
wall-reply-withdrawn = Antwort zurückgezogen.
wall-reply-already-withdrawn = Diese Antwort wurde zurückgezogen. Es wurde nichts gesendet.
wall-report-reply = Diese Antwort melden
wall-reason-for-reply = Was stimmt mit dieser Antwort nicht?
wall-withdraw = Zurückziehen
wall-withdraw-question = Dieses Kudos von der Wall nehmen? Antworten und hinzugefügter Dank verschwinden mit.
wall-withdraw-it = Ja, zurückziehen
wall-withdrawn = Kudos zurückgezogen.
wall-already-withdrawn = Dieses Kudos wurde zurückgezogen, daher wurde nichts gesendet.
wall-report = Melden
wall-reason = Was stimmt damit nicht?
wall-reason-hint = Nur die Websitebesitzer sehen Ihre Meldung und Ihren Namen.
wall-send-report = Meldung senden
wall-reported = An die Websitebesitzer gemeldet.
wall-copy-for-review = Für ein Mitarbeitergespräch kopieren
wall-copy-hint = Bereits markiert. Drücken Sie Strg+C, auf dem Mac ⌘C.
wall-copy = Kopieren
wall-review-copied = Kopiert. Fügen Sie es in Ihre Beurteilung ein.

## My team
team-title = Mein Team
team-hint = Ihre direkten Mitarbeitenden, nach Namen geordnet. Kudos an ein ganzes Team sind nicht enthalten.
team-turned-off = Die Besitzer der Pinnwand haben „Mein Team“ nicht eingeschaltet.
team-no-reports = „Mein Team“ ist für Führungskräfte, und Ihr Microsoft 365-Profil nennt keine direkten Mitarbeitenden. Falls das nicht stimmt, bitten Sie Ihren Admin um eine Korrektur.
team-not-loaded = Ihr Team konnte nicht ermittelt werden.
team-overlooked = Keine Kudos in den letzten { $days } Tagen: { $names }.
team-nothing-lately = Zuletzt nichts
team-nothing-in-period = Keine Kudos in diesem Zeitraum.
team-withheld = Hat widersprochen. Die Kudos werden hier daher nicht gesammelt.
team-unchecked = Es werden keine Kudos angezeigt, weil nicht geprüft werden konnte, wer widersprochen hat.
team-left =
    { $count ->
        [one] { $count } Person aus Ihrem Profil ist ausgeschieden und fehlt hier.
       *[other] { $count } Personen aus Ihrem Profil sind ausgeschieden und fehlen hier.
    }
team-thank = Danken

## The digest

digest-title = Kudos-Überblick
digest-quotes = Einige der neuesten
digest-from = Von { $name }
digest-see-all = Alle auf der Kudos Wall ansehen
digest-copy = Überblick kopieren
digest-copied = Kopiert. Fügen Sie ihn in eine E-Mail oder einen Teams-Beitrag ein.

## The strip and the office display

screen-unknown-team = Dieses Webpart ist auf das Team „{ $name }“ eingestellt, das es auf der Pinnwand nicht gibt. Wer die Seite bearbeitet, kann ein anderes wählen.
screen-unknown-value = Dieses Webpart ist auf den Wert „{ $name }“ eingestellt, den es auf der Pinnwand nicht gibt. Wer die Seite bearbeitet, kann einen anderen wählen.
screen-nothing-recent = Keine neuen Kudos
screen-back-soon = Die Kudos sind bald zurück
screen-keeps-trying = Dieser Bildschirm versucht es von selbst weiter.

## The text for a review

review-entry-no-value = { $date }, von { $giver } an { $recipients }:
review-entry = { $date }, von { $giver } an { $recipients } ({ $value }):
review-received = Von { $name } erhaltene Kudos: { $count }
review-received-uncounted = Von { $name } erhaltene Kudos
review-given = Von { $name } gegebene Kudos: { $count }
review-until = { $period } (bis { $date })
review-only-team = Nur das Team { $name }
review-only-division = Nur der Bereich { $name }
review-only-value = Nur der Wert { $name }
review-only-words = Nur solche mit „{ $name }“
review-only-kept = Erst ab { $date }, da ältere Kudos nicht aufbewahrt werden
review-only-on-boards = Nur solche, die für die Ranglisten zählen
review-joined = Dank hinzugefügt von { $names }
review-reply = Antwort von { $name }: { $message }
review-replies-left-out = Es gibt zu viele Antworten. Die späteren fehlen daher.

## For owners: words that several pages use

admin-set-up-title = Kudos Wall einrichten
admin-manage-title = Kudos Wall verwalten
admin-back = Zurück zur Pinnwand
admin-under-way = Eine Änderung läuft noch. Wenn Sie jetzt gehen, bleibt sie unvollständig.
admin-export-under-way = Ein Export läuft noch. Wenn Sie jetzt gehen, wird keine Datei gespeichert.
admin-unsaved = Eine Änderung unter „Einstellungen“ ist nicht gespeichert. Wenn Sie jetzt gehen, geht sie verloren.
admin-stay = Bleiben
admin-leave-anyway = Trotzdem gehen
admin-request-waiting = Eine neue Anfrage wartet. Kehren Sie zur Pinnwand zurück, um sie zu sehen.
admin-insights = Auswertung
admin-reports = Meldungen
admin-settings = Einstellungen
admin-personal-data = Personendaten
admin-strays = Verirrte Zeilen
admin-retention = Aufbewahrung
admin-access = Listen und Zugriff
admin-search = Suchen
admin-type-a-name = Geben Sie einen Namen mit höchstens 128 Zeichen ein.
admin-matches =
    { $count ->
        [one] { $count } Treffer
       *[other] { $count } Treffer
    }
admin-rows-read =
    { $count ->
        [one] Liste wird gelesen: bisher { $count } Zeile
       *[other] Liste wird gelesen: bisher { $count } Zeilen
    }
admin-searching = Die Listen werden durchsucht
admin-removed-so-far = { $done } von { $total } entfernt
admin-done-so-far = { $done } von { $total } erledigt
admin-unknown-person = Eine unbekannte Person
admin-time-zone = Zeitzone
admin-time-zone-hint = Tage und Monate richten sich für alle nach dieser Zone, wo sie auch sind.

admin-refused = SharePoint hat abgelehnt. Prüfen Sie, ob Ihnen die Website gehört und die Besitzer Vollzugriff auf die Listen haben.
admin-needs-repair = Eine Liste oder die Einstellungen fehlen oder sind beschädigt. Reparieren Sie sie unter „Listen und Zugriff“.
admin-not-an-address = Das ist keine Adresse einer Website. Öffnen Sie die Website und kopieren Sie sie aus der Adressleiste.
admin-other-tenant = Die Website muss zu Ihrer Organisation gehören. Ihre Adresse beginnt mit { $origin }.
admin-no-site = Unter { $address } gibt es keine Website. Prüfen Sie die Adresse, oder wählen Sie „Website erstellen“.
admin-ask-admin = Das können nur Besitzer dieser Website. Wenden Sie sich an sie oder an Ihre SharePoint-Administration.
admin-ask-owners = Das können nur Besitzer dieser Website. Wenden Sie sich an { $owners } oder an Ihre SharePoint-Administration.
admin-not-on-lists = Ihnen gehört die Website, aber nicht die Listen der Pinnwand. Daher sehen Sie keine Meldungen und können nichts einstellen. Treten Sie der Besitzergruppe bei, oder bitten Sie einen anderen Besitzer, unter „Listen und Zugriff“ zu reparieren.
admin-owners-are = Sie können { $owners } fragen.
admin-join-owners = Besitzergruppe beitreten
admin-not-a-new-address = Die Adresse einer neuen Website besteht aus /sites/ oder /teams/ und einem Namen, etwa /sites/KudosWall.
admin-site-taken = { $address } ist vergeben. Wenn es Ihre Website ist, wählen Sie „Weiter“, sonst eine andere Adresse.
admin-may-not-create-sites = Ihre Organisation erlaubt Ihnen nicht, Websites zu erstellen. Bitten Sie Ihre SharePoint-Administration um eine eigene Kommunikationswebsite.
admin-site-unfinished = SharePoint hat { $address } nicht fertiggestellt. Wählen Sie in einigen Minuten „Weiter“, und erstellen Sie die Website erneut, falls sie fehlt.
admin-not-catalog-owner = Das können nur Besitzer des App-Katalogs, etwa wer Kudos Wall hochgeladen hat. Bitten Sie diese Person, Kudos Wall zu öffnen, „Einrichten“ zu wählen und die Adresse dieser Website anzugeben.
admin-property-stuck = Die Mandanteneigenschaft nennt { $address }, und SharePoint lässt Sie das nicht ändern. Nutzen Sie einen der anderen Wege unten.
admin-lists-missing = Nichts wurde geändert. Stellen Sie zuerst die fehlenden Listen wieder her, oder beginnen Sie sie neu.
admin-access-problems = Die Listen oder ihre Rechte brauchen Ihre Aufmerksamkeit.
admin-show-problems = Probleme ansehen
admin-foreign-list = Die Website hat eine Liste { $list }, die Kudos Wall nicht erstellt hat und nicht anrührt. Benennen Sie sie um, oder wählen Sie eine andere Website.
admin-foreign-column = Die Liste { $list } hat eine eigene Spalte { $column }, und das Upgrade braucht diesen Namen. Sichern Sie deren Inhalt, löschen Sie sie, und starten Sie das Upgrade erneut.
admin-rows-refused = SharePoint ändert diese Zeilen von { $list } nicht: { $rows }. Entsperren oder löschen Sie sie dort, und versuchen Sie es erneut.
admin-staff-unknown = Es ist unklar, welche Gruppe die Belegschaft ist. Wählen Sie eine, oder suchen Sie nach ihrem Namen.

admin-export = CSV exportieren
admin-export-elsewhere = Copilot kann keine Dateien herunterladen. Öffnen Sie für den CSV-Export das Webpart Kudos Wall auf einer SharePoint-Seite und wählen Sie „Verwalten“.
admin-exporting =
    { $count ->
        [one] Export läuft: bisher { $count } Zeile
       *[other] Export läuft: bisher { $count } Zeilen
    }
admin-exported =
    { $count ->
        [one] { $count } Zeile nach { $file } exportiert.
       *[other] { $count } Zeilen nach { $file } exportiert.
    }
admin-download-refused = Der Browser konnte die Datei nicht erstellen. Exportieren Sie weniger Kudos auf einmal.
admin-date-in = Datum ({ $zone })
admin-kind = Art
admin-to = An
admin-email-of = { $person } (E-Mail)
admin-added-thanks = Angeschlossener Dank
admin-team-kudos = Kudos an ein Team
admin-reply = Antwort
admin-hidden-kudos = Auf der Pinnwand ausgeblendet
admin-preference = Einstellung
admin-report = Meldung
admin-other-cells = Weitere gespeicherte Werte
admin-in-reply-to = Antwort auf
retention-hint = Sobald Sie eine Frist speichern, wird Älteres niemandem mehr gezeigt und nicht mehr gezählt. Es bleibt in den Listen, bis Sie es bereinigen.
retention-keep-for = Kudos aufbewahren für
retention-for-ever = Unbegrenzt
retention-months =
    { $count ->
        [one] { $count } Monat
       *[other] { $count } Monate
    }
retention-save = Frist speichern
retention-purge-title = Über der Frist
retention-purge-hint = Die Bereinigung verschiebt diese Zeilen in den Papierkorb. Dort bleiben sie bis zu 93 Tage, wenn Sie ihn nicht leeren.
retention-nothing = Die Listen enthalten nichts, was über der Frist liegt.
retention-dates = Die Kudos stammen vom { $first } bis zum { $last }.
retention-kudos = Kudos
retention-responses = Angeschlossener Dank und Antworten
retention-hidings = Entscheidungen, Kudos auszublenden
retention-purge = Bereinigen…
retention-question =
    { $count ->
        [one] { $count } Zeile in den Papierkorb verschieben?
       *[other] { $count } Zeilen in den Papierkorb verschieben?
    }
retention-purge-them = Bereinigen
retention-purged =
    { $count ->
        [one] { $count } Zeile liegt im Papierkorb.
       *[other] { $count } Zeilen liegen im Papierkorb.
    }
asking-which = Wen oder was meinen Sie mit „{ $name }“?
asking-which-of-many = Viele Teams passen zu „{ $name }“. Ist es eines von diesen?
asking-no-value = Es gibt keinen Unternehmenswert namens „{ $name }“.
asking-no-team = Es gibt kein Team namens „{ $name }“.
asking-no-period = Die Wall kann „{ $name }“ nicht als Zeitraum lesen.
asking-no-view = Die Wall hat keine Ansicht namens „{ $name }“.
asking-not-in-my-team = „Mein Team“ hat keine Suche und keinen Teamfilter.
asking-given-by-group = Die Wall zeigt, was eine Person gegeben hat. Für eine Gruppe zeigt sie nur, was diese erhalten hat.
asking-hidden-by-others = Ausgeblendete Kudos sieht nur, wer sie erhalten hat.
asking-one-at-a-time = Wessen Kudos möchten Sie zuerst sehen?
asking-nobody = Niemand passt zu „{ $name }“.
asking-nobody-but-near = Niemand passt zu „{ $name }“. Meinten Sie jemanden von diesen?
asking-more-people = Es passen noch mehr Personen. Fragen Sie mit dem vollen Namen oder der E-Mail-Adresse.
asking-do-without = Kudos ohne diese Angabe zeigen
about-title = Über Kudos Wall
about-values = Unsere Werte
about-who-sees-what = Wer was sehen kann
about-readers = Lesen können die Wall die Websitebesitzer sowie: { $readers }.
about-ranks-people = Ranglisten nennen Personen namentlich. Unter „Meine Einstellungen“ können Sie Ihren Namen heraushalten.
about-ranks-teams = Ranglisten führen Teams auf, keine Personen.
about-ranks-nobody = Es gibt keine Ranglisten.
about-pages-open = Andere können eine Seite mit den Kudos öffnen, die Sie erhalten und gegeben haben.
about-pages-open-unless-closed = Andere können eine Seite mit Ihren Kudos öffnen, solange Sie sie nicht unter „Meine Einstellungen“ schließen.
about-pages-closed = Andere können keine Seite mit Ihren Kudos öffnen.
about-my-team-on = Führungskräfte sehen unter „Mein Team“, was ihre direkt Unterstellten erhalten haben.
about-my-team-off = Führungskräfte haben keine eigene Ansicht.
about-taking-back = Gegebene Kudos können Sie zurückziehen, erhaltene ausblenden.
about-private = Privater Dank geht per Teams-Chat und wird hier nie gespeichert.
about-model = Copilot erfährt, was eine Karte zeigt, außer Kudos, die jemanden nennen, der widersprochen hat.
about-list-is-readable = Diese Einstellungen gelten für die Anzeige. Wer die Wall lesen darf, kann auch ihre Liste in SharePoint öffnen, und Besitzer können sie exportieren.
about-kept-for-ever = Kudos werden ohne Frist aufbewahrt.

## For owners: set-up and repair

setup-where = Wo sollen die Kudos liegen?
setup-where-hint = Kudos liegen in Listen auf einer SharePoint-Website, die Ihnen gehört. Nehmen Sie eine vorhandene, oder erstellen Sie hier eine.
setup-address = Adresse der Website
setup-address-hint = Fügen Sie die Adresse einer beliebigen Seite der Website ein, oder geben Sie ihren Pfad ein.
setup-create-site = Website erstellen
setup-creating-site = SharePoint erstellt die Website. Das kann eine Minute dauern.
setup-continue = Weiter
setup-another-site = Andere Website verwenden

setup-who = Wer gehört zur Belegschaft?
setup-who-hint = Diese Personen können Kudos geben und alle lesen, auf der Pinnwand und in ihrer Liste. Verwalten können nur die Websitebesitzer.
setup-no-change = Wie bisher: { $name }
setup-employees = Jeder, außer externen Benutzern
setup-employees-hint = Ihre ganze Organisation, ohne Gäste
setup-members = Die Mitglieder der Website
setup-members-hint = Samt Gästen, die Mitglied sind
setup-group = Eine andere Gruppe
setup-group-hint = Eine Sicherheits-, Microsoft 365- oder SharePoint-Gruppe, samt Gästen darin
setup-group-name = Gruppenname
setup-with-guests = Umfasst alle externen Gäste
setup-choose-group = Suchen Sie die Gruppe und wählen Sie sie aus den Treffern.
setup-apply-staff = Als Belegschaft festlegen

setup-what-set-up-does = Die Einrichtung fügt der Website acht Listen und die nötigen Berechtigungsstufen hinzu. Andere Listen bleiben unverändert, und die Belegschaft sieht nichts weiter.
setup-questions = Was darf über Personen gezeigt werden?
setup-questions-hint = Möglicherweise muss der Betriebsrat zustimmen. Sie können jede Antwort später unter „Einstellungen“ ändern.
setup-ask-ranking = Personen namentlich in Ranglisten führen?
setup-ranking-hint = Ranglisten zeigen, wer am meisten erhalten und gegeben hat, ohne alle, die widersprechen. Bei „Nein“ führen sie nur Teams auf.
setup-ask-pages = Dürfen Mitarbeitende die Seiten anderer öffnen?
setup-ask-my-team = Erhalten Führungskräfte „Mein Team“?
setup-yes = Ja
setup-no = Nein
setup-unanswered = Beantworten Sie zuerst die drei Fragen zu Personen.
setup-restore-lists = Stellen Sie { $lists } aus dem Papierkorb der Website wieder her, und prüfen Sie erneut. Nur so kommen die Zeilen zurück.
setup-replace-lists = Die Zeilen sind endgültig verloren: leer neu beginnen. Sind die Widersprüche darunter, werden Ranglisten mit Namen abgeschaltet.
setup-settings-lost = Die Einstellungen dieser Pinnwand fehlen oder sind beschädigt.
setup-what-repair-does = Die Reparatur behält alle Kudos und holt die letzten intakten Einstellungen zurück. Ist die Wahl der Ranglisten verloren, bleiben sie aus, bis Sie sie einschalten.
setup-repair = Reparieren
setup-working = Listen werden vorbereitet…
setup-safe-to-repeat = Sie können es gefahrlos wiederholen. Es geht dort weiter, wo es aufgehört hat.

setup-check = Prüfung
setup-check-hint = Vergleicht Listen, Spalten, Indizes und Rechte mit dem, was die Pinnwand braucht.
setup-check-again = Erneut prüfen
setup-all-well = Die Listen sind bereit, und ihre Rechte stimmen.
setup-problems =
    { $count ->
        [one] Die Prüfung fand { $count } Problem.
       *[other] Die Prüfung fand { $count } Probleme.
    }
setup-last-step = Ein Schritt fehlt noch
setup-last-step-hint = Die Karten aller Personen müssen noch erfahren, wo diese Website liegt. Lehnt SharePoint die Mandanteneigenschaft ab, kommt die Adresse in eine kleine Liste im App-Katalog, die nur dessen Besitzer ändern können.
setup-announce = Diese Website für alle verwenden
setup-announced = Die Karten aller Personen nutzen jetzt diese Website.
setup-points-elsewhere = Derzeit nutzen sie { $address }. Dortige Kudos bleiben dort und verschwinden von der Pinnwand.
setup-other-ways = Andere Wege
setup-by-stamp = Schreiben Sie die Adresse in das Paket, und laden Sie es hoch:
setup-by-shell = Oder erlauben Sie benutzerdefinierte Skripts im App-Katalog, und führen Sie dies in der SharePoint Online-Verwaltungsshell aus:
setup-app-catalog = ADRESSE DES APP-KATALOGS

setup-wrong-level = Die Berechtigungsstufe „{ $level }“ fehlt oder wurde geändert.
setup-read-level = Die Stufe „Lesen“ der Website wurde geändert, und die Belegschaft hat sie für die Einstellungen. Die Reparatur vergibt dort eine eigene Stufe.
setup-lockdown = Der Sperrmodus hält die Belegschaft von den Listen fern. Die Reparatur lässt sie durch und zeigt ihr sonst nichts von der Website.
setup-shut-out = Der Belegschaft fehlt das Recht, die Website zu erreichen. Die Reparatur lässt sie zu den Listen durch und zeigt ihr sonst nichts.
setup-astray = { $list } heißt jetzt „{ $title }“, und die Karten finden sie nicht. Die Reparatur gibt ihr den Namen zurück.
setup-twin =
    { $count ->
        [one] „{ $title }“ enthält { $count } Zeile, die in { $list } gehört, und die Pinnwand liest sie nicht. Tauschen Sie die Namen der Listen, um sie zu nutzen, oder leeren Sie ihre Beschreibung, um sie als Archiv zu behalten.
       *[other] „{ $title }“ enthält { $count } Zeilen, die in { $list } gehören, und die Pinnwand liest sie nicht. Tauschen Sie die Namen der Listen, um sie zu nutzen, oder leeren Sie ihre Beschreibung, um sie als Archiv zu behalten.
    }
setup-no-versions = { $list } führt keine Versionen, daher ließen sich beschädigte Einstellungen nicht zurückholen.
setup-row-apart = Zeile { $id } von { $list } hat eigene Rechte; die Reparatur entfernt sie.
setup-row-hidden = Zeile { $id } von { $list } ist vor der Belegschaft verborgen, die daher andere Zahlen sieht als Sie. Die Reparatur zeigt sie nicht: Löschen Sie sie, oder entfernen Sie ihre eigenen Rechte in SharePoint.
setup-wrong-audience = Absendern werden andere Leser genannt als die Gruppe, die die Pinnwand lesen kann.
setup-wrong-keys =
    { $count ->
        [one] { $count } Kudos wurde in SharePoint bearbeitet oder wiederhergestellt und fehlt womöglich bei einer Person (Zeile { $rows }). Eine Reparatur indiziert es neu.
       *[other] { $count } Kudos wurden in SharePoint bearbeitet oder wiederhergestellt und fehlen womöglich bei einer Person (Zeilen { $rows }). Eine Reparatur indiziert sie neu.
    }
setup-list-missing = Die Liste { $list } fehlt.
setup-inherits = { $list } erbt die Rechte der Website, daher können deren Mitglieder jede Zeile ändern.
setup-searchable = { $list } erscheint in der Suche.
setup-item-security = { $list } hat falsche Berechtigungen auf Elementebene.
setup-column-missing = In { $list } fehlt die Spalte { $column }.
setup-no-index = Die Spalte { $column } von { $list } hat keinen Index. Die Zahlen stimmen auch ohne ihn, laden aber langsamer. SharePoint erstellt ihn vielleicht noch oder lehnt ihn bei einer langen Liste ab.
setup-column-options = Die Spalte { $column } in { $list } hat falsche Optionen: erforderlich, indiziert, eindeutig oder Rich-Text.
setup-column-type = Die Spalte { $column } in { $list } hat den falschen Typ. Ändern Sie ihn in den Listeneinstellungen zurück; die Reparatur tut das nicht, weil Daten verloren gehen könnten.
setup-lacks = „{ $who }“ braucht { $level } für { $list }.
setup-excess = „{ $who }“ hat { $level } für { $list }; die Reparatur entzieht das.

## For owners: the upgrade

upgrade-due = Ein Upgrade steht bereit
upgrade-unfinished = Das Upgrade ist noch nicht fertig
upgrade-running = Upgrade läuft…
upgrade-why = Damit bleibt die Wall schnell, wie viele Kudos sie auch enthält. Alle Kudos, Einstellungen und Rechte bleiben erhalten.
upgrade-adds = Es fügt drei Listen und einige Spalten hinzu, für dieselben Personen wie bisher.
upgrade-moves = Es verschiebt angeschlossenen Dank in eine eigene Liste. Er zählt schon jetzt nicht mehr in Summen und Ranglisten und steht mit Namen auf seiner Karte.
upgrade-meanwhile = Alle können weiter Kudos senden. Lassen Sie diese Seite offen, oder halten Sie an und machen Sie später weiter.
upgrade-start = Upgrade starten
upgrade-resume = Upgrade fortsetzen
upgrade-stop = Anhalten
upgrade-starting = Listen werden geprüft…
upgrade-step-lists = Schritt 1 von 4, Listen vorbereiten: { $done } von { $all }
upgrade-step-searching = Schritt 2 von 4, angeschlossenen Dank suchen: { $done } von { $all } Zeilen
upgrade-step-moving = Schritt 3 von 4, angeschlossenen Dank verschieben: { $done } von { $all }
upgrade-step-keying = Schritt 4 von 4, Kudos indizieren: { $done } von { $all } Zeilen
upgrade-nearly-done = Noch weniger als eine Minute für diesen Schritt
upgrade-done = Das Upgrade ist fertig.
upgrade-minutes-left =
    { $count ->
        [one] Noch etwa { $count } Minute für diesen Schritt
       *[other] Noch etwa { $count } Minuten für diesen Schritt
    }
upgrade-hours-left =
    { $count ->
        [one] Noch etwa { $count } Stunde für diesen Schritt
       *[other] Noch etwa { $count } Stunden für diesen Schritt
    }
upgrade-thanks-left =
    { $count ->
        [one] { $count } angeschlossener Dank ließ sich nicht verschieben, etwa weil die Person ausgeschieden ist. Er bleibt auf seiner Karte, und es ist nichts weiter zu tun.
       *[other] In { $count } Fällen ließ sich hinzugefügter Dank nicht verschieben, etwa weil die Personen ausgeschieden sind. Er bleibt auf den Karten, und es ist nichts weiter zu tun.
    }

## Checking a tenant

checkup-introduction = Probiert mit Ihren eigenen Rechten aus, was Kudos Wall von Microsoft 365 braucht. Dabei entstehen einige Testzeilen, die keine Pinnwand zeigt und die in den Papierkorb kommen. Niemand wird benachrichtigt.
checkup-run = Prüfung starten
checkup-running = Prüfung läuft…
checkup-all-passed = Alles, was sich prüfen ließ, funktioniert.
checkup-works-with-gaps =
    { $count ->
        [one] Kudos Wall funktioniert, ohne { $count } optionalen Teil.
       *[other] Kudos Wall funktioniert, ohne { $count } optionale Teile.
    }
checkup-some-failed =
    { $count ->
        [one] { $count } Prüfung ist fehlgeschlagen.
       *[other] { $count } Prüfungen sind fehlgeschlagen.
    }
checkup-passed = bestanden
checkup-failed = fehlgeschlagen
checkup-unavailable = nicht verfügbar
checkup-skipped = nicht geprüft
checkup-after-failure = Wegen eines Fehlers weiter oben nicht geprüft.
checkup-as-owner = Besitzer dürfen das. Bitten Sie jemanden ohne Besitzerrechte um die Prüfung.
checkup-short-list = Dafür ist die Liste noch zu kurz.
checkup-opaque-token = Ihre Anmeldung zeigt nicht, was genehmigt ist. Die Administration kann unter „API-Zugriff“ nachsehen.

checkup-wasm = WebAssembly läuft hier
checkup-wasm-remedy = Dieser Frame verbietet es, daher laufen die Karten als langsameres JavaScript. Das kann nur Microsoft ändern: Bitte senden Sie uns das Ergebnis unten.
checkup-storage = Entwürfe lassen sich aufbewahren
checkup-storage-remedy = Beim Neuladen geht ein Entwurf verloren. Erlauben Sie im Browser Cookies und Websitedaten für Ihre SharePoint-Adresse.
checkup-find-site = Die Kudos-Website wird gefunden
checkup-find-site-remedy = Ein Besitzer sollte die Einrichtung abschließen, bis „Diese Website für alle verwenden“. Ist das geschehen, kann die Administration die Website in das Paket schreiben.
checkup-read-settings = Sie können ihre Einstellungen lesen
checkup-access-remedy = Bitten Sie einen Besitzer, unter „Listen und Zugriff“ zu prüfen, ob Sie zur Belegschaft gehören, und Gefundenes zu reparieren.
checkup-picker = SharePoint findet Personen
checkup-picker-remedy = Gäste können nicht nach Personen suchen. Für alle anderen kann die Administration User.ReadBasic.All genehmigen, damit Graph sie findet.
checkup-graph-is-enough = Microsoft Graph genügt, doch das Team muss eventuell von Hand gewählt werden. Bitte senden Sie uns das Ergebnis unten.
checkup-departments = Es kennt Ihre Abteilung
checkup-departments-remedy = Absender müssen Ihr Team selbst wählen. Die Administration kann Ihre Abteilung in Entra ID eintragen.
checkup-graph = Microsoft Graph findet Personen
checkup-graph-remedy = Die Suche von SharePoint genügt. Für Graph genehmigt die Administration User.ReadBasic.All unter „API-Zugriff“.
checkup-chat = Teams-Chat ist genehmigt
checkup-chat-remedy = Nur Benachrichtigungen in Teams und privater Dank brauchen ihn. Die Administration genehmigt Chat.Create und ChatMessage.Send unter „API-Zugriff“.
checkup-add = Sie können ein Kudos hinzufügen
checkup-duplicate = Eine zweite Kopie wird abgelehnt
checkup-forgery = Absender und Datum lassen sich nicht fälschen
checkup-edit = Ein Kudos lässt sich nicht ändern
checkup-sorting = Die neuesten kommen zuerst
checkup-paging = Die nächste Seite folgt
checkup-large-list = Kudos werden auch über 5.000 Zeilen gefunden
checkup-date-order = Eine lange Liste wird nach Datum sortiert
checkup-date-order-remedy = Die Wall ist ebenso genau, aber langsamer. Ein Besitzer sollte das Upgrade ausführen, falls „Verwalten“ eines anbietet. Danach kann SharePoint einige Stunden für den Index brauchen.
checkup-sifting = Eine lange Liste wird abschnittsweise durchsucht
checkup-change-log = Änderungen an der Liste lassen sich verfolgen
checkup-slower-remedy = Die Wall ist ebenso genau, aber langsamer. Bitte senden Sie uns das Ergebnis unten.
checkup-withdraw = Sie können eigene zurückziehen
checkup-repair-remedy = Bitten Sie einen Besitzer, unter „Listen und Zugriff“ zu reparieren. Findet sich dort nichts, senden Sie uns das Ergebnis unten.
checkup-report-remedy = Wiederholen Sie die Prüfung. Schlägt sie wieder fehl, ist den Zahlen der Pinnwand nicht zu trauen: Senden Sie uns das Ergebnis unten.

checkup-for-a-report = Für einen Fehlerbericht
checkup-report-hint = Er enthält keine Namen, Adressen oder Nachrichten.
checkup-copy = Ergebnis kopieren
checkup-copied = Kopiert.
checkup-copy-by-hand = Dieser Frame darf die Zwischenablage nicht nutzen. Markieren und kopieren Sie den Text oben.

## For owners: insights

insights-hint = Gezählt wie auf der Pinnwand: ein Kudos je Empfänger. Wer sich anschließt, steht auf der Karte, zählt aber in keiner Summe und keiner Rangliste.
insights-kudos = Kudos
insights-givers = Personen dankten
insights-recipients = Personen erhielten Dank
insights-givers-to = Personen dankten { $name }
insights-recipients-in = Personen in { $name } erhielten Dank
insights-not-shown = Nicht angezeigt
insights-per-day = Kudos pro Tag
insights-per-week = Kudos pro Woche
insights-per-month = Kudos pro Monat
insights-per-year = Kudos pro Jahr
insights-peak =
    { $count ->
        [one] Höchstwert: { $count } ({ $when })
       *[other] Höchstwert: { $count } ({ $when })
    }
insights-column-chart = Säulendiagramm: { $title }. { $peak }. Die Tabelle darunter enthält alle Zahlen.
insights-as-table = Als Tabelle anzeigen
insights-by-value = Nach Wert
insights-by-team = Nach Team des Empfängers
insights-the-rest = Die übrigen
insights-no-value = Kein Wert
insights-no-team = Kein Team
insights-no-kudos = Keine Kudos zum Auswerten
insights-export-replies = Antworten exportieren
insights-rows-gone = Einige dieser Kudos wurden seit der Zählung entfernt, daher wurde nichts gespeichert. Die Zahlen werden aktualisiert. Exportieren Sie dann erneut.
insights-unreadable =
    { $count ->
        [one] Bei { $count } Zeile der Liste fehlt Datum, Absender oder Empfänger. Sie ist weder in diesen Zahlen noch im Export. Siehe „Verirrte Zeilen“.
       *[other] Bei { $count } Zeilen der Liste fehlt Datum, Absender oder Empfänger. Sie sind weder in diesen Zahlen noch im Export. Siehe „Verirrte Zeilen“.
    }

## For owners: participation
participation-title = Beteiligung
participation-hint = Wie viele Personen jeder Abteilung irgendwem ein Kudos gaben oder eines erhielten, gemessen an der heutigen Personenzahl.
participation-compared = Veränderungen in Prozentpunkten gegenüber { $period }.
participation-not-compared = Es gibt keinen vollständigen Zeitraum davor, mit dem sich vergleichen ließe.
participation-group = Abteilung
participation-gave = Gaben
participation-received = Erhielten
participation-everyone = Alle Abteilungen
participation-only-measured = { $name }, soweit die Personenzahl bekannt ist
participation-no-division = Weitere Abteilungen
participation-percent = { $number } %
participation-of = { $people } von { $staff }
participation-people =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
participation-points = { $change } Pkt.
participation-by-department = Nach Abteilung
participation-trend = Beteiligung im Verlauf
participation-each-day = Innerhalb jedes Tages
participation-each-week = Innerhalb jeder Woche
participation-each-month = Innerhalb jedes Monats
participation-each-year = Innerhalb jedes Jahres
participation-trend-chart = Säulendiagramm: Beteiligung im Verlauf. Die Tabelle darunter enthält alle Zahlen.
participation-trend-table = Verlauf als Tabelle anzeigen
participation-estimated = ≈ kennzeichnet eine geschätzte Personenzahl.
participation-over = † Es haben mehr Personen teilgenommen, als die Personenzahl angibt. Sie ist vielleicht veraltet, oder Personen sind seither ausgeschieden oder gewechselt.
participation-pooled = Gruppen unter fünf Personen werden nicht einzeln gezeigt, sondern mit anderen zusammen. So lassen sich ihre Zahlen auch nicht aus einer Summe errechnen.
participation-too-few = In diesen Abteilungen sind weniger als fünf Personen bekannt, daher werden keine Zahlen gezeigt. Tragen Sie unter „Einstellungen“ Personenzahlen ein, oder wählen Sie einen längeren Zeitraum.
participation-no-headcount =
    { $count ->
        [one] Für { $count } Abteilung fehlt die Personenzahl. Ihre Zeile hat keinen Anteil und zählt in keine Summe mit Anteil. Tragen Sie die Zahl unter „Einstellungen“ ein.
       *[other] Für { $count } Abteilungen fehlt die Personenzahl. Ihre Zeilen haben keinen Anteil und zählen in keine Summe mit Anteil. Tragen Sie die Zahlen unter „Einstellungen“ ein.
    }
participation-unplaced-givers =
    { $count ->
        [one] { $count } Person, die dankte, hat keine bekannte Abteilung und fehlt in diesen Zahlen.
       *[other] { $count } Personen, die dankten, haben keine bekannte Abteilung und fehlen in diesen Zahlen.
    }
participation-unplaced-recipients =
    { $count ->
        [one] { $count } Person, die Dank erhielt, hat keine bekannte Abteilung und fehlt in diesen Zahlen.
       *[other] { $count } Personen, die Dank erhielten, haben keine bekannte Abteilung und fehlen in diesen Zahlen.
    }

## For owners: reported kudos

moderation-title = Gemeldete Kudos
moderation-hint = Die Meldenden kommen reihum dran, jeweils mit der ältesten Meldung. Ein gemeldetes Kudos bleibt auf der Pinnwand, bis Sie es entfernen.
moderation-none = Keine offenen Meldungen
moderation-none-hint = Wenn jemand ein Kudos oder eine Antwort meldet, erscheint die Meldung hier.
moderation-further =
    { $count ->
        [one] Noch { $count } Fall rückt nach, wenn Sie diese erledigen.
       *[other] Noch { $count } Fälle rücken nach, wenn Sie diese erledigen.
    }
moderation-parties = { $giver } an { $recipients }
moderation-team = { $name } (Team)
moderation-unknown-team = ein unbekanntes Team
moderation-reported-by = Gemeldet von { $name }
moderation-no-reason = Kein Grund angegeben.
moderation-gone = Dieses Kudos ist nicht mehr auf der Pinnwand.
moderation-expired = Diese Kudos liegen über der Aufbewahrungsfrist, daher sieht sie niemand. Die nächste Bereinigung entfernt sie samt Meldungen.
moderation-no-card = Die Zeile mit der ID { $id } steht in der Liste, lässt sich aber nicht als Kudos anzeigen.
moderation-remove = Kudos entfernen
moderation-dismiss = Verwerfen
moderation-question = Dieses Kudos für alle Empfänger entfernen? Es kommt mit seinen Antworten in den Papierkorb der Website, und angeschlossener Dank wird nicht mehr angezeigt.
moderation-remove-it = Ja, entfernen
moderation-removed = Das Kudos ist entfernt und zählt nicht mehr.
moderation-dismissed = Die Meldung ist verworfen.
moderation-unread = Dieses Kudos konnte nicht gelesen werden.
moderation-reply-by = Antwort von { $name }
moderation-on-this-kudos = Als Antwort auf dieses Kudos:
moderation-reply-gone = Diese Antwort ist nicht mehr auf der Pinnwand.
moderation-remove-reply = Antwort entfernen
moderation-reply-question = Diese Antwort entfernen? Sie kommt in den Papierkorb der Website, und das Kudos bleibt.
moderation-reply-removed = Die Antwort ist entfernt.
moderation-further-rows =
    { $count ->
        [one] Dieses Kudos hat { $count } weitere Zeile, die nicht angezeigt wird.
       *[other] Dieses Kudos hat { $count } weitere Zeilen, die nicht angezeigt werden.
    }
moderation-further-reports =
    { $count ->
        [one] { $count } Meldung wird nicht angezeigt.
       *[other] { $count } Meldungen werden nicht angezeigt.
    }
moderation-frequent-reporter =
    { $count ->
        [one] { $name } hat { $count } offene Meldung.
       *[other] { $name } hat { $count } offene Meldungen.
    }
moderation-dismiss-all = Alle verwerfen…
moderation-dismiss-all-question = Alle Meldungen dieser Person verwerfen, auch ungelesene? Die Kudos bleiben, ebenso die Meldungen anderer.
moderation-dismiss-them = Ja, verwerfen
moderation-all-dismissed =
    { $count ->
        [one] { $count } Meldung ist verworfen.
       *[other] { $count } Meldungen sind verworfen.
    }
moderation-pile = Welche Meldungen
moderation-open-pile = Offen
moderation-dismissed-pile = Verworfen
moderation-none-dismissed = Keine verworfenen Meldungen
moderation-none-dismissed-hint = Verworfene Meldungen bleiben hier und lassen sich zurückholen.
moderation-bring-back = Zurückholen
moderation-brought-back = Die Meldung ist wieder offen.
moderation-frequent-dismissed =
    { $count ->
        [one] { $name } hat { $count } verworfene Meldung.
       *[other] { $name } hat { $count } verworfene Meldungen.
    }
moderation-bring-all-back = Alle zurückholen…
moderation-bring-all-back-question = Alle verworfenen Meldungen dieser Person wieder öffnen?
moderation-bring-them-back = Ja, zurückholen
moderation-all-brought-back =
    { $count ->
        [one] { $count } Meldung ist wieder offen.
       *[other] { $count } Meldungen sind wieder offen.
    }
moderation-kept =
    { $count ->
        [one] { $count } verworfene Meldung ist gespeichert, mit dem Namen der meldenden Person.
       *[other] { $count } verworfene Meldungen sind gespeichert, mit den Namen der Meldenden.
    }
moderation-delete-all = Alle löschen…
moderation-delete-all-question = Diese verworfenen Meldungen in den Papierkorb der Website verschieben? Sie lassen sich dann hier nicht mehr zurückholen.
moderation-delete-them = Ja, löschen
moderation-all-deleted =
    { $count ->
        [one] { $count } Meldung ist gelöscht.
       *[other] { $count } Meldungen sind gelöscht.
    }

## For owners: settings

settings-values = Unternehmenswerte
settings-values-hint = Ein Kudos kann einen nennen. Ein neuer Name gilt auch für frühere Kudos.
settings-add-value = Wert hinzufügen
settings-values-limit = Bis zu { $limit } in Gebrauch
settings-teams = Abteilungen
settings-teams-hint = Die Teams der Pinnwand. Heißen sie wie in Ihrem Verzeichnis, wird das Team eines Empfängers automatisch eingetragen.
settings-add-team = Abteilung hinzufügen
settings-teams-limit = Bis zu { $limit }
settings-edit = { $name } bearbeiten
settings-name = Name
settings-description = Beschreibung
settings-artwork = Bild
settings-colour = Farbe
settings-preview = Vorschau
settings-retired = Stillgelegt
settings-retire = Stillgelegt: bleibt bei früheren Kudos, wird für neue nicht angeboten
settings-move-up = { $name } nach oben
settings-move-down = { $name } nach unten
settings-moved = { $name } steht jetzt an Stelle { $place }.
settings-in-each-language = In jeder Sprache
settings-in-each-language-hint = Alle sehen den Text ihrer eigenen Sprache. Ist ein Feld leer, gilt der Text oben.
settings-translated-name = Übersetzter Name
settings-translated-description = Übersetzte Beschreibung
settings-old-translations = Einige Sprachen haben noch den alten Namen. Ändern oder leeren Sie ihn unter „In jeder Sprache“.
settings-delete-asking = Löschen…
settings-delete-question = { $name } löschen? Das geschieht nur, wenn kein Kudos dazu gehört.
settings-delete = Löschen
settings-keep = Behalten
settings-deleted = { $name } ist gelöscht.
settings-value-in-use = Nicht gelöscht: Einige Kudos nennen diesen Wert. Legen Sie ihn stattdessen still.
settings-save = Speichern
settings-saved = Gespeichert.

settings-boards = Ranglisten
settings-boards-hint = Das gilt für die Pinnwand und für das, was Copilot erfährt. Wer die Pinnwand sieht, kann ihre Liste dennoch lesen.
settings-pages = Mitarbeitende dürfen die Seiten anderer öffnen
settings-pages-hint = Eine Seite zeigt, was eine Person erhalten und gegeben hat. Ohne namentliche Ranglisten kann jede Person ihre eigene schließen.
settings-my-team = Führungskräfte erhalten „Mein Team“
settings-my-team-hint = Es zeigt einer Führungskraft, was ihre direkt Unterstellten erhalten haben und wer zuletzt leer ausging.
settings-named = Personen mit Namen
settings-named-hint = Zeigt, wer am meisten Dank erhält und gibt, außer bei Widerspruch
settings-teams-only = Nur Teams
settings-teams-only-hint = Reiht Abteilungen, keine Personen
settings-off = Aus
settings-off-hint = Zeigt die Kudos und ihre Summe, ohne Rangfolge
settings-save-boards = Ranglisten und Zeitzone speichern
settings-notices = Benachrichtigungen und Links
settings-notices-hint = Wie Empfänger davon erfahren und wohin der Link zu einem Kudos führt.
settings-tell-in-teams = Empfänger in Teams benachrichtigen
settings-tell-in-teams-hint = Ein gesendetes Kudos erscheint auch im Chat der gebenden Person mit jedem Empfänger. Zuvor muss die Administration Chat.Create und ChatMessage.Send unter „API-Zugriff“ genehmigen. Das gilt für allen SharePoint-Framework-Code im Mandanten, der dann im Namen seiner Nutzer Chatnachrichten senden kann.
settings-page = Adresse der Seite mit der Pinnwand
settings-use-this-page = Diese Seite verwenden
settings-no-page = Links aus Copilot und Teams können die Pinnwand noch nicht öffnen. Fügen Sie das Webpart Kudos Wall einer Seite hinzu, die alle lesen können, und speichern Sie hier deren Adresse.
settings-not-a-page = Öffnen Sie die Seite und kopieren Sie die Adresse aus der Adressleiste. Sie muss mit { $origin } beginnen.
settings-links-open-teams = Links öffnen sich in der Teams-App
settings-links-open-teams-hint = Für Mitarbeitende, die nur Teams haben. Benachrichtigungen und kopierte Links öffnen dann die App Kudos, die die Administration zuvor zu Teams hinzufügen muss.
settings-teams-app = ID der Teams-App
settings-teams-app-hint = Ändern Sie sie nur, wenn Links die App nicht finden. Das Teams Admin Center zeigt die ID unter „Apps verwalten“.
settings-not-an-app-id = Die ID einer App hat 32 Ziffern und Buchstaben in fünf Gruppen mit Bindestrichen. Lassen Sie das Feld für die übliche ID leer.
settings-save-notices = Benachrichtigungen und Links speichern

settings-changed-meanwhile = Nicht gespeichert: Jemand anderes hat das inzwischen geändert. Die Seite zeigt nun diese Änderungen und behält Ihre. Prüfen Sie beide und speichern Sie erneut.
settings-blank = Geben Sie einen Namen ein.
settings-taken = Dieser Name steht schon in der Liste. Wählen Sie einen anderen.
settings-finish-this-first = Speichern Sie zuerst diese Änderung, oder brechen Sie sie ab.
settings-long-label = Kürzen Sie den Namen auf { $limit } Zeichen.
settings-mend-field = Korrigieren Sie zuerst das markierte Feld.
settings-needs-upgrade = Bereiche, Mitarbeiterzahlen und Zusammenlegungen brauchen das Upgrade. Aktualisieren Sie zuerst die Listen.
settings-long-division = Kürzen Sie den Namen des Bereichs auf { $limit } Zeichen.
settings-long-description = Kürzen Sie die Beschreibung auf { $limit } Zeichen.
settings-too-many-current = Höchstens { $limit } Werte können in Gebrauch sein. Legen Sie zuerst einen still.
settings-too-many = Die Liste fasst höchstens { $limit } Einträge, stillgelegte inbegriffen. Löschen Sie einen ungenutzten oder benennen Sie einen um.

departments-division = Bereich
departments-headcount = Mitarbeiterzahl
departments-type-a-headcount = Geben Sie eine ganze Zahl bis { $limit } ein, oder nichts.
departments-is-estimate = Die Mitarbeiterzahl ist geschätzt
departments-people =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
departments-about-people =
    { $count ->
        [one] { $count } Person (geschätzt)
       *[other] { $count } Personen (geschätzt)
    }
departments-search = Abteilung suchen
departments-in-division = Im Bereich
departments-all-divisions = Alle Bereiche
departments-no-division = Kein Bereich
departments-order = Sortieren nach
departments-by-name = Name
departments-by-division = Bereich
departments-by-headcount = Mitarbeiterzahl
departments-shown =
    { $count ->
        [one] { $count } Abteilung von { $all }
       *[other] { $count } Abteilungen von { $all }
    }
departments-in-use = Nicht gelöscht: Diese Abteilung hat Kudos. Legen Sie sie still oder mit einer anderen zusammen.
departments-delete-unused = Ungenutzte löschen…
departments-none-unused = Jede angezeigte Abteilung hat Kudos, daher lässt sich keine löschen.
departments-clear-question =
    { $count ->
        [one] { $count } Abteilung ohne Kudos löschen? { $names }
       *[other] { $count } Abteilungen ohne Kudos löschen? { $names }
    }
departments-cleared =
    { $count ->
        [one] { $count } Abteilung liegt jetzt im Papierkorb der Website.
       *[other] { $count } Abteilungen liegen jetzt im Papierkorb der Website.
    }
departments-merge-title = Mit einer anderen Abteilung zusammenlegen
departments-merge-into = Zusammenlegen mit
departments-choose-heir = Abteilung wählen
departments-merge-meaning = Die Kudos und die Personen von { $old } zählen dann zu { $new }, in allen Zahlen, Filtern und Links. Kein Kudos wird geändert, und Sie können es unter { $new } rückgängig machen.
departments-merge = Zusammenlegen
departments-merged = { $old } zählt jetzt zu { $new }.
departments-includes = Umfasst { $names }
departments-separate = Zusammenlegung von { $name } aufheben
departments-separated = { $name } ist wieder eine eigene Abteilung.
departments-paste = Liste einfügen
departments-list = Liste der Abteilungen
departments-list-hint = Eine je Zeile: der Name, dann Bereich und Mitarbeiterzahl, falls bekannt. Aus Excel kopierte Zellen gehen mit oder ohne Kopfzeile. Nichts wird gelöscht.
departments-separator = Zwischen den Spalten
departments-automatic = Automatisch erkennen
departments-tabs = Tabulatoren
departments-semicolons = Semikolons
departments-commas = Kommas
departments-only-names = Nichts: Jede Zeile ist ein Name
departments-too-long = Das sind über { $limit } Zeilen. Fügen Sie eine Zeile je Abteilung ein.
departments-from-directory = Aus dem Verzeichnis übernehmen
departments-in-directory = Abteilungen im Verzeichnis
departments-directory-hint = Diese Zahlen sind geschätzt: Sie können Ausgeschiedene, Gäste und Räume enthalten. Sie ersetzen keine Zahl, die Sie eingegeben haben. Wählen Sie ab, was Sie nicht möchten.
departments-directory-empty = Die Personensuche von SharePoint kennt keine Abteilungen. Fügen Sie stattdessen eine Liste ein.
departments-totals = Neu: { $new } · Geändert: { $changed } · Unverändert: { $same } · Ausgelassen: { $left }
departments-faults =
    { $count ->
        [one] { $count } Zeile lässt sich nicht übernehmen.
       *[other] { $count } Zeilen lassen sich nicht übernehmen.
    }
departments-on-line = Zeile { $line }: { $cause }
departments-new = Neu
departments-changed = Geändert
departments-was = (bisher: { $details })
departments-same = Unverändert
departments-heading = Ein Titel oder eine Kopfzeile
departments-total = Eine Summe
departments-unticked = Ausgelassen
departments-repeats = Wiederholt Zeile { $line }
departments-counts-with = Die Personen zählen zu { $name }
departments-merged-into = Wurde mit { $name } zusammengelegt
departments-no-name = Der Name fehlt. Ergänzen Sie ihn.
departments-bad-headcount = „{ $text }“ ist keine Mitarbeiterzahl. Schreiben Sie eine ganze Zahl oder nichts.
departments-extra-cells = Die Zeile hat mehr Zellen, als die Liste Spalten hat. Ergänzen Sie eine Kopfzeile, oder wählen Sie ein anderes Trennzeichen.
departments-partly-counted = Wurde mit { $name } zusammengeführt. Nennen Sie die Mitarbeiterzahl für beide oder für keine.
departments-contradicts = Zeile { $line } nennt für diese Abteilung einen anderen Bereich oder eine andere Zahl. Behalten Sie eine der beiden.
departments-save = Abteilungen speichern
departments-saved =
    { $count ->
        [one] { $count } Abteilung gespeichert.
       *[other] { $count } Abteilungen gespeichert.
    }

settings-star = Stern
settings-people = Menschen
settings-target = Ziel
settings-lightbulb = Glühbirne
settings-rocket = Rakete
settings-heart = Herz
settings-trophy = Pokal
settings-handshake = Handschlag
settings-shield = Schild
settings-leaf = Blatt
settings-book = Buch
settings-blue = Blau
settings-teal = Türkis
settings-gold = Gold
settings-purple = Violett
settings-green = Grün
settings-orange = Orange
settings-pink = Rosa
settings-steel = Stahlblau

## For owners: personal data

personal-title = Daten einer Person exportieren oder löschen
personal-hint = Findet alle, die die Website je kannte, auch Ausgeschiedene, und durchsucht jede Zeile der Listen.
personal-name-or-email = Name oder E-Mail
personal-nobody = Die Website kennt niemanden dieses Namens. Versuchen Sie einen Namensteil, einen früheren Namen oder eine frühere Adresse.
personal-too-many =
    { $count ->
        [one] { $count } Treffer. Geben Sie mehr ein.
       *[other] Die ersten von { $count } Treffern. Geben Sie mehr ein.
    }
personal-signs-in-as = { $email }, Anmeldung als { $name }
personal-choose = Wählen
personal-someone-else = Andere Person wählen
personal-found =
    { $count ->
        [one] { $count } Zeile gefunden
       *[other] { $count } Zeilen gefunden
    }
personal-nothing = Die Listen enthalten keine Zeilen von, an oder über diese Person.
personal-received = Erhaltene Kudos und Dank
personal-given = Gegebene Kudos, Dank und Antworten
personal-joined = Dank und Antworten anderer zu Kudos, die mit entfallen
personal-reports-made = Eigene Meldungen
personal-reports-about = Meldungen zu diesen Kudos und Antworten
personal-preferences = Persönliche Einstellungen und ausgeblendete Kudos
personal-other = Weitere Zeilen, etwa der letzte Besuch
personal-erase = Löschen…
personal-question =
    { $count ->
        [one] { $count } Zeile zu { $name } löschen, samt inzwischen hinzugekommenen? Summen und Ranglisten ändern sich.
       *[other] { $count } Zeilen zu { $name } löschen, samt inzwischen hinzugekommenen? Summen und Ranglisten ändern sich.
    }
personal-erase-it = Ja, löschen
personal-erasing = Lassen Sie dies geöffnet, bis das Löschen endet. Bricht es ab, können Sie es jetzt oder später fortsetzen.
personal-resume = Fortsetzen
personal-erased = Gelöscht. Ein letzter Durchlauf fand in keiner Liste eine Zeile zu { $name }.
personal-remains = Was nach dem Löschen bleibt
personal-in-bin = Die Zeilen bleiben wie früher gelöschte bis zu 93 Tage im Papierkorb der Website, sofern Sie nicht beide Stufen leeren.
personal-in-retention = Aufbewahrungsrichtlinien, rechtliche Sperren, Copilot-Chats und frühere Exporte können Kopien behalten.
personal-in-text = Der Name bleibt, wo andere ihn in eine Nachricht oder Meldung geschrieben haben.
personal-in-user-list = Die Benutzerliste der Website behält Name und E-Mail, bis die Administration sie entfernt; ebenso jede Einstellung, die die Person als Besitzer gespeichert hat.

## For owners: stray rows

import-title = Import
import-hint = Übernehmen Sie den Verlauf eines anderen Anerkennungstools. Absender und Daten bleiben erhalten, und niemand wird benachrichtigt. Vor der Vorschau wird nichts geschrieben.
import-needs-upgrade = Schließen Sie zuerst das Upgrade der Listen ab.
import-source = Wo liegen die Kudos?
import-from-file = In einer Datei
import-from-cells = In Excel
import-from-sample = Im Kudos-Beispiel von PnP
import-file = Datei
import-file-hint = Eine CSV-Datei in UTF-8, ein Export von Kudos Wall oder das JSON der Bonusly-API. Bis zu { $rows } Zeilen und { $megabytes } MB.
import-cells = Eingefügte Zellen
import-cells-hint = Kopieren Sie die Zeilen mit ihren Überschriften und fügen Sie sie hier ein.
import-reading = Wird gelesen…
import-unreadable = Der Browser konnte die Datei nicht lesen. Schließen Sie sie in anderen Programmen und wählen Sie sie erneut.
import-not-unicode = Diese Datei ist kein Text in UTF-8 (Zeile { $line }). Öffnen Sie sie in Excel und wählen Sie „Speichern unter“ und „CSV UTF-8“, oder fügen Sie ihre Zellen hier ein.
import-too-large = Ein Import fasst bis zu { $rows } Zeilen und { $megabytes } MB. Teilen Sie die Datei und importieren Sie jeden Teil.
import-empty = Es wurden keine Zeilen gefunden. Jede braucht Datum, Absender, Empfänger und Nachricht in Spalten.
import-bad-json = Das ist kein JSON, wie es die Bonusly-API liefert (Zeile { $line }). Speichern Sie die Antworten der API unverändert.
import-no-sample-list = Diese Website hat keine Liste mit der Spalte KudosType. Prüfen Sie die Adresse.
import-columns = Spalten prüfen
import-columns-hint = Sie wurden erraten. Für eine Person genügt der Name oder die E-Mail-Adresse, und eine Zelle darf mehrere Empfänger enthalten.
import-resumes = Ein Import dieser Datei ist nicht abgeschlossen. Seine Auswahl ist eingetragen, und er wird dort fortgesetzt, wo er anhielt.
import-column = Spalte { $number }
import-no-column = Keine Spalte
import-more-columns = Weitere Spalten
import-date = Datum
import-time = Uhrzeit, falls in eigener Spalte
import-giver-team = Team des Absenders
import-zone = Zeitzone der Zeiten in der Datei
import-which-order = Was steht in { $date } zuerst?
import-day-first = Der Tag
import-month-first = Der Monat
import-choose-order = Geben Sie an, ob der Tag oder der Monat zuerst steht.
import-choose-columns = Wählen Sie eine Spalte für: { $columns }.
import-preview = Vorschau
import-back = Zurück
import-looking-up = Personen werden gesucht: { $done } von { $all }
import-to-come = Zu importierende Kudos
import-replies = Antworten
import-already-there = Schon auf der Pinnwand
import-refused = Zeilen, die nicht übernommen werden
import-dates = Vom { $first } bis zum { $last }
import-matched = Im Verzeichnis gefundene Personen
import-former = Nur mit Namen übernommene Personen
import-former-hint = Das Verzeichnis kennt diese Namen oder Adressen nicht, daher erscheinen sie als ausgeschieden. Falls jemand noch hier arbeitet, korrigieren Sie zuerst die Datei.
import-values = Werte
import-values-hint = Ein neuer Wert wird als stillgelegt angelegt: Er erscheint auf diesen Kudos, und Sie können ihn unter Einstellungen anbieten.
import-teams = Teams
import-teams-hint = Ein neues Team kommt zu Ihren Abteilungen hinzu.
import-teams-by-department = Die Datei hat keine Spalte für das Team, daher gilt die heutige Abteilung jedes Empfängers.
import-create = Neu anlegen
import-leave-out = Ohne
import-line = Zeile
import-problem = Problem
import-save-to-mend = Diese Zeilen zum Korrigieren speichern
import-mend-elsewhere = Copilot kann keine Dateien herunterladen. Das Kudos Wall-Webpart kann diese Zeilen als Datei zum Korrigieren speichern.
import-too-many-cells = Sie hat mehr Zellen als Überschriften. Setzen Sie Text mit dem Trennzeichen in Anführungszeichen.
import-open-quote = Ein Anführungszeichen wird nicht geschlossen, daher gelten die folgenden Zeilen als Teil dieser Zeile.
import-bad-date = „{ $text }“ ist nicht als Datum lesbar. Schreiben Sie es wie 2024-03-25 14:30.
import-future = Ihr Datum liegt in der Zukunft.
import-too-old = Sie ist älter als Ihre Aufbewahrungsfrist.
import-no-giver = Sie hat keinen Absender.
import-no-recipient = Sie hat keinen Empfänger.
import-unpaired = Die Zahl der Namen und der Adressen ihrer Empfänger stimmt nicht überein.
import-too-long = Ein Name oder die Nachricht ist zu lang.
import-namesakes = Mehrere Personen heißen { $name }. Geben Sie die E-Mail-Adresse an.
import-no-team = Sie gilt einem Team, das keinem zugeordnet ist.
import-not-a-kudos = Ihre Art „{ $text }“ ist weder Kudos noch Dank noch Antwort.
import-no-kudos = Das Kudos, auf das sie reagiert, fehlt in dieser Datei oder wird nicht übernommen.
import-repeat = Sie wiederholt Zeile { $line }.
import-rejected = SharePoint hat sie abgelehnt: { $text }
import-start = Jetzt importieren
import-keep-open = Lassen Sie diese Seite geöffnet. Wird sie geschlossen, wählen Sie dieselbe Datei erneut, um fortzufahren.
import-writing = Wird importiert: { $done } von { $all }
import-stopped = Der Import wurde angehalten. Was er geschrieben hat, steht auf der Pinnwand.
import-resume = Import fortsetzen
import-not-kept = SharePoint hat Absender oder Datum einer Zeile nicht übernommen, daher wurde sie zurückgenommen. Bitten Sie einen Websitesammlungsadministrator, den Import auszuführen.
import-done =
    { $count ->
        [one] { $count } Zeile importiert.
       *[other] { $count } Zeilen importiert.
    }
import-rows =
    { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }
import-earlier = Frühere Importe
import-unfinished = Nicht abgeschlossen. Wählen Sie dieselbe Datei, um fortzufahren.
import-partly-undone = Teilweise rückgängig gemacht
import-undone = Rückgängig gemacht
import-undo = Rückgängig…
import-undo-question = Alle Zeilen dieses Imports in den Papierkorb verschieben? Die dabei angelegten Werte und Teams bleiben.
import-undo-it = Import rückgängig machen
import-moving = Diese Pinnwand auf eine andere Website umziehen
import-moving-hint = Eine Datei mit allen Kudos der Pinnwand samt Antworten und angeschlossenem Dank. Importieren Sie sie dort. Abmeldungen von den Ranglisten sind nicht enthalten.
strays-hint = Zeilen, die in Zahlen und Karten ganz oder teilweise fehlen, nach Verfasser.
strays-none = Keine verirrten Zeilen
strays-unused = Zeilen, die nirgends zählen
strays-unused-hint = Sie stehen in keiner Zahl und auf keiner Karte. Sie zu entfernen ändert nichts auf der Pinnwand.
strays-unlabelled = Kudos mit unbekanntem Team oder Wert
strays-unlabelled-hint = Sie zählen in der Summe, aber unter keinem Team oder Wert, da ihr Schlüssel nicht in Ihren Einstellungen steht. Nur diese Seite zeigt den Schlüssel.
strays-doubled = Doppeltes auf einer Karte
strays-doubled-hint = Eine Karte nennt dieselbe Person oder dasselbe Team erneut, oder jemand hat eine Antwort wiederholt. Wer ein doppeltes Kudos entfernt, senkt die Gesamtzahl. Das erste Exemplar bleibt.
strays-reassigned = Nachrichten unter der Karte eines anderen Absenders
strays-reassigned-hint = Sie sind in keiner Zahl enthalten, und ihr Text steht auf keiner Karte. Das geschieht, wenn der Absender eines Kudos in SharePoint geändert wird. Leeren Sie dort den GroupKey, um eines zurückzuholen.
strays-left-behind = Reste von Kudos, die es nicht mehr gibt
strays-left-behind-hint = Dank, Antworten und Ausblendungen bleiben, wenn ein Kudos zurückgezogen wird. Sie stören nicht und gelten wieder, wenn das Kudos wiederhergestellt wird.
strays-incomplete =
    { $count ->
        [one] { $count } Zeile ohne Datum, Absender oder Empfänger
       *[other] { $count } Zeilen ohne Datum, Absender oder Empfänger
    }
strays-unknown-response =
    { $count ->
        [one] { $count } Reaktion unbekannter Art
       *[other] { $count } Reaktionen unbekannter Art
    }
strays-repeated-thanks =
    { $count ->
        [one] { $count } Dank, der sich wiederholt oder dem eigenen Kudos gilt
       *[other] { $count } Dankeszeilen, die sich wiederholen oder dem eigenen Kudos gelten
    }
strays-repeated-preference =
    { $count ->
        [one] { $count } wiederholte Einstellung
       *[other] { $count } wiederholte Einstellungen
    }
strays-not-theirs-to-hide =
    { $count ->
        [one] { $count } Zeile, die ein fremdes Kudos ausblenden soll
       *[other] { $count } Zeilen, die fremde Kudos ausblenden sollen
    }
strays-replies =
    { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }
strays-rows =
    { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }
strays-unknown-key =
    { $count ->
        [one] { $count } Kudos
       *[other] { $count } Kudos
    }
strays-ids = ({ $list }, ID { $ids })
strays-key = Schlüssel: { $key }
strays-more-people = Weitere Personen anzeigen
strays-remove = Entfernen…
strays-remove-all = Alle entfernen…
strays-question =
    { $count ->
        [one] { $count } Zeile in den Papierkorb der Website verschieben? Sie wird vorher erneut geprüft.
       *[other] { $count } Zeilen in den Papierkorb der Website verschieben? Jede wird vorher erneut geprüft.
    }
strays-kudos-question =
    { $count ->
        [one] { $count } Kudos in den Papierkorb der Website verschieben? Es verschwindet von der Pinnwand; Summen und Ranglisten ändern sich.
       *[other] { $count } Kudos in den Papierkorb der Website verschieben? Sie verschwinden von der Pinnwand; Summen und Ranglisten ändern sich.
    }
strays-yes = Ja, entfernen
strays-removed =
    { $count ->
        [one] { $count } Zeile in den Papierkorb verschoben.
       *[other] { $count } Zeilen in den Papierkorb verschoben.
    }

## The request for a summary of the wall, shown in the chat as the user’s own turn

summary-summary-heading = Zusammenfassung der Kudos Wall
summary-looking-at = Meine Ansicht
summary-summary-request = Fasse diese Ansicht in wenigen Sätzen zusammen, anhand der Zahlen und Kudos, die dir die Pinnwand gegeben hat. Zeige keine neue Karte.
summary-received-by-me = von mir erhalten
summary-given-by-me = von mir gegeben
summary-received-by = erhalten: { $name }
summary-given-by = gegeben: { $name }
summary-one-colleague = eine Person

## What Choice Relay sends, shown in the chat as the user’s own turn

turns-selection-heading = Choice Relay-Auswahl
turns-revision-heading = Choice Relay-Überarbeitung
turns-request-heading = Choice Relay-Anfrage

turns-i-selected = Meine Auswahl
turns-current-action = Bisheriger nächster Schritt
turns-my-adjustment = Meine Anpassung
turns-question-was = Die Frage war
turns-please = Bitte

turns-suggest-action = Schlage in höchstens 25 Wörtern einen kleinen, umkehrbaren nächsten Schritt vor. Stütze ihn auf diese Unterhaltung. Erfinde keine Details und führe nichts aus.
turns-apply-adjustment = Behalte meine Auswahl bei und berücksichtige meine Anpassung.
turns-offer-options = Biete zwei bis vier verschiedene Optionen an. Die Karte hatte weniger als zwei.
turns-show-result = Zeige das Ergebnis mit der Komponente ChoiceRelayShowNextAction.
turns-show-options = Zeige sie mit der Komponente ChoiceRelayShowChoices.

## Choice Relay

relay-choose = Wählen Sie eine Option
relay-continue = Mit Copilot fortfahren
relay-too-few = Copilot hat weniger als zwei verschiedene Optionen angeboten. Es gibt noch nichts zu wählen.
relay-too-many = Copilot hat mehr Optionen angeboten. Nur die ersten { $limit } werden angezeigt.
relay-ask-again = Copilot erneut fragen

relay-selected = Ihre Auswahl
relay-next-action = Nächster Schritt
relay-why = Warum
relay-not-given = Nicht angegeben
relay-adjustment = Anpassung
relay-adjustment-example = Was soll anders sein?
relay-revise = Mit Copilot überarbeiten

relay-sent = Gesendet.
relay-accepted = Der Chat hat Ihre Nachricht angenommen.
relay-not-sent = Nicht gesendet.
relay-rejected = Der Chat hat Ihre Nachricht abgelehnt. Versuchen Sie es erneut.
relay-maybe-sent = Das steht vielleicht schon im Chat.
relay-check-chat = Sehen Sie dort nach, bevor Sie es erneut senden.
relay-send-again = Erneut senden
relay-choose-again = Neu wählen
relay-edit-adjustment = Anpassung ändern
relay-offer = Auf einer Karte wie dieser haben Sie „{ $draft }“ nicht gesendet.
relay-use-offer = Hier verwenden

relay-under-the-hood = Unter der Haube
relay-tool = Tool
relay-arguments = Argumente
relay-outbound-message = Ausgehende Nachricht
relay-no-message-yet = Noch keine

## Shown in place of a card that cannot run

notice-load = Das Laden ist fehlgeschlagen. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut.
notice-crash = Ein Fehler ist aufgetreten, und die Anzeige wurde beendet.
notice-old = Dieser Browser ist zu alt. Diese und neuere Versionen funktionieren: { $browsers }.
notice-retry = Erneut versuchen

## SharePoint’s web part toolbox

webpart-description = Danken Sie anderen im Team und sehen Sie, wer Anerkennung erhalten hat.
webpart-layout = Layout
webpart-wall = Die ganze Pinnwand
webpart-strip = Ein kompakter Streifen
webpart-display = Ein Bürobildschirm
webpart-only-team = Nur dieses Team oder dieser Bereich
webpart-only-value = Nur dieser Wert
webpart-only-hint = Der Name, wie die Pinnwand ihn zeigt. Für alle leer lassen.
