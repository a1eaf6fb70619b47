//! Common code must compile to as few instructions as it does today.

use mobjc::{CapturedOutput, Interpreter, Options};

use crate::script;

/// Checks the names of the instructions in the function `f`, up to its landing pads.
#[track_caller]
fn assert_compiles_to(source: &str, expected: &str) {
    let listing = Interpreter::new(Options::default(), CapturedOutput::default())
        .and_then(|mut interpreter| interpreter.disassemble(&script(source)))
        .unwrap_or_else(|error| panic!("{error}"));
    let function = listing.split("\n\n").find(|function| function.starts_with("f (")).expect("`f` is listed");
    let mut names: Vec<&str> = function.lines().filter_map(instruction_name).collect();
    names.truncate(names.iter().rposition(|name| name.starts_with("Return")).map_or(0, |last| last + 1));
    assert_eq!(names.join(" "), expected, "\n{function}");
}

fn instruction_name(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace();
    words.next()?.parse::<u32>().ok().and(words.next())
}

#[test]
fn a_counted_loop_has_one_instruction_of_overhead() {
    assert_compiles_to(
        "long f(long *a, int n) { long sum = 0; for (int i = 0; i < n; i++) sum += a[i]; return sum; }",
        "Immediate Immediate JumpIf LoadIndexed Binary Loop Return",
    );
}

#[test]
fn a_loop_with_constant_bounds_is_entered_without_a_test() {
    assert_compiles_to(
        "void f(int *a) { for (int i = 1; i < 100; i++) a[i] = a[i - 1]; }",
        "Immediate Immediate LoadIndexed StoreIndexed Loop ReturnVoid",
    );
}

#[test]
fn products_are_fused_into_sums() {
    assert_compiles_to(
        "double f(double x, double y, double z) { return x * x + y * y + z * z; }",
        "Binary MulAdd MulAdd Return",
    );
}

#[test]
fn each_arm_of_an_if_ends_the_round_itself() {
    assert_compiles_to(
        "int f(int n, int a) { for (int i = 0; i < n; i++) { if (a > 9) a -= i; else a *= 3; } return a; }",
        "Immediate JumpIf JumpIfImm Binary Loop Return BinaryImm Loop Return",
    );
}

#[test]
fn a_minimum_takes_no_jump() {
    assert_compiles_to("int f(int a, int b, int c) { if (c > a) a = c; return MIN(a, b); }", "Select Select Return");
}

#[test]
fn a_dense_switch_is_a_table() {
    assert_compiles_to(
        "int f(int a) { switch (a) { case 1: return 5; case 2: return 7; case 4: return a; } return 0; }",
        "Switch ReturnImm ReturnImm ReturnImm Return ReturnImm",
    );
}

#[test]
fn small_structs_stay_in_registers() {
    assert_compiles_to(
        "NSUInteger f(NSRange a) { NSRange b = NSMakeRange(a.location + 1, a.length * 2); return b.location + b.length; }",
        "BinaryImm BinaryImm Binary Return",
    );
}

#[test]
fn small_functions_are_inlined() {
    assert_compiles_to(
        "static BOOL isInside(int x, int size) { return x >= 0 && x < size; }
         static int cell(int x, int y, int size) { return y * size + x; }
         int f(int *grid, int x, int y, int size) { return isInside(x, size) ? grid[cell(x, y, size)] : 0; }",
        "JumpIfImm JumpIf MulAdd LoadIndexed Return ReturnImm",
    );
}

#[test]
fn parameters_and_their_copies_are_not_retained() {
    assert_compiles_to("void f(id a, id b) { id same = a; [same isEqual:b]; }", "Send ReturnVoid");
}

#[test]
fn a_returned_variable_gives_up_its_reference() {
    assert_compiles_to("id f(id a) { id copy = [a copy]; return copy; }", "Send Return");
}

#[test]
fn a_for_in_loop_borrows_its_elements() {
    assert_compiles_to(
        "void f(NSArray *all) { for (id each in all) [each hash]; }",
        "ForInStart ForInNext Jump Send ForInNext Release ReturnVoid",
    );
}

#[test]
fn try_costs_nothing_until_something_is_thrown() {
    assert_compiles_to(
        "void g(void); int f(void) { @try { g(); } @catch (...) { abort(); } return 1; }",
        "Call ReturnImm Move Call ReturnImm",
    );
}

#[test]
fn a_small_method_follows_its_send() {
    assert_compiles_to(
        "@interface Tally : NSObject { int _count; } @end
         @implementation Tally - (void)add:(int)amount { _count += amount; } @end
         void f(Tally *tally, int amount) { [tally add:amount]; }",
        "Send SkipInlined AddToIvar ReturnVoid ReturnVoid",
    );
}

#[test]
fn what_a_getter_gives_to_a_test_is_released_at_the_end() {
    assert_compiles_to(
        "BOOL f(NSArray *all, NSDictionary *named) { return all.firstObject && named[all]; }",
        "ZeroMany Send JumpIfImm Send JumpIfImm Immediate Release Release Return Immediate Release Release Return",
    );
}

#[test]
fn a_variable_that_is_stored_as_it_dies_gives_up_its_reference() {
    assert_compiles_to("id kept; void f(id a) { id copy = [a copy]; kept = copy; }", "Send StoreGlobal ReturnVoid");
    assert_compiles_to(
        "id f(id a) { id last = nil; { id copy = [a copy]; last = copy; } return last; }",
        "Immediate Send Move Assign Return",
    );
}
