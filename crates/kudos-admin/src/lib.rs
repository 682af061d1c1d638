//! What owners use: set-up, insights, reports, settings and personal data. It is downloaded only
//! when somebody asks for one of them.

mod checkup;
mod console;
mod download;
mod exit;
mod import;
mod insights;
mod moderation;
mod pages;
mod parts;
mod personal;
mod problem;
mod retention;
mod settings;
mod setup;
mod shell;
mod strays;
mod upgrade;
mod work_progress;

use copilot_host::{Link, Mounted};
use fluent_controls::{BASE_STYLES, TEAMS_STYLES};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen]
pub fn mount(root: HtmlElement, link: Link) -> Mounted {
    kudos_ui::parse_replies_in_wasm();
    copilot_host::mount(root, link, &[BASE_STYLES, TEAMS_STYLES], shell::shell)
}
