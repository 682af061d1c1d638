//! The organisation's time zone, from the browser's database.

use copilot_host::intl::TimeZone;
use copilot_host::now;
use kudos_core::calendar::Timestamp;
use kudos_core::zone::Zone;

/// `None` for a name that the browser doesn't know.
pub fn zone_named(name: &str) -> Option<Zone> {
    let zone = TimeZone::named(name)?;
    Zone::probe(Timestamp(now()), &|instant| Some(zone.offset_seconds(instant.0)))
}
