//! What a kudos is, how it is sent and how it is counted.
//!
//! Nothing here knows of the DOM, HTTP or the clock. Data comes through the traits in [`store`] and
//! [`directory`]; the time and the time zone are passed in.

pub mod about;
pub mod addressing;
pub mod arguments;
pub mod briefing;
pub mod calendar;
pub mod chat;
pub mod company_value;
pub mod compose;
pub mod concurrent;
pub mod demo;
pub mod digest;
pub mod directory;
pub mod display;
pub mod draft;
pub mod editing;
pub mod export;
pub mod insights;
pub mod keys;
pub mod kudos;
pub mod leavers;
pub mod ledger;
pub mod link;
pub mod login;
pub mod message;
pub mod moderation;
pub mod my_team;
pub mod newest;
pub mod news;
pub mod order;
pub mod participation;
pub mod period;
pub mod placement;
pub mod policy;
pub mod programme;
pub mod question;
pub mod recent;
pub mod replies;
pub mod respond;
pub mod review;
pub mod search;
pub mod send;
pub mod starting;
pub mod store;
pub mod strays;
pub mod summary;
pub mod team;
pub mod text;
pub mod thanks;
pub mod units;
pub mod view;
pub mod visibility;
pub mod write;
pub mod zone;
