//! Bytecode as text.

use std::fmt::Write;

use super::{Callee, Constant, Function, Operand};
use crate::diagnostics::Span;

/// Lists `function` and its blocks. `source_line` gives the text to show above the code of a span.
pub fn disassemble(function: &Function, source_line: &dyn Fn(Span) -> Option<String>) -> String {
    let mut text = format!("{} ({} registers)\n", function.name, function.registers);
    let mut shown = None;
    for (index, (instr, &span)) in function.code.iter().zip(&function.spans).enumerate() {
        if let Some(line) = source_line(span).filter(|line| shown.as_ref() != Some(line)) {
            let _ = writeln!(text, "  ; {line}");
            shown = Some(line);
        }
        let mut operands = Vec::new();
        instr.for_each_operand(|name, operand| operands.extend(show(function, name, operand)));
        let _ = writeln!(text, "{}", format!("{index:6}  {:14}{}", instr.name(), operands.join(" ")).trim_end());
    }
    for handler in &function.handlers {
        let action = if handler.catches { "catch" } else { "clean up" };
        let _ = writeln!(text, "  {}..{}: {action} at {}", handler.start.0, handler.end.0, handler.pad.0);
    }
    let global_blocks = function.constants.iter().filter_map(|constant| match constant {
        Constant::Block(block) => Some(block),
        _ => None,
    });
    for block in function.blocks.iter().chain(global_blocks) {
        let _ = write!(text, "\n{}", disassemble(&block.function, source_line));
    }
    text
}

fn show(function: &Function, name: &str, operand: Operand) -> Option<String> {
    Some(match operand {
        Operand::Reg(register) if matches!(name, "window" | "argument") => format!("{name}=r{}", register.0),
        Operand::Reg(register) => format!("r{}", register.0),
        Operand::Label(label) => format!("-> {}", label.0),
        Operand::Constant(id) => show_constant(&function.constants[id.index()]),
        Operand::Site(id) => match &function.sites[id.index()].callee {
            Callee::Function(symbol) => symbol.name.to_string(),
            Callee::Message(selector) | Callee::ClassMessage(selector) => selector.to_string(),
            Callee::Super { selector, .. } => format!("super {selector}"),
            Callee::Indirect => return None,
        },
        Operand::Ivar(id) => function.ivars[id.index()].ivar.to_string(),
        Operand::Block(id) => format!("<{}>", function.blocks[id.index()].function.name),
        Operand::Box(id) => format!("size={}", function.boxes[id.index()].size),
        Operand::Table(id) => {
            let table = &function.tables[id.index()];
            format!("from {} -> {:?}", table.low as i64, table.targets.iter().map(|label| label.0).collect::<Vec<_>>())
        }
        Operand::Inlined(id) => function.inlined[id.index()].function.to_string(),
        Operand::Scalar(scalar) => format!("{scalar:?}"),
        Operand::Access(access) => format!("{access:?}"),
        Operand::Operator(operator) => format!("{operator:?}"),
        Operand::Unary(operator) => format!("{operator:?}"),
        Operand::Comparison(comparison) => format!("{comparison:?}"),
        Operand::Flag(set) => return set.then(|| name.to_owned()),
        Operand::I32(0) if name == "offset" => return None,
        Operand::U8(number) => format!("{name}={number}"),
        Operand::U16(number) => format!("{name}={number}"),
        Operand::U32(number) => format!("{name}={number}"),
        Operand::I32(number) => format!("{name}={number}"),
        Operand::Bits(bits) if i32::try_from(bits as i64).is_ok() => (bits as i64).to_string(),
        Operand::Bits(bits) => format!("{bits:#x}"),
    })
}

fn show_constant(constant: &Constant) -> String {
    match constant {
        Constant::Bytes(bytes) => format!("\"{}\"", bytes.strip_suffix(&[0]).unwrap_or(bytes).escape_ascii()),
        Constant::String(units) => format!("@{:?}", String::from_utf16_lossy(units)),
        Constant::Selector(name) => format!("@selector({name})"),
        Constant::Class(name) => name.to_string(),
        Constant::Protocol(name) => format!("@protocol({name})"),
        Constant::Function(symbol) | Constant::Global(symbol) => format!("&{}", symbol.name),
        Constant::Block(block) => format!("<{}>", block.function.name),
    }
}
