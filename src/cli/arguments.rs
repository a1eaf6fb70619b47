//! The command line's grammar.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use mobjc::Options;

const USAGE: &str = "\
mobjc [OPTIONS] [FILE [ARG]...]
       mobjc [OPTIONS] -e CODE [ARG]...
       mobjc [OPTIONS] COMMAND ...";

const EXAMPLES: &str = "\
Examples:
  mobjc                                  Start the REPL
  mobjc script.mobjc one two             Run a script with two arguments
  mobjc -e 'NSLog(@\"%@\", @[@1, @2]);'    Run some text
  mobjc run Sources -- --verbose         Run a program of several files
  mobjc --trace=Dog main.m               Explain each message sent to a Dog
  mobjc test Sources Tests               Run XCTest cases or snapshot tests
  mobjc graph main.m > classes.svg       Draw the classes

Exit status: the program's own; 65 for a mistake in the source; 66 for a file that cannot be read;
70 for an uncaught exception or a fault; 74 if the output was lost; 2 for wrong usage; 1 if a test failed.";

/// Run Objective-C from source, on any machine
#[derive(Parser)]
#[command(name = "mobjc", version, args_override_self = true, override_usage = USAGE, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Run this text as a script
    #[arg(short = 'e', value_name = "CODE", allow_hyphen_values = true)]
    pub code: Option<String>,

    /// A file to run (`-` for standard input) and its arguments; without one, the REPL starts
    #[arg(value_name = "FILE", trailing_var_arg = true)]
    pub words: Vec<OsString>,

    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a program of several files
    Run {
        #[command(flatten)]
        paths: Paths,
        /// The program's arguments
        #[arg(last = true, value_name = "ARG")]
        arguments: Vec<OsString>,
    },
    /// Report errors and warnings, and run nothing
    Check(Paths),
    /// Print the bytecode beside the source lines
    Disasm(Paths),
    /// Run snapshot tests and XCTest cases
    Test(TestArguments),
    /// Draw classes, metaclasses and categories
    Graph {
        #[command(flatten)]
        paths: Paths,
        /// The default is `dot` for an output file that ends in .dot or .gv, and otherwise `svg`
        #[arg(long)]
        format: Option<Format>,
        /// Write to this file, not to standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Svg,
    Dot,
}

#[derive(Args)]
pub struct Paths {
    /// Source files, or folders for every source below them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Leave out a file or folder, by path or by a pattern such as '*Network*'
    #[arg(long, value_name = "PATTERN")]
    pub exclude: Vec<String>,
}

#[derive(Args)]
pub struct TestArguments {
    #[command(flatten)]
    pub paths: Paths,
    /// Record what each program does as its snapshot
    #[arg(long)]
    pub update: bool,
    /// Run only the tests whose name holds this text
    #[arg(long, value_name = "TEXT")]
    pub filter: Option<String>,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// How many programs to run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<std::num::NonZeroUsize>,
}

#[derive(Clone)]
enum Counting {
    Automatic,
    Manual(Option<PathBuf>),
}

#[derive(Args)]
#[command(next_help_heading = "Flags")]
pub struct Flags {
    /// Look for headers in this folder
    #[arg(short = 'I', value_name = "DIR", global = true)]
    include_folders: Vec<PathBuf>,
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]", global = true)]
    defines: Vec<String>,
    /// Read this header before each source; also spelt -include
    #[arg(long = "include", value_name = "FILE", global = true)]
    prefix_headers: Vec<PathBuf>,
    /// -fno-objc-arc selects manual retain and release; -fno-objc-arc=PATH only for that file or folder
    #[arg(short = 'f', value_name = "no-objc-arc[=PATH]", value_parser = parse_counting, global = true)]
    counting: Vec<Counting>,
    /// Do not synthesise category properties, as on a Mac
    #[arg(long, global = true)]
    no_synthesis: bool,
    /// Explain each message; PATTERN selects by class or selector, as in 'Dog,set*'
    #[arg(long, value_name = "PATTERN", num_args = 0..=1, require_equals = true, default_missing_value = "", global = true)]
    trace: Option<String>,
    /// At exit, list leaked objects and retain cycles
    #[arg(long, global = true)]
    leaks: bool,
    /// Stop a program that needs more than this, such as 512M [default: 4G]
    #[arg(long, value_name = "SIZE", value_parser = parse_size, global = true)]
    max_memory: Option<u64>,
    /// Stop a program after this long [default: never; 60 for a test]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, global = true)]
    pub timeout: Option<Duration>,
}

fn parse_counting(text: &str) -> Result<Counting, String> {
    match text.split_once('=').map_or((text, None), |(name, path)| (name, Some(path.into()))) {
        ("objc-arc", None) => Ok(Counting::Automatic),
        ("no-objc-arc", path) => Ok(Counting::Manual(path)),
        _ => Err("the only -f flags are -fno-objc-arc, -fno-objc-arc=PATH and -fobjc-arc".to_owned()),
    }
}

fn parse_size(text: &str) -> Result<u64, String> {
    /// Far more than any machine has, and still safe to add to.
    const LARGEST: f64 = (1_u64 << 60) as f64;
    let lower = text.to_ascii_lowercase();
    let number = lower.trim_end_matches('b').trim_end_matches('i');
    let unit = ["k", "m", "g", "t"].iter().position(|unit| number.ends_with(unit));
    let (digits, scale) = unit.map_or((number, 1), |unit| (&number[..number.len() - 1], 1024_u64 << (10 * unit)));
    let size = digits.trim().parse::<f64>().ok().filter(|size| size.is_finite() && *size > 0.0);
    size.map(|size| (size * scale as f64).min(LARGEST) as u64)
        .ok_or_else(|| "expected a size such as 64M or 2G".to_owned())
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or_else(|| "expected a positive number of seconds".to_owned())
}

impl Arguments {
    /// Exits with status 2 on wrong usage.
    pub fn from_process() -> Self {
        // Clang's `-include` has one dash, which clap cannot express.
        let given: Vec<OsString> = std::env::args_os().collect();
        let mut parsed = Self::parse_from(
            given.iter().map(|word| if word == "-include" { "--include".into() } else { word.clone() }),
        );
        // The program's own words are the last, and it gets them as they were given.
        let for_program = match &mut parsed.command {
            Some(Command::Run { arguments, .. }) => arguments,
            _ => &mut parsed.words,
        };
        *for_program = given[given.len() - for_program.len()..].to_vec();
        parsed
    }

    /// The command that `word` is a slip for, if any.
    pub fn command_like(word: &str) -> Option<String> {
        let grammar = Self::command();
        let mut names = grammar.get_subcommands().map(|command| command.get_name());
        names.find(|name| strsim::damerau_levenshtein(name, word) == 1).map(str::to_owned)
    }
}

impl Flags {
    pub fn options(&self) -> Options {
        let mut options = Options {
            include_folders: self.include_folders.clone(),
            defines: self.defines.clone(),
            prefix_headers: self.prefix_headers.clone(),
            synthesis: !self.no_synthesis,
            trace: self.trace.clone(),
            leaks: self.leaks,
            timeout: self.timeout,
            colour: super::terminal::has_colour(&std::io::stderr()),
            ..Options::default()
        };
        options.max_memory = self.max_memory.unwrap_or(options.max_memory);
        for counting in &self.counting {
            match counting {
                Counting::Automatic => options.manual_counting = false,
                Counting::Manual(None) => options.manual_counting = true,
                Counting::Manual(Some(path)) => options.manual_counting_paths.push(path.clone()),
            }
        }
        options
    }

    /// The same flags for a process that runs in another folder.
    pub fn for_child(&self) -> Vec<OsString> {
        let options = self.options();
        let with_path = |flag: &str, path: &PathBuf| {
            let absolute = std::path::absolute(path).unwrap_or_else(|_| path.clone());
            OsString::from_iter([flag.as_ref(), absolute.as_os_str()])
        };
        let mut words: Vec<OsString> = vec![format!("--max-memory={}", options.max_memory).into()];
        words.extend(options.include_folders.iter().map(|path| with_path("-I", path)));
        words.extend(options.prefix_headers.iter().map(|path| with_path("--include=", path)));
        words.extend(options.manual_counting_paths.iter().map(|path| with_path("-fno-objc-arc=", path)));
        words.extend(options.defines.iter().map(|define| format!("-D{define}").into()));
        words.extend(options.trace.map(|pattern| format!("--trace={pattern}").into()));
        let switches = [
            (options.manual_counting, "-fno-objc-arc"),
            (self.no_synthesis, "--no-synthesis"),
            (self.leaks, "--leaks"),
        ];
        words.extend(switches.into_iter().filter(|(is_on, _)| *is_on).map(|(_, flag)| flag.into()));
        words
    }
}
