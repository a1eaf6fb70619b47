//! What the system host does in Unix's own way. `portable.rs` has the same functions for other systems.

use std::os::fd::AsFd;
pub use std::os::unix::fs::symlink;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;
use std::{fs, io};

use nix::sys::select::{FdSet, select};
use nix::sys::time::{TimeVal, TimeValLike};

const PERMISSION_BITS: u32 = 0o7777;
const PATIENCE_MILLISECONDS: i64 = 50;

pub fn permissions(metadata: &fs::Metadata) -> u16 {
    (metadata.permissions().mode() & PERMISSION_BITS) as u16
}

pub fn set_permissions(path: &Path, permissions: u16) -> io::Result<()> {
    fs::set_permissions(path, fs::Permissions::from_mode(permissions.into()))
}

pub fn create_with_permissions(options: &mut fs::OpenOptions, permissions: u16) {
    options.mode(permissions.into());
}

pub fn create_directory(path: &Path, permissions: u16) -> io::Result<()> {
    fs::DirBuilder::new().mode(permissions.into()).create(path)
}

/// Fails with `Interrupted` if no line has been typed, since a read would go on waiting through Ctrl-C.
pub fn wait_briefly_for_typing() -> io::Result<()> {
    let input = io::stdin();
    let mut readable = FdSet::new();
    readable.insert(input.as_fd());
    // On macOS, `poll` does not work on terminals.
    match select(None, &mut readable, None, None, &mut TimeVal::milliseconds(PATIENCE_MILLISECONDS))? {
        0 => Err(io::ErrorKind::Interrupted.into()),
        _ => Ok(()),
    }
}
