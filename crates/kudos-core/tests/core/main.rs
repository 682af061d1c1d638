#![allow(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

mod arguments;
mod briefing;
mod cases;
mod compose;
mod counting;
mod departments;
mod links;
mod owning;
mod participation;
mod people;
mod sending;
mod strays;
mod support;
mod time;
mod views;
