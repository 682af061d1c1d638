### Polish, translated from en.ftl by a model.

## The language itself

# In English, as one word: it names the variant of `Language`.
language-name = Polish
# SharePoint’s name and number (LCID) for it. A new site keeps its creator’s language for life.
language-culture = pl-PL
language-windows-locale = 1045

## Words that several views use

common-give-kudos = Podziękuj
common-open-wall = Otwórz tablicę
common-try-again = Spróbuj ponownie
common-close = Zamknij
common-team = Zespół
common-value = Wartość
common-period = Okres
common-all-teams = Wszystkie zespoły
common-division-named = { $name } (pion)
common-deleted = Usunięto
common-choices =
    { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
       *[many] { $count } wyników
    }
common-all-values = Wszystkie wartości
common-guest = Gość
common-from = Nadawca
common-new = Nowe
common-new-for-you =
    { $count ->
        [one] { $count } nowe dla Ciebie
        [few] { $count } nowe dla Ciebie
       *[many] { $count } nowych dla Ciebie
    }
common-has-left = Już nie pracuje
common-a-team = Zespół
common-to-whole-team = Cały zespół
common-show-more = Pokaż więcej
common-show-less = Pokaż mniej
common-cancel = Anuluj
common-refresh = Odśwież
common-total =
    { $count ->
        [one] { $count } podziękowanie
        [few] { $count } podziękowania
       *[many] { $count } podziękowań
    }
common-kept-for =
    { $count ->
        [one] Podziękowania są przechowywane przez { $count } miesiąc, więc te sprzed { $date } nie są pokazywane ani liczone.
        [few] Podziękowania są przechowywane przez { $count } miesiące, więc te sprzed { $date } nie są pokazywane ani liczone.
       *[many] Podziękowania są przechowywane przez { $count } miesięcy, więc te sprzed { $date } nie są pokazywane ani liczone.
    }
common-widen = Wybierz dłuższy okres, inny zespół lub inną wartość.
common-newest = Najnowsze podziękowania
common-no-kudos-yet = Nie ma jeszcze podziękowań
common-be-first = Podziękuj komuś jako pierwsza osoba.
common-unsent-draft = Masz niewysłaną wersję roboczą.
common-could-not-load = Nie udało się załadować podziękowań.
common-not-done = Nie udało się. { $reason }
common-unconfirmed = Nie wiadomo jeszcze, czy się udało. Trwa sprawdzanie…
common-busy-retrying = Usługa Microsoft 365 jest zajęta, ponawianie…
common-not-set-up = Aplikacja Kudos Wall nie jest jeszcze skonfigurowana. Poproś o to administratora programu SharePoint lub skonfiguruj ją, jeśli witryna na podziękowania należy do Ciebie.
common-set-up = Skonfiguruj
common-try-demo = Wypróbuj z danymi demo
common-the-site = Witryna: { $address }
common-no-access = Nie masz dostępu. Poproś o niego właściciela witryny z podziękowaniami.
common-busy = Usługa Microsoft 365 jest przeciążona. Spróbuj ponownie za minutę.
common-unreachable = Usługa Microsoft 365 nie odpowiada. Sprawdź połączenie i spróbuj ponownie.
common-newer-format = Te listy zapisała nowsza wersja Kudos Wall. Poproś administratora o aktualizację aplikacji.
common-damaged-settings = Nie można odczytać ustawień tablicy. Poproś właściciela witryny o ich ponowne zapisanie.
common-conflict = Wystąpił konflikt ze zmianą innej osoby. Odśwież stronę i spróbuj ponownie.
common-failed = Usługa Microsoft 365 zgłosiła błąd (HTTP { $status }). { $reason }
common-missing-list = Brakuje listy { $list }. Poproś właściciela witryny o jej przywrócenie.
common-not-found = Ten element już nie istnieje. Odśwież stronę i spróbuj ponownie.
common-signed-out = Twoja sesja wygasła. Odśwież stronę.
common-garbled = Odpowiedź nie zawiera danych programu SharePoint. Spróbuj ponownie lub poproś o sprawdzenie adresu witryny.
common-no-client = Otwórz to w aplikacji Copilot lub na stronie programu SharePoint.
common-over-threshold = SharePoint odmawia przeszukania tylu wierszy. Poproś właściciela witryny o sprawdzenie list.
common-check-tenant = Sprawdź tę dzierżawę
common-unknown-value = „{ $name }” nie wskazuje jednej wartości firmy. Wybierz ją poniżej.
common-unknown-team = „{ $name }” nie wskazuje jednego zespołu. Wybierz go poniżej.
common-copilot-rejected = Copilot nie przyjął prośby. Spróbuj ponownie.
common-copilot-unconfirmed = To może już być na czacie. Sprawdź, zanim wyślesz ponownie.

common-too-long = Za długi tekst. Skróć go do { $limit } znaków.
common-message = Wiadomość

## Periods

period-this-month = Ten miesiąc
period-last-month = Poprzedni miesiąc
period-this-quarter = Ten kwartał
period-last-quarter = Poprzedni kwartał
period-this-year = Ten rok
period-last-year = Poprzedni rok
period-all-time = Od początku
period-this-week = Ten tydzień
period-last-week = Poprzedni tydzień
period-between = Od { $first } do { $last }
period-date-range = Zakres dat
period-first-day = Pierwszy dzień
period-last-day = Ostatni dzień
period-enter-a-date = Wpisz pełną datę.
period-ends-too-early = Ta data nie może poprzedzać pierwszego dnia.

## Fields and progress indicators

controls-loading = Ładowanie…

## The compose card

compose-to = Odbiorcy
compose-add-person = Dodaj odbiorcę
compose-search-hint = Komu chcesz podziękować?
compose-add-another = Dodaj kogoś jeszcze
compose-added = Dodano: { $name }
compose-remove = Usuń: { $name }
compose-who-is = Kto to jest „{ $name }”?
compose-searching = Wyszukiwanie…
compose-matches =
    { $count ->
        [one] Pasuje { $count } osoba.
        [few] Pasują { $count } osoby. Wybierz jedną.
       *[many] Pasuje { $count } osób. Wybierz jedną.
    }
compose-more-matches = Pasuje więcej osób. Wpisz dłuższą część imienia i nazwiska lub adres e-mail.
compose-no-match = Nikt nie pasuje do frazy „{ $name }”. Sprawdź pisownię lub wpisz adres e-mail.
compose-search-failed = Nie udało się wyszukać osób. { $reason }
compose-suggestions =
    { $count ->
        [one] { $count } sugestia.
        [few] { $count } sugestie. Wybierz jedną.
       *[many] { $count } sugestii. Wybierz jedną.
    }
compose-did-you-mean = Czy chodzi o…
compose-near-misses = Brak dokładnego wyniku dla frazy „{ $name }”. Sprawdź, zanim wybierzesz.
compose-no-manager = W Twoim profilu nie ma obecnego przełożonego. Wpisz imię i nazwisko.
compose-no-own-team = W Twoim profilu nie ma działu, który jest zespołem na tej tablicy. Wpisz zespół lub osobę.
compose-teams-await-upgrade = Zespołom będzie można dziękować, gdy właściciel uaktualni tablicę. Na razie wpisz poszczególne osoby.
compose-whole-team = Cały zespół
compose-add-all = Dodaj wszystkich ({ $number })
compose-your-reports =
    { $count ->
        [one] { $count } osoba podlegająca Ci bezpośrednio
        [few] { $count } osoby podlegające Ci bezpośrednio
       *[many] { $count } osób podlegających Ci bezpośrednio
    }
compose-each-by-name = Każdemu imiennie
compose-team-gone = Zespołu „{ $name }” nie ma już na tej tablicy. Usuń go, aby wysłać.
compose-team-for = Zespół ({ $name })
compose-no-team = Bez zespołu
compose-message-hint = Za co dziękujesz i co to zmieniło?
compose-value = Wartość firmy (opcjonalnie)
compose-audience = Kto może przeczytać: właściciele witryny i „{ $audience }”.
compose-wider-audience = Kto może przeczytać: właściciele witryny, { $readers }.
compose-audience-demo = Widoczne tylko dla Ciebie.
compose-send = Wyślij podziękowanie
compose-send-again = Wyślij podziękowanie ponownie
compose-thanked-lately = { $name } ma już Twoje podziękowanie z { $date }: „{ $message }”
compose-unresolved = Wskaż, kto to jest „{ $name }”, lub usuń ten wpis.
compose-no-recipient = Wybierz, komu chcesz podziękować.
compose-too-many = Naraz możesz podziękować najwyżej { $limit } osobom.
compose-left-out = Naraz możesz podziękować najwyżej { $limit } osobom. Nie dodano: { $names }.
compose-to-oneself = Nie możesz podziękować sobie.
compose-no-message = Napisz wiadomość.
compose-no-value = Brak
compose-settings-changed = Jeszcze nie wysłano: właśnie zmieniły się wartości, zespoły lub czytelnicy tablicy. Sprawdź kartę i wyślij.
compose-withdrawn = Tego podziękowania nie ma już na tablicy, więc nic więcej nie wysłano.
compose-unknown-department = Nie udało się ustalić działu: { $names }. Wybierz zespół, inaczej podziękowanie będzie bez zespołu.
compose-sent-from-this-card = Z takiej karty wysłano już Twoje podziękowanie. Odbiorcy: { $names }.
compose-offer = Masz niedokończone podziękowanie. Odbiorcy: { $names }.
compose-offer-to-nobody = Masz niedokończone podziękowanie, jeszcze bez odbiorcy.
compose-accept-offer = Otwórz
compose-discard-offer = Odrzuć
compose-not-sent = Nie udało się wysłać. { $reason } Wersja robocza jest zachowana, a ponowne wysłanie nie utworzy duplikatu.
compose-sent = Wysłano podziękowanie: { $names }
compose-sent-earlier = Wcześniejsza próba zapisała je już w tej postaci, więc Twoich zmian nie wysłano. „Cofnij” usunie je i przywróci wersję roboczą.
compose-back-to-draft = Zachowaj i wróć do wersji roboczej
compose-missing = Jeszcze nie wysłano: { $names }.
compose-tell-in-teams = Powiadom w Teams
compose-chat-message = Masz ode mnie podziękowanie na Kudos Wall: „{ $message }”
compose-teams-failed = Nie udało się otworzyć Teams. Podziękowanie i tak jest na tablicy.
compose-will-tell = Po wysłaniu trafi też na Twój czat w Teams: { $names }.
compose-notice-title = Masz ode mnie podziękowanie na Kudos Wall.
compose-notice-link = Zobacz na tablicy
compose-telling = Powiadamianie w Teams: { $names }…
compose-told = Powiadomiono w Teams: { $names }.
compose-told-unknown = Nie udało się potwierdzić wiadomości w Teams: { $names }. Zajrzyj na czat, zanim wyślesz kolejną.
compose-not-told = Nie udało się powiadomić w Teams: { $names }.
compose-tell-the-rest = Powiadom w Teams: { $names }
compose-notice-stays = Cofnięcie nie usuwa wiadomości w Teams.
compose-notice-stayed = Podziękowania nie ma już na tablicy. Wiadomość w Teams zostanie, dopóki jej tam nie usuniesz.
compose-copy-link = Kopiuj link
compose-link-copied = Skopiowano link. Wklej go tam, gdzie zobaczy go zespół.
compose-copy-by-hand = Nie udało się użyć schowka. Skopiuj link stąd: { $link }
compose-private = Podziękuj prywatnie, na czacie Teams
compose-private-by-post = Trafi na Twój czat z każdą z osób, a nie na tablicę.
compose-private-by-link = Aplikacja Teams otworzy się z Twoim tekstem gotowym do wysłania. Nic nie trafi na tablicę.
compose-private-to-team = Zespołowi nie można podziękować prywatnie. Wpisz jego członków lub podziękuj na tablicy.
compose-send-privately = Wyślij prywatnie
compose-continue-in-teams = Kontynuuj w Teams
compose-thanked-privately = Z takiej karty wysłano już Twoje prywatne podziękowanie. Odbiorcy: { $names }.
compose-sending-privately = Wysyłanie prywatnie…
compose-sent-privately = Wysłano prywatnie: { $names }
compose-finish-in-teams = Dokończ w Teams
compose-private-in-demo = W trybie demo nic nie jest wysyłane
compose-not-on-wall = Nic nie trafiło na tablicę.
compose-already-public = Wcześniejsza próba trafiła jednak na tablicę. Możesz tam wycofać podziękowanie.
compose-chat-unsent = Jeszcze nie wysłano
compose-chat-posting = Wysyłanie…
compose-chat-posted = Wysłano w Teams
compose-chat-unknown = Brak potwierdzenia. Zajrzyj na czat, zanim wyślesz ponownie.
compose-chat-refused = Nie wysłano: ta aplikacja nie może tam publikować.
compose-chat-failed = Nie wysłano: usługa Teams nie przyjęła wiadomości.
compose-chat-opened = Otwarto w Teams, wyślij stamtąd
compose-open-chat = Otwórz czat: { $name }
compose-chat-did-not-open = Nie udało się otworzyć Teams. Spróbuj ponownie lub skopiuj tekst na czat.
compose-edit-again = Wróć do wersji roboczej
compose-another = Podziękuj komuś innemu
compose-undo = Cofnij
compose-undone = Cofnięto podziękowanie i przywrócono wersję roboczą.
compose-not-undone = Nie udało się cofnąć. { $reason }
compose-improve = Ulepsz z funkcją Copilot
compose-shorter = Krócej
compose-warmer = Serdeczniej
compose-more-specific = Konkretniej
compose-own-words = Lub napisz, co zmienić
compose-ask-copilot = Poproś funkcję Copilot
compose-superseded-title = Tej wersji roboczej nie wysłano.
compose-superseded = Na Twoją prośbę Copilot pokaże nową wersję na nowej karcie.
compose-take-back = Użyj jednak tej wersji

## How people name a manager or a team. These are lists, parted by commas, that are matched and never shown.

addressing-my-manager = mój szef, mojego szefa, mojemu szefowi, moja szefowa, moją szefową, mojej szefowej, mój przełożony, mojego przełożonego, mojemu przełożonemu, moja przełożona, moją przełożoną, mojej przełożonej, mój kierownik, mojego kierownika, mojemu kierownikowi, moja kierowniczka, mojej kierowniczki, mojej kierowniczce, mój menedżer, mojego menedżera, mojemu menedżerowi, moja menedżerka, mojej menedżerki, mojej menedżerce, mój manager, mojego managera, mojemu managerowi
addressing-my-team = mój zespół, mojego zespołu, mojemu zespołowi, cały mój zespół, całego mojego zespołu, całemu mojemu zespołowi, nasz zespół, naszego zespołu, naszemu zespołowi, mój dział, mojego działu, mojemu działowi
addressing-division-words = pion, pionu, pionowi, pionie, dywizja, dywizji
addressing-department-column = dział, nazwa działu, departament, wydział, zespół, nazwa zespołu, jednostka organizacyjna, komórka organizacyjna
addressing-name-column = nazwa
addressing-division-column = pion, nazwa pionu, dywizja, jednostka biznesowa, obszar biznesowy
addressing-headcount-column = liczba pracowników, liczba osób, liczba etatów, liczba, liczebność, pracownicy, osoby, etaty, zatrudnienie, stan zatrudnienia
addressing-list-title = działy, zespoły, departamenty, lista działów
addressing-total-row = suma, razem, ogółem, łącznie, suma końcowa, suma częściowa
addressing-team-words = cały, całego, całemu, zespół, zespołu, zespołowi, dział, działu, działowi

spelling-date = data, utworzono, data utworzenia
spelling-time = godzina
spelling-giver = nadawca, od, autor
spelling-recipient = odbiorca, do, adresat
spelling-message = wiadomość, treść, komentarz
spelling-value = wartość, kategoria
spelling-team = zespół, dział
spelling-sort = typ, rodzaj
spelling-parent = w odpowiedzi na
spelling-email = adres e-mail, e-mail
spelling-name = imię i nazwisko
spelling-of = dla
spelling-kudos = podziękowanie, podziękowania
spelling-team-kudos = podziękowanie dla zespołu
spelling-thanks = głos uznania
spelling-reply = odpowiedź
spelling-months = styczeń stycznia, luty lutego, marzec marca, kwiecień kwietnia, maj maja, czerwiec czerwca, lipiec lipca, sierpień sierpnia, wrzesień września, październik października, listopad listopada, grudzień grudnia

## What a new wall starts with. Its values carry every language.

starting-language = Polski
starting-teamwork = Praca zespołowa
starting-teamwork-meaning = Pomaganie innym pracować jak najlepiej
starting-client-impact = Korzyść dla klienta
starting-client-impact-meaning = Zmiana na lepsze, którą klient odczuje
starting-innovation = Innowacyjność
starting-innovation-meaning = Znajdowanie lepszych rozwiązań
starting-extra-mile = Ponad oczekiwania
starting-extra-mile-meaning = Robienie więcej, niż ktokolwiek prosił
starting-departments = Obsługa klienta, Inżynieria, Finanse, Dział prawny, Marketing, Operacje, Kadry, Produkt, Sprzedaż

## What a card asks of Copilot, shown in the chat as the user’s own turn

prompts-heading = Ulepsz moje podziękowanie
prompts-to = Do
prompts-value = Wartość
prompts-team = Zespół
prompts-the-team = zespół { $team }
prompts-private = Prywatne
prompts-keep-it-private = Tak. Ma pozostać prywatne.
prompts-draft = Wersja robocza
prompts-please = Prośba
prompts-make-it-shorter = Napisz to krócej.
prompts-make-it-warmer = Napisz to serdeczniej.
prompts-make-it-more-specific = Napisz to konkretniej, korzystając tylko z moich wypowiedzi w tej rozmowie.
prompts-show-a-new-card = Pokaż nową kartę podziękowania z tymi samymi osobami, wartością i zespołem oraz ulepszoną wiadomością. Nie zostało jeszcze wysłane.

## The wall

wall-demo-title = Dane demo
wall-demo = Te osoby są fikcyjne i nic nie jest zapisywane.
wall-leave-demo = Zakończ demo
wall-manage = Zarządzaj
wall-reports-waiting =
    { $count ->
        [one] Czeka { $count } zgłoszone podziękowanie lub odpowiedź.
        [few] Czekają { $count } zgłoszone podziękowania lub odpowiedzi.
       *[many] Czeka { $count } zgłoszonych podziękowań lub odpowiedzi.
    }
wall-upgrade-waiting = Czas na uaktualnienie.
wall-purge-waiting = Czas na czyszczenie.
wall-upgrade-due = Uaktualnienie list tablicy jest gotowe. Przyspieszy tablicę, a pracownicy mogą w tym czasie dalej wysyłać podziękowania.
wall-see-upgrade = Zobacz uaktualnienie
wall-summarise = Podsumuj z funkcją Copilot
wall-summary-asked = Wysłano do funkcji Copilot
wall-everyone = Wszystkie
wall-mine = Moje
wall-back = Wstecz
wall-received = Otrzymane
wall-given = Wysłane
wall-received-or-given = Pokaż
wall-counting = Liczenie…
wall-rows-read =
    { $count ->
        [one] Dotąd odczytano { $count } wiersz
        [few] Dotąd odczytano { $count } wiersze
       *[many] Dotąd odczytano { $count } wierszy
    }
wall-unreadable =
    { $count ->
        [one] Nie można odczytać { $count } wiersza listy, więc nie ma go w tych liczbach (ID { $ids }). Właściciel witryny znajdzie go w sekcji Zarządzaj, „Błędne wiersze”.
        [few] Nie można odczytać { $count } wierszy listy, więc nie ma ich w tych liczbach (np. ID { $ids }). Właściciel witryny znajdzie je w sekcji Zarządzaj, „Błędne wiersze”.
       *[many] Nie można odczytać { $count } wierszy listy, więc nie ma ich w tych liczbach (np. ID { $ids }). Właściciel witryny znajdzie je w sekcji Zarządzaj, „Błędne wiersze”.
    }
wall-unreadable-card = To podziękowanie jest liczone, ale nie można go wyświetlić.
wall-most-recognised = Najczęściej doceniani
wall-top-givers = Najczęściej dziękujący
wall-top-teams = Najczęściej doceniane zespoły
wall-nobody-yet = Jeszcze nikt.
wall-also-tied =
    { $count ->
        [one] Na tym miejscu jest jeszcze { $count }.
        [few] Na tym miejscu są jeszcze { $count }.
       *[many] Na tym miejscu jest jeszcze { $count }.
    }
wall-withheld = Rankingi są ukryte, bo nie udało się sprawdzić, kto z nich zrezygnował.
wall-rules-title = Jak liczymy podziękowania
wall-rules = Suma obejmuje po jednym podziękowaniu na odbiorcę. Głosy uznania widać na karcie, ale nie wliczają się do sum ani rankingów. W rankingach nie liczą się podziękowania dla siebie, a od jednego nadawcy dla danej osoby liczy się tylko pierwsze w ciągu dnia. Remis oznacza to samo miejsce. Dni liczymy według strefy czasowej { $zone }, gdziekolwiek jesteś.
wall-opt-out = Nie pokazuj mnie w rankingach
wall-opt-out-hint = Twoje podziękowania zostaną na tablicy. Inni nie zobaczą już Twojego miejsca ani sumy.
wall-nobody-is-ranked = Rankingi nie wymieniają teraz nikogo.
wall-close-my-page = Zamknij moją stronę dla innych
wall-close-my-page-hint = Twoje podziękowania zostaną na tablicy. Nikt inny, nawet przełożony, nie otworzy ich jako jednej listy.
wall-page-is-closed = Na tej tablicy nie można otworzyć strony tej osoby.
wall-my-settings = Moje ustawienia
wall-hide = Ukryj na tablicy
wall-hidden = Ukryto na tablicy. Nigdzie Ci się nie liczy. Możesz je przywrócić w sekcji Moje ustawienia.
wall-show-again = Pokaż znów na tablicy
wall-shown-again = Podziękowanie jest znów na tablicy.
wall-hidden-kudos = Ukryte przeze mnie
wall-nothing-hidden = Nic tu nie ukryto
wall-how-to-hide = Każde podziękowanie dla Ciebie ma przycisk, który ukrywa je na tablicy.
wall-feed = Lista podziękowań
wall-more-kudos = Pokaż więcej podziękowań
wall-filters = Filtry
wall-search = Szukaj osób lub słów
wall-people = Osoby
wall-searching = Wyszukiwanie…
wall-matches-for = Podziękowania z frazą „{ $words }”
wall-nothing-found = Brak podziękowań z tymi słowami
wall-other-words = Użyj mniej słów lub innych filtrów.
wall-search-all-time = Szukaj w całej historii
wall-nothing-this-week = W tym tygodniu jeszcze nic nie ma. Oto wcześniejsze.
wall-nothing-this-month = W tym miesiącu jeszcze nic nie ma. Oto wcześniejsze.
wall-nothing-this-quarter = W tym kwartale jeszcze nic nie ma. Oto wcześniejsze.
wall-nothing-this-year = W tym roku jeszcze nic nie ma. Oto wcześniejsze.
wall-only-on-boards = Tylko podziękowania liczone w rankingach.
wall-show-all = Uwzględnij pozostałe
wall-own-team-unknown = Nie udało się ustalić Twojego zespołu, więc pominięto podziękowania dla niego.
wall-copy-link = Kopiuj link
wall-copy-view-link = Kopiuj link do tego widoku
wall-link-copied = Skopiowano link.
wall-linked-is-gone = Podziękowania z tego linku nie ma już na tablicy.
wall-no-match = Nie ma tu jeszcze podziękowań
wall-add-thanks = Dodaj głos uznania
wall-take-back-thanks = Usuń mój głos uznania
wall-joined =
    { $count ->
        [one] Dołącza się: { $names }
        [few] Dołączają się: { $names }
       *[many] Dołączają się: { $names }
    }
wall-others =
    { $count ->
        [one] { $count } inna osoba
        [few] { $count } inne osoby
       *[many] { $count } innych osób
    }
wall-uncounted-others = inne osoby
wall-who-joined = Zobacz, kto się dołączył
wall-no-thankers = Nie udało się sprawdzić, kto się dołączył.
wall-no-thanks-to-leaver = Ta osoba już tu nie pracuje, więc nie dodano głosu uznania.
wall-reply = Odpowiedz
wall-replies = Odpowiedzi
wall-your-reply = Twoja odpowiedź
wall-reply-hint = Zobaczy ją każdy, kto może czytać tablicę.
wall-send-reply = Wyślij odpowiedź
wall-reply-sent = Wysłano odpowiedź.
wall-all-replies = Pokaż wszystkie odpowiedzi
wall-more-replies =
    { $count ->
        [one] Pokaż jeszcze { $count } odpowiedź
        [few] Pokaż jeszcze { $count } odpowiedzi
       *[many] Pokaż jeszcze { $count } odpowiedzi
    }
wall-no-replies = Nie udało się załadować odpowiedzi.
wall-withdraw-reply = Wycofaj moją odpowiedź
wall-withdraw-reply-question = Zdjąć Twoją odpowiedź z tablicy?
wall-reply-withdrawn = Wycofano odpowiedź.
wall-reply-already-withdrawn = Ta odpowiedź została wycofana, więc nic nie wysłano.
wall-report-reply = Zgłoś tę odpowiedź
wall-reason-for-reply = Co jest nie tak z tą odpowiedzią?
wall-withdraw = Wycofaj
wall-withdraw-question = Zdjąć to podziękowanie z tablicy? Znikną też odpowiedzi i głosy uznania.
wall-withdraw-it = Tak, wycofaj
wall-withdrawn = Wycofano podziękowanie.
wall-already-withdrawn = To podziękowanie zostało wycofane, więc nic nie wysłano.
wall-report = Zgłoś
wall-reason = Co jest nie tak z tym podziękowaniem?
wall-reason-hint = Zgłoszenie i Twoje nazwisko zobaczą tylko właściciele witryny.
wall-send-report = Wyślij zgłoszenie
wall-reported = Zgłoszono właścicielom witryny.
wall-copy-for-review = Kopiuj do oceny okresowej
wall-copy-hint = Tekst jest zaznaczony. Naciśnij Ctrl+C, a na Macu ⌘C.
wall-copy = Kopiuj
wall-review-copied = Skopiowano. Wklej do oceny okresowej.

## My team
team-title = Mój zespół
team-hint = Twoi bezpośredni podwładni, alfabetycznie. Bez podziękowań dla całego zespołu.
team-turned-off = Właściciele tablicy nie włączyli widoku Mój zespół.
team-no-reports = Widok Mój zespół jest dla przełożonych, a w Twoim profilu Microsoft 365 nie ma bezpośrednich podwładnych. Jeśli to błąd, poproś administratora o poprawkę.
team-not-loaded = Nie udało się ustalić Twojego zespołu.
team-overlooked = Bez podziękowań w ciągu ostatnich { $days } dni: { $names }.
team-nothing-lately = Ostatnio nic
team-nothing-in-period = Brak podziękowań w tym okresie.
team-withheld = Ta osoba zrezygnowała, więc jej podziękowania nie są tu zbierane.
team-unchecked = Podziękowania są ukryte, bo nie udało się sprawdzić, kto zrezygnował.
team-left =
    { $count ->
        [one] { $count } osoba z Twojego profilu już tu nie pracuje i nie ma jej na liście.
        [few] { $count } osoby z Twojego profilu już tu nie pracują i nie ma ich na liście.
       *[many] { $count } osób z Twojego profilu już tu nie pracuje i nie ma ich na liście.
    }
team-thank = Podziękuj tej osobie

## The digest

digest-title = Przegląd podziękowań
digest-quotes = Kilka najnowszych
digest-from = Nadawca: { $name }
digest-see-all = Zobacz wszystkie na Kudos Wall
digest-copy = Kopiuj przegląd
digest-copied = Skopiowano. Wklej do wiadomości e-mail lub wpisu w Teams.

## The strip and the office display

screen-unknown-team = W tym składniku Web Part ustawiono zespół „{ $name }”, którego nie ma na tablicy. Osoba edytująca stronę może wybrać inny.
screen-unknown-value = W tym składniku Web Part ustawiono wartość „{ $name }”, której nie ma na tablicy. Osoba edytująca stronę może wybrać inną.
screen-nothing-recent = Brak nowych podziękowań
screen-back-soon = Podziękowania wkrótce wrócą
screen-keeps-trying = Ten ekran sam ponawia próby.

## The text for a review

review-entry-no-value = { $date }, { $giver } → { $recipients }:
review-entry = { $date }, { $giver } → { $recipients } ({ $value }):
review-received = { $name } – otrzymane podziękowania: { $count }
review-received-uncounted = { $name } – otrzymane podziękowania
review-given = { $name } – wysłane podziękowania: { $count }
review-until = { $period } (do { $date })
review-only-team = Tylko zespół { $name }
review-only-division = Tylko pion { $name }
review-only-value = Tylko wartość { $name }
review-only-words = Tylko z frazą „{ $name }”
review-only-kept = Tylko od { $date }, bo starsze podziękowania nie są przechowywane
review-only-on-boards = Tylko liczone w rankingach
review-joined = Głosy uznania: { $names }
review-reply = { $name } odpowiada: { $message }
review-replies-left-out = Odpowiedzi jest za dużo, więc późniejsze pominięto.

## For owners: words that several pages use

admin-set-up-title = Skonfiguruj Kudos Wall
admin-manage-title = Zarządzaj Kudos Wall
admin-back = Wróć do tablicy
admin-under-way = Zmiana jeszcze trwa. Jeśli teraz wyjdziesz, zostanie przerwana w połowie.
admin-export-under-way = Eksport jeszcze trwa. Jeśli teraz wyjdziesz, plik nie zostanie zapisany.
admin-unsaved = Zmiana w Ustawieniach nie jest zapisana. Jeśli teraz wyjdziesz, utracisz ją.
admin-stay = Zostań
admin-leave-anyway = Wyjdź mimo to
admin-request-waiting = Czeka nowa prośba. Aby ją zobaczyć, wróć do tablicy.
admin-insights = Statystyki
admin-reports = Zgłoszenia
admin-settings = Ustawienia
admin-personal-data = Dane osobowe
admin-strays = Błędne wiersze
admin-retention = Przechowywanie
admin-access = Listy i dostęp
admin-search = Wyszukaj
admin-type-a-name = Wpisz nazwę o długości do 128 znaków.
admin-matches =
    { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
       *[many] { $count } wyników
    }
admin-rows-read =
    { $count ->
        [one] Odczytywanie listy: dotąd { $count } wiersz
        [few] Odczytywanie listy: dotąd { $count } wiersze
       *[many] Odczytywanie listy: dotąd { $count } wierszy
    }
admin-searching = Przeszukiwanie list
admin-removed-so-far = Usunięto { $done } z { $total }
admin-done-so-far = Wykonano { $done } z { $total }
admin-unknown-person = Nieznana osoba
admin-time-zone = Strefa czasowa
admin-time-zone-hint = Dni i miesiące są liczone według tej strefy dla wszystkich, gdziekolwiek są.

admin-refused = SharePoint odmówił. Sprawdź, czy witryna należy do Ciebie i czy jej właściciele mają do list uprawnienie Pełna kontrola.
admin-needs-repair = Brakuje listy lub ustawień albo są one uszkodzone. Sprawdź je i napraw w sekcji „Listy i dostęp”.
admin-not-an-address = To nie jest adres witryny. Otwórz witrynę i skopiuj go z paska adresu.
admin-other-tenant = Witryna musi być w Twojej organizacji, pod adresem zaczynającym się od { $origin }.
admin-no-site = Pod adresem { $address } nie ma witryny. Sprawdź adres lub wybierz „Utwórz witrynę”.
admin-ask-admin = Może to zrobić tylko właściciel tej witryny. Poproś jednego z nich lub administratora programu SharePoint.
admin-ask-owners = Może to zrobić tylko właściciel tej witryny. Poproś właściciela ({ $owners }) lub administratora programu SharePoint.
admin-not-on-lists = Witryna należy do Ciebie, ale listy tablicy nie, więc nie widzisz zgłoszeń i nie zmienisz ustawień. Dołącz do grupy właścicieli witryny lub poproś innego właściciela o wybranie „Napraw” w sekcji „Listy i dostęp”.
admin-owners-are = Kto może pomóc: { $owners }.
admin-join-owners = Dołącz do grupy właścicieli
admin-not-a-new-address = Adres nowej witryny to /sites/ lub /teams/ i jedna nazwa, np. /sites/KudosWall.
admin-site-taken = Adres { $address } jest zajęty. Jeśli to Twoja witryna, wybierz „Kontynuuj”. Jeśli nie, wpisz inny adres.
admin-may-not-create-sites = Twoja organizacja nie pozwala Ci tworzyć witryn. Poproś administratora programu SharePoint o własną witrynę do komunikacji.
admin-site-unfinished = SharePoint nie skończył tworzyć witryny { $address }. Za kilka minut wybierz „Kontynuuj”, a jeśli jej nie będzie, utwórz ją ponownie.
admin-not-catalog-owner = Może to zrobić tylko właściciel wykazu aplikacji, np. osoba, która przekazała do niego Kudos Wall. Poproś, aby otworzyła Kudos Wall, wybrała „Skonfiguruj” i podała adres tej witryny.
admin-property-stuck = Właściwość dzierżawy wskazuje adres { $address }, a SharePoint nie pozwala Ci jej zmienić. Użyj jednego ze sposobów poniżej.
admin-lists-missing = Nic nie zmieniono. Najpierw przywróć brakujące listy lub zacznij je od nowa.
admin-access-problems = Listy lub ich uprawnienia wymagają uwagi.
admin-show-problems = Zobacz, co jest nie tak
admin-foreign-list = W witrynie jest lista { $list }, której aplikacja Kudos Wall nie utworzyła i nie zmieni. Zmień jej nazwę lub użyj innej witryny.
admin-foreign-column = Lista { $list } ma własną kolumnę { $column }, a uaktualnienie potrzebuje tej nazwy. Skopiuj potrzebne dane, usuń kolumnę i uaktualnij ponownie.
admin-rows-refused = SharePoint nie pozwala zmienić tych wierszy listy { $list }: { $rows }. Odblokuj je tam lub usuń i spróbuj ponownie.
admin-staff-unknown = Nie wiadomo, która grupa to pracownicy. Wybierz ją lub wyszukaj według nazwy.

admin-export = Eksportuj CSV
admin-export-elsewhere = Copilot nie może pobierać plików. Aby wyeksportować plik CSV, otwórz składnik Web Part Kudos Wall na stronie programu SharePoint i wybierz „Zarządzaj”.
admin-exporting =
    { $count ->
        [one] Eksportowanie: dotąd { $count } wiersz
        [few] Eksportowanie: dotąd { $count } wiersze
       *[many] Eksportowanie: dotąd { $count } wierszy
    }
admin-exported =
    { $count ->
        [one] Wyeksportowano { $count } wiersz do pliku { $file }.
        [few] Wyeksportowano { $count } wiersze do pliku { $file }.
       *[many] Wyeksportowano { $count } wierszy do pliku { $file }.
    }
admin-download-refused = Przeglądarka nie mogła utworzyć pliku. Eksportuj mniej podziękowań naraz.
admin-date-in = Data ({ $zone })
admin-kind = Typ
admin-to = Odbiorca
admin-email-of = { $person } (e-mail)
admin-added-thanks = Głos uznania
admin-team-kudos = Podziękowanie dla zespołu
admin-reply = Odpowiedź
admin-hidden-kudos = Ukryte na tablicy
admin-preference = Preferencja
admin-report = Zgłoszenie
admin-other-cells = Inne zapisane wartości
admin-in-reply-to = W odpowiedzi na
retention-hint = Po zapisaniu okresu nic starszego nie będzie nikomu pokazywane ani liczone. Dane zostaną na listach, dopóki ich nie wyczyścisz.
retention-keep-for = Okres przechowywania podziękowań
retention-for-ever = Bez limitu
retention-months =
    { $count ->
        [one] { $count } miesiąc
        [few] { $count } miesiące
       *[many] { $count } miesięcy
    }
retention-save = Zapisz okres
retention-purge-title = Po upływie okresu
retention-purge-hint = Czyszczenie przenosi te wiersze do kosza, gdzie zostają do 93 dni, chyba że go opróżnisz.
retention-nothing = Na listach nie ma nic starszego niż ten okres.
retention-dates = Podziękowania pochodzą z okresu od { $first } do { $last }.
retention-kudos = Podziękowania
retention-responses = Głosy uznania i odpowiedzi
retention-hidings = Decyzje o ukryciu podziękowań
retention-purge = Wyczyść…
retention-question =
    { $count ->
        [one] Przenieść { $count } wiersz do kosza?
        [few] Przenieść { $count } wiersze do kosza?
       *[many] Przenieść { $count } wierszy do kosza?
    }
retention-purge-them = Tak, wyczyść
retention-purged =
    { $count ->
        [one] { $count } wiersz jest w koszu.
        [few] { $count } wiersze są w koszu.
       *[many] { $count } wierszy jest w koszu.
    }
asking-which = Co masz na myśli, pisząc „{ $name }”?
asking-which-of-many = Do frazy „{ $name }” pasuje wiele zespołów. Czy to jeden z tych?
asking-no-value = Nie ma wartości firmy o nazwie „{ $name }”.
asking-no-team = Nie ma zespołu o nazwie „{ $name }”.
asking-no-period = Tablica nie rozpoznaje okresu „{ $name }”.
asking-no-view = Tablica nie ma widoku o nazwie „{ $name }”.
asking-not-in-my-team = Widok Mój zespół nie ma wyszukiwania ani filtru zespołu.
asking-given-by-group = Tablica może pokazać, co wysłała jedna osoba. Dla grupy pokazuje tylko otrzymane podziękowania.
asking-hidden-by-others = Ukryte podziękowania widzi tylko odbiorca, który je ukrył.
asking-one-at-a-time = Czyje podziękowania chcesz zobaczyć najpierw?
asking-nobody = Nikt nie pasuje do frazy „{ $name }”.
asking-nobody-but-near = Nikt nie pasuje do frazy „{ $name }”. Czy chodzi o którąś z tych osób?
asking-more-people = Pasuje więcej osób. Zapytaj ponownie, podając imię i nazwisko lub adres e-mail.
asking-do-without = Pokaż bez tego warunku
about-title = Informacje o Kudos Wall
about-values = Nasze wartości
about-who-sees-what = Kto co widzi
about-readers = Tablicę mogą czytać właściciele witryny oraz: { $readers }.
about-ranks-people = Rankingi wymieniają osoby z nazwiska. Możesz z nich zrezygnować w sekcji Moje ustawienia.
about-ranks-teams = Rankingi obejmują zespoły, a nie osoby.
about-ranks-nobody = Nie ma rankingów.
about-pages-open = Inni mogą otworzyć stronę z Twoimi otrzymanymi i wysłanymi podziękowaniami.
about-pages-open-unless-closed = Inni mogą otworzyć stronę z Twoimi podziękowaniami, chyba że zamkniesz ją w sekcji Moje ustawienia.
about-pages-closed = Inni nie mogą otworzyć strony z Twoimi podziękowaniami.
about-my-team-on = W widoku Mój zespół przełożeni widzą, co otrzymali ich bezpośredni podwładni.
about-my-team-off = Przełożeni nie mają osobnego widoku.
about-taking-back = Wysłane podziękowanie możesz wycofać, a otrzymane ukryć.
about-private = Prywatne podziękowania trafiają na czat Teams i nigdy nie są tu zapisywane.
about-model = Copilot dostaje to, co pokazuje karta, oprócz podziękowań wymieniających osobę, która zrezygnowała.
about-list-is-readable = Te ustawienia określają, co pokazuje tablica. Jej czytelnicy mogą też otworzyć jej listę w programie SharePoint, a właściciele ją wyeksportować.
about-kept-for-ever = Podziękowania są przechowywane bezterminowo.

## For owners: set-up and repair

setup-where = Gdzie przechowywać podziękowania?
setup-where-hint = Podziękowania są przechowywane na listach w Twojej witrynie programu SharePoint. Użyj istniejącej lub utwórz ją tutaj.
setup-address = Adres witryny
setup-address-hint = Wklej adres dowolnej strony witryny lub wpisz jej ścieżkę.
setup-create-site = Utwórz witrynę
setup-creating-site = SharePoint tworzy witrynę. Może to potrwać minutę.
setup-continue = Kontynuuj
setup-another-site = Użyj innej witryny

setup-who = Kto jest pracownikiem?
setup-who-hint = Pracownicy mogą wysyłać podziękowania i czytać je wszystkie, na tablicy i na jej liście. Zarządzają nią tylko właściciele witryny.
setup-no-change = Jak dotąd: { $name }
setup-employees = Wszyscy oprócz użytkowników zewnętrznych
setup-employees-hint = Cała organizacja, bez gości
setup-members = Członkowie witryny
setup-members-hint = Wraz z gośćmi, którzy są członkami
setup-group = Inna grupa
setup-group-hint = Grupa zabezpieczeń, Microsoft 365 lub SharePoint, wraz z jej gośćmi
setup-group-name = Nazwa grupy
setup-with-guests = Obejmuje wszystkich gości z zewnątrz
setup-choose-group = Wyszukaj grupę i wybierz ją z wyników.
setup-apply-staff = Ustaw jako pracowników

setup-what-set-up-does = Konfiguracja dodaje do witryny osiem list i potrzebne im poziomy uprawnień. Nie zmienia innych list i nie pokazuje pracownikom niczego więcej.
setup-questions = Co można pokazywać o osobach?
setup-questions-hint = Może być potrzebna zgoda rady pracowników. Każdą odpowiedź zmienisz później w Ustawieniach.
setup-ask-ranking = Tworzyć imienne rankingi osób?
setup-ranking-hint = Rankingi pokazują, kto najwięcej otrzymał i wysłał, bez osób, które zrezygnują. Po wybraniu „Nie” obejmują zespoły.
setup-ask-pages = Czy pracownicy mogą otwierać strony innych osób?
setup-ask-my-team = Czy przełożeni mają mieć widok Mój zespół?
setup-yes = Tak
setup-no = Nie
setup-unanswered = Najpierw odpowiedz na trzy pytania o osoby.
setup-restore-lists = Przywróć z kosza witryny: { $lists }. Potem sprawdź ponownie. Tylko tak odzyskasz wiersze.
setup-replace-lists = Wiersze przepadły: zacznij od pustych list. Jeśli były wśród nich rezygnacje, rankingi imienne zostaną wyłączone.
setup-settings-lost = Brakuje ustawień tej tablicy lub są one uszkodzone.
setup-what-repair-does = Naprawa zachowuje wszystkie podziękowania i przywraca ostatnie poprawne ustawienia. Jeśli ustawienie rankingów przepadło, będą wyłączone, dopóki ich nie włączysz.
setup-repair = Napraw
setup-working = Przygotowywanie list…
setup-safe-to-repeat = Możesz bezpiecznie uruchomić to ponownie. Praca ruszy od miejsca przerwania.

setup-check = Kontrola kondycji
setup-check-hint = Porównuje listy, kolumny, indeksy i uprawnienia z tym, czego wymaga tablica.
setup-check-again = Sprawdź ponownie
setup-all-well = Listy są gotowe, a ich uprawnienia poprawne.
setup-problems =
    { $count ->
        [one] Kontrola wykryła { $count } problem.
        [few] Kontrola wykryła { $count } problemy.
       *[many] Kontrola wykryła { $count } problemów.
    }
setup-last-step = Został jeden krok
setup-last-step-hint = Karty użytkowników muszą jeszcze poznać adres tej witryny. Jeśli SharePoint odrzuci właściwość dzierżawy, adres trafi na małą listę w wykazie aplikacji, którą mogą zmieniać tylko właściciele wykazu.
setup-announce = Użyj tej witryny dla wszystkich
setup-announced = Karty wszystkich osób używają teraz tej witryny.
setup-points-elsewhere = Teraz używają witryny { $address }. Zapisane tam podziękowania zostaną w niej i znikną z tablicy.
setup-other-ways = Inne sposoby
setup-by-stamp = Zapisz adres w pakiecie i przekaż ten pakiet:
setup-by-shell = Lub zezwól na skrypty niestandardowe w wykazie aplikacji i uruchom to w powłoce zarządzania usługi SharePoint Online:
setup-app-catalog = ADRES WYKAZU APLIKACJI

setup-wrong-level = Brakuje poziomu uprawnień „{ $level }” lub został on zmieniony.
setup-read-level = Poziom Odczyt w witrynie został zmieniony, a pracownicy mają go do ustawień. Naprawa nada im tam własny poziom aplikacji.
setup-lockdown = Tryb blokady odcina pracowników od list. Naprawa da im dostęp, nie pokazując reszty witryny.
setup-shut-out = Pracownicy nie mają dostępu do witryny. Naprawa da im dostęp do list, nie pokazując niczego więcej.
setup-astray = Lista { $list } nazywa się teraz „{ $title }” i karty nie mogą jej znaleźć. Naprawa przywróci jej nazwę.
setup-twin =
    { $count ->
        [one] Lista „{ $title }” zawiera { $count } wiersz, który powinien być na liście { $list }, a tablica go nie odczytuje. Zamień nazwy obu list, aby jej użyć, lub wyczyść jej opis, aby zachować ją jako archiwum.
        [few] Lista „{ $title }” zawiera { $count } wiersze, które powinny być na liście { $list }, a tablica ich nie odczytuje. Zamień nazwy obu list, aby jej użyć, lub wyczyść jej opis, aby zachować ją jako archiwum.
       *[many] Lista „{ $title }” zawiera { $count } wierszy, które powinny być na liście { $list }, a tablica ich nie odczytuje. Zamień nazwy obu list, aby jej użyć, lub wyczyść jej opis, aby zachować ją jako archiwum.
    }
setup-no-versions = Lista { $list } nie przechowuje wersji, więc uszkodzonych ustawień nie dałoby się przywrócić.
setup-row-apart = Wiersz { $id } listy { $list } ma własne uprawnienia, które naprawa usunie.
setup-row-hidden = Wiersz { $id } listy { $list } jest ukryty przed pracownikami, więc widzą inne liczby niż Ty. Naprawa go nie odkryje: usuń ten wiersz lub jego własne uprawnienia w programie SharePoint.
setup-wrong-audience = Nadawcy są informowani o innych czytelnikach niż grupa, która może czytać tablicę.
setup-wrong-keys =
    { $count ->
        [one] W programie SharePoint zmieniono lub przywrócono { $count } podziękowanie i może go brakować na czyjejś stronie (wiersz { $rows }). Naprawa zindeksuje je ponownie.
        [few] W programie SharePoint zmieniono lub przywrócono { $count } podziękowania i może ich brakować na czyjejś stronie (wiersze { $rows }). Naprawa zindeksuje je ponownie.
       *[many] W programie SharePoint zmieniono lub przywrócono { $count } podziękowań i może ich brakować na czyjejś stronie (wiersze { $rows }). Naprawa zindeksuje je ponownie.
    }
setup-list-missing = Brakuje listy { $list }.
setup-inherits = Lista { $list } dziedziczy uprawnienia witryny, więc jej członkowie mogą zmienić każdy wiersz.
setup-searchable = Lista { $list } pojawia się w wynikach wyszukiwania.
setup-item-security = Lista { $list } ma błędne uprawnienia na poziomie elementu.
setup-column-missing = Lista { $list } nie ma kolumny { $column }.
setup-no-index = Kolumna { $column } listy { $list } nie ma indeksu. Bez niego tablica jest dokładna, ale wolniejsza. SharePoint może go jeszcze tworzyć lub odmawiać tego przy długiej liście.
setup-column-options = Kolumna { $column } listy { $list } ma błędne opcje: wymagana, indeksowana, unikatowa lub tekst sformatowany.
setup-column-type = Kolumna { $column } listy { $list } ma błędny typ. Przywróć go w ustawieniach listy. Naprawa tego nie zrobi, bo grozi to utratą danych.
setup-lacks = „{ $who }” potrzebuje poziomu { $level } na liście { $list }.
setup-excess = „{ $who }” ma na liście { $list } poziom { $level }, który naprawa odbierze.

## For owners: the upgrade

upgrade-due = Uaktualnienie jest gotowe
upgrade-unfinished = Uaktualnienie nie jest ukończone
upgrade-running = Uaktualnianie…
upgrade-why = Dzięki niemu tablica działa szybko przy dowolnej liczbie podziękowań. Wszystkie podziękowania, ustawienia i uprawnienia zostaną zachowane.
upgrade-adds = Dodaje trzy listy i kilka kolumn, dla tych samych osób co teraz.
upgrade-moves = Przenosi głosy uznania na osobną listę. Już teraz nie wliczają się do sum ani rankingów i są widoczne imiennie na karcie.
upgrade-meanwhile = Pracownicy mogą dalej wysyłać podziękowania. Nie zamykaj tej strony albo zatrzymaj i wznów później.
upgrade-start = Uaktualnij teraz
upgrade-resume = Wznów uaktualnianie
upgrade-stop = Zatrzymaj
upgrade-starting = Sprawdzanie list…
upgrade-step-lists = Krok 1 z 4, przygotowywanie list: { $done } z { $all }
upgrade-step-searching = Krok 2 z 4, szukanie głosów uznania: { $done } z { $all } wierszy
upgrade-step-moving = Krok 3 z 4, przenoszenie głosów uznania: { $done } z { $all }
upgrade-step-keying = Krok 4 z 4, indeksowanie podziękowań: { $done } z { $all } wierszy
upgrade-nearly-done = Do końca tego kroku mniej niż minuta
upgrade-done = Uaktualnienie ukończone.
upgrade-minutes-left =
    { $count ->
        [one] Do końca tego kroku około { $count } minuty
        [few] Do końca tego kroku około { $count } minut
       *[many] Do końca tego kroku około { $count } minut
    }
upgrade-hours-left =
    { $count ->
        [one] Do końca tego kroku około { $count } godziny
        [few] Do końca tego kroku około { $count } godzin
       *[many] Do końca tego kroku około { $count } godzin
    }
upgrade-thanks-left =
    { $count ->
        [one] Nie udało się przenieść { $count } głosu uznania. Tak bywa, gdy nadawca już tu nie pracuje. Głos zostaje na karcie i nic więcej nie trzeba robić.
        [few] Nie udało się przenieść { $count } głosów uznania. Tak bywa, gdy nadawcy już tu nie pracują. Głosy zostają na kartach i nic więcej nie trzeba robić.
       *[many] Nie udało się przenieść { $count } głosów uznania. Tak bywa, gdy nadawcy już tu nie pracują. Głosy zostają na kartach i nic więcej nie trzeba robić.
    }

## Checking a tenant

checkup-introduction = Sprawdza z Twoimi uprawnieniami to, czego Kudos Wall potrzebuje od Microsoft 365. Zapisuje kilka wierszy testowych, niewidocznych na tablicy, i przenosi je do kosza. Nikt nie dostaje powiadomień.
checkup-run = Uruchom test
checkup-running = Sprawdzanie…
checkup-all-passed = Działa wszystko, co dało się sprawdzić.
checkup-works-with-gaps =
    { $count ->
        [one] Kudos Wall działa, bez { $count } opcjonalnej funkcji.
        [few] Kudos Wall działa, bez { $count } opcjonalnych funkcji.
       *[many] Kudos Wall działa, bez { $count } opcjonalnych funkcji.
    }
checkup-some-failed =
    { $count ->
        [one] { $count } test się nie powiódł.
        [few] { $count } testy się nie powiodły.
       *[many] { $count } testów się nie powiodło.
    }
checkup-passed = działa
checkup-failed = nie działa
checkup-unavailable = niedostępne
checkup-skipped = nie sprawdzono
checkup-after-failure = Nie sprawdzono z powodu błędu powyżej.
checkup-as-owner = Właściciele mają do tego prawo. Poproś o uruchomienie testu kogoś, kto nie jest właścicielem.
checkup-short-list = Lista jest jeszcze za krótka, aby to ocenić.
checkup-opaque-token = Twoje logowanie nie pokazuje, co zatwierdzono. Administrator sprawdzi to na stronie Dostęp do interfejsu API.

checkup-wasm = WebAssembly tu działa
checkup-wasm-remedy = Ta ramka tego zabrania, więc karty działają jako wolniejszy JavaScript. Może to zmienić tylko Microsoft: wyślij nam poniższy wynik.
checkup-storage = Można zachowywać wersje robocze
checkup-storage-remedy = Odświeżenie strony usunie wersję roboczą. Zezwól w przeglądarce na pliki cookie i dane witryn dla swojego adresu SharePoint.
checkup-find-site = Można znaleźć witrynę z podziękowaniami
checkup-find-site-remedy = Właściciel powinien dokończyć konfigurację, aż do kroku „Użyj tej witryny dla wszystkich”. Jeśli to zrobił, administrator może zapisać adres witryny w pakiecie.
checkup-read-settings = Możesz odczytać jej ustawienia
checkup-access-remedy = Poproś właściciela, aby otworzył „Listy i dostęp”, sprawdził, czy jesteś wśród pracowników, i naprawił wykryte problemy.
checkup-picker = SharePoint znajduje osoby
checkup-picker-remedy = Goście nie mogą wyszukiwać osób. Dla pozostałych administrator może zatwierdzić User.ReadBasic.All, aby osoby znajdował Graph.
checkup-graph-is-enough = Microsoft Graph wystarczy, ale nadawcy mogą musieć wybierać zespół. Wyślij nam poniższy wynik.
checkup-departments = Zna Twój dział
checkup-departments-remedy = Nadawcy będą musieli wybierać Twój zespół. Administrator może uzupełnić Twój dział w usłudze Entra ID.
checkup-graph = Microsoft Graph znajduje osoby
checkup-graph-remedy = Wyszukiwanie programu SharePoint wystarczy. Aby dodać Graph, administrator zatwierdza User.ReadBasic.All na stronie Dostęp do interfejsu API.
checkup-chat = Czat Teams jest zatwierdzony
checkup-chat-remedy = Wymagają go tylko powiadomienia w Teams i prywatne podziękowania. Administrator zatwierdza Chat.Create i ChatMessage.Send na stronie Dostęp do interfejsu API.
checkup-add = Możesz dodać podziękowanie
checkup-duplicate = Druga kopia jest odrzucana
checkup-forgery = Nie można sfałszować nadawcy ani daty
checkup-edit = Nie można edytować podziękowania
checkup-sorting = Najnowsze są na początku
checkup-paging = Następna strona się ładuje
checkup-large-list = Wyszukiwanie działa powyżej 5000 wierszy
checkup-date-order = Długa lista jest sortowana według daty
checkup-date-order-remedy = Tablica jest równie dokładna, ale wolniejsza. Właściciel powinien uruchomić uaktualnienie, jeśli jest dostępne w sekcji Zarządzaj. Potem SharePoint może tworzyć indeks przez kilka godzin.
checkup-sifting = Długa lista jest przeszukiwana częściami
checkup-change-log = Można śledzić zmiany na liście
checkup-slower-remedy = Tablica jest równie dokładna, ale wolniejsza. Wyślij nam poniższy wynik.
checkup-withdraw = Możesz wycofać własne podziękowanie
checkup-repair-remedy = Poproś właściciela o wybranie „Napraw” w sekcji „Listy i dostęp”. Jeśli to nic nie wykryje, wyślij nam poniższy wynik.
checkup-report-remedy = Uruchom test ponownie. Jeśli znów się nie powiedzie, liczbom na tablicy nie można ufać: wyślij nam poniższy wynik.

checkup-for-a-report = Do zgłoszenia błędu
checkup-report-hint = Nie zawiera nazwisk, adresów ani wiadomości.
checkup-copy = Kopiuj wynik
checkup-copied = Skopiowano.
checkup-copy-by-hand = Ta ramka nie może użyć schowka. Zaznacz powyższy tekst i skopiuj go.

## For owners: insights

insights-hint = Liczone jak na tablicy: po jednym podziękowaniu na odbiorcę. Głosy uznania widać na karcie, ale nie wliczają się do sum ani rankingów.
insights-kudos = Podziękowania
insights-givers = Nadawcy
insights-recipients = Odbiorcy
insights-givers-to = Nadawcy podziękowań dla: { $name }
insights-recipients-in = Odbiorcy ({ $name })
insights-not-shown = Nie pokazano
insights-per-day = Podziękowania według dni
insights-per-week = Podziękowania według tygodni
insights-per-month = Podziękowania według miesięcy
insights-per-year = Podziękowania według lat
insights-peak =
    { $count ->
        [one] Najwięcej: { $count } ({ $when })
        [few] Najwięcej: { $count } ({ $when })
       *[many] Najwięcej: { $count } ({ $when })
    }
insights-column-chart = Wykres kolumnowy: { $title }. { $peak }. Wszystkie liczby są w tabeli poniżej.
insights-as-table = Pokaż jako tabelę
insights-by-value = Według wartości
insights-by-team = Według zespołu odbiorcy
insights-the-rest = Pozostałe
insights-no-value = Bez wartości firmy
insights-no-team = Bez zespołu
insights-no-kudos = Brak podziękowań do wykresu
insights-export-replies = Eksportuj odpowiedzi
insights-rows-gone = Część tych podziękowań usunięto po ich policzeniu, więc nic nie zapisano. Liczby są odświeżane. Wyeksportuj ponownie.
insights-unreadable =
    { $count ->
        [one] W { $count } wierszu listy brakuje daty, nadawcy lub odbiorcy. Nie ma go w tych liczbach ani w eksporcie. Zobacz „Błędne wiersze”.
        [few] W { $count } wierszach listy brakuje daty, nadawcy lub odbiorcy. Nie ma ich w tych liczbach ani w eksporcie. Zobacz „Błędne wiersze”.
       *[many] W { $count } wierszach listy brakuje daty, nadawcy lub odbiorcy. Nie ma ich w tych liczbach ani w eksporcie. Zobacz „Błędne wiersze”.
    }

## For owners: participation
participation-title = Udział
participation-hint = Osoby z każdego działu, które komuś podziękowały lub otrzymały podziękowanie, na tle obecnej liczby pracowników.
participation-compared = Zmiany podano w punktach procentowych względem okresu { $period }.
participation-not-compared = Brak pełnego wcześniejszego okresu do porównania.
participation-group = Dział
participation-gave = Wysłali
participation-received = Otrzymali
participation-everyone = Wszystkie działy
participation-only-measured = { $name }, tam gdzie znana jest liczba pracowników
participation-no-division = Inne działy
participation-percent = { $number }%
participation-of = { $people } z { $staff }
participation-people =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
participation-points = { $change } p.p.
participation-by-department = Według działów
participation-trend = Udział w czasie
participation-each-day = W każdym dniu
participation-each-week = W każdym tygodniu
participation-each-month = W każdym miesiącu
participation-each-year = W każdym roku
participation-trend-chart = Wykres kolumnowy: udział w czasie. Wszystkie liczby są w tabeli poniżej.
participation-trend-table = Pokaż trend jako tabelę
participation-estimated = ≈ oznacza szacowaną liczbę pracowników.
participation-over = † Udział wzięło więcej osób, niż wynosi liczba pracowników. Może być ona nieaktualna albo ktoś odszedł lub zmienił dział.
participation-pooled = Grupy poniżej pięciu osób nie są pokazywane osobno. Są łączone z innymi, aby ich wyników nie dało się też wyliczyć z sumy.
participation-too-few = W tych działach jest mniej niż pięć znanych osób, więc dane są ukryte. Podaj liczbę pracowników w Ustawieniach lub wybierz dłuższy okres.
participation-no-headcount =
    { $count ->
        [one] { $count } dział nie ma liczby pracowników. Jego wiersz nie ma odsetka i nie wchodzi do sum z odsetkiem. Uzupełnij ją w Ustawieniach.
        [few] { $count } działy nie mają liczby pracowników. Ich wiersze nie mają odsetka i nie wchodzą do sum z odsetkiem. Uzupełnij ją w Ustawieniach.
       *[many] { $count } działów nie ma liczby pracowników. Ich wiersze nie mają odsetka i nie wchodzą do sum z odsetkiem. Uzupełnij ją w Ustawieniach.
    }
participation-unplaced-givers =
    { $count ->
        [one] Dział { $count } nadawcy jest nieznany, więc tej osoby nie ma w tych liczbach.
        [few] Dział { $count } nadawców jest nieznany, więc tych osób nie ma w tych liczbach.
       *[many] Dział { $count } nadawców jest nieznany, więc tych osób nie ma w tych liczbach.
    }
participation-unplaced-recipients =
    { $count ->
        [one] Dział { $count } odbiorcy jest nieznany, więc tej osoby nie ma w tych liczbach.
        [few] Dział { $count } odbiorców jest nieznany, więc tych osób nie ma w tych liczbach.
       *[many] Dział { $count } odbiorców jest nieznany, więc tych osób nie ma w tych liczbach.
    }

## For owners: reported kudos

moderation-title = Zgłoszone podziękowania
moderation-hint = Zgłaszający pojawiają się na zmianę, każdy z najstarszym zgłoszeniem. Zgłoszone podziękowanie zostaje na tablicy, dopóki go nie usuniesz.
moderation-none = Brak otwartych zgłoszeń
moderation-none-hint = Gdy ktoś zgłosi podziękowanie lub odpowiedź, zobaczysz to tutaj.
moderation-further =
    { $count ->
        [one] Po zamknięciu tych pojawi się jeszcze { $count }.
        [few] Po zamknięciu tych pojawią się jeszcze { $count }.
       *[many] Po zamknięciu tych pojawi się jeszcze { $count }.
    }
moderation-parties = { $giver } → { $recipients }
moderation-team = { $name } (zespół)
moderation-unknown-team = nieznany zespół
moderation-reported-by = Zgłasza: { $name }
moderation-no-reason = Nie podano powodu.
moderation-gone = Tego podziękowania nie ma już na tablicy.
moderation-expired = Okres przechowywania tego podziękowania minął, więc nikt go nie widzi. Następne czyszczenie usunie je wraz ze zgłoszeniami.
moderation-no-card = Wiersz o ID { $id } jest na liście, ale nie można go wyświetlić jako podziękowania.
moderation-remove = Usuń podziękowanie
moderation-dismiss = Odrzuć
moderation-question = Usunąć to podziękowanie wszystkim odbiorcom? Trafi do kosza witryny wraz z odpowiedziami, a głosy uznania przestaną być widoczne.
moderation-remove-it = Tak, usuń
moderation-removed = Podziękowanie usunięto i nie jest już liczone.
moderation-dismissed = Odrzucono zgłoszenie.
moderation-unread = Nie udało się odczytać tego podziękowania.
moderation-reply-by = Odpowiada: { $name }
moderation-on-this-kudos = W odpowiedzi na to podziękowanie:
moderation-reply-gone = Tej odpowiedzi nie ma już na tablicy.
moderation-remove-reply = Usuń odpowiedź
moderation-reply-question = Usunąć tę odpowiedź? Trafi do kosza witryny, a podziękowanie zostanie.
moderation-reply-removed = Usunięto odpowiedź.
moderation-further-rows =
    { $count ->
        [one] To podziękowanie ma jeszcze { $count } wiersz, którego nie pokazano.
        [few] To podziękowanie ma jeszcze { $count } wiersze, których nie pokazano.
       *[many] To podziękowanie ma jeszcze { $count } wierszy, których nie pokazano.
    }
moderation-further-reports =
    { $count ->
        [one] Nie pokazano { $count } zgłoszenia.
        [few] Nie pokazano { $count } zgłoszeń.
       *[many] Nie pokazano { $count } zgłoszeń.
    }
moderation-frequent-reporter =
    { $count ->
        [one] { $name } ma { $count } otwarte zgłoszenie.
        [few] { $name } ma { $count } otwarte zgłoszenia.
       *[many] { $name } ma { $count } otwartych zgłoszeń.
    }
moderation-dismiss-all = Odrzuć wszystkie…
moderation-dismiss-all-question = Odrzucić wszystkie zgłoszenia tej osoby, także nieprzeczytane? Podziękowania i zgłoszenia innych osób zostaną.
moderation-dismiss-them = Tak, odrzuć
moderation-all-dismissed =
    { $count ->
        [one] Odrzucono { $count } zgłoszenie.
        [few] Odrzucono { $count } zgłoszenia.
       *[many] Odrzucono { $count } zgłoszeń.
    }
moderation-pile = Które zgłoszenia
moderation-open-pile = Otwarte
moderation-dismissed-pile = Odrzucone
moderation-none-dismissed = Brak odrzuconych zgłoszeń
moderation-none-dismissed-hint = Odrzucone zgłoszenie trafia tutaj i można je przywrócić.
moderation-bring-back = Przywróć
moderation-brought-back = Zgłoszenie jest znów otwarte.
moderation-frequent-dismissed =
    { $count ->
        [one] { $name } ma { $count } odrzucone zgłoszenie.
        [few] { $name } ma { $count } odrzucone zgłoszenia.
       *[many] { $name } ma { $count } odrzuconych zgłoszeń.
    }
moderation-bring-all-back = Przywróć wszystkie…
moderation-bring-all-back-question = Otworzyć ponownie wszystkie odrzucone zgłoszenia tej osoby?
moderation-bring-them-back = Tak, przywróć
moderation-all-brought-back =
    { $count ->
        [one] Ponownie otwarto { $count } zgłoszenie.
        [few] Ponownie otwarto { $count } zgłoszenia.
       *[many] Ponownie otwarto { $count } zgłoszeń.
    }
moderation-kept =
    { $count ->
        [one] Zachowano { $count } odrzucone zgłoszenie z nazwiskiem osoby zgłaszającej.
        [few] Zachowano { $count } odrzucone zgłoszenia z nazwiskami zgłaszających.
       *[many] Zachowano { $count } odrzuconych zgłoszeń z nazwiskami zgłaszających.
    }
moderation-delete-all = Usuń wszystkie…
moderation-delete-all-question = Przenieść te odrzucone zgłoszenia do kosza witryny? Nie będzie ich już można tu przywrócić.
moderation-delete-them = Tak, usuń je
moderation-all-deleted =
    { $count ->
        [one] Usunięto { $count } zgłoszenie.
        [few] Usunięto { $count } zgłoszenia.
       *[many] Usunięto { $count } zgłoszeń.
    }

## For owners: settings

settings-values = Wartości firmy
settings-values-hint = Podziękowanie może wskazywać jedną. Zmiana nazwy obejmuje też wcześniejsze podziękowania.
settings-add-value = Dodaj wartość
settings-values-limit = Do { $limit } w użyciu
settings-teams = Działy
settings-teams-hint = Zespoły tablicy. Zapisz je tak jak w katalogu, a dział odbiorcy uzupełni się automatycznie.
settings-add-team = Dodaj dział
settings-teams-limit = Do { $limit }
settings-edit = Edytuj: { $name }
settings-name = Nazwa
settings-description = Opis
settings-artwork = Grafika
settings-colour = Kolor
settings-preview = Podgląd
settings-retired = W archiwum
settings-retire = W archiwum: zostaje we wcześniejszych podziękowaniach, ale nie do wyboru w nowych
settings-move-up = Przenieś w górę: { $name }
settings-move-down = Przenieś w dół: { $name }
settings-moved = { $name }: teraz pozycja { $place }.
settings-in-each-language = W każdym języku
settings-in-each-language-hint = Każdy widzi tekst w swoim języku. Jeśli pole jest puste, widzi tekst podany wyżej.
settings-translated-name = Przetłumaczona nazwa
settings-translated-description = Przetłumaczony opis
settings-old-translations = W niektórych językach została stara nazwa. Zmień ją lub wyczyść w sekcji „W każdym języku”.
settings-delete-asking = Usuń…
settings-delete-question = Usunąć pozycję { $name }? Uda się to tylko, jeśli nie ma jej w żadnym podziękowaniu.
settings-delete = Tak, usuń
settings-keep = Zachowaj
settings-deleted = Usunięto: { $name }.
settings-value-in-use = Nie usunięto: ta wartość występuje w podziękowaniach. Przenieś ją do archiwum.
settings-save = Zapisz
settings-saved = Zapisano.

settings-boards = Rankingi
settings-boards-hint = Określa, co pokazuje tablica i co dostaje Copilot. Każdy, kto widzi tablicę, nadal może czytać jej listę.
settings-pages = Pracownicy mogą otwierać strony innych osób
settings-pages-hint = Strona pokazuje, co dana osoba otrzymała i wysłała. Gdy nie ma rankingów osób, każdy może zamknąć swoją.
settings-my-team = Przełożeni mają widok Mój zespół
settings-my-team-hint = Pokazuje przełożonym, co otrzymali ich bezpośredni podwładni i kto ostatnio nic nie dostał.
settings-named = Osoby z nazwiska
settings-named-hint = Ranking najczęściej docenianych i dziękujących, bez osób, które zrezygnują
settings-teams-only = Tylko zespoły
settings-teams-only-hint = Ranking działów, bez osób
settings-off = Wyłączone
settings-off-hint = Podziękowania i ich suma, bez rankingów
settings-save-boards = Zapisz rankingi i strefę czasową
settings-notices = Powiadomienia i linki
settings-notices-hint = Jak odbiorcy dowiadują się o podziękowaniu i dokąd prowadzi link do niego.
settings-tell-in-teams = Powiadamiaj odbiorców w Teams
settings-tell-in-teams-hint = Wysłane podziękowanie trafia też na czat nadawcy z każdym odbiorcą. Administrator musi najpierw zatwierdzić Chat.Create i ChatMessage.Send na stronie Dostęp do interfejsu API. Ta zgoda obejmuje cały kod SharePoint Framework w dzierżawie, który może wtedy wysyłać wiadomości na czacie w imieniu każdego, kto go używa.
settings-page = Adres strony z tablicą
settings-use-this-page = Użyj tej strony
settings-no-page = Linki z aplikacji Copilot i Teams nie mogą jeszcze otwierać tablicy. Dodaj składnik Web Part Kudos Wall do strony dostępnej dla pracowników i zapisz tu jej adres.
settings-not-a-page = Otwórz stronę i skopiuj jej adres z paska adresu. Musi zaczynać się od { $origin }.
settings-links-open-teams = Otwieraj linki w aplikacji Teams
settings-links-open-teams-hint = Dla pracowników, którzy mają tylko Teams. Powiadomienia i skopiowane linki otwierają wtedy aplikację Kudos, którą administrator musi najpierw dodać do Teams.
settings-teams-app = Identyfikator aplikacji Teams
settings-teams-app-hint = Zmień go tylko wtedy, gdy linki nie znajdują aplikacji. Jest w centrum administracyjnym usługi Teams, w sekcji Zarządzaj aplikacjami.
settings-not-an-app-id = Identyfikator aplikacji to 32 cyfry i litery w pięciu grupach rozdzielonych łącznikami. Zostaw puste pole, aby użyć domyślnego.
settings-save-notices = Zapisz powiadomienia i linki

settings-changed-meanwhile = Nie zapisano: w międzyczasie zmienił to inny właściciel. Strona pokazuje teraz jego zmiany i zachowuje Twoje. Sprawdź jedne i drugie, a potem zapisz ponownie.
settings-blank = Wpisz nazwę.
settings-taken = Ta nazwa jest już na liście. Wybierz inną.
settings-finish-this-first = Najpierw zapisz lub anuluj tę zmianę.
settings-long-label = Skróć nazwę do { $limit } znaków.
settings-mend-field = Najpierw popraw oznaczone pole.
settings-needs-upgrade = Piony, liczby pracowników i scalanie wymagają uaktualnienia. Najpierw uaktualnij listy.
settings-long-division = Skróć nazwę pionu do { $limit } znaków.
settings-long-description = Skróć opis do { $limit } znaków.
settings-too-many-current = Można używać najwyżej { $limit } wartości. Najpierw przenieś jedną do archiwum.
settings-too-many = Lista mieści do { $limit } pozycji, razem z archiwalnymi. Usuń nieużywaną lub zmień nazwę którejś z nich.

departments-division = Pion
departments-headcount = Liczba pracowników
departments-type-a-headcount = Wpisz liczbę całkowitą do { $limit } lub zostaw puste pole.
departments-is-estimate = Liczba pracowników jest szacunkowa
departments-people =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
departments-about-people =
    { $count ->
        [one] { $count } osoba (szacunkowo)
        [few] { $count } osoby (szacunkowo)
       *[many] { $count } osób (szacunkowo)
    }
departments-search = Znajdź dział
departments-in-division = W pionie
departments-all-divisions = Wszystkie piony
departments-no-division = Bez pionu
departments-order = Sortowanie
departments-by-name = Nazwa
departments-by-division = Pion
departments-by-headcount = Liczba pracowników
departments-shown =
    { $count ->
        [one] { $count } dział z { $all }
        [few] { $count } działy z { $all }
       *[many] { $count } działów z { $all }
    }
departments-in-use = Nie usunięto: ten dział ma podziękowania. Przenieś go do archiwum lub scal z innym.
departments-delete-unused = Usuń nieużywane…
departments-none-unused = Każdy widoczny dział ma podziękowania, więc żadnego nie można usunąć.
departments-clear-question =
    { $count ->
        [one] Usunąć { $count } dział bez podziękowań? { $names }
        [few] Usunąć { $count } działy bez podziękowań? { $names }
       *[many] Usunąć { $count } działów bez podziękowań? { $names }
    }
departments-cleared =
    { $count ->
        [one] { $count } dział jest teraz w koszu witryny.
        [few] { $count } działy są teraz w koszu witryny.
       *[many] { $count } działów jest teraz w koszu witryny.
    }
departments-merge-title = Scal z innym działem
departments-merge-into = Dział docelowy
departments-choose-heir = Wybierz dział
departments-merge-meaning = Podziękowania i osoby z działu { $old } będą liczone w dziale { $new }, we wszystkich liczbach, filtrach i linkach. Podziękowania się nie zmienią, a scalenie cofniesz w dziale { $new }.
departments-merge = Scal
departments-merged = Dział { $old } jest teraz liczony w dziale { $new }.
departments-includes = Obejmuje: { $names }
departments-separate = Cofnij scalenie działu { $name }
departments-separated = { $name } to znów osobny dział.
departments-paste = Wklej listę
departments-list = Lista działów
departments-list-hint = Po jednym w wierszu: nazwa, a potem pion i liczba pracowników, jeśli je znasz. Możesz wkleić komórki z programu Excel, z nagłówkiem lub bez. Nic nie zostanie usunięte.
departments-separator = Separator kolumn
departments-automatic = Wykryj automatycznie
departments-tabs = Tabulatory
departments-semicolons = Średniki
departments-commas = Przecinki
departments-only-names = Brak: każdy wiersz to nazwa
departments-too-long = Przekroczono limit { $limit } wierszy. Wklej po jednym wierszu na dział.
departments-from-directory = Pobierz z katalogu
departments-in-directory = Działy w katalogu
departments-directory-hint = Te liczby pracowników są szacunkowe: mogą obejmować byłych pracowników, gości i sale. Nie zastąpią liczb wpisanych przez Ciebie. Odznacz to, czego nie chcesz.
departments-directory-empty = Wyszukiwanie osób w programie SharePoint nie zna żadnych działów. Wklej listę.
departments-totals = Nowe: { $new } · Zmienione: { $changed } · Bez zmian: { $same } · Pominięte: { $left }
departments-faults =
    { $count ->
        [one] Nie można przyjąć { $count } wiersza.
        [few] Nie można przyjąć { $count } wierszy.
       *[many] Nie można przyjąć { $count } wierszy.
    }
departments-on-line = Wiersz { $line }: { $cause }
departments-new = Nowy
departments-changed = Zmieniony
departments-was = (było: { $details })
departments-same = Bez zmian
departments-heading = Tytuł lub nagłówek
departments-total = Suma
departments-unticked = Pominięty
departments-repeats = Powtarza wiersz { $line }
departments-counts-with = Jego pracownicy liczą się w dziale { $name }
departments-merged-into = Scalono z działem { $name }
departments-no-name = Brak nazwy. Dodaj ją.
departments-bad-headcount = „{ $text }” to nie liczba pracowników. Wpisz liczbę całkowitą lub nic.
departments-extra-cells = Ma więcej komórek, niż lista ma kolumn. Dodaj nagłówek z nazwą każdej z nich lub wybierz inny separator.
departments-partly-counted = Scalono go z działem { $name }. Podaj liczbę pracowników dla obu lub dla żadnego.
departments-contradicts = Wiersz { $line } podaje dla tego działu inny pion lub inną liczbę pracowników. Zostaw jeden z nich.
departments-save = Zapisz działy
departments-saved =
    { $count ->
        [one] Zapisano { $count } dział.
        [few] Zapisano { $count } działy.
       *[many] Zapisano { $count } działów.
    }

settings-star = Gwiazda
settings-people = Ludzie
settings-target = Cel
settings-lightbulb = Żarówka
settings-rocket = Rakieta
settings-heart = Serce
settings-trophy = Puchar
settings-handshake = Uścisk dłoni
settings-shield = Tarcza
settings-leaf = Liść
settings-book = Książka
settings-blue = Niebieski
settings-teal = Morski
settings-gold = Złoty
settings-purple = Fioletowy
settings-green = Zielony
settings-orange = Pomarańczowy
settings-pink = Różowy
settings-steel = Stalowy

## For owners: personal data

personal-title = Eksportuj lub wymaż dane jednej osoby
personal-hint = Znajduje każdą osobę znaną witrynie, także byłych pracowników, i przeszukuje wszystkie wiersze list tablicy.
personal-name-or-email = Nazwisko lub e-mail
personal-nobody = Witryna nie zna takiej osoby. Wpisz część nazwiska albo wcześniejsze nazwisko lub adres.
personal-too-many =
    { $count ->
        [one] { $count } wynik. Wpisz więcej, aby zawęzić.
        [few] Pierwsze z { $count } wyników. Wpisz więcej, aby je zawęzić.
       *[many] Pierwsze z { $count } wyników. Wpisz więcej, aby je zawęzić.
    }
personal-signs-in-as = { $email }, loguje się jako { $name }
personal-choose = Wybierz
personal-someone-else = Wybierz inną osobę
personal-found =
    { $count ->
        [one] Znaleziono { $count } wiersz
        [few] Znaleziono { $count } wiersze
       *[many] Znaleziono { $count } wierszy
    }
personal-nothing = Na listach nie ma wierszy od tej osoby, do niej ani o niej.
personal-received = Otrzymane podziękowania i głosy uznania
personal-given = Wysłane podziękowania, głosy uznania i odpowiedzi
personal-joined = Cudze głosy uznania i odpowiedzi, które znikną z podziękowaniami
personal-reports-made = Zgłoszenia tej osoby
personal-reports-about = Zgłoszenia dotyczące jej podziękowań i odpowiedzi
personal-preferences = Preferencje i ukryte podziękowania
personal-other = Inne wiersze, np. ostatnia wizyta
personal-erase = Wymaż…
personal-question =
    { $count ->
        [one] Wymazać { $count } wiersz o tej osobie ({ $name }) i wszystkie dodane później? Sumy i rankingi się zmienią.
        [few] Wymazać { $count } wiersze o tej osobie ({ $name }) i wszystkie dodane później? Sumy i rankingi się zmienią.
       *[many] Wymazać { $count } wierszy o tej osobie ({ $name }) i wszystkie dodane później? Sumy i rankingi się zmienią.
    }
personal-erase-it = Tak, wymaż
personal-erasing = Nie zamykaj tej strony do końca wymazywania. Jeśli zostanie przerwane, możesz je wznowić od razu lub później.
personal-resume = Wznów
personal-erased = Wymazano. Końcowe sprawdzenie nie znalazło na listach żadnego wiersza o tej osobie ({ $name }).
personal-remains = Co zostaje po wymazaniu
personal-in-bin = Wiersze, także usunięte wcześniej, zostają w koszu witryny do 93 dni, chyba że opróżnisz oba jego poziomy.
personal-in-retention = Kopie mogą zostać przez zasady przechowywania i blokady prawne oraz w czatach Copilot i wcześniejszych eksportach.
personal-in-text = Nazwisko zostaje tam, gdzie inni wpisali je w wiadomości lub zgłoszeniu.
personal-in-user-list = Nazwisko i e-mail zostają na liście użytkowników witryny, dopóki nie usunie ich administrator, a także w ustawieniach zapisanych przez tę osobę jako właściciela.

## For owners: stray rows

import-title = Import
import-hint = Przenieś historię z innego narzędzia do doceniania. Nadawcy i daty zostaną zachowane, a nikt nie dostanie powiadomienia. Nic nie zostanie zapisane, dopóki nie zobaczysz podglądu.
import-needs-upgrade = Najpierw dokończ uaktualnianie list.
import-source = Gdzie są podziękowania?
import-from-file = W pliku
import-from-cells = W programie Excel
import-from-sample = W przykładzie Kudos od PnP
import-file = Plik
import-file-hint = Plik CSV w UTF-8, eksport z Kudos Wall lub JSON z interfejsu API Bonusly. Do { $rows } wierszy i { $megabytes } MB.
import-cells = Wklejone komórki
import-cells-hint = Skopiuj wiersze z nagłówkami i wklej je tutaj.
import-reading = Odczytywanie…
import-unreadable = Przeglądarka nie mogła odczytać pliku. Zamknij go w innych programach i wybierz ponownie.
import-not-unicode = Ten plik nie jest tekstem w UTF-8 (wiersz { $line }). Otwórz go w programie Excel, wybierz Zapisz jako i „CSV UTF-8” albo wklej tu jego komórki.
import-too-large = Jeden import mieści do { $rows } wierszy i { $megabytes } MB. Podziel plik i zaimportuj każdą część.
import-empty = Nie znaleziono wierszy. Każdy musi mieć w kolumnach datę, nadawcę, odbiorcę i wiadomość.
import-bad-json = To nie jest JSON z interfejsu API Bonusly (wiersz { $line }). Zapisz odpowiedzi interfejsu API bez zmian.
import-no-sample-list = Ta witryna nie ma listy z kolumną KudosType. Sprawdź adres.
import-columns = Sprawdź kolumny
import-columns-hint = Dobrano je automatycznie. Osobę określa imię i nazwisko lub adres e-mail, a jedna komórka może zawierać kilku odbiorców.
import-resumes = Import tego pliku jest niedokończony. Jego ustawienia są już wypełnione i ruszy od miejsca przerwania.
import-column = Kolumna { $number }
import-no-column = Brak kolumny
import-more-columns = Więcej kolumn
import-date = Data
import-time = Godzina, jeśli ma osobną kolumnę
import-giver-team = Zespół nadawcy
import-zone = Strefa czasowa godzin w pliku
import-which-order = Co jest pierwsze w dacie { $date }?
import-day-first = Dzień
import-month-first = Miesiąc
import-choose-order = Wskaż, czy pierwszy jest dzień, czy miesiąc.
import-choose-columns = Wybierz kolumnę dla pól: { $columns }.
import-preview = Podgląd
import-back = Wstecz
import-looking-up = Wyszukiwanie osób: { $done } z { $all }
import-to-come = Podziękowania do importu
import-replies = Odpowiedzi
import-already-there = Już na tablicy
import-refused = Odrzucone wiersze
import-dates = Od { $first } do { $last }
import-matched = Osoby znalezione w katalogu
import-former = Osoby zapisane tylko z nazwiska
import-former-hint = W katalogu nie ma osób o tych nazwiskach ani adresach, więc będą widoczne jako byli pracownicy. Jeśli któraś nadal tu pracuje, najpierw popraw plik.
import-values = Wartości
import-values-hint = Nowa wartość trafia do archiwum: widać ją w tych podziękowaniach, a udostępnić ją możesz w Ustawieniach.
import-teams = Zespoły
import-teams-hint = Nowy zespół dołączy do Twoich działów.
import-teams-by-department = Plik nie ma kolumny zespołu, więc zostanie użyty obecny dział każdego odbiorcy.
import-create = Utwórz
import-leave-out = Brak
import-line = Wiersz
import-problem = Problem
import-save-to-mend = Zapisz te wiersze do poprawy
import-mend-elsewhere = Copilot nie może pobierać plików. Składnik Web Part Kudos Wall może zapisać te wiersze w pliku do poprawy.
import-too-many-cells = Ma więcej komórek, niż jest nagłówków. Tekst zawierający separator ujmij w cudzysłów.
import-open-quote = Cudzysłów nie został zamknięty, więc kolejne wiersze są odczytywane jako część tego.
import-bad-date = Nie można odczytać „{ $text }” jako daty. Zapisz ją tak: 2024-03-25 14:30.
import-future = Ma datę z przyszłości.
import-too-old = Jest starszy niż okres przechowywania.
import-no-giver = Nie ma nadawcy.
import-no-recipient = Nie ma odbiorcy.
import-unpaired = Liczba nazwisk odbiorców różni się od liczby adresów.
import-too-long = Nazwa lub wiadomość jest za długa.
import-namesakes = Kilka osób nazywa się { $name }. Podaj adres e-mail.
import-no-team = Jest dla zespołu, któremu nie przypisano żadnego z tablicy.
import-not-a-kudos = Jego typ, „{ $text }”, to nie podziękowanie, głos uznania ani odpowiedź.
import-no-kudos = Podziękowania, którego dotyczy, nie ma w pliku lub nie można go zaimportować.
import-repeat = Powtarza wiersz { $line }.
import-rejected = SharePoint go odrzucił: { $text }
import-start = Importuj teraz
import-keep-open = Nie zamykaj tej strony. Jeśli się zamknie, wybierz ten sam plik, aby kontynuować.
import-writing = Importowanie: { $done } z { $all }
import-stopped = Import został przerwany. To, co zapisano, jest na tablicy.
import-resume = Wznów import
import-not-kept = SharePoint nie zachował nadawcy lub daty wiersza, więc ten wiersz wycofano. Poproś administratora zbioru witryn o uruchomienie importu.
import-done =
    { $count ->
        [one] Zaimportowano { $count } wiersz.
        [few] Zaimportowano { $count } wiersze.
       *[many] Zaimportowano { $count } wierszy.
    }
import-rows =
    { $count ->
        [one] { $count } wiersz
        [few] { $count } wiersze
       *[many] { $count } wierszy
    }
import-earlier = Wcześniejsze importy
import-unfinished = Niedokończony. Wybierz ten sam plik, aby kontynuować.
import-partly-undone = Częściowo cofnięty
import-undone = Cofnięty
import-undo = Cofnij…
import-undo-question = Przenieść wszystkie wiersze tego importu do kosza? Utworzone przez niego wartości i zespoły zostaną.
import-undo-it = Cofnij import
import-moving = Przenieś tę tablicę do innej witryny
import-moving-hint = Jeden plik ze wszystkimi podziękowaniami widocznymi na tablicy, odpowiedziami i głosami uznania. Zaimportuj go w nowej witrynie. Nie zawiera rezygnacji.
strays-hint = Wiersze pomijane w liczbach i na kartach, w całości lub w części, według autorów.
strays-none = Brak błędnych wierszy
strays-unused = Wiersze, które nigdzie się nie liczą
strays-unused-hint = Nie ma ich w liczbach ani na kartach, więc ich usunięcie niczego nie zmieni na tablicy.
strays-unlabelled = Podziękowania z nieznanym zespołem lub wartością
strays-unlabelled-hint = Liczą się do sumy, ale do żadnego zespołu ani wartości, bo ich klucza nie ma w ustawieniach. Klucz widać tylko na tej stronie.
strays-doubled = Duplikaty na karcie
strays-doubled-hint = Karta ponownie wymienia tę samą osobę lub zespół albo ktoś powtórzył odpowiedź. Usunięcie powtórzonego podziękowania zmniejsza sumę. Pierwsza kopia zostaje.
strays-reassigned = Wiadomości pod kartą innego nadawcy
strays-reassigned-hint = Nie ma ich w liczbach, a ich treści na żadnej karcie. Dzieje się tak po zmianie nadawcy podziękowania w programie SharePoint. Aby przywrócić wiadomość, wyczyść tam jej pole GroupKey.
strays-left-behind = Pozostałości po usuniętych podziękowaniach
strays-left-behind-hint = Głosy uznania, odpowiedzi i decyzje o ukryciu zostają po wycofaniu podziękowania. Nie szkodzą i zadziałają znów, jeśli zostanie ono przywrócone.
strays-incomplete =
    { $count ->
        [one] { $count } wiersz bez daty, nadawcy lub odbiorcy
        [few] { $count } wiersze bez daty, nadawcy lub odbiorcy
       *[many] { $count } wierszy bez daty, nadawcy lub odbiorcy
    }
strays-unknown-response =
    { $count ->
        [one] { $count } reakcja nieznanego typu
        [few] { $count } reakcje nieznanego typu
       *[many] { $count } reakcji nieznanego typu
    }
strays-repeated-thanks =
    { $count ->
        [one] { $count } głos uznania powtórzony lub przy własnym podziękowaniu
        [few] { $count } głosy uznania powtórzone lub przy własnym podziękowaniu
       *[many] { $count } głosów uznania powtórzonych lub przy własnym podziękowaniu
    }
strays-repeated-preference =
    { $count ->
        [one] { $count } powtórzona preferencja
        [few] { $count } powtórzone preferencje
       *[many] { $count } powtórzonych preferencji
    }
strays-not-theirs-to-hide =
    { $count ->
        [one] { $count } wiersz, który ukryłby cudze podziękowanie
        [few] { $count } wiersze, które ukryłyby cudze podziękowanie
       *[many] { $count } wierszy, które ukryłyby cudze podziękowanie
    }
strays-replies =
    { $count ->
        [one] { $count } odpowiedź
        [few] { $count } odpowiedzi
       *[many] { $count } odpowiedzi
    }
strays-rows =
    { $count ->
        [one] { $count } wiersz
        [few] { $count } wiersze
       *[many] { $count } wierszy
    }
strays-unknown-key =
    { $count ->
        [one] { $count } podziękowanie
        [few] { $count } podziękowania
       *[many] { $count } podziękowań
    }
strays-ids = ({ $list }, ID { $ids })
strays-key = Klucz: { $key }
strays-more-people = Pokaż więcej osób
strays-remove = Usuń…
strays-remove-all = Usuń wszystkie…
strays-question =
    { $count ->
        [one] Przenieść { $count } wiersz do kosza witryny? Zostanie najpierw ponownie sprawdzony.
        [few] Przenieść { $count } wiersze do kosza witryny? Każdy zostanie najpierw ponownie sprawdzony.
       *[many] Przenieść { $count } wierszy do kosza witryny? Każdy zostanie najpierw ponownie sprawdzony.
    }
strays-kudos-question =
    { $count ->
        [one] Przenieść { $count } podziękowanie do kosza witryny? Zniknie z tablicy, a sumy i rankingi się zmienią.
        [few] Przenieść { $count } podziękowania do kosza witryny? Znikną z tablicy, a sumy i rankingi się zmienią.
       *[many] Przenieść { $count } podziękowań do kosza witryny? Znikną z tablicy, a sumy i rankingi się zmienią.
    }
strays-yes = Tak, usuń
strays-removed =
    { $count ->
        [one] Przeniesiono { $count } wiersz do kosza.
        [few] Przeniesiono { $count } wiersze do kosza.
       *[many] Przeniesiono { $count } wierszy do kosza.
    }

## The request for a summary of the wall, shown in the chat as the user’s own turn

# The agent's instructions know this turn by the words "Kudos Wall".
summary-summary-heading = Podsumowanie Kudos Wall
summary-looking-at = Mój widok
summary-summary-request = Podsumuj ten widok w kilku zdaniach, na podstawie liczb i podziękowań przekazanych Ci przez tablicę. Nie pokazuj nowej karty.
summary-received-by-me = otrzymane przeze mnie
summary-given-by-me = wysłane przeze mnie
summary-received-by = odbiorca: { $name }
summary-given-by = nadawca: { $name }
summary-one-colleague = jedna osoba

## What Choice Relay sends, shown in the chat as the user’s own turn

turns-selection-heading = Wybór w Choice Relay
turns-revision-heading = Poprawka w Choice Relay
turns-request-heading = Prośba z Choice Relay

turns-i-selected = Mój wybór
turns-current-action = Obecny następny krok
turns-my-adjustment = Moja korekta
turns-question-was = Pytanie brzmiało
turns-please = Proszę

turns-suggest-action = Zaproponuj jeden mały, odwracalny następny krok w najwyżej 25 słowach. Oprzyj go na tej rozmowie. Nie wymyślaj szczegółów i niczego nie wykonuj.
turns-apply-adjustment = Zachowaj mój wybór i uwzględnij moją korektę.
turns-offer-options = Zaproponuj od dwóch do czterech różnych opcji. Karta miała mniej niż dwie.
turns-show-result = Pokaż wynik za pomocą składnika ChoiceRelayShowNextAction.
turns-show-options = Pokaż je za pomocą składnika ChoiceRelayShowChoices.

## Choice Relay

relay-choose = Wybierz opcję
relay-continue = Kontynuuj z funkcją Copilot
relay-too-few = Copilot zaproponował mniej niż dwie różne opcje, więc nie ma jeszcze z czego wybierać.
relay-too-many = Copilot zaproponował więcej opcji. Pokazano tylko pierwsze { $limit }.
relay-ask-again = Zapytaj ponownie funkcję Copilot

relay-selected = Twój wybór
relay-next-action = Następny krok
relay-why = Dlaczego
relay-not-given = Nie podano
relay-adjustment = Korekta
relay-adjustment-example = Co ma być inaczej?
relay-revise = Popraw z funkcją Copilot

relay-sent = Wysłano.
relay-accepted = Czat przyjął Twoją wiadomość.
relay-not-sent = Nie wysłano.
relay-rejected = Czat odrzucił Twoją wiadomość. Spróbuj ponownie.
relay-maybe-sent = To może już być na czacie.
relay-check-chat = Sprawdź, zanim wyślesz ponownie.
relay-send-again = Wyślij ponownie
relay-choose-again = Wybierz ponownie
relay-edit-adjustment = Zmień korektę
relay-offer = Na takiej karcie został Twój niewysłany tekst: „{ $draft }”.
relay-use-offer = Użyj go tutaj

relay-under-the-hood = Szczegóły techniczne
relay-tool = Narzędzie
relay-arguments = Argumenty
relay-outbound-message = Wiadomość wychodząca
relay-no-message-yet = Jeszcze brak

## Shown in place of a card that cannot run

notice-load = Nie udało się załadować. Sprawdź połączenie i spróbuj ponownie.
notice-crash = Coś poszło nie tak i ten element przestał działać.
notice-old = Ta przeglądarka jest za stara. Działają te i nowsze wersje: { $browsers }.
notice-retry = Ponów

## SharePoint’s web part toolbox

webpart-description = Podziękuj komuś z pracy i zobacz, kogo doceniono.
webpart-layout = Układ
webpart-wall = Pełna tablica
webpart-strip = Kompaktowy pasek
webpart-display = Ekran w biurze
webpart-only-team = Tylko ten zespół lub pion
webpart-only-value = Tylko ta wartość
webpart-only-hint = Nazwa taka jak na tablicy. Puste pole oznacza wszystkie.
