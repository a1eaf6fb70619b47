//! Bytes and the formats that they hold. Files, streams and archives are in `stdlib/src/data`.

mod buffer;
mod builder;
mod bytes;
mod cipher;
mod digest;
mod json_reader;
mod json_writer;
mod property_list;
mod tree;
mod uuid;
mod xml;

pub use buffer::{bytes_of, new_data};

use crate::vm::Native;

pub const TABLES: &[&[Native]] = &[
    buffer::NATIVES,
    bytes::NATIVES,
    cipher::NATIVES,
    digest::NATIVES,
    json_reader::NATIVES,
    json_writer::NATIVES,
    property_list::NATIVES,
    tree::NATIVES,
    uuid::NATIVES,
    xml::NATIVES,
];
