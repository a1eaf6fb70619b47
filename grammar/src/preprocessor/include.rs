//! `#include`, `#import` and `@import`.
//!
//! A header is looked for beside the including file (if its name is in quotes), in the `-I` folders, in the library,
//! and last by its base name anywhere in the program, as Xcode does. The last two ignore letter case, as a Mac does.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::{Fallible, Preprocessor};
use crate::token::{Kind, Token};
use crate::{Diagnostic, HeaderSet, Span, lexer, limits, literal, stray, text};

pub(super) struct LexedFile {
    pub path: PathBuf,
    pub start: u32,
    pub tokens: Vec<Token>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Inclusion {
    Repeatable,
    Once,
}

struct HeaderName {
    text: String,
    is_quoted: bool,
    /// For `#include_next`, which passes over the file that it stands in.
    skips_current: bool,
    span: Span,
}

enum Header {
    File(Arc<LexedFile>),
    Library(HeaderSet),
}

impl Preprocessor<'_> {
    pub(super) fn load(&mut self, path: &Path, bytes: &[u8]) -> Fallible<Arc<LexedFile>> {
        let too_large = || {
            let headline =
                format!("{} is past the limit of {} MiB for a file", path.display(), limits::FILE_BYTES >> 20);
            Box::new(Diagnostic::error(Span::default(), headline))
        };
        if bytes.len() > limits::FILE_BYTES {
            return Err(too_large());
        }
        let decoded = text::decode(bytes);
        let file = self.frontend.sources.add(path.display().to_string(), decoded.text).ok_or_else(too_large)?;
        let tokens = lexer::lex(&file.text, file.start, &decoded.bad_bytes, &mut self.frontend.spellings);
        let start = file.start;
        if let Some(comment) = tokens.last().filter(|last| last.kind == Kind::UnclosedComment) {
            self.parsed.is_incomplete = self.open_files.is_empty();
            let opening = Span { end: comment.span.start + 2, ..comment.span };
            return Err(Diagnostic::error(opening, "this comment is never closed").help("end it with `*/`").into());
        }
        Ok(Arc::new(LexedFile { path: normalize(path), start, tokens }))
    }

    pub(super) fn include(&mut self, operands: &[Token], span: Span, inclusion: Inclusion) -> Fallible {
        let name = self.header_name(operands.to_vec(), span)?;
        self.include_header(&name, inclusion)
    }

    pub(super) fn include_next(&mut self, operands: &[Token], span: Span) -> Fallible {
        let name = HeaderName { skips_current: true, ..self.header_name(operands.to_vec(), span)? };
        self.include_header(&name, Inclusion::Repeatable)
    }

    fn include_header(&mut self, name: &HeaderName, inclusion: Inclusion) -> Fallible {
        match self.find_header(name)? {
            Some(header) => self.enter(header, inclusion, name.span),
            None => Err(self.missing_header(name).into()),
        }
    }

    pub(super) fn has_header(&mut self, operands: Vec<Token>, span: Span) -> Fallible<bool> {
        let name = self.header_name(operands, span)?;
        Ok(self.find_header(&name)?.is_some())
    }

    /// Reads the rest of `@import Module.Submodule;`.
    pub(super) fn import_module(&mut self, keyword: Token) -> Fallible {
        let (mut parts, mut span) = (Vec::new(), keyword.span);
        loop {
            match (self.next_unexpanded()?, self.next_unexpanded()?.map(|separator| separator.kind)) {
                (Some(part @ Token { kind: Kind::Word, .. }), Some(separator @ (Kind::Dot | Kind::Semicolon))) => {
                    parts.push(self.text(part).to_owned());
                    span = span.to(part.span);
                    if separator == Kind::Semicolon {
                        break;
                    }
                }
                _ => return Err(Diagnostic::error(span, "expected a module's name and `;` after `@import`").into()),
            }
        }
        let (module, submodule) = (&parts[0], &parts[parts.len() - 1]);
        if let Some(headers) = system_module(module) {
            headers.split(' ').for_each(|header| self.show_library_header(header));
            return Ok(());
        }
        let name = HeaderName { text: format!("{module}/{submodule}.h"), is_quoted: false, skips_current: false, span };
        match self.find_header(&name)? {
            Some(header) => self.enter(header, Inclusion::Once, span),
            None => Err(Diagnostic::error(span, format!("the module `{module}` is not provided by mobjc"))
                .help(PROVIDED)
                .into()),
        }
    }

    pub(super) fn show_library_header(&mut self, name: &str) {
        let settings = &mut self.state.settings;
        settings.visible = settings.visible.union(self.frontend.library.header(name).unwrap_or_default());
    }

    fn enter(&mut self, header: Header, mut inclusion: Inclusion, span: Span) -> Fallible {
        let file = match header {
            Header::File(file) => file,
            Header::Library(headers) => {
                self.state.settings.visible = self.state.settings.visible.union(headers);
                return Ok(());
            }
        };
        if let Some(imports) = &mut self.state.library_imports {
            imports.push((span, file.path.clone()));
            inclusion = Inclusion::Once;
        }
        let before = self.state.included.get(&file.path).copied();
        if before.is_none() || inclusion == Inclusion::Once {
            self.state.included.set(file.path.clone(), inclusion);
        }
        if before.is_some_and(|before| before == Inclusion::Once || inclusion == Inclusion::Once) {
            return Ok(());
        }
        if self.open_files.len() > limits::NESTED_INCLUDES {
            let headline = format!("includes are nested past the limit of {}", limits::NESTED_INCLUDES);
            return Err(Diagnostic::error(span, headline).help("`#import` reads each file only once").into());
        }
        // Finding a file costs about as much as this many tokens.
        const SEARCH_COST: usize = 200;
        self.charge(file.tokens.len() + SEARCH_COST, span)?;
        self.open(file);
        Ok(())
    }

    fn header_name(&mut self, mut operands: Vec<Token>, span: Span) -> Fallible<HeaderName> {
        if operands.first().is_some_and(|first| first.kind == Kind::Word) {
            operands = self.expand_alone(operands)?;
        }
        let close = operands.iter().position(|token| token.kind == Kind::Greater);
        let (text, is_quoted, span) = match (operands.first(), close) {
            (Some(&name), _) if name.kind == Kind::String => {
                (literal::split_prefix(self.text(name)).1.to_owned(), true, name.span)
            }
            (Some(open), Some(close)) if open.kind == Kind::Less => {
                (self.spell(&operands[1..close]), false, open.span.to(operands[close].span))
            }
            _ => {
                let pasted = operands.iter().find_map(|&token| {
                    stray::explain(token, self.text(token)).or_else(|| stray::html_entity(self.text(token), token.span))
                });
                let expected = || Diagnostic::error(span, "expected a header's name, as in \"Name.h\" or <Name.h>");
                return Err(pasted.unwrap_or_else(expected).into());
            }
        };
        Ok(HeaderName { text, is_quoted, skips_current: false, span })
    }

    fn find_header(&mut self, name: &HeaderName) -> Fallible<Option<Header>> {
        let current = self.open_files.last().map(|open| open.file.path.clone()).unwrap_or_default();
        let beside = current.parent().unwrap_or(Path::new("")).join(&name.text);
        let in_folders = self.frontend.options.include_folders.iter().map(|folder| folder.join(&name.text));
        let paths = name.is_quoted.then(|| beside.clone()).into_iter().chain(in_folders);
        let paths = paths.map(|path| normalize(&path)).filter(|path| !name.skips_current || *path != current).collect();
        if let Some(file) = self.read_first(paths, name.span)? {
            return Ok(Some(Header::File(file)));
        }
        if let Some(headers) = self.library_header(&name.text) {
            return Ok(Some(Header::Library(headers)));
        }
        let mut paths = self.namesakes_in_program(&name.text, &current);
        paths.push(normalize(&beside));
        paths.retain(|path| *path != current);
        Ok(self.read_first(paths, name.span)?.map(Header::File))
    }

    /// The program's headers with the base name of `name`: the closest in spelling first, then the nearest to `from`.
    fn namesakes_in_program(&self, name: &str, from: &Path) -> Vec<PathBuf> {
        let base_name = Path::new(name).file_name().unwrap_or_default();
        let has_base_name = |path: &&PathBuf| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(base_name));
        let mut paths: Vec<_> =
            self.frontend.options.program_headers.iter().filter(has_base_name).map(|path| normalize(path)).collect();
        let nearness = |path: &Path| path.components().zip(from.components()).take_while(|(a, b)| a == b).count();
        paths.sort_by_key(|path| (!path.ends_with(name), !path.ends_with(base_name), Reverse(nearness(path))));
        paths
    }

    fn library_header(&self, name: &str) -> Option<HeaderSet> {
        let library = self.frontend.library;
        let in_any_case =
            |name: &str| library.header(library.headers().find(|header| header.eq_ignore_ascii_case(name))?);
        // The library divides a framework into fewer headers than Apple does.
        let umbrella = || {
            let (framework, header) = name.split_once('/')?;
            let has_prefix = header.bytes().take(2).all(|letter| letter.is_ascii_uppercase());
            in_any_case(&format!("{framework}/{framework}.h")).filter(|_| has_prefix)
        };
        library.header(name).or_else(|| in_any_case(name).filter(|_| name.contains('/'))).or_else(umbrella)
    }

    /// The first of `paths` that exists.
    fn read_first(&mut self, paths: Vec<PathBuf>, span: Span) -> Fallible<Option<Arc<LexedFile>>> {
        for path in paths {
            if let Some(file) = self.frontend.caches.headers.get(&path) {
                return Ok(Some(file.clone()));
            }
            match self.files.read(&path) {
                Ok(bytes) => {
                    let file = self.load(&path, &bytes)?;
                    self.frontend.caches.headers.insert(path, file.clone());
                    return Ok(Some(file));
                }
                Err(error) if is_absent(error.kind()) => {}
                Err(error) => {
                    return Err(Diagnostic::error(span, format!("cannot read {}: {error}", path.display())).into());
                }
            }
        }
        Ok(None)
    }

    fn missing_header(&self, name: &HeaderName) -> Diagnostic {
        let text = &*name.text;
        if !name.is_quoted
            && !text.contains(['.', '/'])
            && self.library_header(&format!("{text}.h")).is_none_or(|_| text == "string")
        {
            return Diagnostic::error(name.span, format!("<{text}> is a C++ header, and C++ is not supported"));
        }
        let diagnostic = match name.is_quoted {
            true => Diagnostic::error(name.span, format!("cannot find the header \"{text}\"")),
            false => Diagnostic::error(name.span, format!("<{text}> is not provided by mobjc")),
        };
        let own = self.frontend.options.program_headers.iter().filter_map(|path| path.file_name()?.to_str());
        let library = self.frontend.library.headers().map(|header| -> &str { header });
        match crate::closest(text, own.chain(library)).filter(|meant| strsim::osa_distance(meant, text) <= 2) {
            Some(meant) => diagnostic.help(format!("did you mean {meant}?")),
            None if name.is_quoted => diagnostic.help("if it is in another folder, name that with `-I`"),
            None => diagnostic.help(PROVIDED),
        }
    }
}

const PROVIDED: &str = "mobjc has Foundation, dispatch, the C library, the Objective-C runtime, XCTest, and parts of \
    CoreGraphics and UIKit; it cannot call native libraries, but `-I` adds a folder of your own headers";

fn is_absent(error: ErrorKind) -> bool {
    matches!(error, ErrorKind::NotFound | ErrorKind::IsADirectory | ErrorKind::NotADirectory)
}

/// The headers of the modules that are not named after a framework's folder.
fn system_module(module: &str) -> Option<&'static str> {
    Some(match module {
        "ObjectiveC" => "objc/objc.h objc/runtime.h objc/message.h objc/NSObject.h",
        "Dispatch" => "dispatch/dispatch.h",
        "Darwin" => {
            "assert.h ctype.h errno.h float.h limits.h math.h pthread.h stdarg.h stdbool.h stddef.h stdint.h stdio.h \
             stdlib.h string.h time.h unistd.h"
        }
        _ => return None,
    })
}

/// Removes `.` and `folder/..`, so that a file has one name however it is reached.
fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if normal.file_name().is_some() => drop(normal.pop()),
            other => normal.push(other),
        }
    }
    normal
}
