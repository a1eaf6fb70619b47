//! A temporary folder in which to run the `mobjc` command.

use std::io::{Read, Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub struct Workplace(TempDir);

pub struct Ran {
    pub status: i32,
    /// Standard output and standard error, interleaved as on a terminal.
    pub text: String,
}

impl Workplace {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let place = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| place.write(name, text));
        place
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mobjc"));
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &[&str], text: &str) -> Ran {
        let (mut input, mut output) = (tempfile::tempfile().unwrap(), tempfile::tempfile().unwrap());
        input.write_all(text.as_bytes()).and_then(|()| input.rewind()).unwrap();
        let mut command = self.command(arguments);
        command.stdin(input).stdout(output.try_clone().unwrap()).stderr(output.try_clone().unwrap());
        let status = command.status().unwrap().code().expect("mobjc died of a signal");
        let mut text = String::new();
        output.rewind().and_then(|()| output.read_to_string(&mut text)).unwrap();
        Ran { status, text }
    }
}

impl Ran {
    #[track_caller]
    pub fn is(&self, status: i32, text: &str) {
        assert_eq!((self.status, self.text.as_str()), (status, text));
    }

    #[track_caller]
    pub fn says(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.status, status, "{}", self.text);
        for phrase in phrases {
            assert!(self.text.contains(phrase), "no `{phrase}` in:\n{}", self.text);
        }
    }
}
