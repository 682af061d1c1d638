//! Reading and checking, on a small package that is written without the crate's own writer.

mod agent;
mod findings;
mod refusals;
mod sample;
mod scripts;
mod tabs;
