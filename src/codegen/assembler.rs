//! Collects instructions that jump to labels not yet placed, and resolves the labels at the end.

use super::tidy;
use crate::bytecode::{Function, Handler, InlinedId, Instr, Label, Reg};
use crate::diagnostics::Span;

/// Where an instruction goes on if it throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pad {
    pub label: Label,
    pub catches: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub instr: Instr,
    pub span: Span,
    pub origin: Option<InlinedId>,
    pub pad: Option<Pad>,
}

enum Item {
    Label(Label),
    Line(Line),
}

/// A point in the code so far.
#[derive(Clone, Copy, Debug)]
pub struct Position(usize);

#[derive(Default)]
pub struct Assembler {
    items: Vec<Item>,
    labels: u32,
}

impl Assembler {
    pub fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }

    pub fn bind(&mut self, label: Label) {
        self.items.push(Item::Label(label));
    }

    pub fn push(&mut self, line: Line) {
        self.items.push(Item::Line(line));
    }

    pub fn position(&self) -> Position {
        Position(self.items.len())
    }

    /// Puts instructions that cannot throw at an earlier point. Later positions become stale.
    pub fn insert(&mut self, at: Position, instrs: impl IntoIterator<Item = Instr>, span: Span) {
        let lines = instrs.into_iter().map(|instr| Item::Line(Line { instr, span, origin: None, pad: None }));
        self.items.splice(at.0..at.0, lines);
    }

    /// Fills in the code, spans and handlers of `function`. Its pads find the exception in `exception`.
    pub fn finish(self, function: &mut Function, exception: Reg) {
        let mut positions = vec![0; self.labels as usize];
        let mut lines = Vec::with_capacity(self.items.len());
        for item in self.items {
            match item {
                Item::Label(label) => positions[label.index()] = lines.len() as u32,
                Item::Line(line) => lines.push(line),
            }
        }
        let mut code = tidy::Code { lines, tables: &mut function.tables };
        code.retarget(|label| Label(positions[label.index()]));
        code.tidy();
        let lines = code.lines;

        function.code = lines.iter().map(|line| line.instr).collect();
        function.spans = lines.iter().map(|line| line.span).collect();
        if !function.inlined.is_empty() {
            function.origins = lines.iter().map(|line| line.origin).collect();
        }
        for (index, line) in (0..).zip(&lines) {
            let Some(Pad { label: pad, catches }) = line.pad else { continue };
            let (start, end) = (Label(index), Label(index + 1));
            match function.handlers.last_mut() {
                Some(last) if last.end == start && last.pad == pad && last.catches == catches => last.end = end,
                _ => function.handlers.push(Handler { start, end, pad, exception, catches }),
            }
        }
    }
}
