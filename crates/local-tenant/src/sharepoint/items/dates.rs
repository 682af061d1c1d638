//! The form in which items' dates are sent.

use crate::FaultKind;
use crate::sharepoint::call::Call;

/// SQL that writes the stored UTC date `date` as the client gets it.
pub fn as_sent(call: &Call, date: &str) -> String {
    if call.is_under(FaultKind::DateOffsets) {
        format!("strftime('%FT%T-08:00', {date}, '-8 hours')")
    } else {
        date.to_owned()
    }
}
