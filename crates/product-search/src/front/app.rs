//! What every route can reach.

use crate::auth::Guard;
use crate::shelf::Shelf;

pub struct App {
    pub shelf: Shelf,
    /// `None` with `--dev`.
    pub guard: Option<Guard>,
}
