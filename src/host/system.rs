//! The host that the command line uses: the process's own streams, environment and files.

use std::fs::{self, File};
use std::io::{self, BufRead, BufWriter, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{FileKind, FileSystem, Host, Metadata, OpenFile, OpenMode, Stream, platform};

/// The process's own streams and files.
pub struct SystemHost {
    output: BufWriter<Stdout>,
    output_is_terminal: bool,
    input_is_terminal: bool,
    has_buffered_input: bool,
}

impl Default for SystemHost {
    fn default() -> Self {
        Self {
            output: BufWriter::new(io::stdout()),
            output_is_terminal: io::stdout().is_terminal(),
            input_is_terminal: io::stdin().is_terminal(),
            has_buffered_input: false,
        }
    }
}

impl Host for SystemHost {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        if stream == Stream::Error {
            let flushed = self.flush();
            return io::stderr().write_all(bytes).and(flushed);
        }
        self.output.write_all(bytes)?;
        if self.output_is_terminal && bytes.contains(&b'\n') { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    fn read_line(&mut self, line: &mut Vec<u8>) -> io::Result<()> {
        if !self.has_buffered_input {
            // A prompt must show before the program waits for its answer. A failure shows at the next write.
            let _ = self.flush();
            if self.input_is_terminal {
                platform::wait_briefly_for_typing()?;
            }
        }
        let mut input = io::stdin().lock();
        let buffered = input.fill_buf()?;
        let length = memchr::memchr(b'\n', buffered).map_or(buffered.len(), |newline| newline + 1);
        line.extend_from_slice(&buffered[..length]);
        self.has_buffered_input = length < buffered.len();
        input.consume(length);
        Ok(())
    }

    fn is_terminal(&self, stream: Option<Stream>) -> bool {
        match stream {
            None => self.input_is_terminal,
            Some(Stream::Output) => self.output_is_terminal,
            Some(Stream::Error) => io::stderr().is_terminal(),
        }
    }

    fn environment(&self) -> Vec<(String, String)> {
        std::env::vars_os().map(|(name, value)| (name.display().to_string(), value.display().to_string())).collect()
    }

    fn files(&self) -> Option<&dyn FileSystem> {
        Some(self)
    }
}

impl FileSystem for SystemHost {
    fn working_directory(&self) -> io::Result<PathBuf> {
        std::env::current_dir()
    }

    fn temporary_directory(&self) -> PathBuf {
        std::env::temp_dir()
    }

    fn open(&self, path: &Path, mode: OpenMode) -> io::Result<Box<dyn OpenFile>> {
        let mut options = File::options();
        // Rust, unlike C, creates only for writing, and refuses to both append and truncate.
        options.read(mode.read).write(mode.write || mode.create).append(mode.append);
        options.create(mode.create).create_new(mode.create && mode.exclusive).truncate(mode.truncate && !mode.append);
        platform::create_with_permissions(&mut options, mode.permissions);
        let file = options.open(path)?;
        if mode.truncate && mode.append {
            file.set_len(0)?;
        }
        Ok(Box::new(file))
    }

    fn metadata(&self, path: &Path, follows_link: bool) -> io::Result<Metadata> {
        if follows_link { fs::metadata(path) } else { fs::symlink_metadata(path) }.map(Metadata::from)
    }

    fn set_permissions(&self, path: &Path, permissions: u16) -> io::Result<()> {
        platform::set_permissions(path, permissions)
    }

    fn set_modified(&self, path: &Path, time: SystemTime) -> io::Result<()> {
        File::open(path)?.set_modified(time)
    }

    fn list(&self, path: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(path)?.map(|entry| Ok(entry?.file_name().into())).collect()
    }

    fn create_directory(&self, path: &Path, permissions: u16) -> io::Result<()> {
        platform::create_directory(path, permissions)
    }

    fn remove_directory(&self, path: &Path) -> io::Result<()> {
        fs::remove_dir(path)
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn create_hard_link(&self, original: &Path, path: &Path) -> io::Result<()> {
        fs::hard_link(original, path)
    }

    fn create_symbolic_link(&self, target: &Path, path: &Path) -> io::Result<()> {
        platform::symlink(target, path)
    }

    fn read_link(&self, path: &Path) -> io::Result<PathBuf> {
        fs::read_link(path)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }
}

impl OpenFile for File {
    fn metadata(&self) -> io::Result<Metadata> {
        File::metadata(self).map(Metadata::from)
    }

    fn set_size(&mut self, size: u64) -> io::Result<()> {
        self.set_len(size)
    }

    fn synchronize(&mut self) -> io::Result<()> {
        self.sync_data()
    }
}

impl From<fs::Metadata> for Metadata {
    fn from(metadata: fs::Metadata) -> Self {
        let kind = match metadata.file_type() {
            kind if kind.is_file() => FileKind::Regular,
            kind if kind.is_dir() => FileKind::Directory,
            kind if kind.is_symlink() => FileKind::SymbolicLink,
            _ => FileKind::Other,
        };
        let modified = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        let created = metadata.created().unwrap_or(modified);
        Self { kind, size: metadata.len(), permissions: platform::permissions(&metadata), modified, created }
    }
}
