//! The Rust API.

use std::sync::atomic::Ordering;
use std::time::Duration;

use mobjc::{CapturedOutput, Error, Interpreter, Options, Value};

fn interpreter() -> Interpreter {
    with_options(Options::default())
}

fn with_options(options: Options) -> Interpreter {
    Interpreter::new(options, CapturedOutput::default()).unwrap()
}

#[track_caller]
fn assert_fails(outcome: Result<Value, Error>, words: &str) {
    assert!(matches!(&outcome, Err(Error::Failure { headline, .. }) if headline.contains(words)), "{outcome:?}");
}

#[test]
fn two_interpreters_share_nothing() {
    let (mut first, mut second) = (interpreter(), interpreter());
    first.evaluate("@implementation NSString (Mine) - (NSUInteger)answer { return 42; } @end").unwrap();
    let asks = r#"[@"" respondsToSelector:NSSelectorFromString(@"answer")]"#;
    assert_eq!((first.evaluate(asks).unwrap(), second.evaluate(asks).unwrap()), (true.into(), false.into()));

    let object = first.evaluate("[NSObject new]").unwrap();
    assert_fails(second.send(&object, "hash", &[]), "another interpreter");
}

#[test]
fn a_handle_keeps_its_object_alive_until_it_is_dropped() {
    let mut interpreter = interpreter();
    let object = interpreter.evaluate("__weak id watched; id made = [NSObject new]; watched = made; made").unwrap();
    assert_eq!(interpreter.evaluate("made = nil; watched != nil").unwrap(), 1.into());
    drop(object);
    assert_eq!(interpreter.evaluate("watched != nil").unwrap(), 0.into());
}

#[test]
fn closures_serve_as_methods_and_their_errors_are_exceptions() {
    let mut interpreter = interpreter();
    let repeat = |arguments: &[Value]| match arguments {
        [Value::String(text), Value::Int(count @ 0..)] => Ok(text.repeat(*count as usize).into()),
        _ => Err("a count cannot be negative".to_owned()),
    };
    interpreter.define_method("NSString", "- (NSString *)times:(long)count", repeat).unwrap();
    assert_eq!(interpreter.evaluate(r#"[@"ab" times:2]"#).unwrap(), "abab".into());
    assert_fails(interpreter.evaluate(r#"[@"ab" times:-1]"#), "a count cannot be negative");
}

#[test]
fn only_a_mutable_string_comes_out_as_a_handle() {
    let mut interpreter = interpreter();
    assert_eq!(
        interpreter.evaluate(r#"@"longer than a tagged one".uppercaseString"#).unwrap(),
        "LONGER THAN A TAGGED ONE".into()
    );
    assert!(matches!(interpreter.evaluate("[NSMutableString string]"), Ok(Value::Object(_))));
}

#[test]
fn wrong_arguments_are_errors() {
    let mut interpreter = interpreter();
    interpreter.evaluate("double half(double value) { return value / 2; }").unwrap();
    assert_eq!(interpreter.call("half", &[5.into()]).unwrap(), 2.5.into());
    assert_fails(interpreter.call("half", &[]), "signature mismatch");
    assert_fails(interpreter.call("half", &["five".into()]), "signature mismatch");
    assert!(matches!(interpreter.call("third", &[]), Err(Error::Usage(_))));
}

#[test]
fn limits_apply_to_each_call_and_leave_the_interpreter_usable() {
    let limited = Options { timeout: Some(Duration::from_millis(500)), max_memory: 16 << 20, ..Options::default() };
    let mut interpreter = with_options(limited);
    assert_fails(interpreter.evaluate("for (;;) {}"), "timed out");
    interpreter
        .evaluate("long (^countDown)(long) = ^(long left) { while (left != 0) left -= 2; return left; };")
        .unwrap();
    assert_fails(interpreter.evaluate("for (long turn = 0;; turn++) countDown(turn < 20000 ? 2 : 1);"), "timed out");
    assert_eq!(interpreter.evaluate("malloc(32 << 20)").unwrap(), Value::Nil);
    assert_eq!(interpreter.evaluate("1 + 1").unwrap(), 2.into());
}

#[test]
fn the_interrupt_flag_stops_running_code() {
    let mut interpreter = interpreter();
    let flag = interpreter.interrupt_flag();
    let interrupt = move |_: &[Value]| {
        flag.store(true, Ordering::Relaxed);
        Ok(Value::Nil)
    };
    interpreter.define_function("void interrupt(void)", interrupt).unwrap();
    assert!(matches!(interpreter.evaluate("interrupt(); for (;;) {}"), Err(Error::Interrupted)));
}

#[test]
fn a_host_without_files_denies_them_to_the_program_and_to_its_includes() {
    let folder = tempfile::tempdir().unwrap();
    let (secret, copy) = (folder.path().join("secret.h"), folder.path().join("copy"));
    std::fs::write(&secret, "int secret = 1;").unwrap();
    let mut interpreter = interpreter();
    assert_eq!(interpreter.evaluate(&format!("fopen({secret:?}, \"r\")")).unwrap(), Value::Nil);
    assert_eq!(interpreter.evaluate(&format!("[NSData dataWithContentsOfFile:@{secret:?}]")).unwrap(), Value::Nil);
    let write = format!("[@\"x\" writeToFile:@{copy:?} atomically:YES encoding:NSUTF8StringEncoding error:NULL]");
    assert_eq!(interpreter.evaluate(&write).unwrap(), false.into());
    assert!(!copy.exists());
    assert!(matches!(interpreter.evaluate(&format!("#include {secret:?}\n")), Err(Error::Source { .. })));
}
