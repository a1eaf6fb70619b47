//! What a host gives or refuses, and how a program takes it.

use std::io::{self, ErrorKind};

use mobjc::{CapturedOutput, Host, Interpreter, Options, Source, Stream, SystemHost};

fn run(host: impl Host + 'static, script: &str) -> i32 {
    run_with_options(Options::default(), host, script)
}

fn run_with_options(options: Options, host: impl Host + 'static, script: &str) -> i32 {
    let source = Source::Script { name: "script".to_owned(), bytes: script.into() };
    Interpreter::new(options, host).and_then(|mut interpreter| interpreter.run(&[source])).unwrap()
}

#[test]
fn a_host_without_files_denies_every_path() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("kept"), "text").unwrap();
    let script = format!(
        r#"NSString *folder = @{:?}, *file = [folder stringByAppendingPathComponent:@"kept"];
        NSFileManager *files = [NSFileManager defaultManager];
        NSError *error;
        printf("%d %s\n", !fopen(file.UTF8String, "r"), strerror(errno));
        printf("%d ", ![NSData dataWithContentsOfFile:file options:0 error:&error]);
        printf("%ld\n", error.code);
        printf("%d %d %d %d %d\n", [@"new" writeToFile:file atomically:YES], [files removeItemAtPath:folder error:NULL],
               [files fileExistsAtPath:file], !![files contentsOfDirectoryAtPath:folder error:NULL], !!getenv("PATH"));"#,
        folder.path()
    );
    let output = CapturedOutput::default();
    run(output.clone(), &script);
    assert_eq!(output.standard_output(), "1 Permission denied\n1 257\n0 0 0 0 0\n");
    assert_eq!(std::fs::read_to_string(folder.path().join("kept")).unwrap(), "text");
}

/// Its standard output fails, and its standard error is kept.
struct BrokenOutput(ErrorKind, CapturedOutput);

impl Host for BrokenOutput {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        if stream == Stream::Error { self.1.write(stream, bytes) } else { Err(self.0.into()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Err(self.0.into())
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let errors = CapturedOutput::default();
    assert_eq!(run(BrokenOutput(ErrorKind::BrokenPipe, errors.clone()), r#"for (;;) puts("y");"#), 0);
    assert_eq!(errors.standard_error(), "");
}

#[test]
fn lost_output_is_reported_at_exit() {
    let errors = CapturedOutput::default();
    assert_eq!(run(BrokenOutput(ErrorKind::StorageFull, errors.clone()), r#"puts("y");"#), 74);
    assert!(errors.standard_error().ends_with("cannot write the output: No space left on device\n"));
}

#[test]
fn the_paths_of_the_standard_streams_need_no_files() {
    let output = CapturedOutput::default();
    run(output.clone(), r#"puts("one"); [@"two\n" writeToFile:@"/dev/stdout" atomically:YES]; puts("three");"#);
    assert_eq!(output.standard_output(), "one\ntwo\nthree\n");
}

#[test]
fn a_projects_resources_lie_where_xcode_puts_them() {
    let project = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(project.path().join("Tests/Data")).unwrap();
    std::fs::write(project.path().join("Tests/Data/answer.txt"), "7").unwrap();
    let script = r#"#import <XCTest/XCTest.h>
        int Read(Class owner, NSString *name) {
            NSString *path = [[NSBundle bundleForClass:owner].resourcePath stringByAppendingPathComponent:name];
            return [NSString stringWithContentsOfFile:path].intValue;
        }
        return Read([XCTestCase class], @"answer.txt") + Read([NSObject class], @"../../answer.txt");"#;
    let options = Options { arguments: vec![project.path().display().to_string()], ..Options::default() };
    assert_eq!(run_with_options(options, SystemHost::default(), script), 14);
    assert!(project.path().join("Tests/Data/answer.txt").exists(), "clearing the bundle away must spare the project");
}
