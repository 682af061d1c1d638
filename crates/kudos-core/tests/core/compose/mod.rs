mod drafts;
mod filing;
mod network;
mod tab;
mod writes;
