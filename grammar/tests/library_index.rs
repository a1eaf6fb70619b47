//! What the build script makes of a library, shown on tiny ones.

use std::path::Path;

use mobjc_grammar::Library;
use mobjc_grammar::ast::Side;
use mobjc_grammar::library::{Meaning, Owner, write_index};

fn index(files: &[(&str, &str)]) -> Result<Library, String> {
    let files = files.iter().map(|&(path, text)| (path.into(), text.into())).collect();
    write_index(Path::new("include"), files).map(|bytes| Library::new(bytes.leak()))
}

#[track_caller]
fn assert_refused(files: &[(&str, &str)], words: &[&str]) {
    let report = index(files).err().expect("the library is refused");
    assert!(words.iter().all(|word| report.contains(word)), "{report}");
}

#[test]
fn a_header_shows_what_it_imports_and_nothing_private() -> Result<(), String> {
    let library = index(&[
        ("include/a.h", "#import <b.h>\n"),
        ("include/b.h", "int inner(void);"),
        ("include/c.h", "int apart(void);"),
        ("src/a.m", "static int hidden(void) { return 1; }\nint inner(void) { return hidden(); }"),
    ])?;
    let is_visible = |name| library.header("a.h").and_then(|seen| library.name(name)?.visible_in(seen)).is_some();
    assert_eq!(["inner", "apart", "hidden"].map(is_visible), [true, false, false]);
    assert!(library.has_function("inner") && !library.has_function("apart"));
    Ok(())
}

#[test]
fn a_file_can_use_the_types_of_a_later_one() -> Result<(), String> {
    let library = index(&[
        ("src/a.m", "@implementation Late (Extra)\n- (void)run { Count * count; Late * late = (Late *)self; }\n@end"),
        ("src/b.m", "typedef struct { int n; } Count;\n@interface Late\n@end"),
    ])?;
    assert!(matches!(library.name("Count").map(|it| it.item), Some(Meaning::Typedef(_))));
    assert_eq!(library.owners(Side::Instance, "run").collect::<Vec<_>>(), [Owner::Class("Late")]);
    Ok(())
}

#[test]
fn a_syntax_error_is_refused_with_its_line() {
    assert_refused(&[("src/a.m", "int f(void) {\n    return 1 +;\n}")], &["a.m:2:"]);
}

#[test]
fn a_second_definition_is_refused_with_both_places() {
    let definitions = [
        "static int f(void) { return 1; }",
        "static int count;",
        "enum { First };",
        "struct Pair { int a, b; };",
        "@implementation Root (Extra) - (void)run {} @end",
    ];
    for definition in definitions {
        let files = [("include/root.h", "@interface Root @end"), ("src/a.m", definition), ("src/b.m", definition)];
        assert_refused(&files, &["defined twice", "a.m:1:", "b.m:1:"]);
    }
}
