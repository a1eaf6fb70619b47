//! Runs the XCTest cases of a program, each stage on its own so that a fault fails one test alone.

use super::{Engine, Error, Interpreter};
use crate::compile::Source;
use crate::memory::Id;
use crate::native::{collections, strings};
use crate::vm::{self, Vm};

/// One test method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestCase {
    pub class: String,
    pub method: String,
}

/// How a test went. It passed if it has no failures and was not skipped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TestOutcome {
    /// One report for each failed assertion, exception or fault.
    pub failures: Vec<String>,
    /// Why it was skipped, if it was.
    pub skipped: Option<String>,
}

fn texts(vm: &mut Vm, array: Id) -> vm::Result<Vec<String>> {
    collections::elements(vm, array)?.into_iter().map(|string| strings::text(vm, string)).collect()
}

impl Engine {
    /// Runs the library's `function` for `name`, and adds what went wrong to `outcome`.
    fn test_stage(&mut self, function: &str, name: &str, outcome: &mut TestOutcome) -> Result<(), Error> {
        let stopped = self.execute(|vm| {
            let name = vm.c_literal(name)?;
            vm.in_pool(|vm| vm.call_library::<(), _>(function, (name,)))
        });
        let (failures, skipped) = self.execute(|vm| {
            vm.in_pool(|vm| {
                let mut take = |what| vm.call_library(what, ()).and_then(|array| texts(vm, array));
                Ok((take("_XCTTakeFailures")?, take("_XCTTakeSkips")?))
            })
        })?;
        outcome.failures.extend(failures);
        outcome.skipped = outcome.skipped.take().or(skipped.into_iter().next());
        match stopped {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(error) => outcome.failures.push(error.to_string()),
            Ok(()) => {}
        }
        Ok(())
    }
}

impl Interpreter {
    /// Compiles and loads a program, without running `main`, and lists its tests by class and name.
    pub fn load_tests(&mut self, sources: &[Source]) -> Result<Vec<TestCase>, Error> {
        let names = self.work(|engine| {
            let modules = engine.compile(sources, false)?;
            engine.execute(|vm| {
                vm.load(&modules)?;
                vm.in_pool(|vm| vm.call_library("_XCTAllTests", ()).and_then(|array| texts(vm, array)))
            })
        })?;
        let parts = names.iter().filter_map(|name| name.split_once(' '));
        Ok(parts.map(|(class, method)| TestCase { class: class.to_owned(), method: method.to_owned() }).collect())
    }

    /// Runs one test. `is_first` and `is_last` of its class say whether `+setUp` and `+tearDown` are due.
    pub fn run_test(&mut self, test: &TestCase, is_first: bool, is_last: bool) -> Result<TestOutcome, Error> {
        self.work(|engine| {
            let mut outcome = TestOutcome::default();
            if is_first {
                engine.test_stage("_XCTSetUpClass", &test.class, &mut outcome)?;
            }
            engine.test_stage("_XCTRunTest", &format!("{} {}", test.class, test.method), &mut outcome)?;
            engine.test_stage("_XCTTearDownTest", "", &mut outcome)?;
            if is_last {
                engine.test_stage("_XCTTearDownClass", &test.class, &mut outcome)?;
            }
            Ok(outcome)
        })
    }
}
