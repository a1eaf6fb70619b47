//! What a host provides to let programs use files.

use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The flags of C's `open`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpenMode {
    pub read: bool,
    pub write: bool,
    pub append: bool,
    pub truncate: bool,
    pub create: bool,
    /// Fail if the file exists.
    pub exclusive: bool,
    /// The Unix permission bits of a file that is created.
    pub permissions: u16,
}

/// What a path names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Regular,
    Directory,
    SymbolicLink,
    /// A device, pipe or socket.
    Other,
}

/// What `stat` tells.
#[derive(Clone, Copy, Debug)]
pub struct Metadata {
    pub kind: FileKind,
    pub size: u64,
    /// Unix permission bits.
    pub permissions: u16,
    pub modified: SystemTime,
    pub created: SystemTime,
}

/// What [`FileSystem::open`] gives. The interpreter does the buffering.
pub trait OpenFile: Read + Write + Seek {
    fn metadata(&self) -> io::Result<Metadata>;
    /// Cuts the file short, or extends it with zeros.
    fn set_size(&mut self, size: u64) -> io::Result<()>;
    /// Returns once the contents would survive a power cut.
    fn synchronize(&mut self) -> io::Result<()>;
}

/// Each path has been joined to the program's working folder, and may hold `..` and symbolic links.
pub trait FileSystem {
    /// Where a program starts. Its `chdir` stays inside the interpreter.
    fn working_directory(&self) -> io::Result<PathBuf>;
    /// What `NSTemporaryDirectory` gives.
    fn temporary_directory(&self) -> PathBuf;
    fn open(&self, path: &Path, mode: OpenMode) -> io::Result<Box<dyn OpenFile>>;
    /// `stat` if `follows_link`, and otherwise `lstat`.
    fn metadata(&self, path: &Path, follows_link: bool) -> io::Result<Metadata>;
    fn set_permissions(&self, path: &Path, permissions: u16) -> io::Result<()>;
    fn set_modified(&self, path: &Path, time: SystemTime) -> io::Result<()>;
    /// The names in a folder, in any order.
    fn list(&self, path: &Path) -> io::Result<Vec<PathBuf>>;
    fn create_directory(&self, path: &Path, permissions: u16) -> io::Result<()>;
    /// The folder must be empty.
    fn remove_directory(&self, path: &Path) -> io::Result<()>;
    fn remove_file(&self, path: &Path) -> io::Result<()>;
    /// Replaces `to` in one step, if it exists.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn create_hard_link(&self, original: &Path, path: &Path) -> io::Result<()>;
    /// `target` is as the program gave it.
    fn create_symbolic_link(&self, target: &Path, path: &Path) -> io::Result<()>;
    fn read_link(&self, path: &Path) -> io::Result<PathBuf>;
    /// The same place without `..` and symbolic links.
    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf>;
}
