//! The class graph as SVG: the class tree on the left, and the same tree of metaclasses on the right.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::Row;

const MARGIN: usize = 24;
const INDENT: usize = 36;
const BOX_HEIGHT: usize = 30;
const CATEGORY_HEIGHT: usize = 20;
const GAP: usize = 20;
/// Room above a root for the arrows that end or turn there.
const ROOT_GAP: usize = 44;
/// The width of a character in the monospaced font, rounded up.
const CHARACTER: usize = 8;

const STYLE: &str = r##"<style>
text { font: 13px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; fill: #111827 }
rect { stroke: #6b7280 } .page { fill: #fff; stroke: none }
.class { fill: #dbeafe } .built-in { fill: #e5e7eb } .meta { fill: #ede9fe } .category { fill: #dcfce7 }
.superclass { fill: none; stroke: #1f2937; stroke-width: 1.4; marker-end: url(#dark) }
.isa { fill: none; stroke: #c2410c; stroke-width: 1.4; stroke-dasharray: 5 4; marker-end: url(#orange) }
</style>
<marker id="dark" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z" fill="#1f2937"/></marker>
<marker id="orange" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z" fill="#c2410c"/></marker>
"##;

#[derive(Clone, Copy)]
struct Rectangle {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
}

impl Rectangle {
    fn around(label: &str, x: usize, y: usize, height: usize) -> Self {
        Self { x, y, width: (label.width() * CHARACTER + 20).max(2 * INDENT), height }
    }

    fn right(self) -> usize {
        self.x + self.width
    }

    fn middle(self) -> usize {
        self.y + self.height / 2
    }

    fn bottom(self) -> usize {
        self.y + self.height
    }
}

#[derive(Default)]
struct Canvas(String);

impl Canvas {
    fn text(&mut self, x: usize, y: usize, text: &str) {
        let _ = writeln!(self.0, r#"<text x="{x}" y="{y}" dy="4.5">{}</text>"#, quick_xml::escape::escape(text));
    }

    fn labelled(&mut self, style: &str, shape: Rectangle, label: &str) {
        let Rectangle { x, y, width, height } = shape;
        let _ = writeln!(self.0, r#"<rect class="{style}" x="{x}" y="{y}" width="{width}" height="{height}" rx="4"/>"#);
        self.text(x + 10, shape.middle(), label);
    }

    fn arrow(&mut self, style: &str, path: std::fmt::Arguments) {
        let _ = writeln!(self.0, r#"<path class="{style}" d="{path}"/>"#);
    }

    /// Leaves near the bottom, which keeps it clear of the `isa` arrow that comes in at the middle.
    fn superclass_arrow(&mut self, from: Rectangle, to: Rectangle) {
        self.arrow("superclass", format_args!("M{} {}H{}V{}", from.x, from.bottom() - 6, to.x + 14, to.bottom()));
    }
}

fn meta_label(row: &Row) -> String {
    format!("{} (meta)", row.name)
}

pub(super) fn draw(rows: &[Row]) -> String {
    let (mut canvas, mut classes, mut y, mut right) = (Canvas::default(), Vec::new(), MARGIN, MARGIN);
    for row in rows {
        y += if row.superclass.is_none() { ROOT_GAP } else { 0 };
        let class = Rectangle::around(&row.name, MARGIN + row.depth * INDENT, y, BOX_HEIGHT);
        canvas.labelled(if row.is_built_in { "built-in" } else { "class" }, class, &row.name);
        (y, right) = (class.bottom(), right.max(class.right()));
        for category in &row.categories {
            let label = format!("({category})");
            let shape = Rectangle::around(&label, class.x + 28, y, CATEGORY_HEIGHT);
            canvas.labelled("category", shape, &label);
            (y, right) = (shape.bottom(), right.max(shape.right()));
        }
        classes.push(class);
        y += GAP;
    }

    let shift = right + 2 * INDENT;
    let meta =
        |(row, class): (&Row, &Rectangle)| Rectangle::around(&meta_label(row), class.x + shift, class.y, BOX_HEIGHT);
    let metas: Vec<_> = rows.iter().zip(&classes).map(meta).collect();
    let bus = metas.iter().map(|meta| meta.right()).max().unwrap_or(0) + INDENT;
    for (row, (&class, &meta)) in rows.iter().zip(classes.iter().zip(&metas)) {
        let root = metas[row.root];
        canvas.labelled("meta", meta, &meta_label(row));
        canvas.arrow("isa", format_args!("M{} {}H{}", class.right(), class.middle() - 3, meta.x));
        canvas.arrow(
            "isa",
            format_args!("M{} {}H{bus}V{}H{}", meta.right(), meta.bottom() - 8, root.y + 8, root.right()),
        );
        if let Some(above) = row.superclass {
            canvas.superclass_arrow(class, classes[above]);
            canvas.superclass_arrow(meta, metas[above]);
        } else {
            canvas.arrow("superclass", format_args!("M{} {}v-20H{}v20", meta.x + 14, meta.y, class.right() - 14));
            canvas.arrow("superclass", format_args!("M{} {}v-22", class.x + 14, class.y));
            canvas.text(class.x + 2, class.y - 32, "nil");
        }
    }

    let legend = y + GAP / 2;
    for (x, style) in [(MARGIN, "superclass"), (MARGIN + 150, "isa")] {
        canvas.arrow(style, format_args!("M{x} {legend}h36"));
        canvas.text(x + 44, legend, style);
    }
    let (width, height) = (bus.max(260) + MARGIN, legend + MARGIN);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         {STYLE}<rect class=\"page\" width=\"{width}\" height=\"{height}\"/>\n{}</svg>\n",
        canvas.0
    )
}
