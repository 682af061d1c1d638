//! "New for you", which the launcher and the wall lead with.

use copilot_host::storage::TAB;
use copilot_host::{now, plural};
use fluent_controls::{Icon, icons, on_sight};
use kudos_core::calendar::Timestamp;
use kudos_core::directory::NameQuery;
use kudos_core::news::{self, News};
use kudos_core::programme::Team;
use kudos_core::store::{StoreError, StoreResult};
use leptos::prelude::*;
use phrasebook::common as text;
use ui_kit::{Task, effect, view};

use crate::{App, Session};

/// Reads the news while the calling view lives, each time that the reactive `is_due` notifies and holds.
/// Where they can't be read there are none, and nothing is marked as seen.
pub fn follow_news(app: App, is_due: impl Fn() -> bool + 'static) -> ReadSignal<Option<News>> {
    let (news, reading, session) = (RwSignal::new(None), Task::default(), app.session);
    let is_upgraded =
        Memo::new(move |_| session.programme().is_some_and(|programme| programme.is_upgraded));
    effect(move || {
        let Some(store) = session.overview().filter(|_| is_due() && is_upgraded.get()) else {
            return reading.cancel();
        };
        reading.run(async move {
            let team = async {
                let (key, programme) = (viewers_team(session).await?, session.programme());
                let team = key.as_ref().zip(programme.as_ref()).and_then(|(key, it)| it.team(key));
                Ok(team.into_iter().flat_map(Team::keys).cloned().collect())
            };
            if let Ok(read) =
                news::read(&*store, team, app.seen_before.get_value(), Timestamp(now())).await
            {
                app.seen_before.set_value(Some(read.seen_before));
                app.new_rows.set(read.rows.clone());
                news.set(Some(read).filter(|read| read.count > 0));
            }
        });
    });
    news.read_only()
}

/// Says how many are new. If it `settles` them, they count as seen once it has been on screen.
pub fn news_line(app: App, news: News, settles: bool) -> AnyView {
    let (line, news) =
        (plural(text::NEW_FOR_YOU, news.count, &[]), StoredValue::new(settles.then_some(news)));
    let seen = Callback::new(move |()| {
        if let Some((news, store)) =
            news.write_value().take().zip(untrack(|| app.session.overview()))
        {
            app.session.host.task().run(async move { news.mark_seen(&*store).await });
        }
    });
    view! { <p class="news row tight heading" use:on_sight=seen><Icon glyph=icons::SPARKLE />{line}</p> }
}

/// The key of the team of the viewer's department. The tab keeps the department, to spare the
/// tenant's quota of searches.
pub async fn viewers_team(session: Session) -> StoreResult<Option<String>> {
    let key = session.department_key();
    let department = match TAB.get(&key) {
        Some(department) => department,
        None => {
            let viewer = session.store().ok_or(StoreError::NotSetUp)?.viewer().await?;
            let address = NameQuery::Address(viewer.sign_in_name().into());
            let found = session.directory().await.search(&address).await?.people;
            // A guest may be shown nobody, themselves included.
            let Some(listed) = found.into_iter().find(|person| person.login == viewer.login) else {
                return Ok(None);
            };
            if listed.lacks_details {
                return Err(StoreError::Unreachable);
            }
            TAB.set(&key, &listed.department);
            listed.department
        }
    };
    Ok(session
        .programme()
        .and_then(|programme| Some(programme.team_of_department(&department)?.key.clone())))
}
