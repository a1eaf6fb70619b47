//! Whatever the runtime's functions and methods are given, the worst that comes of it is a fault.

use mobjc::native::{keyvalue, objc};
use mobjc::{CapturedOutput, Error, Interpreter, Options};

/// Each is a fresh interpreter, since what one call breaks spoils the next.
const WORLDS: u64 = 12;
const CALLS_IN_EACH: usize = 150;

/// An expression for the address of the native of this name.
fn address_of(name: &str) -> String {
    match name.strip_suffix(']').and_then(|method| method[2..].split_once(' ')) {
        Some((class, selector)) => {
            let side = if name.starts_with('+') { "Class" } else { "Instance" };
            format!(
                "method_getImplementation(class_get{side}Method(objc_getClass({class:?}), sel_getUid({selector:?})))"
            )
        }
        None => name.to_owned(),
    }
}

#[test]
fn no_arguments_crash_the_interpreter() -> Result<(), Error> {
    let natives = objc::TABLES.iter().chain(keyvalue::TABLES).copied().flatten();
    let public: Vec<_> =
        natives.filter(|native| !native.name.starts_with("_MOBJC")).map(|native| address_of(native.name)).collect();
    let table = format!("void *natives[] = {{{}}};", public.join(", "));
    let mut faults = 0;
    for seed in 0..WORLDS {
        let options = Options { manual_counting: true, max_memory: 64 << 20, ..Options::default() };
        let mut interpreter = Interpreter::new(options, CapturedOutput::default())?;
        interpreter.evaluate(include_str!("values.mobjc"))?;
        interpreter.evaluate(&table)?;
        interpreter
            .evaluate("void attempt(int index, unsigned long choice) { callWithAnything(natives[index], choice); }")?;
        interpreter.call("setUp", &[])?;
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..CALLS_IN_EACH {
            let arguments = [random.i64(0..public.len() as i64).into(), random.i64(0..).into()];
            faults += usize::from(interpreter.call("attempt", &arguments).is_err());
        }
    }
    let calls = WORLDS as usize * CALLS_IN_EACH;
    assert!(
        (calls / 10..calls * 9 / 10).contains(&faults),
        "{faults} of {calls} calls failed, where some should and some not"
    );
    Ok(())
}
