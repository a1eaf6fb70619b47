//! The calls that take a path. Each goes through the host's `FileSystem`, which may be absent.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::descriptor::Outcome;
use super::errno::{self, Errno};
use super::{clocks, heap};
use crate::host::{FileKind, FileSystem, Metadata};
use crate::memory::Address;
use crate::vm::{Result, Vm};

const S_IFCHR: u64 = 0o020_000;
const S_IFDIR: u64 = 0o040_000;
const S_IFREG: u64 = 0o100_000;
const S_IFLNK: u64 = 0o120_000;

crate::natives! {
    "stat" => |vm: &mut Vm, path: Address, result: Address| stat(vm, path, result, true),
    "lstat" => |vm: &mut Vm, path: Address, result: Address| stat(vm, path, result, false),
    "chmod" => |vm: &mut Vm, path: Address, mode: u16| act(vm, path, |files, path| files.set_permissions(path, mode)),
    "mkdir" => |vm: &mut Vm, path: Address, mode: u16| act(vm, path, |files, path| files.create_directory(path, mode)),
    "rmdir" => |vm: &mut Vm, path: Address| act(vm, path, |files, path| files.remove_directory(path)),
    "unlink" => |vm: &mut Vm, path: Address| act(vm, path, |files, path| files.remove_file(path)),
    "rename" => |vm: &mut Vm, from: Address, to: Address| {
        act_on_both(vm, from, to, |files, from, to| files.rename(from, to))
    },
    "link" => |vm: &mut Vm, original: Address, path: Address| {
        act_on_both(vm, original, path, |files, original, path| files.create_hard_link(original, path))
    },
    "symlink" => |vm: &mut Vm, target: Address, path: Address| {
        let target = vm.memory.c_text(target)?;
        act(vm, path, |files, path| files.create_symbolic_link(target.as_ref(), path))
    },
    "chdir" => chdir,
    "_MOBJCSetModificationTime" => set_modification_time,
    "_MOBJCCopyRealPath" => |vm: &mut Vm, path: Address| copy_path(vm, path, |files, path| files.canonicalize(path)),
    "_MOBJCCopyLinkTarget" => |vm: &mut Vm, path: Address| copy_path(vm, path, |files, path| files.read_link(path)),
    "_MOBJCCopyDirectoryNames" => copy_directory_names,
    "_MOBJCTemporaryDirectory" => |vm: &mut Vm| {
        let path = vm.host.files().map_or_else(|| "/tmp".into(), |files| files.temporary_directory());
        vm.c_literal(&path.to_string_lossy())
    },
}

/// `None` until the first use of a path.
#[derive(Default)]
struct WorkingDirectory(Option<PathBuf>);

fn files(vm: &Vm) -> Outcome<&dyn FileSystem> {
    vm.host.files().ok_or(Errno::DENIED)
}

fn absolute(vm: &mut Vm, path: &str) -> Outcome<PathBuf> {
    match Path::new(path) {
        _ if path.is_empty() => Err(Errno::NOT_FOUND),
        path if path.is_absolute() => Ok(path.into()),
        path => match vm.state::<WorkingDirectory>().0.clone() {
            Some(folder) => Ok(folder.join(path)),
            None => Ok(files(vm)?.working_directory()?.join(path)),
        },
    }
}

/// Does `job` with the C string `path`.
pub(super) fn attempt<T>(
    vm: &mut Vm,
    path: Address,
    job: impl FnOnce(&dyn FileSystem, &Path) -> io::Result<T>,
) -> Result<Outcome<T>> {
    // A Mac's kernel refuses NULL, and programs count on it when `argv[1]` is missing.
    if path.is_null() {
        return Ok(Err(Errno::BAD_ADDRESS));
    }
    let path = vm.memory.c_text(path)?;
    Ok(absolute(vm, &path).and_then(|path| Ok(job(files(vm)?, &path)?)))
}

fn act(vm: &mut Vm, path: Address, job: impl FnOnce(&dyn FileSystem, &Path) -> io::Result<()>) -> Result<i32> {
    let outcome = attempt(vm, path, job)?;
    errno::status(vm, outcome)
}

fn act_on_both(
    vm: &mut Vm,
    first: Address,
    second: Address,
    job: impl FnOnce(&dyn FileSystem, &Path, &Path) -> io::Result<()>,
) -> Result<i32> {
    match attempt(vm, first, |_, first| Ok(first.to_owned()))? {
        Ok(first) => act(vm, second, |files, second| job(files, &first, second)),
        Err(error) => errno::fail(vm, error, -1),
    }
}

/// The path that `job` finds, in a heap block; or NULL.
fn copy_path(
    vm: &mut Vm,
    path: Address,
    job: impl FnOnce(&dyn FileSystem, &Path) -> io::Result<PathBuf>,
) -> Result<Address> {
    match attempt(vm, path, job)? {
        Ok(found) => heap::duplicate(vm, found.to_string_lossy().as_bytes()),
        Err(error) => errno::fail(vm, error, Address::NULL),
    }
}

/// A heap block of C strings in rising order, ended by an empty one; or NULL.
fn copy_directory_names(vm: &mut Vm, path: Address) -> Result<Address> {
    match attempt(vm, path, |files, path| files.list(path))? {
        Ok(mut names) => {
            names.sort_unstable();
            let names: String = names.iter().map(|name| format!("{}\0", name.display())).collect();
            heap::duplicate(vm, names.as_bytes())
        }
        Err(error) => errno::fail(vm, error, Address::NULL),
    }
}

fn stat(vm: &mut Vm, path: Address, result: Address, follows_link: bool) -> Result<i32> {
    let metadata = attempt(vm, path, |files, path| files.metadata(path, follows_link))?;
    store_metadata(vm, metadata, result)
}

/// Fills a `struct stat`, and returns what `stat` does.
pub(super) fn store_metadata(vm: &mut Vm, metadata: Outcome<Metadata>, result: Address) -> Result<i32> {
    if let Ok(Metadata { kind, size, permissions, modified, created }) = metadata {
        let format = match kind {
            FileKind::Regular => S_IFREG,
            FileKind::Directory => S_IFDIR,
            FileKind::SymbolicLink => S_IFLNK,
            FileKind::Other => S_IFCHR,
        };
        let times =
            [modified, created].map(clocks::since_1970).map(|time| [time.as_secs(), time.subsec_nanos().into()]);
        let words = [[format | u64::from(permissions), size], times[0], times[1]];
        vm.memory.write_words(result, size_of_val(&words) as u64, words.as_flattened())?;
    }
    errno::status(vm, metadata.map(drop))
}

fn chdir(vm: &mut Vm, path: Address) -> Result<i32> {
    let found = attempt(vm, path, |files, path| Ok((files.metadata(path, true)?.kind, files.canonicalize(path)?)))?;
    let outcome = found.and_then(|(kind, folder)| match kind {
        FileKind::Directory => Ok(vm.state::<WorkingDirectory>().0.replace(folder)),
        _ => Err(Errno::NOT_A_DIRECTORY),
    });
    errno::status(vm, outcome.map(drop))
}

fn set_modification_time(vm: &mut Vm, path: Address, seconds: f64) -> Result<i32> {
    match Duration::try_from_secs_f64(seconds).ok().and_then(|age| SystemTime::UNIX_EPOCH.checked_add(age)) {
        Some(time) => act(vm, path, |files, path| files.set_modified(path, time)),
        None => errno::fail(vm, Errno::INVALID, -1),
    }
}
