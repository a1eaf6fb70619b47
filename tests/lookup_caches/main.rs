//! Random changes to classes never leave a cache giving another method than a lookup by hand finds.

use mobjc::{CapturedOutput, Interpreter, Options, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cached_and_uncached_lookup_agree(changes in prop::collection::vec([0..6_i64, 0..4, 0..3, 0..4], 1..24)) {
        let mut interpreter = Interpreter::new(Options::default(), CapturedOutput::default())?;
        interpreter.evaluate(include_str!("world.mobjc"))?;
        interpreter.call("setUp", &[])?;
        for change in changes {
            prop_assert_eq!(interpreter.call("disagreements", &[])?, Value::Int(0));
            interpreter.call("change", &change.map(Value::Int))?;
        }
        prop_assert_eq!(interpreter.call("disagreements", &[])?, Value::Int(0));
    }
}
