mod leavers;
mod running;
mod sources;
mod support;
