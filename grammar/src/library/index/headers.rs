//! Numbers the library's headers, and files what importing each one brings: other headers, and macros.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::{Rows, Section};
use crate::library::{Declared, HeaderSet};
use crate::{SourceMap, Span};

pub struct Headers<'a> {
    sources: &'a SourceMap,
    /// The names to import, in alphabetical order. A header's number is its place here.
    names: Vec<String>,
    numbers: FxHashMap<&'a str, u8>,
}

impl<'a> Headers<'a> {
    pub fn new(sources: &'a SourceMap, folder: &Path) -> Result<Self, String> {
        let paths = sources.files().iter().map(|file| &*file.name);
        let by_name: BTreeMap<_, _> = paths
            .filter_map(|path| Some((Path::new(path).strip_prefix(folder).ok()?.to_str()?.replace('\\', "/"), path)))
            .collect();
        if by_name.len() > usize::from(HeaderSet::PRIVATE) {
            return Err(format!("error: the library has more than {} headers\n", HeaderSet::PRIVATE));
        }
        let numbers = by_name.values().copied().zip(0..HeaderSet::PRIVATE).collect();
        Ok(Self { sources, names: by_name.into_keys().collect(), numbers })
    }

    fn number(&self, span: Span) -> Option<u8> {
        self.numbers.get(&*self.sources.file(span)?.name).copied()
    }

    /// The header that `span` lies in, or the set that stands for the source files.
    pub fn at(&self, span: Span) -> HeaderSet {
        HeaderSet::of(self.number(span).unwrap_or(HeaderSet::PRIVATE))
    }

    pub fn file_imports(&self, imports: &[(Span, PathBuf)], rows: &mut Rows) {
        let mut imported = vec![Vec::new(); self.names.len()];
        for (span, path) in imports {
            if let (Some(from), Some(&to)) = (self.number(*span), self.numbers.get(&*path.to_string_lossy())) {
                imported[usize::from(from)].push(to);
            }
        }
        for (name, number) in self.names.iter().zip(0..HeaderSet::PRIVATE) {
            let (mut visible, mut pending) = (HeaderSet::default(), vec![number]);
            while let Some(header) = pending.pop() {
                if !visible.intersects(HeaderSet::of(header)) {
                    visible = visible.union(HeaderSet::of(header));
                    pending.extend(&imported[usize::from(header)]);
                }
            }
            rows.put(Section::Header.key(name), &visible);
        }
    }

    /// A macro that several headers define belongs to them all, and has its last definition.
    pub fn file_macros<'n>(&self, definitions: impl Iterator<Item = (&'n str, Span)>, rows: &mut Rows) {
        let mut macros: FxHashMap<&str, Declared<&str>> = FxHashMap::default();
        for (name, span) in definitions.filter(|&(_, span)| self.number(span).is_some()) {
            let earlier = macros.get(name).map(|earlier| earlier.headers).unwrap_or_default();
            macros.insert(name, Declared { item: self.sources.text(span), headers: earlier.union(self.at(span)) });
        }
        macros.iter().for_each(|(name, definition)| rows.put(Section::Macro.key(name), definition));
    }
}
