//! Handlers must tail-call each other, and so leave the host stack as they found it.
//!
//! Only an optimised build makes tail calls, so only `cargo test --release` puts this to a real test.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::rc::Rc;

use mobjc::bytecode::Instr;
use mobjc::{Host, Interpreter, Options, Source, Stream};

/// The script brings these about too, but the VM writes them, so no listing has them.
const WRITTEN_BY_THE_VM: [&str; 6] = ["LoadSide", "StoreSide", "PackArguments", "Expect", "MakeFrame", "CallNative"];

/// Notes how deep the stack is at each write.
#[derive(Clone, Default)]
struct Probe(Rc<RefCell<Vec<(String, usize)>>>);

impl Host for Probe {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> io::Result<()> {
        let address = std::ptr::from_ref(std::hint::black_box(&bytes)).addr();
        self.0.borrow_mut().extend((!bytes.is_empty()).then(|| (String::from_utf8_lossy(bytes).into_owned(), address)));
        Ok(())
    }
}

fn prepare(manual_counting: bool, rounds: usize, probe: Probe) -> (Interpreter, [Source; 1]) {
    let text = format!("#define ROUNDS {rounds}\n{}", include_str!("flat_stack.mobjc"));
    let script = Source::Script { name: "flat_stack".to_owned(), bytes: text.into_bytes() };
    (Interpreter::new(Options { manual_counting, ..Options::default() }, probe).unwrap(), [script])
}

/// A round in which a call finds its callee goes by another path, so some of each statement's may be deeper.
fn assert_flat(rounds: usize, allowed_deeper: usize) {
    for manual_counting in [false, true] {
        let probe = Probe::default();
        let (mut interpreter, script) = prepare(manual_counting, rounds, probe.clone());
        assert_eq!(interpreter.run(&script).unwrap(), 0);
        let writes = probe.0.take();
        let level = writes[rounds - 1].1;
        assert!(writes.len() > 20 * rounds);
        for statement in writes.chunks(rounds) {
            let deeper = statement.iter().filter(|write| write.1 != level).count();
            assert!(deeper <= allowed_deeper, "{deeper} rounds of {}", statement[0].0);
        }
    }
}

#[test]
fn ordinary_code_leaves_the_stack_flat() {
    assert_flat(4, 1);
}

#[test]
fn hot_code_leaves_the_stack_flat() {
    assert_flat(3000, 30);
}

#[test]
fn the_statements_use_every_instruction() {
    let listings = [false, true].map(|manual_counting| {
        let (mut interpreter, script) = prepare(manual_counting, 1, Probe::default());
        interpreter.disassemble(&script).unwrap()
    });
    let names = listings.iter().flat_map(|listing| listing.lines()).filter_map(|line| line.split_whitespace().nth(1));
    let used: BTreeSet<&str> = names.chain(WRITTEN_BY_THE_VM).collect();
    let unused: Vec<_> = Instr::NAMES.iter().filter(|name| !used.contains(*name)).collect();
    assert!(unused.is_empty(), "flat_stack.mobjc needs a statement for {unused:?}");
}
