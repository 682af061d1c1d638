//! Each of the local tenant's rules, over HTTP.

#![allow(clippy::unwrap_used, reason = "a helper's failure should fail its test")]

mod batches;
mod changes;
mod chats;
mod control;
mod date_order;
mod dialects;
mod directory;
mod faults;
mod forms;
mod graph_lists;
mod items;
mod lists;
mod profiles;
mod provisioning;
mod recycle_bin;
mod rights;
mod row_rights;
mod seeds;
mod sites;
mod support;
mod threshold;
mod upgrade;
