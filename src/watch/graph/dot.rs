//! The class graph for Graphviz.

use std::fmt::Write;

use super::Row;

const ISA: &str = "style=dashed, color=\"#c2410c\", constraint=false";

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(super) fn draw(rows: &[Row]) -> String {
    let mut dot =
        "digraph classes {\n  rankdir=BT;\n  node [shape=box, style=\"rounded,filled\", fontname=Helvetica];\n"
            .to_owned();
    let class = |row: usize| quoted(&rows[row].name);
    let meta = |row: usize| quoted(&rows[row].meta_label());
    for (index, row) in rows.iter().enumerate() {
        let fill = if row.is_built_in { "#e5e7eb" } else { "#dbeafe" };
        let (this, this_meta) = (class(index), meta(index));
        let _ = writeln!(dot, "  {{ rank=same; {this} [fillcolor=\"{fill}\"]; {this_meta} [fillcolor=\"#ede9fe\"]; }}");
        let _ = writeln!(dot, "  {this} -> {this_meta} [{ISA}];\n  {this_meta} -> {} [{ISA}];", meta(row.root));
        let _ = match row.superclass {
            Some(above) => writeln!(dot, "  {this} -> {};\n  {this_meta} -> {};", class(above), meta(above)),
            None => writeln!(dot, "  {this_meta} -> {this} [constraint=false];"),
        };
        for category in &row.categories {
            let node = quoted(&format!("{} ({category})", row.name));
            let _ = writeln!(dot, "  {node} [shape=note, style=filled, fillcolor=\"#dcfce7\"];");
            let _ = writeln!(dot, "  {node} -> {this} [style=dotted, arrowhead=none];");
        }
    }
    dot + "}\n"
}
