//! The classic picture of a program's classes: each with its metaclass, `isa` and superclass arrows.

mod dot;
mod svg;

use indexmap::IndexMap;

use crate::bytecode::{LibrarySource, Module};
use crate::diagnostics::Name;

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

pub fn graph(modules: &[Module], library: &mut dyn LibrarySource, format: GraphFormat) -> String {
    let rows = rows(modules, library);
    match format {
        GraphFormat::Svg => svg::draw(&rows),
        GraphFormat::Dot => dot::draw(&rows),
    }
}

fn rows(modules: &[Module], library: &mut dyn LibrarySource) -> Vec<Row> {
    let classes = modules.iter().flat_map(|module| &module.classes);
    let mut superclasses: IndexMap<Name, Option<Name>> =
        classes.map(|class| (class.name.clone(), class.superclass.clone())).collect();
    let own = superclasses.len();
    let mut categories = IndexMap::<Name, Vec<Name>>::new();
    for category in modules.iter().flat_map(|module| &module.categories) {
        categories.entry(category.class.clone()).or_default().push(category.name.clone());
    }

    let mut wanted: Vec<Name> = superclasses.values().flatten().chain(categories.keys()).rev().cloned().collect();
    while let Some(name) = wanted.pop() {
        superclasses.entry(name).or_insert_with_key(|name| {
            let superclass = library.class(name).ok().flatten().and_then(|class| class.superclass);
            wanted.extend(superclass.clone());
            superclass
        });
    }

    let mut subclasses = IndexMap::<Option<&Name>, Vec<usize>>::new();
    superclasses
        .values()
        .enumerate()
        .for_each(|(index, above)| subclasses.entry(above.as_ref()).or_default().push(index));
    let below = |name, row| subclasses.get(&name).into_iter().flatten().rev().map(move |&index| (index, row));
    let (mut rows, mut waiting): (Vec<Row>, Vec<(usize, Option<usize>)>) = (Vec::new(), below(None, None).collect());
    while let Some((index, superclass)) = waiting.pop() {
        let Some((name, _)) = superclasses.get_index(index) else { continue };
        let (depth, root) = superclass.map_or((0, rows.len()), |above| (rows[above].depth + 1, rows[above].root));
        waiting.extend(below(Some(name), Some(rows.len())));
        let categories = categories.swap_remove(name).unwrap_or_default();
        rows.push(Row { name: name.clone(), is_built_in: index >= own, categories, depth, superclass, root });
    }
    rows
}
