//! Bytes to a table to a list: reading words from the files that teachers already have.

pub mod message;
