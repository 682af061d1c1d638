//! The real adapters against the local tenant, over HTTP.
#![allow(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

mod addressing;
mod chat;
mod checkup;
mod directory;
mod exact;
mod finding;
mod light;
mod my_team;
mod owners;
mod reading;
mod receiving;
mod responding;
mod screens;
mod sending;
mod spoiling;
mod support;
mod traps;
mod visit;
