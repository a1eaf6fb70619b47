//! The class graph as SVG: the class tree on the left, and the same tree of metaclasses on the right.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::Row;

const MARGIN: usize = 24;
const INDENT: usize = 36;
const BOX_HEIGHT: usize = 30;
const CATEGORY_HEIGHT: usize = 20;
const GAP: usize = 20;
const PADDING: usize = 10;
const LEGEND_WIDTH: usize = 260;
/// How far from a box's side an upright arrow meets it.
const STEM: usize = 14;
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
        Self { x, y, width: (label.width() * CHARACTER + 2 * PADDING).max(2 * INDENT), height }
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
struct Canvas {
    elements: String,
    /// How far the boxes reach so far.
    right: usize,
    bottom: usize,
}

impl Canvas {
    fn text(&mut self, x: usize, y: usize, text: &str) {
        let _ = writeln!(self.elements, r#"<text x="{x}" y="{y}" dy="4.5">{}</text>"#, quick_xml::escape::escape(text));
    }

    fn labelled(&mut self, style: &str, shape: Rectangle, label: &str) {
        let Rectangle { x, y, width, height } = shape;
        let _ = writeln!(
            self.elements,
            r#"<rect class="{style}" x="{x}" y="{y}" width="{width}" height="{height}" rx="4"/>"#
        );
        self.text(x + PADDING, shape.middle(), label);
        (self.right, self.bottom) = (self.right.max(shape.right()), self.bottom.max(shape.bottom()));
    }

    fn arrow(&mut self, style: &str, path: std::fmt::Arguments) {
        let _ = writeln!(self.elements, r#"<path class="{style}" d="{path}"/>"#);
    }

    /// Leaves near the bottom, which keeps it clear of the `isa` arrow that comes in at the middle.
    fn superclass_arrow(&mut self, from: Rectangle, to: Rectangle) {
        self.arrow("superclass", format_args!("M{} {}H{}V{}", from.x, from.bottom() - 6, to.x + STEM, to.bottom()));
    }

    /// Draws the left half, and returns the box of each class.
    fn classes(&mut self, rows: &[Row]) -> Vec<Rectangle> {
        let mut boxes = Vec::new();
        let mut y = MARGIN;
        for row in rows {
            y += if row.superclass.is_none() { ROOT_GAP } else { 0 };
            let class = Rectangle::around(&row.name, MARGIN + row.depth * INDENT, y, BOX_HEIGHT);
            self.labelled(if row.is_built_in { "built-in" } else { "class" }, class, &row.name);
            for category in &row.categories {
                let label = format!("({category})");
                let shape = Rectangle::around(&label, class.x + 2 * STEM, self.bottom, CATEGORY_HEIGHT);
                self.labelled("category", shape, &label);
            }
            boxes.push(class);
            y = self.bottom + GAP;
        }
        boxes
    }

    /// Draws the right half and all arrows. Those to a root's metaclass share one upright line, whose place it returns.
    fn metaclasses(&mut self, rows: &[Row], classes: &[Rectangle]) -> usize {
        let shift = self.right + 2 * INDENT;
        let meta = |(row, class): (&Row, &Rectangle)| {
            Rectangle::around(&row.meta_label(), class.x + shift, class.y, BOX_HEIGHT)
        };
        let metas: Vec<_> = rows.iter().zip(classes).map(meta).collect();
        let bus = metas.iter().map(|meta| meta.right()).max().unwrap_or(0) + INDENT;
        for (row, (&class, &meta)) in rows.iter().zip(classes.iter().zip(&metas)) {
            self.labelled("meta", meta, &row.meta_label());
            self.arrow("isa", format_args!("M{} {}H{}", class.right(), class.middle() - 3, meta.x));
            let (from, to) = (meta.bottom() - 8, metas[row.root]);
            self.arrow("isa", format_args!("M{} {from}H{bus}V{}H{}", meta.right(), to.y + 8, to.right()));
            match row.superclass {
                Some(above) => {
                    self.superclass_arrow(class, classes[above]);
                    self.superclass_arrow(meta, metas[above]);
                }
                None => self.root_arrows(class, meta),
            }
        }
        bus
    }

    /// The superclass of a root's metaclass is the root, and that of the root is nil.
    fn root_arrows(&mut self, class: Rectangle, meta: Rectangle) {
        self.arrow("superclass", format_args!("M{} {}v-20H{}v20", meta.x + STEM, meta.y, class.right() - STEM));
        self.arrow("superclass", format_args!("M{} {}v-22", class.x + STEM, class.y));
        self.text(class.x + 2, class.y - 32, "nil");
    }

    fn legend(&mut self, y: usize) {
        for (x, style) in [(MARGIN, "superclass"), (MARGIN + 150, "isa")] {
            self.arrow(style, format_args!("M{x} {y}h36"));
            self.text(x + 44, y, style);
        }
    }
}

pub(super) fn draw(rows: &[Row]) -> String {
    let mut canvas = Canvas::default();
    let classes = canvas.classes(rows);
    let right = canvas.metaclasses(rows, &classes);
    let legend = canvas.bottom + GAP + GAP / 2;
    canvas.legend(legend);
    let (width, height) = (right.max(LEGEND_WIDTH) + MARGIN, legend + MARGIN);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         {STYLE}<rect class=\"page\" width=\"{width}\" height=\"{height}\"/>\n{}</svg>\n",
        canvas.elements
    )
}
