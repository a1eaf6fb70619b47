//! Writes the library's index. The build script runs this on `stdlib/`.
//!
//! The headers and then the source files are preprocessed as one unit. A scan of its tokens finds the names of types
//! before the parser needs them, so that only macros depend on the order of the files.

mod classes;
mod declarations;
mod headers;
mod type_names;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use self::classes::Classes;
use self::declarations::Declarations;
use self::headers::Headers;
use super::entries::Section;
use super::table::Table;
use super::{HeaderSet, Library};
use crate::ast::{Ident, Item};
use crate::preprocessor::Preprocessor;
use crate::{Counting, Diagnostic, Files, Frontend, Options, Parsed, Severity, SourceMap, Span, Unit, UnitKind};

/// Read after everything else, since their macros take words that the library uses.
const READ_LAST: [&str; 2] = ["iso646.h", "stdnoreturn.h"];

/// The library's files by path.
struct Folder(BTreeMap<PathBuf, Vec<u8>>);

impl Files for Folder {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.remove(path).ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Indexes `files`, of which those in `header_folder` are public. The error lists each mistake with its place.
pub fn write_index(header_folder: &Path, files: BTreeMap<PathBuf, Vec<u8>>) -> Result<Vec<u8>, String> {
    let options = Options { include_folders: vec![header_folder.into()], ..Options::default() };
    let mut frontend = Frontend::new(Library::EMPTY, options);
    frontend.sources = SourceMap::for_library();
    let mut unit = Unit::new(UnitKind::ObjectiveC, Counting::Automatic);
    unit.preprocessor.library_imports = Some(Vec::new());

    let parsed = parse(&mut frontend, &mut unit, header_folder, Folder(files));
    let mut errors: Vec<_> = parsed.diagnostics.into_iter().filter(|it| it.severity == Severity::Error).collect();
    if errors.is_empty() {
        let headers = Headers::new(&frontend.sources, header_folder)?;
        let mut index = Index { headers: &headers, rows: Rows::default(), errors };
        headers.file_imports(&unit.preprocessor.library_imports.take().unwrap_or_default(), &mut index.rows);
        let macros = unit.preprocessor.definitions().map(|(name, span)| (&*frontend.spellings[name], span));
        headers.file_macros(macros, &mut index.rows);
        index.file_items(&parsed.items);
        let sources: Vec<_> = frontend.sources.files().iter().map(|it| (&it.name, &it.text, it.start)).collect();
        index.rows.put(Section::Sources.key(""), &sources);
        if index.errors.is_empty() {
            return Ok(index.rows.into_table());
        }
        errors = index.errors;
    }
    Err(errors.iter().map(|error| describe(error, &frontend.sources)).collect())
}

fn parse(frontend: &mut Frontend, unit: &mut Unit, header_folder: &Path, mut folder: Folder) -> Parsed {
    let mut paths: Vec<_> = folder.0.keys().collect();
    paths.sort_by_key(|path| {
        let header = path.strip_prefix(header_folder).ok();
        let (is_last, is_source) = (READ_LAST.iter().any(|last| header == Some(Path::new(last))), header.is_none());
        (is_last, is_source)
    });
    let imports: String = paths.iter().map(|path| format!("#import \"{}\"\n", path.display())).collect();

    let mut parsed = Parsed::default();
    match Preprocessor::new(frontend, unit, &mut folder, &mut parsed).run(Path::new("<library>"), imports.as_bytes()) {
        Ok(tokens) => {
            frontend.library = Library::new(type_names::scan(&tokens, &frontend.spellings).into_table().leak());
            unit.preprocessor.settings.visible = HeaderSet::ALL;
            frontend.parse_tokens(unit, tokens, &mut parsed);
        }
        Err(error) => parsed.diagnostics.push(*error),
    }
    parsed
}

fn describe(error: &Diagnostic, sources: &SourceMap) -> String {
    let places = error.labels.iter().filter_map(|&(span, ref label)| {
        let place = sources.locate(span)?;
        Some(format!("  {place}: {label}\n    {}\n", sources.file(span)?.line(place.line).trim()))
    });
    format!("error: {}\n{}", error.headline, places.collect::<String>())
}

#[derive(Default)]
struct Rows(BTreeMap<String, Vec<u8>>);

impl Rows {
    fn put(&mut self, key: String, value: &impl Serialize) {
        self.0.insert(key, postcard::to_allocvec(value).expect("syntax trees can be serialised"));
    }

    fn into_table(self) -> Vec<u8> {
        Table::write(&self.0)
    }
}

/// The index as it is written.
struct Index<'a> {
    headers: &'a Headers<'a>,
    rows: Rows,
    errors: Vec<Diagnostic>,
}

impl Index<'_> {
    fn file_items(&mut self, items: &[Item]) {
        let (mut declarations, mut classes) = (Declarations::default(), Classes::default());
        for item in items.iter().flat_map(|item| std::iter::once(item).chain(classes::inner_items(item))) {
            declarations.add(item, self);
        }
        classes.add_all(items, self);
        declarations.finish(&mut self.rows);
        classes.finish(&mut self.rows);
    }

    fn defined_twice(&mut self, again: &Ident, first: Span) {
        let error = Diagnostic::error(again.span, format!("`{}` is defined twice in the library", again.name));
        self.errors.push(error.here("defined again here").label(first, "first defined here"));
    }
}
