//! The integration tests. They are one binary, which is quicker to build than many, and keeps every core busy.

mod common;
mod library;
mod program;
