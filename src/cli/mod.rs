//! The commands. They use the library as any other caller would.

mod arguments;
mod repl;
mod terminal;
mod test;

use std::ffi::OsString;
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use clap::CommandFactory;
use mobjc::{Error, GraphFormat, Interpreter, Options, Project, Source, SystemHost};

use arguments::{Arguments, Command, Flags, Format, Paths};

/// Returns the exit status.
pub fn main() -> i32 {
    dispatch(Arguments::from_process()).unwrap_or_else(|error| {
        terminal::complain(&error);
        error.exit_status()
    })
}

fn dispatch(Arguments { command, code, words, flags }: Arguments) -> Result<i32, Error> {
    let options = flags.options();
    match (command, code, words.split_first()) {
        (Some(_), Some(_), _) => Err(Error::Usage("-e cannot be used with a command".to_owned())),
        (Some(command), None, _) => run_command(command, &flags),
        (None, Some(code), _) => run_script("<command line>", code.into_bytes(), &words, options),
        (None, None, Some((file, arguments))) if file == "-" => {
            run_script("<stdin>", read_input()?, arguments, options)
        }
        (None, None, Some((file, arguments))) => run_file(file.as_ref(), arguments, options),
        (None, None, None) => repl::run(options),
    }
}

fn run_command(command: Command, flags: &Flags) -> Result<i32, Error> {
    match command {
        Command::Run { paths, arguments } => run(&paths, &arguments, flags.options()),
        Command::Check(paths) => {
            let (interpreter, sources) = open(&paths, flags.options())?;
            interpreter.check(&sources).map(|()| 0)
        }
        Command::Disasm(paths) => {
            let (interpreter, sources) = open(&paths, flags.options())?;
            emit(&interpreter.disassemble(&sources)?, None)
        }
        Command::Graph { paths, format, output } => {
            let (interpreter, sources) = open(&paths, flags.options())?;
            let picture = interpreter.graph(&sources, graph_format(format, output.as_deref()))?;
            emit(&picture, output.as_deref())
        }
        Command::Test(arguments) => test::run(&arguments, flags),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "mobjc", &mut script);
            emit(&String::from_utf8_lossy(&script), None)
        }
    }
}

fn graph_format(chosen: Option<Format>, output: Option<&Path>) -> GraphFormat {
    match (chosen, output.and_then(|file| file.extension()?.to_str())) {
        (Some(Format::Dot), _) | (None, Some("dot" | "gv")) => GraphFormat::Dot,
        _ => GraphFormat::Svg,
    }
}

fn read_input() -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let outcome = std::io::stdin().read_to_end(&mut bytes);
    outcome.map(|_| bytes).map_err(|cause| Error::Unreadable { path: "standard input".into(), cause })
}

/// It is never dropped: freeing a program's objects one by one would only delay the exit.
fn lasting_interpreter(options: Options) -> Result<&'static mut Interpreter, Error> {
    Ok(Box::leak(Box::new(Interpreter::new(options, SystemHost::default())?)))
}

fn open(paths: &Paths, mut options: Options) -> Result<(&'static mut Interpreter, Vec<Source>), Error> {
    let mut project = Project::find(&paths.paths, &paths.exclude)?;
    if project.sources.is_empty() {
        // A header that is named by itself is there to be checked.
        project.sources = paths.paths.iter().filter(|path| path.is_file()).cloned().collect();
    }
    if project.sources.is_empty() {
        let cause = std::io::Error::new(ErrorKind::NotFound, "there is no .m, .c or .mobjc file in it");
        return Err(Error::Unreadable { path: paths.paths.first().cloned().unwrap_or_default(), cause });
    }
    project.configure(&mut options);
    Ok((lasting_interpreter(options)?, project.read()?))
}

fn with_arguments(options: Options, program: &Path, arguments: &[OsString]) -> Options {
    let words = [program.as_os_str()].into_iter().chain(arguments.iter().map(OsString::as_os_str));
    Options { arguments: words.map(|word| word.to_string_lossy().into_owned()).collect(), ..options }
}

fn run(paths: &Paths, arguments: &[OsString], options: Options) -> Result<i32, Error> {
    let program = paths.paths.first().cloned().unwrap_or_default();
    let (interpreter, sources) = open(paths, with_arguments(options, &program, arguments))?;
    interpreter.run(&sources)
}

/// A first word that is no file may have been meant as a command, or as the pattern of `--trace`.
fn run_file(file: &Path, arguments: &[OsString], options: Options) -> Result<i32, Error> {
    let is_stray_word = !file.exists() && file.extension().is_none();
    let meant = is_stray_word.then(|| {
        let word = file.to_string_lossy();
        let traces_all = options.trace.as_deref() == Some("") && !arguments.is_empty();
        Arguments::command_like(&word).or_else(|| traces_all.then(|| format!("--trace={word}")))
    });
    if let Some(meant) = meant.flatten() {
        let cause = std::io::Error::new(ErrorKind::NotFound, format!("there is no such file; did you mean `{meant}`?"));
        return Err(Error::Unreadable { path: file.to_owned(), cause });
    }
    run(&Paths { paths: vec![file.to_owned()], exclude: Vec::new() }, arguments, options)
}

fn run_script(name: &str, bytes: Vec<u8>, arguments: &[OsString], options: Options) -> Result<i32, Error> {
    let options = with_arguments(options, Path::new("mobjc"), arguments);
    lasting_interpreter(options)?.run(&[Source::Script { name: name.to_owned(), bytes }])
}

/// Writes a command's result to `file` or to standard output.
fn emit(text: &str, file: Option<&Path>) -> Result<i32, Error> {
    let written = file.map_or_else(|| std::io::stdout().write_all(text.as_bytes()), |file| std::fs::write(file, text));
    match written {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::Usage(format!("cannot write {}: {cause}", file.unwrap_or(Path::new("the output")).display())))
        }
        _ => Ok(0),
    }
}
