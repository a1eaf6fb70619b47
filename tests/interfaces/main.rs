//! Tests of each way in: the command line, the terminal, `mobjc test`, the Rust API and the manual.

mod command_line;
mod embedding;
mod library_reference;
mod manual;
#[cfg(unix)]
mod terminal;
mod test_command;
mod workplace;
