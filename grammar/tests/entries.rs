//! What the parser tells a REPL about an entry.

use std::io;
use std::path::Path;

use mobjc_grammar::{Counting, Files, Frontend, Library, Options, Parsed, Unit, UnitKind};

struct NoFiles;

impl Files for NoFiles {
    fn read(&mut self, _: &Path) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }
}

struct Session(Frontend, Unit);

impl Session {
    fn new() -> Self {
        Self(Frontend::new(Library::EMPTY, Options::default()), Unit::new(UnitKind::Repl, Counting::Automatic))
    }

    fn parse(&mut self, entry: &str) -> Parsed {
        self.0.parse(&mut self.1, Path::new("entry"), entry.as_bytes(), &mut NoFiles)
    }
}

#[test]
fn unfinished_entries_ask_for_more() {
    let open = ["f(1,", "[a b:", "1 +", "int f(void) {", "/* note", "#if 1", "#define A \\", "@interface A", "@try {}"];
    let without_body =
        ["int f(int x)", "if (1)", "for (;;)", "if (1) {} else", "do {}", "@implementation A\n- (void)b"];
    for entry in open.into_iter().chain(without_body) {
        assert!(Session::new().parse(entry).is_incomplete, "{entry}");
    }
}

#[test]
fn the_last_semicolon_may_be_left_out() {
    for entry in ["1 + 2", "int x", "int (*f)(int)", "struct S { int a; }", "if (1) f()", "do {} while (0)", "^{}"] {
        let parsed = Session::new().parse(entry);
        assert!(parsed.ends_without_semicolon && !parsed.is_incomplete && parsed.diagnostics.is_empty(), "{entry}");
    }
}

#[test]
fn wrong_entries_are_not_unfinished() {
    for entry in ["1 + )", "}", "\"open", "int 5;", "f(1));", "@end", "int x = ;"] {
        let parsed = Session::new().parse(entry);
        assert!(!parsed.is_incomplete && !parsed.diagnostics.is_empty(), "{entry}");
    }
}

#[test]
fn an_undone_entry_leaves_no_types_or_macros() {
    let mut session = Session::new();
    session.parse("typedef int t;\n#define BROKEN )");
    session.1.undo_last_parse();
    assert_eq!(session.parse("t + BROKEN").diagnostics, []);
}
