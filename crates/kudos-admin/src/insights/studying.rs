//! Reading what participation needs beyond the period's narrow rows.

use kudos_core::participation::{GiverRecords, Participation, Study};
use kudos_m365::admin::givers;
use kudos_ui::Scanner;
use leptos::prelude::*;
use ui_kit::{Task, effect};

use crate::console::{Console, Page};

/// Reactive.
pub fn study<T>(
    console: Console,
    scanner: Scanner,
    read: impl FnOnce(Study) -> Option<T>,
) -> Option<T> {
    let (programme, today) = (&console.programme(), scanner.today()?);
    scanner.filtered(|ledger, filter| read(Study { ledger, programme, filter, today }))
}

/// `None` until it is exact. A failure is the scanner's trouble.
pub fn follow_participation(console: Console, scanner: Scanner) -> Memo<Option<Participation>> {
    let (records, reading) = (RwSignal::new(GiverRecords::default()), Task::default());
    // A new reading asks afresh, since somebody may have moved.
    effect(move || {
        _ = scanner.archive();
        records.set(GiverRecords::default());
    });
    let missing = Memo::new(move |_| {
        let mut rows = study(console, scanner, |study| study.rows_to_look_up()).unwrap_or_default();
        let records = records.read();
        rows.retain(|(row, _)| !records.contains_key(row));
        rows
    });
    effect(move || {
        scanner.retried.track();
        let rows = missing.get();
        if rows.is_empty() || console.page.get() != Page::Insights {
            return reading.cancel();
        }
        reading.run(async move {
            match givers::records(&console.site(), &rows).await {
                Ok(found) => records.update(|records| records.extend(found)),
                Err(error) => scanner.trouble.set(Some(error)),
            }
        });
    });
    Memo::new(move |_| study(console, scanner, |study| study.participation(&records.read())))
}
