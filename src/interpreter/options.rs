//! What can be chosen before anything runs.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::{compile, vm};

/// The command line's flags. Start from `Options::default()`.
#[derive(Clone, Debug)]
pub struct Options {
    /// `-I`
    pub include_folders: Vec<PathBuf>,
    /// `-D`, each `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    /// `-include`
    pub prefix_headers: Vec<PathBuf>,
    /// Headers to be found by their base name as a last resort; see [`Project`](crate::Project).
    pub program_headers: Vec<PathBuf>,
    /// `-fno-objc-arc`
    pub manual_counting: bool,
    /// `-fno-objc-arc=PATH`
    pub manual_counting_paths: Vec<PathBuf>,
    /// Whether category properties get accessors. On by default.
    pub synthesis: bool,
    /// `--trace`, with its pattern. An empty one selects every message.
    pub trace: Option<String>,
    /// `--leaks`
    pub leaks: bool,
    /// In bytes; 4 GiB by default.
    pub max_memory: u64,
    /// For each call that runs code.
    pub timeout: Option<Duration>,
    /// The program's `argv`. The first is the path of the program, whose folder is the main bundle.
    pub arguments: Vec<String>,
    /// Whether reports are coloured for a terminal.
    pub colour: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            include_folders: Vec::new(),
            defines: Vec::new(),
            prefix_headers: Vec::new(),
            program_headers: Vec::new(),
            manual_counting: false,
            manual_counting_paths: Vec::new(),
            synthesis: true,
            trace: None,
            leaks: false,
            max_memory: 4 << 30,
            timeout: None,
            arguments: vec!["mobjc".to_owned()],
            colour: false,
        }
    }
}

impl Options {
    pub(super) fn for_compiler(&self) -> compile::Options {
        compile::Options {
            preprocessing: mobjc_grammar::Options {
                include_folders: self.include_folders.clone(),
                defines: self.defines.clone(),
                prefix_headers: self.prefix_headers.clone(),
                program_headers: self.program_headers.clone(),
            },
            manual_counting: self.manual_counting,
            manual_counting_paths: self.manual_counting_paths.clone(),
        }
    }

    pub(super) fn for_vm(&self) -> vm::Settings {
        vm::Settings {
            synthesis: self.synthesis,
            max_memory: self.max_memory,
            is_interactive: false,
            timeout: self.timeout,
            arguments: self.arguments.clone(),
            interrupt: Arc::default(),
        }
    }
}
