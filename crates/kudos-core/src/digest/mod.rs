//! A summary of a view, to paste into an email or a post.

mod gather;
mod html;
mod outline;
mod plain;

pub use gather::Digest;
pub use outline::Outline;
