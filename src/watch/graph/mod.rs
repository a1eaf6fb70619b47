//! The classic picture of a program's classes: each with its metaclass, `isa` and superclass arrows.

mod dot;
mod svg;

use indexmap::IndexMap;

use crate::bytecode::{LibrarySource, Module};
use crate::diagnostics::Name;

/// How [`Interpreter::graph`](crate::Interpreter::graph) draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphFormat {
    Svg,
    /// For Graphviz.
    Dot,
}

/// One class. Rows are in pre-order, so a superclass comes before its subclasses.
struct Row {
    name: Name,
    is_built_in: bool,
    categories: Vec<Name>,
    depth: usize,
    /// The rows of its superclass and of its root class.
    superclass: Option<usize>,
    root: usize,
}

/// Each class with its superclass.
type Superclasses = IndexMap<Name, Option<Name>>;

impl Row {
    fn meta_label(&self) -> String {
        format!("{} (meta)", self.name)
    }
}

pub fn graph(modules: &[Module], library: &mut dyn LibrarySource, format: GraphFormat) -> String {
    let rows = rows(modules, library);
    match format {
        GraphFormat::Svg => svg::draw(&rows),
        GraphFormat::Dot => dot::draw(&rows),
    }
}

fn rows(modules: &[Module], library: &mut dyn LibrarySource) -> Vec<Row> {
    let classes = modules.iter().flat_map(|module| &module.classes);
    let mut superclasses: Superclasses = classes.map(|class| (class.name.clone(), class.superclass.clone())).collect();
    let own_count = superclasses.len();
    let mut categories = IndexMap::<Name, Vec<Name>>::new();
    for category in modules.iter().flat_map(|module| &module.categories) {
        categories.entry(category.class.clone()).or_default().push(category.name.clone());
    }
    let mentioned = superclasses.values().flatten().chain(categories.keys()).rev().cloned().collect();
    add_built_in(&mut superclasses, mentioned, library);

    let mut subclasses = IndexMap::<Option<&Name>, Vec<(usize, &Name)>>::new();
    for (index, (name, superclass)) in superclasses.iter().enumerate() {
        subclasses.entry(superclass.as_ref()).or_default().push((index, name));
    }
    // The subclasses of `name`, last first, each with the row of its superclass.
    let below =
        |name, row: Option<usize>| subclasses.get(&name).into_iter().flatten().rev().map(move |&class| (class, row));
    let (mut rows, mut waiting) = (Vec::<Row>::new(), Vec::from_iter(below(None, None)));
    while let Some(((index, name), superclass)) = waiting.pop() {
        let (depth, root) = superclass.map_or((0, rows.len()), |above| (rows[above].depth + 1, rows[above].root));
        waiting.extend(below(Some(name), Some(rows.len())));
        let categories = categories.swap_remove(name).unwrap_or_default();
        rows.push(Row { name: name.clone(), is_built_in: index >= own_count, categories, depth, superclass, root });
    }
    rows
}

/// Adds those of `wanted` that the program does not define, and their ancestors.
fn add_built_in(superclasses: &mut Superclasses, mut wanted: Vec<Name>, library: &mut dyn LibrarySource) {
    while let Some(name) = wanted.pop() {
        superclasses.entry(name).or_insert_with_key(|name| {
            let superclass = library.class(name).ok().flatten().and_then(|class| class.superclass);
            wanted.extend(superclass.clone());
            superclass
        });
    }
}
