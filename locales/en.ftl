### The text that every other language is checked against. See "Text" in docs/develop.md.

## The language itself

# In English, as one word: it names the variant of `Language`.
language-name = English
# SharePoint’s name and number (LCID) for it. A new site keeps its creator’s language for life.
language-culture = en-US
language-windows-locale = 1033

## Words that several views use

common-give-kudos = Give kudos
common-open-wall = Open the wall
common-try-again = Try again
common-close = Close
common-team = Team
common-value = Value
common-period = Period
common-all-teams = All teams
common-division-named = { $name } (division)
common-deleted = Deleted
common-choices =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
common-all-values = All values
common-guest = Guest
common-from = From
common-new = New
common-new-for-you =
    { $count ->
        [one] { $count } new for you
       *[other] { $count } new for you
    }
common-has-left = Has left
common-a-team = A team
common-to-whole-team = The whole team
common-show-more = Show more
common-show-less = Show less
common-cancel = Cancel
common-refresh = Refresh
common-total =
    { $count ->
        [one] { $count } kudos
       *[other] { $count } kudos
    }
common-kept-for =
    { $count ->
        [one] Kudos are kept for { $count } month, so none from before { $date } are shown or counted.
       *[other] Kudos are kept for { $count } months, so none from before { $date } are shown or counted.
    }
common-widen = Try a longer period, or another team or value.
common-newest = Newest kudos
common-no-kudos-yet = No kudos yet
common-be-first = Be the first to thank a colleague.
common-unsent-draft = You have an unsent draft.
common-could-not-load = Couldn’t load the kudos.
common-not-done = That didn’t go through. { $reason }
common-unconfirmed = Couldn’t confirm whether that went through. Still checking…
common-busy-retrying = Microsoft 365 is busy, retrying…
common-not-set-up = Kudos Wall isn’t set up yet. Ask your SharePoint admin, or set it up if you own the site that will hold the kudos.
common-set-up = Set up
common-try-demo = Try with demo data
common-the-site = Site: { $address }
common-no-access = You don’t have access. Ask an owner of the kudos site to add you.
common-busy = Microsoft 365 is too busy. Try again in a minute.
common-unreachable = Microsoft 365 didn’t answer. Check your connection and try again.
common-newer-format = A newer Kudos Wall wrote these lists. Ask your admin to update the app.
common-damaged-settings = The wall’s settings can’t be read. Ask a site owner to set them again.
common-conflict = It clashes with somebody else’s change. Reload and try again.
common-failed = Microsoft 365 reported an error (HTTP { $status }). { $reason }
common-missing-list = The list { $list } is missing. Ask a site owner to restore it.
common-not-found = It no longer exists. Reload and try again.
common-signed-out = Your sign-in has expired. Reload the page.
common-garbled = The answer was not SharePoint data. Try again, or have the site’s address checked.
common-no-client = Open this in Copilot or on a SharePoint page.
common-over-threshold = SharePoint refuses to search so many rows. Ask a site owner to check the lists.
common-check-tenant = Check this tenant
common-unknown-value = “{ $name }” isn’t the name of one company value. Choose one below.
common-unknown-team = “{ $name }” isn’t the name of one team. Choose one below.
common-copilot-rejected = Copilot didn’t accept the request. Try again.
common-copilot-unconfirmed = This may already be in the chat. Check there before you send it again.

common-too-long = Too long. Shorten it to { $limit } characters.
common-message = Message

## Periods

period-this-month = This month
period-last-month = Last month
period-this-quarter = This quarter
period-last-quarter = Last quarter
period-this-year = This year
period-last-year = Last year
period-all-time = All time
period-this-week = This week
period-last-week = Last week
period-between = { $first } to { $last }
period-date-range = Date range
period-first-day = First day
period-last-day = Last day
period-enter-a-date = Enter a whole date.
period-ends-too-early = This can’t be before the first day.

## Fields and progress indicators

controls-loading = Loading…

## The compose card

compose-to = Recipients
compose-add-person = Add a recipient
compose-search-hint = Who do you want to thank?
compose-add-another = Add someone else
compose-added = Added { $name }
compose-remove = Remove { $name }
compose-who-is = Who is “{ $name }”?
compose-searching = Searching…
compose-matches =
    { $count ->
        [one] { $count } person matches.
       *[other] { $count } people match. Choose one.
    }
compose-more-matches = More people match. Type more of the name, or an email address.
compose-no-match = Nobody matches “{ $name }”. Check the spelling, or try an email address.
compose-search-failed = Couldn’t search for people. { $reason }
compose-suggestions =
    { $count ->
        [one] { $count } suggestion.
       *[other] { $count } suggestions. Choose one.
    }
compose-did-you-mean = Did you mean…
compose-near-misses = No exact match for “{ $name }”. Check before you choose.
compose-no-manager = Your profile names no current manager. Type their name instead.
compose-no-own-team = Your profile names no department that is a team on this wall. Type a team or a name instead.
compose-teams-await-upgrade = A team can be thanked once an owner has upgraded the wall. Until then, type people’s names.
compose-whole-team = The whole team
compose-add-all = Add all { $number }
compose-your-reports =
    { $count ->
        [one] Your { $count } direct report
       *[other] Your { $count } direct reports
    }
compose-each-by-name = Each by name
compose-team-gone = “{ $name }” is no longer a team on this wall. Remove it to send.
compose-team-for = Team for { $name }
compose-no-team = No team
compose-message-hint = What did they do, and what difference did it make?
compose-value = Company value (optional)
compose-audience = Who can read it: the site’s owners and “{ $audience }”.
compose-wider-audience = Who can read it: the site’s owners, { $readers }.
compose-audience-demo = Visible only to you.
compose-send = Send kudos
compose-send-again = Send kudos again
compose-thanked-lately = You already thanked { $name } on { $date }: “{ $message }”
compose-unresolved = Choose who “{ $name }” is, or remove the name.
compose-no-recipient = Choose who to thank.
compose-too-many = One kudos can thank at most { $limit } people.
compose-left-out = One kudos can thank at most { $limit } people. Not added: { $names }.
compose-to-oneself = You can’t give kudos to yourself.
compose-no-message = Write a message.
compose-no-value = None
compose-settings-changed = Not sent yet: the wall’s values, teams or readers have just changed. Check the card, then send it.
compose-withdrawn = That kudos is no longer on the wall, so nothing more was sent.
compose-unknown-department = Couldn’t look up the department of { $names }. Choose a team, or the kudos will have none.
compose-sent-from-this-card = You have used a card like this one already, for a kudos to { $names }.
compose-offer = You have an unfinished kudos to { $names }.
compose-offer-to-nobody = You have an unfinished kudos with no recipient yet.
compose-accept-offer = Open it
compose-discard-offer = Discard it
compose-not-sent = Couldn’t send. { $reason } Your draft is kept, and sending again won’t post it twice.
compose-sent = Kudos sent to { $names }
compose-sent-earlier = An earlier attempt had already saved it as shown, so your changes were not sent. Undo removes it and brings your draft back.
compose-back-to-draft = Keep it, and return to my draft
compose-missing = Not yet sent to { $names }.
compose-tell-in-teams = Tell them in Teams
compose-chat-message = I gave you kudos on the Kudos Wall: “{ $message }”
compose-teams-failed = Teams didn’t open. Your kudos is on the wall all the same.
compose-will-tell = Sending also posts it in your Teams chat with { $names }.
compose-notice-title = I gave you kudos on the Kudos Wall.
compose-notice-link = See it on the wall
compose-telling = Telling { $names } in Teams…
compose-told = Told in Teams: { $names }.
compose-told-unknown = Couldn’t confirm the Teams message to { $names }. Look in the chat before you send another.
compose-not-told = Couldn’t tell { $names } in Teams.
compose-tell-the-rest = Tell { $names } in Teams
compose-notice-stays = Undo doesn’t remove a message in Teams.
compose-notice-stayed = The kudos is off the wall. Its message in Teams stays until you delete it there.
compose-copy-link = Copy the link
compose-link-copied = Link copied. Paste it where the team will see it.
compose-copy-by-hand = Couldn’t use the clipboard. Copy the link from here: { $link }
compose-private = Thank privately, in Teams chat
compose-private-by-post = It goes in your own chat with each person, and not on the wall.
compose-private-by-link = Teams opens with your words typed in, for you to send. Nothing goes on the wall.
compose-private-to-team = A team can’t be thanked privately. Name its people instead, or thank it on the wall.
compose-send-privately = Send privately
compose-continue-in-teams = Continue in Teams
compose-thanked-privately = You have used a card like this one already, to thank { $names } privately.
compose-sending-privately = Sending privately…
compose-sent-privately = Sent privately to { $names }
compose-finish-in-teams = Finish in Teams
compose-private-in-demo = With demo data, nothing is sent
compose-not-on-wall = Nothing is on the wall.
compose-already-public = An earlier attempt did reach the wall. You can withdraw it there.
compose-chat-unsent = Not sent yet
compose-chat-posting = Sending…
compose-chat-posted = Sent in Teams
compose-chat-unknown = Couldn’t confirm it. Look in the chat before you send it again.
compose-chat-refused = Not sent: this app isn’t allowed to post there.
compose-chat-failed = Not sent: Teams didn’t take it.
compose-chat-opened = Opened in Teams, for you to send there
compose-open-chat = Open chat with { $name }
compose-chat-did-not-open = Teams didn’t open. Try again, or copy your words into the chat.
compose-edit-again = Back to the draft
compose-another = Thank someone else
compose-undo = Undo
compose-undone = Kudos undone. Your draft is back.
compose-not-undone = Couldn’t undo. { $reason }
compose-improve = Improve with Copilot
compose-shorter = Shorter
compose-warmer = Warmer
compose-more-specific = More specific
compose-own-words = Or say what to change
compose-ask-copilot = Ask Copilot
compose-superseded-title = This draft was not sent.
compose-superseded = You asked Copilot for a new version, which comes as a new card.
compose-take-back = Use this draft after all

## How people name a manager or a team. These are lists, parted by commas, that are matched and never shown.

addressing-my-manager = my manager, my line manager, my boss, my supervisor
addressing-my-team = my team, my whole team, our team, my department
addressing-division-words = the, division
addressing-department-column = department, dept, department name, dept name, team, team name, unit, org unit
addressing-name-column = name, title
addressing-division-column = division, division name, business unit, business area, BU
addressing-headcount-column = headcount, HC, people, employees, staff, size, count, FTE, number of people, number of employees, no of employees
addressing-list-title = departments, teams
addressing-total-row = total, totals, grand total, subtotal, sum
addressing-team-words = the, whole, team, department

## How an imported file may name its columns, its kinds of row and its months. These too are lists, the likeliest first,
## and include the words of our own export. A space parts the forms of one month.

spelling-date = date, created, created at, created on, created date, date created, date given, date sent, given on, sent on, sent at, date time, timestamp, when, day
spelling-time = time
spelling-giver = from, giver, sender, given by, sent by, nominator, nominated by, recognized by, recognised by, author, created by
spelling-recipient = to, recipient, receiver, given to, sent to, nominee, employee
spelling-message = message, reason, text, comment, note, description, body
spelling-value = value, company value, core value, KudosType, category, badge, hashtag, tag
spelling-team = team, department, dept
spelling-sort = type, kind
spelling-parent = in reply to, parent ID, parent
spelling-email = email address, email, mail, UPN
spelling-name = full name, display name, name
spelling-of = of
spelling-kudos = kudos
spelling-team-kudos = kudos to a team
spelling-thanks = added thanks
spelling-reply = reply
spelling-months = January, February, March, April, May, June, July, August, September, October, November, December

## What a new wall starts with. Its values carry every language.

starting-language = English
starting-teamwork = Teamwork
starting-teamwork-meaning = Helping others do their best work
starting-client-impact = Client impact
starting-client-impact-meaning = Making a difference that a client can feel
starting-innovation = Innovation
starting-innovation-meaning = Finding a better way
starting-extra-mile = Going the extra mile
starting-extra-mile-meaning = Doing more than anyone asked for
starting-departments = Client Services, Engineering, Finance, Legal, Marketing, Operations, People, Product, Sales

## What a card asks of Copilot, shown in the chat as the user’s own turn

prompts-heading = Improve my kudos
prompts-to = To
prompts-value = Value
prompts-team = Team
prompts-the-team = the { $team } team
prompts-private = Private
prompts-keep-it-private = Yes. Keep it private.
prompts-draft = Draft
prompts-please = Please
prompts-make-it-shorter = Make it shorter.
prompts-make-it-warmer = Make it warmer.
prompts-make-it-more-specific = Make it more specific, using only what I have said in this conversation.
prompts-show-a-new-card = Show a new kudos card with the same people, value and team, and the improved message. I have not sent it.

## The wall

wall-demo-title = Demo data
wall-demo = These people are invented, and nothing is saved.
wall-leave-demo = Leave the demo
wall-manage = Manage
wall-reports-waiting =
    { $count ->
        [one] { $count } reported kudos or reply is waiting.
       *[other] { $count } reported kudos or replies are waiting.
    }
wall-upgrade-waiting = An upgrade is due.
wall-purge-waiting = A purge is due.
wall-upgrade-due = An upgrade of the wall’s lists is ready. It makes the wall quicker, and staff can go on sending while it runs.
wall-see-upgrade = See the upgrade
wall-summarise = Summarise with Copilot
wall-summary-asked = Sent to Copilot
wall-everyone = All kudos
wall-mine = My kudos
wall-back = Back
wall-received = Received
wall-given = Given
wall-received-or-given = Show
wall-counting = Counting…
wall-rows-read =
    { $count ->
        [one] { $count } row read so far
       *[other] { $count } rows read so far
    }
wall-unreadable =
    { $count ->
        [one] { $count } row of the list can’t be read, and is not in these figures (ID { $ids }). A site owner finds it under Manage, “Stray rows”.
       *[other] { $count } rows of the list can’t be read, and are not in these figures (such as ID { $ids }). A site owner finds them under Manage, “Stray rows”.
    }
wall-unreadable-card = This kudos is counted, but can’t be shown.
wall-most-recognised = Most recognised
wall-top-givers = Top givers
wall-top-teams = Most recognised teams
wall-nobody-yet = Nobody yet.
wall-also-tied =
    { $count ->
        [one] { $count } more shares this rank.
       *[other] { $count } more share this rank.
    }
wall-withheld = The boards are hidden, because we couldn’t check who has opted out.
wall-rules-title = How kudos are counted
wall-rules = The total has one kudos for each recipient. Added thanks appear on their card, and are in no total or board. On the boards, kudos to oneself don’t count, and only a giver’s first kudos of the day to a person does. Ties share a rank. Days follow the time zone { $zone }, wherever you are.
wall-opt-out = Keep my name off the boards
wall-opt-out-hint = Your kudos stay in the feed. Colleagues no longer see your rank or your total.
wall-nobody-is-ranked = The boards name nobody at the moment.
wall-close-my-page = Close my page to colleagues
wall-close-my-page-hint = Your kudos stay in the feed. Nobody else can open them as one list, your manager included.
wall-page-is-closed = This colleague’s page can’t be opened on this wall.
wall-my-settings = My settings
wall-hide = Hide from the wall
wall-hidden = Hidden from the wall. It counts for you nowhere, and you can bring it back under My settings.
wall-show-again = Show on the wall again
wall-shown-again = It is on the wall again.
wall-hidden-kudos = Kudos I have hidden
wall-nothing-hidden = Nothing is hidden here
wall-how-to-hide = Any kudos to you has a button that hides it from the wall.
wall-feed = Kudos feed
wall-more-kudos = Show more kudos
wall-filters = Filters
wall-search = Search people or words
wall-people = People
wall-searching = Searching…
wall-matches-for = Kudos with “{ $words }”
wall-nothing-found = No kudos has those words
wall-other-words = Try fewer words, or other filters.
wall-search-all-time = Search all time
wall-nothing-this-week = Nothing yet this week, so this is what came before.
wall-nothing-this-month = Nothing yet this month, so this is what came before.
wall-nothing-this-quarter = Nothing yet this quarter, so this is what came before.
wall-nothing-this-year = Nothing yet this year, so this is what came before.
wall-only-on-boards = Only the kudos that count on the boards.
wall-show-all = Include the rest
wall-own-team-unknown = Couldn’t look up your team, so kudos to it are left out.
wall-copy-link = Copy link
wall-copy-view-link = Copy a link to this view
wall-link-copied = Link copied.
wall-linked-is-gone = The kudos in that link is no longer on the wall.
wall-no-match = No kudos here yet
wall-add-thanks = Add my thanks
wall-take-back-thanks = Remove my thanks
wall-joined =
    { $count ->
        [one] { $names } joined in
       *[other] { $names } joined in
    }
wall-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
wall-uncounted-others = others
wall-who-joined = See who joined in
wall-no-thankers = Couldn’t load who joined in.
wall-no-thanks-to-leaver = They have left, so no thanks were added.
wall-reply = Reply
wall-replies = Replies
wall-your-reply = Your reply
wall-reply-hint = Everyone who can read the wall sees it.
wall-send-reply = Send reply
wall-reply-sent = Reply sent.
wall-all-replies = Show all replies
wall-more-replies =
    { $count ->
        [one] Show { $count } more reply
       *[other] Show { $count } more replies
    }
wall-no-replies = Couldn’t load the replies.
wall-withdraw-reply = Withdraw my reply
wall-withdraw-reply-question = Take your reply off the wall?
wall-reply-withdrawn = Reply withdrawn.
wall-reply-already-withdrawn = That reply has been withdrawn, so nothing was sent.
wall-report-reply = Report this reply
wall-reason-for-reply = What is wrong with this reply?
wall-withdraw = Withdraw
wall-withdraw-question = Take this kudos off the wall? Replies and added thanks go with it.
wall-withdraw-it = Yes, withdraw it
wall-withdrawn = Kudos withdrawn.
wall-already-withdrawn = That kudos has been withdrawn, so nothing was sent.
wall-report = Report
wall-reason = What is wrong with this kudos?
wall-reason-hint = Only the site’s owners see your report and your name.
wall-send-report = Send report
wall-reported = Reported to the site’s owners.
wall-copy-for-review = Copy for a review
wall-copy-hint = Selected for you. Press Ctrl+C, or ⌘C on a Mac.
wall-copy = Copy
wall-review-copied = Copied. Paste it into your review.

## My team
team-title = My team
team-hint = Your direct reports, by name. Kudos to a whole team are not included.
team-turned-off = The wall’s owners haven’t turned on My team.
team-no-reports = My team is for managers, and your Microsoft 365 profile names no direct reports. If it should, ask your admin to correct it.
team-not-loaded = Couldn’t look up your team.
team-overlooked = No kudos in the last { $days } days: { $names }.
team-nothing-lately = Nothing lately
team-nothing-in-period = No kudos in this period.
team-withheld = Has opted out, so their kudos aren’t gathered here.
team-unchecked = No kudos are shown, because we couldn’t check who has opted out.
team-left =
    { $count ->
        [one] { $count } person in your profile has left, and is not listed.
       *[other] { $count } people in your profile have left, and are not listed.
    }
team-thank = Thank

## The digest

digest-title = Kudos digest
digest-quotes = Some of the newest
digest-from = From { $name }
digest-see-all = See them all on the Kudos Wall
digest-copy = Copy a digest
digest-copied = Copied. Paste it into an email or a Teams post.

## The strip and the office display

screen-unknown-team = This web part is set to the team “{ $name }”, which the wall doesn’t have. An editor of the page can choose another.
screen-unknown-value = This web part is set to the value “{ $name }”, which the wall doesn’t have. An editor of the page can choose another.
screen-nothing-recent = No recent kudos
screen-back-soon = Kudos will be back soon
screen-keeps-trying = This screen keeps trying by itself.

## The text for a review

review-entry-no-value = { $date }, from { $giver } to { $recipients }:
review-entry = { $date }, from { $giver } to { $recipients } ({ $value }):
review-received = Kudos received by { $name }: { $count }
review-received-uncounted = Kudos received by { $name }
review-given = Kudos given by { $name }: { $count }
review-until = { $period } (until { $date })
review-only-team = Only the team { $name }
review-only-division = Only the division { $name }
review-only-value = Only the value { $name }
review-only-words = Only those with “{ $name }”
review-only-kept = Only since { $date }, because older kudos aren’t kept
review-only-on-boards = Only those that count on the boards
review-joined = Thanks added by { $names }
review-reply = { $name } replied: { $message }
review-replies-left-out = There are too many replies, so the later ones are left out.

## For owners: words that several pages use

admin-set-up-title = Set up Kudos Wall
admin-manage-title = Manage Kudos Wall
admin-back = Back to the wall
admin-under-way = A change is still under way. If you leave now, it stops half-way.
admin-export-under-way = An export is still under way. If you leave now, no file is saved.
admin-unsaved = A change under Settings isn’t saved. If you leave now, it is lost.
admin-stay = Stay
admin-leave-anyway = Leave anyway
admin-request-waiting = A new request is waiting. To see it, go back to the wall.
admin-insights = Insights
admin-reports = Reports
admin-settings = Settings
admin-personal-data = Personal data
admin-strays = Stray rows
admin-retention = Retention
admin-access = Lists and access
admin-search = Search
admin-type-a-name = Type a name of up to 128 characters.
admin-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
admin-rows-read =
    { $count ->
        [one] Reading the list: { $count } row so far
       *[other] Reading the list: { $count } rows so far
    }
admin-searching = Searching the lists
admin-removed-so-far = Removed { $done } of { $total }
admin-done-so-far = { $done } of { $total } done
admin-unknown-person = An unknown person
admin-time-zone = Time zone
admin-time-zone-hint = Days and months follow this zone for everyone, wherever they are.

admin-refused = SharePoint refused. Check that you own the site and that its owners have Full Control of the lists.
admin-needs-repair = A list or the settings are missing or damaged. Check and repair them under “Lists and access”.
admin-not-an-address = That isn’t a site’s address. Open the site and copy it from the address bar.
admin-other-tenant = The site must be in your organisation, at an address that starts with { $origin }.
admin-no-site = There is no site at { $address }. Check the address, or choose “Create the site”.
admin-ask-admin = Only an owner of that site can do this. Ask one of them, or your SharePoint admin.
admin-ask-owners = Only an owner of that site can do this. Ask { $owners }, or your SharePoint admin.
admin-not-on-lists = You own this site but not the wall’s lists, so you can’t see reports or change settings. Join the site’s owners’ group, or ask another owner to choose Repair under “Lists and access”.
admin-owners-are = You can ask { $owners }.
admin-join-owners = Join the owners’ group
admin-not-a-new-address = A new site’s address is /sites/ or /teams/ and one name, such as /sites/KudosWall.
admin-site-taken = { $address } is taken. If it is your site, choose Continue. Otherwise type another address.
admin-may-not-create-sites = Your organisation doesn’t let you create sites. Ask your SharePoint admin for a communication site that you own.
admin-site-unfinished = SharePoint hasn’t finished creating { $address }. In a few minutes choose Continue, and create it again if it isn’t there.
admin-not-catalog-owner = Only an owner of the app catalog can do this, such as whoever uploaded Kudos Wall. Ask them to open Kudos Wall, choose Set up and give this site’s address.
admin-property-stuck = The tenant property names { $address }, and SharePoint won’t let you change it. Use one of the other ways below.
admin-lists-missing = Nothing was changed. First restore the missing lists, or choose to start them again.
admin-access-problems = The lists or their rights need attention.
admin-show-problems = See what is wrong
admin-foreign-list = The site has a list called { $list } that Kudos Wall didn’t create, and won’t touch. Rename it, or use another site.
admin-foreign-column = The list { $list } has a column { $column } of its own, and the upgrade needs that name. Copy what you need from it, delete it, and upgrade again.
admin-rows-refused = SharePoint won’t change these rows of { $list }: { $rows }. Unlock or delete them there, and try again.
admin-staff-unknown = It isn’t clear which group the staff are. Choose one, or search for it by name.

admin-export = Export CSV
admin-export-elsewhere = Copilot can’t download files. To export a CSV, open the Kudos Wall web part on a SharePoint page and choose Manage.
admin-exporting =
    { $count ->
        [one] Exporting: { $count } row so far
       *[other] Exporting: { $count } rows so far
    }
admin-exported =
    { $count ->
        [one] Exported { $count } row to { $file }.
       *[other] Exported { $count } rows to { $file }.
    }
admin-download-refused = The browser couldn’t make the file. Export fewer kudos at a time.
admin-date-in = Date ({ $zone })
admin-kind = Type
admin-to = To
admin-email-of = { $person } (email)
admin-added-thanks = Added thanks
admin-team-kudos = Kudos to a team
admin-reply = Reply
admin-hidden-kudos = Hidden from the wall
admin-preference = Preference
admin-report = Report
admin-other-cells = Other stored values
admin-in-reply-to = In reply to
retention-hint = Once you save a period, nothing older is shown or counted for anyone. It stays in the lists until you purge it.
retention-keep-for = Keep kudos for
retention-for-ever = No limit
retention-months =
    { $count ->
        [one] { $count } month
       *[other] { $count } months
    }
retention-save = Save the period
retention-purge-title = Past the period
retention-purge-hint = A purge moves these rows to the recycle bin, which keeps them for up to 93 days unless you empty it.
retention-nothing = The lists hold nothing that is past the period.
retention-dates = The kudos date from { $first } to { $last }.
retention-kudos = Kudos
retention-responses = Added thanks and replies
retention-hidings = Choices to hide a kudos
retention-purge = Purge…
retention-question =
    { $count ->
        [one] Move { $count } row to the recycle bin?
       *[other] Move { $count } rows to the recycle bin?
    }
retention-purge-them = Purge
retention-purged =
    { $count ->
        [one] { $count } row is in the recycle bin.
       *[other] { $count } rows are in the recycle bin.
    }
asking-which = Which “{ $name }” do you mean?
asking-which-of-many = Many teams match “{ $name }”. Is it one of these?
asking-no-value = There is no company value called “{ $name }”.
asking-no-team = There is no team called “{ $name }”.
asking-no-period = The wall can’t read “{ $name }” as a period.
asking-no-view = The wall has no view called “{ $name }”.
asking-not-in-my-team = My team has no search, and no filter for a team.
asking-given-by-group = The wall can show what one person gave. For a group, it shows only what they received.
asking-hidden-by-others = Only a recipient can see the kudos that they have hidden.
asking-one-at-a-time = Whose kudos would you like to see first?
asking-nobody = Nobody matches “{ $name }”.
asking-nobody-but-near = Nobody matches “{ $name }”. Did you mean one of these?
asking-more-people = More people match. Ask again with a full name or an email address.
asking-do-without = Show kudos without this
about-title = About Kudos Wall
about-values = Our values
about-who-sees-what = Who can see what
about-readers = The wall can be read by the site’s owners and by: { $readers }.
about-ranks-people = Boards rank people by name. You can keep your name off them, under My settings.
about-ranks-teams = Boards rank teams, and no people.
about-ranks-nobody = Nobody is ranked.
about-pages-open = Colleagues can open a page of the kudos that you received and gave.
about-pages-open-unless-closed = Colleagues can open a page of your kudos, unless you close it under My settings.
about-pages-closed = Colleagues can’t open a page of your kudos.
about-my-team-on = Managers see what their direct reports received, under My team.
about-my-team-off = Managers have no view of their own.
about-taking-back = You can withdraw a kudos that you gave, and hide one that you received.
about-private = Private thanks go by Teams chat, and are never stored here.
about-model = Copilot is told what a card shows, but for kudos that name a colleague who has opted out.
about-list-is-readable = These choices govern what the wall shows. Its readers can also open its list in SharePoint, and owners can export it.
about-kept-for-ever = Kudos are kept with no time limit.

## For owners: set-up and repair

setup-where = Where should the kudos live?
setup-where-hint = Kudos are kept in lists on a SharePoint site that you own. Use one that you have, or create one here.
setup-address = Site address
setup-address-hint = Paste the address of any page of the site, or type its path.
setup-create-site = Create the site
setup-creating-site = SharePoint is creating the site. That can take a minute.
setup-continue = Continue
setup-another-site = Use another site

setup-who = Who are the staff?
setup-who-hint = They can give kudos and read all of them, on the wall and in its list. Only the site’s owners can manage it.
setup-no-change = As now: { $name }
setup-employees = Everyone except external users
setup-employees-hint = Your whole organisation, without guests
setup-members = The site’s members
setup-members-hint = With any guests who are members
setup-group = Another group
setup-group-hint = A security, Microsoft 365 or SharePoint group, with any guests in it
setup-group-name = Group name
setup-with-guests = Includes every guest from outside
setup-choose-group = Search for the group, and choose it from the matches.
setup-apply-staff = Make them the staff

setup-what-set-up-does = Set-up adds eight lists to the site, and the permission levels that they need. It changes no other list, and shows staff nothing else.
setup-questions = What may be shown about people?
setup-questions-hint = A works council may need to agree. You can change each answer later, under Settings.
setup-ask-ranking = Rank people by name?
setup-ranking-hint = Boards show who received and who gave the most, without those who opt out. With No they rank teams.
setup-ask-pages = May colleagues open each other’s pages?
setup-ask-my-team = Do managers get My team?
setup-yes = Yes
setup-no = No
setup-unanswered = Answer the three questions about people first.
setup-restore-lists = Restore { $lists } from the site’s recycle bin, then check again. That is the only way to get the rows back.
setup-replace-lists = The rows are gone for good: start again, empty. If the opt-outs are among them, named boards go off.
setup-settings-lost = This wall’s settings are missing or damaged.
setup-what-repair-does = A repair keeps all kudos, and brings back the last good settings. If the choice of boards is lost, they stay off until you turn them on.
setup-repair = Repair
setup-working = Preparing the lists…
setup-safe-to-repeat = It is safe to run this again. It goes on from where it stopped.

setup-check = Health check
setup-check-hint = Compares the lists, columns, indexes and rights with what the wall needs.
setup-check-again = Check again
setup-all-well = The lists are ready, and their rights are correct.
setup-problems =
    { $count ->
        [one] The check found { $count } problem.
       *[other] The check found { $count } problems.
    }
setup-last-step = One step is left
setup-last-step-hint = Everyone’s cards have yet to learn where this site is. Where SharePoint refuses the tenant property, the address goes into a small list in the app catalog, which only the catalog’s owners can change.
setup-announce = Use this site for everyone
setup-announced = Everyone’s cards now use this site.
setup-points-elsewhere = They now use { $address }. Any kudos there will stay there, and leave the wall.
setup-other-ways = Other ways
setup-by-stamp = Stamp the address into the package, and upload that:
setup-by-shell = Or allow custom script on the app catalog, and run this in the SharePoint Online Management Shell:
setup-app-catalog = ADDRESS OF THE APP CATALOG

setup-wrong-level = The permission level “{ $level }” is missing or has been changed.
setup-read-level = The site’s Read level has been edited, and staff hold it on the settings. A repair gives them a level of our own there.
setup-lockdown = Lockdown mode keeps staff from the lists. A repair lets them through, and shows them nothing else of the site.
setup-shut-out = Staff lack the right to reach the site. A repair lets them through to the lists, and shows them nothing else.
setup-astray = { $list } is now called “{ $title }”, and the cards can’t find it. A repair gives it its name back.
setup-twin =
    { $count ->
        [one] “{ $title }” holds { $count } row that belongs in { $list }, and the wall doesn’t read it. Swap the two lists’ names to use it, or clear its description to keep it as an archive.
       *[other] “{ $title }” holds { $count } rows that belong in { $list }, and the wall doesn’t read them. Swap the two lists’ names to use it, or clear its description to keep it as an archive.
    }
setup-no-versions = { $list } keeps no versions, so damaged settings could not be brought back.
setup-row-apart = Row { $id } of { $list } has rights of its own, which a repair takes away.
setup-row-hidden = Row { $id } of { $list } is hidden from the staff, so they see other figures than you. A repair won’t show it: delete it, or remove its own rights in SharePoint.
setup-wrong-audience = Senders are told of other readers than the group that can read the wall.
setup-wrong-keys =
    { $count ->
        [one] { $count } kudos was edited or restored in SharePoint, and may be missing from a person’s own (row { $rows }). A repair indexes it again.
       *[other] { $count } kudos were edited or restored in SharePoint, and may be missing from a person’s own (rows { $rows }). A repair indexes them again.
    }
setup-list-missing = The list { $list } is missing.
setup-inherits = { $list } has the site’s rights, so its members can change any row.
setup-searchable = { $list } shows up in search.
setup-item-security = { $list } has the wrong item-level permissions.
setup-column-missing = { $list } lacks the column { $column }.
setup-no-index = The column { $column } of { $list } has no index. The wall is exact without it, but slower. SharePoint may still be building it, or may refuse it on a long list.
setup-column-options = The column { $column } of { $list } has the wrong options: required, indexed, unique or rich text.
setup-column-type = The column { $column } of { $list } has the wrong type. Change it back in the list’s settings; a repair won’t, as that could lose data.
setup-lacks = “{ $who }” needs { $level } on { $list }.
setup-excess = “{ $who }” has { $level } on { $list }, which a repair takes away.

## For owners: the upgrade

upgrade-due = An upgrade is ready
upgrade-unfinished = The upgrade isn’t finished
upgrade-running = Upgrading…
upgrade-why = It keeps the wall quick, however many kudos it holds. Every kudos, setting and right is kept.
upgrade-adds = It adds three lists and some columns, for the same people as now.
upgrade-moves = It moves added thanks to a list of their own. They have already left the totals and boards, and show by name on their card.
upgrade-meanwhile = Staff can go on sending. Keep this page open, or stop and resume later.
upgrade-start = Upgrade now
upgrade-resume = Resume the upgrade
upgrade-stop = Stop
upgrade-starting = Looking at the lists…
upgrade-step-lists = Step 1 of 4, preparing the lists: { $done } of { $all }
upgrade-step-searching = Step 2 of 4, looking for added thanks: { $done } of { $all } rows
upgrade-step-moving = Step 3 of 4, moving added thanks: { $done } of { $all }
upgrade-step-keying = Step 4 of 4, indexing the kudos: { $done } of { $all } rows
upgrade-nearly-done = Less than a minute left in this step
upgrade-done = The upgrade is done.
upgrade-minutes-left =
    { $count ->
        [one] About { $count } minute left in this step
       *[other] About { $count } minutes left in this step
    }
upgrade-hours-left =
    { $count ->
        [one] About { $count } hour left in this step
       *[other] About { $count } hours left in this step
    }
upgrade-thanks-left =
    { $count ->
        [one] { $count } added thanks couldn’t be moved, as happens when its giver has left. It stays on its card, and there is nothing more to do.
       *[other] { $count } added thanks couldn’t be moved, as happens when their givers have left. They stay on their cards, and there is nothing more to do.
    }

## Checking a tenant

checkup-introduction = Tries, with your own rights, what Kudos Wall needs from Microsoft 365. It writes a few test rows that no wall shows, and moves them to the recycle bin. Nobody is notified.
checkup-run = Run the check
checkup-running = Checking…
checkup-all-passed = Everything that could be tried works.
checkup-works-with-gaps =
    { $count ->
        [one] Kudos Wall works, without { $count } optional part.
       *[other] Kudos Wall works, without { $count } optional parts.
    }
checkup-some-failed =
    { $count ->
        [one] { $count } check failed.
       *[other] { $count } checks failed.
    }
checkup-passed = passed
checkup-failed = failed
checkup-unavailable = not available
checkup-skipped = not tried
checkup-after-failure = Not tried, because of a failure above.
checkup-as-owner = Owners are allowed to. Ask a colleague who is no owner to run the check.
checkup-short-list = The list is still too short to tell.
checkup-opaque-token = Your sign-in doesn’t show what is approved. An admin can look under API access.

checkup-wasm = WebAssembly runs here
checkup-wasm-remedy = This frame forbids it, so the cards run as slower JavaScript. Only Microsoft can change that: please send us the result below.
checkup-storage = Drafts can be kept
checkup-storage-remedy = A reload will lose a draft. Allow cookies and site data for your SharePoint address in the browser.
checkup-find-site = The kudos site is found
checkup-find-site-remedy = An owner should finish set-up, up to “Use this site for everyone”. If they have, an admin can stamp the site into the package.
checkup-read-settings = You can read its settings
checkup-access-remedy = Ask an owner to open “Lists and access”, see that you are among the staff, and repair what it finds.
checkup-picker = SharePoint finds people
checkup-picker-remedy = Guests can’t search for people. For anyone else, an admin can approve User.ReadBasic.All, so that Graph finds them.
checkup-graph-is-enough = Microsoft Graph is enough, but senders may have to choose the team. Please send us the result below.
checkup-departments = It knows your department
checkup-departments-remedy = Senders will have to choose your team. An admin can fill in your department in Entra ID.
checkup-graph = Microsoft Graph finds people
checkup-graph-remedy = SharePoint’s own search is enough. To add Graph, an admin approves User.ReadBasic.All under API access.
checkup-chat = Teams chat is approved
checkup-chat-remedy = Only notices in Teams and private thanks need it. An admin approves Chat.Create and ChatMessage.Send under API access.
checkup-add = You can add a kudos
checkup-duplicate = A second copy is refused
checkup-forgery = Giver and date can’t be forged
checkup-edit = A kudos can’t be edited
checkup-sorting = The newest come first
checkup-paging = The next page follows
checkup-large-list = Kudos are found past 5,000 rows
checkup-date-order = A long list is sorted by date
checkup-date-order-remedy = The wall is as exact, but slower. An owner should run the upgrade, if Manage offers one. After it, SharePoint may need some hours to build the index.
checkup-sifting = A long list is searched in parts
checkup-change-log = Changes to the list can be followed
checkup-slower-remedy = The wall is as exact, but slower. Please send us the result below.
checkup-withdraw = You can withdraw your own
checkup-repair-remedy = Ask an owner to choose Repair under “Lists and access”. If that finds nothing, send us the result below.
checkup-report-remedy = Run the check again. If it still fails, the wall’s figures can’t be trusted: send us the result below.

checkup-for-a-report = For a bug report
checkup-report-hint = It holds no names, addresses or messages.
checkup-copy = Copy the result
checkup-copied = Copied.
checkup-copy-by-hand = This frame can’t use the clipboard. Select the text above and copy it.

## For owners: insights

insights-hint = Counted as on the wall: one kudos for each recipient. Added thanks appear on their card, and are in no total or board.
insights-kudos = Kudos
insights-givers = People who gave
insights-recipients = People who received
insights-givers-to = People who gave to { $name }
insights-recipients-in = People in { $name } who received
insights-not-shown = Not shown
insights-per-day = Kudos per day
insights-per-week = Kudos per week
insights-per-month = Kudos per month
insights-per-year = Kudos per year
insights-peak =
    { $count ->
        [one] Highest: { $count } ({ $when })
       *[other] Highest: { $count } ({ $when })
    }
insights-column-chart = Column chart: { $title }. { $peak }. The table below has every figure.
insights-as-table = Show as a table
insights-by-value = By value
insights-by-team = By recipient’s team
insights-the-rest = The rest
insights-no-value = No value
insights-no-team = No team
insights-no-kudos = No kudos to chart
insights-export-replies = Export replies
insights-rows-gone = Some of these kudos have been removed since they were counted, so nothing was saved. The figures are being refreshed. Export again to get them.
insights-unreadable =
    { $count ->
        [one] { $count } row of the list lacks a date, a giver or a recipient. It is in neither these figures nor the export. See “Stray rows”.
       *[other] { $count } rows of the list lack a date, a giver or a recipient. They are in neither these figures nor the export. See “Stray rows”.
    }

## For owners: participation
participation-title = Participation
participation-hint = The people of each department who gave a kudos to anybody, and who received one, against today’s headcount.
participation-compared = Changes are in percentage points, against { $period }.
participation-not-compared = There is no whole period before this one to compare it with.
participation-group = Department
participation-gave = Gave
participation-received = Received
participation-everyone = All departments
participation-only-measured = { $name }, where the headcount is known
participation-no-division = Other departments
participation-percent = { $number }%
participation-of = { $people } of { $staff }
participation-people =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
participation-points = { $change } pts
participation-by-department = By department
participation-trend = Participation over time
participation-each-day = Within each day
participation-each-week = Within each week
participation-each-month = Within each month
participation-each-year = Within each year
participation-trend-chart = Column chart: participation over time. The table below has every figure.
participation-trend-table = Show the trend as a table
participation-estimated = ≈ marks an estimated headcount.
participation-over = † More people took part than the headcount has. It may be out of date, or people have left or moved since.
participation-pooled = Groups under five people are not shown alone. They are shown with others, so that their figures can’t be worked out from a total either.
participation-too-few = Fewer than five people are known to be in these departments, so no figures are shown. Give them headcounts under Settings, or choose a longer period.
participation-no-headcount =
    { $count ->
        [one] { $count } department has no headcount. Its row has no share, and is in no total that has one. Add it under Settings.
       *[other] { $count } departments have no headcount. Their rows have no share, and are in no total that has one. Add them under Settings.
    }
participation-unplaced-givers =
    { $count ->
        [one] { $count } person who gave has no known department, and is in none of these figures.
       *[other] { $count } people who gave have no known department, and are in none of these figures.
    }
participation-unplaced-recipients =
    { $count ->
        [one] { $count } person who received has no known department, and is in none of these figures.
       *[other] { $count } people who received have no known department, and are in none of these figures.
    }

## For owners: reported kudos

moderation-title = Reported kudos
moderation-hint = Reporters take turns, each with their oldest report. A reported kudos stays on the wall until you remove it.
moderation-none = No open reports
moderation-none-hint = When somebody reports a kudos or a reply, it appears here.
moderation-further =
    { $count ->
        [one] { $count } more follows as you close these.
       *[other] { $count } more follow as you close these.
    }
moderation-parties = { $giver } to { $recipients }
moderation-team = { $name } (team)
moderation-unknown-team = an unknown team
moderation-reported-by = Reported by { $name }
moderation-no-reason = No reason given.
moderation-gone = This kudos is no longer on the wall.
moderation-expired = This kudos is past the retention period, so nobody sees it. The next purge removes it, with its reports.
moderation-no-card = The row with ID { $id } is in the list, but can’t be shown as a kudos.
moderation-remove = Remove kudos
moderation-dismiss = Dismiss
moderation-question = Remove this kudos for all its recipients? It goes to the site’s recycle bin with its replies, and any added thanks are no longer shown.
moderation-remove-it = Yes, remove it
moderation-removed = The kudos is removed, and no longer counts.
moderation-dismissed = The report is dismissed.
moderation-unread = This kudos could not be read.
moderation-reply-by = Reply by { $name }
moderation-on-this-kudos = In reply to this kudos:
moderation-reply-gone = This reply is no longer on the wall.
moderation-remove-reply = Remove reply
moderation-reply-question = Remove this reply? It goes to the site’s recycle bin, and the kudos stays.
moderation-reply-removed = The reply is removed.
moderation-further-rows =
    { $count ->
        [one] This kudos has { $count } more row, which is not shown.
       *[other] This kudos has { $count } more rows, which are not shown.
    }
moderation-further-reports =
    { $count ->
        [one] { $count } report is not shown.
       *[other] { $count } reports are not shown.
    }
moderation-frequent-reporter =
    { $count ->
        [one] { $name } has { $count } open report.
       *[other] { $name } has { $count } open reports.
    }
moderation-dismiss-all = Dismiss all…
moderation-dismiss-all-question = Dismiss all of this person’s reports, unread ones too? The kudos stay, and so do other people’s reports.
moderation-dismiss-them = Yes, dismiss them
moderation-all-dismissed =
    { $count ->
        [one] { $count } report is dismissed.
       *[other] { $count } reports are dismissed.
    }
moderation-pile = Which reports
moderation-open-pile = Open
moderation-dismissed-pile = Dismissed
moderation-none-dismissed = No dismissed reports
moderation-none-dismissed-hint = A report that you dismiss is kept here, and can be brought back.
moderation-bring-back = Bring back
moderation-brought-back = The report is open again.
moderation-frequent-dismissed =
    { $count ->
        [one] { $name } has { $count } dismissed report.
       *[other] { $name } has { $count } dismissed reports.
    }
moderation-bring-all-back = Bring all back…
moderation-bring-all-back-question = Open all of this person’s dismissed reports again?
moderation-bring-them-back = Yes, bring them back
moderation-all-brought-back =
    { $count ->
        [one] { $count } report is open again.
       *[other] { $count } reports are open again.
    }
moderation-kept =
    { $count ->
        [one] { $count } dismissed report is kept, with its reporter’s name.
       *[other] { $count } dismissed reports are kept, with their reporters’ names.
    }
moderation-delete-all = Delete all…
moderation-delete-all-question = Move these dismissed reports to the site’s recycle bin? They can then no longer be brought back here.
moderation-delete-them = Yes, delete them
moderation-all-deleted =
    { $count ->
        [one] { $count } report is deleted.
       *[other] { $count } reports are deleted.
    }

## For owners: settings

settings-values = Company values
settings-values-hint = A kudos can name one. Renaming a value renames it on earlier kudos too.
settings-add-value = Add a value
settings-values-limit = Up to { $limit } in use
settings-teams = Departments
settings-teams-hint = The wall’s teams. Spell them as your directory does, and a recipient’s is filled in automatically.
settings-add-team = Add a department
settings-teams-limit = Up to { $limit }
settings-edit = Edit { $name }
settings-name = Name
settings-description = Description
settings-artwork = Artwork
settings-colour = Colour
settings-preview = Preview
settings-retired = Retired
settings-retire = Retired: kept on earlier kudos, but not offered for new ones
settings-move-up = Move { $name } up
settings-move-down = Move { $name } down
settings-moved = { $name } is now number { $place }.
settings-in-each-language = In each language
settings-in-each-language-hint = Everyone sees the words for their own language. Where a box is empty, they see the ones above.
settings-translated-name = Translated name
settings-translated-description = Translated description
settings-old-translations = Some languages still have the old name. Change or empty it under “In each language”.
settings-delete-asking = Delete…
settings-delete-question = Delete { $name }? It is deleted only if no kudos has it.
settings-delete = Delete
settings-keep = Keep
settings-deleted = { $name } is deleted.
settings-value-in-use = Not deleted: some kudos name this value. Retire it instead.
settings-save = Save
settings-saved = Saved.

settings-boards = Boards
settings-boards-hint = This governs the wall and what Copilot is told. Anyone who can see the wall can still read its list.
settings-pages = Colleagues may open each other’s pages
settings-pages-hint = A page lists what one person received and gave. Where nobody is ranked, a person can close their own.
settings-my-team = Managers get My team
settings-my-team-hint = It shows a manager what their direct reports received, and who has had nothing lately.
settings-named = People by name
settings-named-hint = Ranks the most recognised and the top givers, except those who opt out
settings-teams-only = Teams only
settings-teams-only-hint = Ranks departments, and no person
settings-off = Off
settings-off-hint = Shows the kudos and their total, and ranks nobody
settings-save-boards = Save boards and time zone
settings-notices = Notices and links
settings-notices-hint = How recipients find out, and where a link to a kudos leads.
settings-tell-in-teams = Tell recipients in Teams
settings-tell-in-teams-hint = Sending a kudos also posts it in the giver’s chat with each recipient. An admin must first approve Chat.Create and ChatMessage.Send under API access. That approval is for all SharePoint Framework code in the tenant, which can then send chat messages as whoever uses it.
settings-page = Address of the wall’s page
settings-use-this-page = Use this page
settings-no-page = Links from Copilot and Teams can’t open the wall yet. Add the Kudos Wall web part to a page that staff can read, and save its address here.
settings-not-a-page = Open the page, and copy its address from the address bar. It must start with { $origin }.
settings-links-open-teams = Links open in the Teams app
settings-links-open-teams-hint = For staff who have only Teams. Notices and copied links then open the Kudos app, which an admin must first add to Teams.
settings-teams-app = Id of the Teams app
settings-teams-app-hint = Change it only if links don’t find the app. The Teams admin center shows the id under Manage apps.
settings-not-an-app-id = An app’s id has 32 digits and letters, in five groups with hyphens between. Leave it empty for the usual one.
settings-save-notices = Save notices and links

settings-changed-meanwhile = Not saved: another owner changed this meanwhile. The page now shows their changes and keeps yours. Check both, then save again.
settings-blank = Enter a name.
settings-taken = That name is already in the list. Choose another.
settings-finish-this-first = Save or cancel this change first.
settings-long-label = Shorten the name to { $limit } characters.
settings-mend-field = Correct the marked field first.
settings-needs-upgrade = Divisions, headcounts and merges need the upgrade. Upgrade the lists first.
settings-long-division = Shorten the division’s name to { $limit } characters.
settings-long-description = Shorten the description to { $limit } characters.
settings-too-many-current = At most { $limit } values can be in use. Retire one first.
settings-too-many = The list holds at most { $limit }, with the retired ones. Delete an unused one, or rename one.

departments-division = Division
departments-headcount = Headcount
departments-type-a-headcount = Enter a whole number up to { $limit }, or nothing.
departments-is-estimate = The headcount is an estimate
departments-people =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
departments-about-people =
    { $count ->
        [one] { $count } person (estimate)
       *[other] { $count } people (estimate)
    }
departments-search = Find a department
departments-in-division = In the division
departments-all-divisions = All divisions
departments-no-division = No division
departments-order = Sort by
departments-by-name = Name
departments-by-division = Division
departments-by-headcount = Headcount
departments-shown =
    { $count ->
        [one] { $count } department of { $all }
       *[other] { $count } departments of { $all }
    }
departments-in-use = Not deleted: this department has kudos. Retire it, or merge it into another.
departments-delete-unused = Delete the unused…
departments-none-unused = Each department shown has kudos, so none can be deleted.
departments-clear-question =
    { $count ->
        [one] Delete { $count } department that has no kudos? { $names }
       *[other] Delete { $count } departments that have no kudos? { $names }
    }
departments-cleared =
    { $count ->
        [one] { $count } department is now in the site’s recycle bin.
       *[other] { $count } departments are now in the site’s recycle bin.
    }
departments-merge-title = Merge into another department
departments-merge-into = Merge into
departments-choose-heir = Choose a department
departments-merge-meaning = The kudos and the people of { $old } will count under { $new }, in every figure, filter and link. No kudos is changed, and you can undo it under { $new }.
departments-merge = Merge
departments-merged = { $old } now counts under { $new }.
departments-includes = Includes { $names }
departments-separate = Undo the merge of { $name }
departments-separated = { $name } is a department of its own again.
departments-paste = Paste a list
departments-list = List of departments
departments-list-hint = One on each line: its name, then its division and headcount if you have them. Cells copied from Excel work, with or without a header. Nothing is deleted.
departments-separator = Between the columns
departments-automatic = Find out automatically
departments-tabs = Tabs
departments-semicolons = Semicolons
departments-commas = Commas
departments-only-names = Nothing: each line is a name
departments-too-long = That is over { $limit } lines. Paste one line for each department.
departments-from-directory = Take from the directory
departments-in-directory = Departments in the directory
departments-directory-hint = These headcounts are estimates: they can include people who have left, guests and rooms. They replace no number that you have entered. Untick what you don’t want.
departments-directory-empty = SharePoint’s people search knows no departments. Paste a list instead.
departments-totals = New: { $new } · Changed: { $changed } · Unchanged: { $same } · Left out: { $left }
departments-faults =
    { $count ->
        [one] { $count } line can’t be taken.
       *[other] { $count } lines can’t be taken.
    }
departments-on-line = Line { $line }: { $cause }
departments-new = New
departments-changed = Changed
departments-was = (was: { $details })
departments-same = Unchanged
departments-heading = A title or a header
departments-total = A total
departments-unticked = Left out
departments-repeats = Repeats line { $line }
departments-counts-with = Its people count with { $name }
departments-merged-into = Was merged into { $name }
departments-no-name = It has no name. Add one.
departments-bad-headcount = “{ $text }” isn’t a headcount. Write a whole number, or nothing.
departments-extra-cells = It has more cells than the list has columns. Add a header that names each, or choose another separator.
departments-partly-counted = It was merged into { $name }. Give a headcount for both, or for neither.
departments-contradicts = Line { $line } gives this department another division or headcount. Keep one of the two.
departments-save = Save the departments
departments-saved =
    { $count ->
        [one] Saved { $count } department.
       *[other] Saved { $count } departments.
    }

settings-star = Star
settings-people = People
settings-target = Target
settings-lightbulb = Light bulb
settings-rocket = Rocket
settings-heart = Heart
settings-trophy = Trophy
settings-handshake = Handshake
settings-shield = Shield
settings-leaf = Leaf
settings-book = Book
settings-blue = Blue
settings-teal = Teal
settings-gold = Gold
settings-purple = Purple
settings-green = Green
settings-orange = Orange
settings-pink = Pink
settings-steel = Steel

## For owners: personal data

personal-title = Export or erase one person’s data
personal-hint = Finds anyone whom the site has known, leavers included, and searches every row of the wall’s lists.
personal-name-or-email = Name or email
personal-nobody = The site knows nobody like that. Try a part of the name, or an earlier name or address.
personal-too-many =
    { $count ->
        [one] { $count } match. Type more to narrow it down.
       *[other] The first of { $count } matches. Type more to narrow them down.
    }
personal-signs-in-as = { $email }, signs in as { $name }
personal-choose = Choose
personal-someone-else = Choose someone else
personal-found =
    { $count ->
        [one] { $count } row found
       *[other] { $count } rows found
    }
personal-nothing = The lists hold no rows from, to or about this person.
personal-received = Kudos and thanks received
personal-given = Kudos, thanks and replies given
personal-joined = Others’ thanks and replies on kudos that go with them
personal-reports-made = Reports they made
personal-reports-about = Reports about their kudos and replies
personal-preferences = Preferences and hidden kudos
personal-other = Other rows, such as their last visit
personal-erase = Erase…
personal-question =
    { $count ->
        [one] Erase { $count } row about { $name }, and any added since? Totals and boards will change.
       *[other] Erase { $count } rows about { $name }, and any added since? Totals and boards will change.
    }
personal-erase-it = Yes, erase
personal-erasing = Keep this open until the erasure ends. If it stops, you can resume it, now or later.
personal-resume = Resume
personal-erased = Erased. A last scan found no row about { $name } in any of the lists.
personal-remains = What remains after erasing
personal-in-bin = The rows stay in the site’s recycle bin for up to 93 days, with any deleted earlier, unless you empty both of its stages.
personal-in-retention = Retention policies, legal holds, Copilot chats and earlier exports may keep copies.
personal-in-text = Their name stays wherever others typed it into a message or a report.
personal-in-user-list = The site’s own user list keeps their name and email until an admin removes them, and so does any setting that they saved as an owner.

## For owners: stray rows

import-title = Import
import-hint = Bring in the history of another recognition tool. Givers and dates are kept, and nobody is notified. Nothing is written until you have seen a preview.
import-needs-upgrade = Finish the upgrade of the lists first.
import-source = Where are the kudos?
import-from-file = In a file
import-from-cells = In Excel
import-from-sample = In PnP’s kudos sample
import-file = File
import-file-hint = A CSV file in UTF-8, an export of Kudos Wall, or the JSON of Bonusly’s API. Up to { $rows } rows and { $megabytes } MB.
import-cells = Pasted cells
import-cells-hint = Copy the rows with their headings, and paste them here.
import-reading = Reading…
import-unreadable = The browser couldn’t read that file. Close it in other programs, and choose it again.
import-not-unicode = This file isn’t text in UTF-8 (line { $line }). Open it in Excel, choose Save As and “CSV UTF-8”, or paste its cells here.
import-too-large = One import takes up to { $rows } rows and { $megabytes } MB. Split the file, and import each part.
import-empty = No rows were found. Each needs a date, a giver, a recipient and a message, in columns.
import-bad-json = This isn’t JSON as Bonusly’s API gives it (line { $line }). Save the API’s answers unchanged.
import-no-sample-list = That site has no list with the column KudosType. Check the address.
import-columns = Check the columns
import-columns-hint = These are guessed. A name or an email address will do for a person, and one cell may hold several recipients.
import-resumes = An import of this file is unfinished. Its choices are filled in, and it will go on where it stopped.
import-column = Column { $number }
import-no-column = No column
import-more-columns = More columns
import-date = Date
import-time = Time, if it has its own column
import-giver-team = Giver’s team
import-zone = Time zone of the file’s times
import-which-order = Which comes first in { $date }?
import-day-first = The day
import-month-first = The month
import-choose-order = Say whether the day or the month comes first.
import-choose-columns = Choose a column for: { $columns }.
import-preview = Preview
import-back = Back
import-looking-up = Looking people up: { $done } of { $all }
import-to-come = Kudos to import
import-replies = Replies
import-already-there = On the wall already
import-refused = Rows that can’t come
import-dates = From { $first } to { $last }
import-matched = People found in the directory
import-former = People kept by name only
import-former-hint = The directory has nobody by these names or addresses, so they will show as having left. If any still work here, correct the file first.
import-values = Values
import-values-hint = A new value is made as retired: it shows on these kudos, and you can offer it under Settings.
import-teams = Teams
import-teams-hint = A new team joins your departments.
import-teams-by-department = The file has no column for the team, so each recipient’s department of today is used.
import-create = Create it
import-leave-out = None
import-line = Line
import-problem = Problem
import-save-to-mend = Save these rows to mend
import-mend-elsewhere = Copilot can’t download files. The Kudos Wall web part can save these rows as a file to mend.
import-too-many-cells = It has more cells than there are headings. Put text that holds the separator in quotes.
import-open-quote = A quote is opened and not closed, so the lines after it are read as part of this row.
import-bad-date = “{ $text }” can’t be read as a date. Write it like 2024-03-25 14:30.
import-future = Its date is in the future.
import-too-old = It is older than your retention period.
import-no-giver = It has no giver.
import-no-recipient = It has no recipient.
import-unpaired = Its recipients’ names and addresses differ in number.
import-too-long = A name or the message is too long.
import-namesakes = Several people are called { $name }. Give the email address.
import-no-team = It is to a team that is mapped to none.
import-not-a-kudos = Its type, “{ $text }”, is no kudos, added thanks or reply.
import-no-kudos = The kudos that it responds to isn’t in this file, or can’t come.
import-repeat = It repeats line { $line }.
import-rejected = SharePoint rejected it: { $text }
import-start = Import now
import-keep-open = Keep this page open. If it closes, choose the same file again to go on.
import-writing = Importing: { $done } of { $all }
import-stopped = The import has stopped. What it has written is on the wall.
import-resume = Resume the import
import-not-kept = SharePoint didn’t keep a row’s giver or date, so that row was taken back. Ask a site collection administrator to run the import.
import-done =
    { $count ->
        [one] Imported { $count } row.
       *[other] Imported { $count } rows.
    }
import-rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
import-earlier = Earlier imports
import-unfinished = Unfinished. Choose the same file to go on.
import-partly-undone = Partly undone
import-undone = Undone
import-undo = Undo…
import-undo-question = Move every row of this import to the recycle bin? The values and teams that it made will stay.
import-undo-it = Undo the import
import-moving = Move this wall to another site
import-moving-hint = One file with every kudos that the wall shows, and its replies and added thanks. Import it there. Opt-outs are not in it.
strays-hint = Rows that the figures and cards leave out, in whole or in part, by who wrote them.
strays-none = No stray rows
strays-unused = Rows that count for nothing
strays-unused-hint = They are in no figure and on no card, so removing them changes nothing on the wall.
strays-unlabelled = Kudos with an unknown team or value
strays-unlabelled-hint = They count in the total, but under no team or value, since their key is not in your settings. Only this page shows the key.
strays-doubled = Second copies on a card
strays-doubled-hint = A card names the same person or team again, or somebody has repeated their reply. Removing a repeated kudos lowers the total. The first copy stays.
strays-reassigned = Messages under another giver’s card
strays-reassigned-hint = They are in no figure, and their words are on no card. This happens when a kudos’ giver is changed in SharePoint. To bring one back, empty its GroupKey there.
strays-left-behind = Left behind by kudos that are gone
strays-left-behind-hint = Thanks, replies and choices to hide a kudos stay when it is withdrawn. They do no harm, and apply again if the kudos is restored.
strays-incomplete =
    { $count ->
        [one] { $count } row with no date, giver or recipient
       *[other] { $count } rows with no date, giver or recipient
    }
strays-unknown-response =
    { $count ->
        [one] { $count } response of an unknown kind
       *[other] { $count } responses of an unknown kind
    }
strays-repeated-thanks =
    { $count ->
        [one] { $count } thanks that is repeated, or on their own kudos
       *[other] { $count } thanks that are repeated, or on their own kudos
    }
strays-repeated-preference =
    { $count ->
        [one] { $count } repeated preference
       *[other] { $count } repeated preferences
    }
strays-not-theirs-to-hide =
    { $count ->
        [one] { $count } row that would hide somebody else’s kudos
       *[other] { $count } rows that would hide somebody else’s kudos
    }
strays-replies =
    { $count ->
        [one] { $count } reply
       *[other] { $count } replies
    }
strays-rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
strays-unknown-key =
    { $count ->
        [one] { $count } kudos
       *[other] { $count } kudos
    }
strays-ids = ({ $list }, ID { $ids })
strays-key = Key: { $key }
strays-more-people = Show more people
strays-remove = Remove…
strays-remove-all = Remove all…
strays-question =
    { $count ->
        [one] Move { $count } row to the site’s recycle bin? It is checked again first.
       *[other] Move { $count } rows to the site’s recycle bin? Each is checked again first.
    }
strays-kudos-question =
    { $count ->
        [one] Move { $count } kudos to the site’s recycle bin? It leaves the wall, and totals and boards will change.
       *[other] Move { $count } kudos to the site’s recycle bin? They leave the wall, and totals and boards will change.
    }
strays-yes = Yes, remove
strays-removed =
    { $count ->
        [one] Moved { $count } row to the recycle bin.
       *[other] Moved { $count } rows to the recycle bin.
    }

## The request for a summary of the wall, shown in the chat as the user’s own turn

# The agent's instructions know this turn by the words "Kudos Wall".
summary-summary-heading = Kudos Wall summary
summary-looking-at = I am looking at
summary-summary-request = Summarise this view in a few sentences, from the figures and kudos that the wall gave you. Show no new card.
summary-received-by-me = received by me
summary-given-by-me = given by me
summary-received-by = received by { $name }
summary-given-by = given by { $name }
summary-one-colleague = one colleague

## What Choice Relay sends, shown in the chat as the user’s own turn

turns-selection-heading = Choice Relay selection
turns-revision-heading = Choice Relay revision
turns-request-heading = Choice Relay request

turns-i-selected = I selected
turns-current-action = Current next action
turns-my-adjustment = My adjustment
turns-question-was = The question was
turns-please = Please

turns-suggest-action = Suggest one small, reversible next action in at most 25 words. Ground it in this conversation. Do not invent details, and do not carry anything out.
turns-apply-adjustment = Keep my selection and apply my adjustment.
turns-offer-options = Offer two to four distinct options. The card had fewer than two.
turns-show-result = Show the result with the ChoiceRelayShowNextAction component.
turns-show-options = Show them with the ChoiceRelayShowChoices component.

## Choice Relay

relay-choose = Choose an option
relay-continue = Continue with Copilot
relay-too-few = Copilot offered fewer than two different options, so there is nothing to choose yet.
relay-too-many = Copilot offered more options. Only the first { $limit } are shown.
relay-ask-again = Ask Copilot again

relay-selected = You selected
relay-next-action = Next action
relay-why = Why
relay-not-given = Not provided
relay-adjustment = Adjustment
relay-adjustment-example = What should be different?
relay-revise = Revise with Copilot

relay-sent = Sent.
relay-accepted = The chat accepted your message.
relay-not-sent = Not sent.
relay-rejected = The chat declined your message. Try again.
relay-maybe-sent = This may already be in the chat.
relay-check-chat = Check there before you send it again.
relay-send-again = Send again
relay-choose-again = Choose again
relay-edit-adjustment = Change the adjustment
relay-offer = You left “{ $draft }” unsent on a card like this one.
relay-use-offer = Use it here

relay-under-the-hood = Under the hood
relay-tool = Tool
relay-arguments = Arguments
relay-outbound-message = Outbound message
relay-no-message-yet = None yet

## Shown in place of a card that cannot run

notice-load = This didn’t load. Check your connection, then try again.
notice-crash = Something went wrong, and this stopped working.
notice-old = This browser is too old. These versions and later ones work: { $browsers }.
notice-retry = Retry

## SharePoint’s web part toolbox

webpart-description = Thank a colleague, and see who has been recognised.
webpart-layout = Layout
webpart-wall = The full wall
webpart-strip = A compact strip
webpart-display = An office display
webpart-only-team = Only this team or division
webpart-only-value = Only this value
webpart-only-hint = Its name, as the wall shows it. Leave empty for all.
