//! The progress bar of a search through the lists, or of a removal from them.

use copilot_host::{fill, intl, plural, say};
use kudos_m365::admin::removal::Progress;
use leptos::prelude::*;
use phrasebook::admin as text;
use ui_kit::when;

use crate::parts::progress;

pub fn work_progress(
    is_shown: impl Fn() -> bool + Send + Sync + 'static,
    now: RwSignal<Progress>,
) -> AnyView {
    let label = move || match now.get() {
        Progress::Reading(rows) => plural(text::ROWS_READ, rows, &[]),
        Progress::Searching(_) => say(text::SEARCHING).to_owned(),
        Progress::Removing { done, of } => fill(
            text::REMOVED_SO_FAR,
            &[("done", &intl::number(done)), ("total", &intl::number(of))],
        ),
        Progress::Changing { done, of } => {
            fill(text::DONE_SO_FAR, &[("done", &intl::number(done)), ("total", &intl::number(of))])
        }
    };
    let share = move || match now.get() {
        Progress::Reading(_) => None,
        Progress::Searching(percent) => Some((percent, 100)),
        Progress::Removing { done, of } | Progress::Changing { done, of } => Some((done, of)),
    };
    when(is_shown, move || progress(label, share))
}
