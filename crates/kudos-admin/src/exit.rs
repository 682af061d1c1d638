//! The way back to the wall.

use copilot_host::Host;
use kudos_ui::modules;

/// Returns to the wall, with the draft that the user had there.
pub fn leave(host: Host) {
    host.switch_to(modules::WALL, move || host.handover().unwrap_or_default());
}
