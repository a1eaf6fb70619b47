//! The functions of `unix.rs` for other systems. Of Unix permissions, only "the owner may write" has a meaning here.

use std::path::Path;
use std::{fs, io};

const OWNER_MAY_WRITE: u16 = 0o200;
const ALL_MAY_READ_AND_RUN: u16 = 0o555;

pub fn symlink(_target: &Path, _path: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn permissions(metadata: &fs::Metadata) -> u16 {
    ALL_MAY_READ_AND_RUN | if metadata.permissions().readonly() { 0 } else { OWNER_MAY_WRITE }
}

pub fn set_permissions(path: &Path, permissions: u16) -> io::Result<()> {
    let mut host_permissions = fs::metadata(path)?.permissions();
    host_permissions.set_readonly(permissions & OWNER_MAY_WRITE == 0);
    fs::set_permissions(path, host_permissions)
}

/// A new file is always writable.
pub fn create_with_permissions(_options: &mut fs::OpenOptions, _permissions: u16) {}

pub fn create_directory(path: &Path, _permissions: u16) -> io::Result<()> {
    fs::create_dir(path)
}

/// Here the read itself does the waiting.
pub fn wait_briefly_for_typing() -> io::Result<()> {
    Ok(())
}
