//! Generated programs at and past each limit of the source: below it size is no obstacle, and past it the refusal is clear.

use mobjc::{CapturedOutput, Error, Interpreter, Options, Source};

const LONG: usize = 20_000;

fn run(source: String) -> Result<i32, Error> {
    let mut interpreter = Interpreter::new(Options::default(), CapturedOutput::default())?;
    interpreter.run(&[Source::Script { name: "generated".to_owned(), bytes: source.into() }])
}

#[track_caller]
fn assert_returns(status: i32, source: String) {
    assert_eq!(run(format!("int x = 1;\n{source}")).map_err(|error| error.to_string()), Ok(status));
}

#[track_caller]
fn assert_refused(source: String) {
    let Err(Error::Source { headlines, .. }) = run(format!("int x = 1;\n{source}")) else {
        panic!("it was not refused")
    };
    assert!(headlines.last().is_some_and(|headline| headline.contains("limit")), "{headlines:?}");
}

fn nested(open: &str, inside: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inside, &close.repeat(depth)].concat()
}

fn numbered(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

#[test]
fn brackets_nest_256_deep() {
    assert_returns(257, format!("return {};", nested("(x + ", "x", ")", 256)));
    assert_returns(1, nested("{", "return x;", "}", 256));
    assert_returns(1, format!("return {};", nested("^{ return ", "x", "; }()", 255)));
    assert_refused(format!("return {};", nested("(", "x", ")", 257)));
    assert_refused(nested("{", "", "}", 257));
    assert_refused(format!("#define SAME(a) a\nreturn {};", nested("SAME(", "x", ")", LONG)));
}

#[test]
fn nesting_without_brackets_has_a_limit_too() {
    let shapes: [fn(usize) -> String; 7] = [
        |depth| format!("return {};", nested("!!", "x", "", depth / 2)),
        |depth| format!("return {};", nested("x = ", "x", "", depth)),
        |depth| format!("return {};", nested("(int)", "x", "", depth)),
        |depth| format!("return {};", nested("x ? ", "x", " : 0", depth)),
        |depth| nested("if (x) ", "return x;", "", depth),
        |depth| format!("int {}p = 0; return !p;", "*".repeat(depth)),
        |depth| format!("struct S {{ struct S *next; }} s = {{&s}}; return &s == s.next{};", "->next".repeat(depth)),
    ];
    for shape in shapes {
        assert_returns(1, shape(1_900));
        assert_refused(shape(LONG));
    }
    assert_refused(format!("{} list;", nested("NSArray<", "id", "> *", LONG)));
    assert_refused(format!("#if {}1\n#endif", "!".repeat(LONG)));
}

#[test]
fn chains_are_not_nesting() {
    assert_returns(LONG as i32 + 1, format!("return x{};", " + x * 1".repeat(LONG)));
    assert_returns(7, format!("return {}7;", "x == 0 ? 0 : ".repeat(LONG)));
    assert_returns(7, format!("{}return 7;", "if (x == 0) return 0; else ".repeat(LONG)));
    assert_returns(7, format!("switch (x) {{ {} return 7; }}", numbered(LONG, |n| format!("case {n}: "))));
    assert_returns(LONG as i32, format!("return strlen({});", "\"a\" ".repeat(LONG)));
    assert_returns(7, nested("#if 1\n", "return 7;\n", "#endif\n", LONG));
    assert_returns(
        7,
        numbered(LONG, |n| format!("#define M{n} M{}\n", n + 1)) + &format!("int M{LONG} = 7; return M0;"),
    );
}

#[test]
fn a_file_holds_64_mebibytes() {
    assert_refused(" ".repeat(64 << 20));
}

#[test]
fn reading_stops_after_a_hundred_errors() {
    assert_refused("x = ;\n".repeat(200));
}

#[test]
fn a_class_adopts_thousands_of_protocols() {
    const COUNT: usize = 10_000;
    let protocols = numbered(COUNT, |n| format!("@protocol P{n}\n- (int)m{n};\n@end\n"));
    let (names, methods) =
        (numbered(COUNT, |n| format!("P{n}, ")), numbered(COUNT, |n| format!("- (int)m{n} {{ return {n}; }}\n")));
    let class = format!("@interface A : NSObject <{names}NSObject>\n@end\n@implementation A\n{methods}@end\n");
    assert_returns(7, format!("{protocols}{class}id<P7> seventh = [A new]; return [seventh m7];"));
}

#[test]
fn a_report_shows_lines_that_are_far_apart() {
    let report = run(format!("int x;{}int x;", "\n".repeat(1_000_000))).expect_err("`x` is defined twice").to_string();
    let parts = ["generated:1000001:5", "\n       1 │ int x;", "\n 1000001 │ int x;", "\n─────────╯"];
    assert!(parts.iter().all(|part| report.contains(part)), "{report}");
}
