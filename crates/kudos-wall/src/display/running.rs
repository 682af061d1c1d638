//! Runs the display's machine in a browser. Three tasks serve for life, so nothing piles up.

use copilot_host::now;
use kudos_core::calendar::Timestamp;
use kudos_core::display::{CHECK_EVERY_MILLIS, Display, Screen};
use kudos_ui::kudos_view::pictured;
use kudos_ui::{Album, Session};
use leptos::prelude::*;
use ui_kit::{Task, effect};

const TICK_MS: u32 = 1000;

/// What it gives notifies at every tick.
pub fn run(session: Session, album: Album) -> ReadSignal<Screen> {
    let (host, screen) = (session.host, RwSignal::new(Screen::Starting));
    let display = StoredValue::new(Display::new(untrack(|| session.subject())));
    let [ticking, checking, picturing] = [(); 3].map(|()| Task::default());
    let show = move || screen.set(display.read_value().screen());
    let fetch_photos = move || {
        let Some(site) = session.site() else { return };
        let names: Vec<_> = display
            .read_value()
            .cards()
            .iter()
            .flat_map(pictured)
            .map(|person| person.sign_in_name().to_owned())
            .collect();
        picturing.run(async move { _ = album.hold(host, &site, &names).await });
    };
    let tick = move || {
        let check = display.write_value().tick(Timestamp(now()));
        if let Some((check, archive)) = check.zip(session.archive()) {
            checking.run(async move {
                let finding = check.run(&*archive).await;
                display.write_value().take_in(finding, Timestamp(now()));
                show();
                fetch_photos();
            });
        }
        show();
    };
    // Until the data site is found there is nothing to check, and nobody to press "Try again".
    let standing = Memo::new(move |_| match session.archive() {
        Some(archive) => Ok(archive.address().map(str::to_owned)),
        None => Err(session.trouble.get()),
    });
    effect(move || match standing.get() {
        Ok(_) => ticking.run(async move {
            checking.cancel();
            display.set_value(Display::new(session.subject()));
            loop {
                tick();
                host.sleep(TICK_MS).await;
            }
        }),
        Err(None) => ticking.cancel(),
        Err(Some(error)) => ticking.run(async move {
            screen.set(Screen::OutOfTouch(error));
            host.sleep(CHECK_EVERY_MILLIS as u32).await;
            session.connect();
        }),
    });
    screen.read_only()
}
