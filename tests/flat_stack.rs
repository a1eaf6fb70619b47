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
const WRITTEN_BY_THE_VM: [&str; 3] = ["LoadSide", "StoreSide", "PackArguments"];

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

fn prepare(manual_counting: bool, probe: Probe) -> (Interpreter, [Source; 1]) {
    let script = Source::Script { name: "flat_stack".to_owned(), bytes: include_bytes!("flat_stack.mobjc").into() };
    (Interpreter::new(Options { manual_counting, ..Options::default() }, probe).unwrap(), [script])
}

#[test]
fn no_statement_deepens_the_stack() {
    for manual_counting in [false, true] {
        let probe = Probe::default();
        let (mut interpreter, script) = prepare(manual_counting, probe.clone());
        assert_eq!(interpreter.run(&script).unwrap(), 0);
        // The first of each statement's four rounds finds its callees by another path.
        let writes: Vec<_> = probe.0.take().chunks(4).flat_map(|rounds| rounds[1..].to_vec()).collect();
        let deepening: Vec<_> = writes.iter().filter(|write| write.1 != writes[0].1).collect();
        assert!(writes.len() > 60 && deepening.is_empty(), "{deepening:#?}");
    }
}

#[test]
fn the_statements_use_every_instruction() {
    let listings = [false, true].map(|manual_counting| {
        let (mut interpreter, script) = prepare(manual_counting, Probe::default());
        interpreter.disassemble(&script).unwrap()
    });
    let names = listings.iter().flat_map(|listing| listing.lines()).filter_map(|line| line.split_whitespace().nth(1));
    let used: BTreeSet<&str> = names.chain(WRITTEN_BY_THE_VM).collect();
    let unused: Vec<_> = Instr::NAMES.iter().filter(|name| !used.contains(*name)).collect();
    assert!(unused.is_empty(), "flat_stack.mobjc needs a statement for {unused:?}");
}
