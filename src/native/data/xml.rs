//! Reads XML for `NSXMLParser`, and hands each piece to a block.

use quick_xml::errors::{Error, IllFormedError};
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::memory::Id;
use crate::native::collections::{Mutability, adopt_array};
use crate::native::strings;
use crate::vm::{Result, Vm};

crate::natives! {
    "_MOBJCReadXML" => read,
}

/// `_MOBJCXMLPiece`.
#[derive(Clone, Copy)]
enum Piece {
    Start,
    End,
    Text,
    CharacterData,
    Comment,
    Instruction,
    Failure,
}

/// The values of `NSXMLParserError` that this reports.
#[derive(Clone, Copy)]
enum Problem {
    EmptyDocument = 4,
    PrematureEnd = 5,
    InvalidCharacter = 9,
    UndeclaredEntity = 26,
    BadAttribute = 39,
    NameRequired = 68,
    UnclosedTag = 73,
    TagMismatch = 76,
    ExtraContent = 86,
}

type Parsed<T> = std::result::Result<T, Problem>;

struct Document<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
    has_root: bool,
}

impl Document<'_> {
    /// The next piece with its strings, or `None` at the end.
    fn next(&mut self) -> Parsed<Option<(Piece, Vec<String>)>> {
        loop {
            let is_outside = self.depth == 0;
            let stray = if self.has_root { Problem::ExtraContent } else { Problem::EmptyDocument };
            return Ok(Some(match self.reader.read_event().map_err(problem_of)? {
                Event::Decl(_) | Event::DocType(_) => continue,
                Event::Text(text) if is_outside && text.trim_ascii().is_empty() => continue,
                Event::Text(_) | Event::CData(_) | Event::GeneralRef(_) if is_outside => return Err(stray),
                Event::Start(_) | Event::Empty(_) if is_outside && self.has_root => return Err(stray),
                Event::Start(tag) | Event::Empty(tag) => {
                    (self.depth, self.has_root) = (self.depth + 1, true);
                    (Piece::Start, name_and_attributes(&tag)?)
                }
                Event::End(tag) => {
                    self.depth = self.depth.saturating_sub(1);
                    (Piece::End, vec![tag.name().0.into()])
                }
                Event::Text(text) => (Piece::Text, vec![text.xml10_content().into()]),
                Event::GeneralRef(reference) => (Piece::Text, vec![resolve(&reference)?]),
                Event::CData(text) => (Piece::CharacterData, vec![text.xml10_content().into()]),
                Event::Comment(text) => (Piece::Comment, vec![text.xml10_content().into()]),
                Event::PI(text) => (Piece::Instruction, vec![text.target().into(), text.content().trim_start().into()]),
                Event::Eof if is_outside && self.has_root => return Ok(None),
                Event::Eof => return Err(Problem::PrematureEnd),
            }));
        }
    }
}

fn problem_of(error: Error) -> Problem {
    match error {
        Error::IllFormed(IllFormedError::MismatchedEndTag { .. }) => Problem::TagMismatch,
        Error::IllFormed(IllFormedError::UnmatchedEndTag(_)) => Problem::ExtraContent,
        Error::IllFormed(IllFormedError::UnclosedReference) => Problem::NameRequired,
        _ => Problem::UnclosedTag,
    }
}

/// The name, and then each attribute's name and value.
fn name_and_attributes(tag: &BytesStart) -> Parsed<Vec<String>> {
    let name = Some(tag.name().0).filter(|name| name.starts_with(|first: char| first.is_alphabetic() || first == '_'));
    let mut strings = vec![name.ok_or(Problem::NameRequired)?.to_owned()];
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|_| Problem::BadAttribute)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|_| Problem::UndeclaredEntity)?;
        strings.extend([attribute.key.0.into(), value.into()]);
    }
    Ok(strings)
}

fn resolve(reference: &BytesRef) -> Parsed<String> {
    match reference.resolve_char_ref().map_err(|_| Problem::InvalidCharacter)? {
        Some(character) => Ok(character.into()),
        None => escape::resolve_xml_entity(reference).map(String::from).ok_or(Problem::UndeclaredEntity),
    }
}

/// Calls `block` with each piece, its strings, and the line and column where it ends, until that answers NO.
fn read(vm: &mut Vm, source: Id, block: Id) -> Result<()> {
    let source = strings::text(vm, source)?;
    let mut document = Document { reader: Reader::from_str(&source), depth: 0, has_root: false };
    document.reader.config_mut().expand_empty_elements = true;
    let (mut counted, mut line, mut column) = (0, 1_usize, 1_usize);
    loop {
        let (piece, texts) = match document.next() {
            Ok(Some(next)) => next,
            Ok(None) => return Ok(()),
            Err(problem) => (Piece::Failure, vec![(problem as u8).to_string()]),
        };
        let position = document.reader.buffer_position() as usize;
        for character in source.get(counted..position).unwrap_or_default().chars() {
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        counted = position;
        let texts = texts.iter().map(|text| Ok(strings::new_string(vm, text)?.0)).collect::<Result<_>>()?;
        // Delegates that count by hand keep these without retaining them, as they may until the pool drains.
        let texts = adopt_array(vm, texts, Mutability::Immutable).and_then(|array| vm.autorelease(array.0))?;
        let goes_on: bool = vm.call_block(block, (piece as usize, texts, line, column))?;
        if !goes_on || matches!(piece, Piece::Failure) {
            return Ok(());
        }
    }
}
