//! Writing, sending and undoing one kudos, as a state machine.
//!
//! A view draws a [`Compose`] and sends it [`Event`]s. Each event changes the state and gives
//! [`Request`]s for the view to carry out. Those that need a service are [`Call`]s, which
//! [`perform`] turns into further events.

mod calls;
mod editing;
mod improve;
mod look;
mod messages;
mod opening;
mod private;
mod sending;
mod shelf;
mod state;
mod telling;
mod update;

pub use calls::{Services, perform, unanswered};
pub use messages::{Call, Edit, Event, Moment, Place, Post, Request, Subject, Wish};
pub use shelf::Shelf;
pub use state::{Carried, Chat, Compose, Offer, Problem, Receipt, Situation, Stage, TeamsAccess};
