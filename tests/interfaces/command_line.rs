//! The commands, their flags and their exit statuses.

use std::process::Stdio;

use crate::workplace::Workplace;

const ECHO: &str = r#"#include <stdio.h>
int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) puts(argv[i]);
    return argc;
}"#;

#[test]
fn runs_text_a_file_and_standard_input() {
    let place = Workplace::with(&[("answer.mobjc", "puts(\"file\"); return 3;")]);
    place.run(&["-e", r#"NSLog(@"%d", 6 * 7);"#]).is(0, "42\n");
    place.run(&["answer.mobjc"]).is(3, "file\n");
    place.run_with_input(&["-"], "puts(\"piped\");").is(0, "piped\n");
}

#[test]
fn words_after_the_file_belong_to_the_program() {
    let place = Workplace::with(&[("echo.c", ECHO)]);
    place.run(&["echo.c", "--leaks", "-include", "run"]).is(4, "--leaks\n-include\nrun\n");
    place.run(&["run", "echo.c", "--", "--help"]).is(2, "--help\n");
}

#[test]
fn each_kind_of_failure_has_its_status() {
    let place = Workplace::with(&[]);
    place.run(&["--no-such-flag"]).says(2, &["--no-such-flag"]);
    place.run(&["-e", "int x = ;"]).says(65, &["expected a value"]);
    place.run(&["missing.m"]).says(66, &["cannot read missing.m"]);
    place.run(&["-e", "int *p = 0; *p = 1;"]).says(70, &["null pointer"]);
}

#[test]
fn a_first_word_that_is_no_file_gets_a_hint() {
    let place = Workplace::with(&[("main.mobjc", "")]);
    place.run(&["chek", "main.mobjc"]).says(66, &["did you mean `check`?"]);
    place.run(&["--trace", "Dog", "main.mobjc"]).says(66, &["did you mean `--trace=Dog`?"]);
}

#[test]
fn a_folder_is_one_program_whose_headers_are_found_by_name() {
    let place = Workplace::with(&[
        ("App/main.m", "#import <Kit/Kit.h>\nint main(void) { printf(\"%d %d\\n\", answer(), EXTRA); }"),
        ("App/Prefix.pch", "#import <Foundation/Foundation.h>"),
        ("Vendor/deep/Kit.h", "int answer(void);"),
        ("Vendor/deep/Kit.m", "int answer(void) { return (int)[[[NSObject new] autorelease] retainCount] + 41; }"),
        ("Vendor/Broken.m", "this is no program"),
    ]);
    place.run(&["run", ".", "--exclude", "Broken.m", "-DEXTRA=7", "-fno-objc-arc=Vendor"]).is(0, "42 7\n");
    place.run(&["run", ".", "--exclude", "Broken.m", "-DEXTRA=7"]).says(65, &["Kit.m:1:", "-fno-objc-arc"]);
}

#[test]
fn check_and_disasm_run_nothing() {
    let place = Workplace::with(&[("loud.mobjc", "printf(\"%s%s\", \"run\", \"ning\");")]);
    place.run(&["check", "loud.mobjc"]).is(0, "");
    let listing = place.run(&["disasm", "loud.mobjc"]);
    listing.says(0, &["loud.mobjc:1", "Call"]);
    assert!(!listing.text.contains("running"));
}

#[test]
fn limits_stop_a_runaway_program() {
    let place = Workplace::with(&[]);
    place.run(&["--timeout", "0.2", "-e", "for (;;) {}"]).says(70, &["timed out"]);
    let hoarder = "NSMutableString *text = [@\"x\" mutableCopy]; for (;;) [text appendString:text];";
    place.run(&["--max-memory", "8M", "-e", hoarder]).says(70, &["out of memory"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let place = Workplace::with(&[]);
    let mut command = place.command(&["-e", "for (;;) puts(\"y\");"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.code().is_some());
    assert_eq!(String::from_utf8_lossy(&ended.stderr), "");
}

#[test]
fn graphs_name_classes_metaclasses_and_categories() {
    let source = "@interface Café : NSObject @end @implementation Café @end @implementation Café (Menu) @end";
    let place = Workplace::with(&[("shop.mobjc", source)]);
    place.run(&["graph", "shop.mobjc"]).says(0, &["<svg", "Café", "Menu", "NSObject", "isa"]);
    place.run(&["graph", "shop.mobjc", "-o", "shop.dot"]).is(0, "");
    assert!(place.read("shop.dot").starts_with("digraph"));
}

#[test]
fn the_command_describes_itself() {
    let place = Workplace::with(&[]);
    place.run(&["--version"]).says(0, &[env!("CARGO_PKG_VERSION")]);
    place.run(&["--help"]).says(0, &["Examples:", "--no-synthesis", "graph"]);
    place.run(&["completions", "bash"]).says(0, &["--max-memory"]);
}
