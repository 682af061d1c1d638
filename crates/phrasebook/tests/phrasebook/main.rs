#[path = "../../build/book/mod.rs"]
mod book;
mod compiling;
mod usage;
