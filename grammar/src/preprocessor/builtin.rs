//! The macros whose value is worked out each time, such as `__LINE__` and `__has_feature(x)`.

use std::path::Path;

use super::{Fallible, Preprocessor, predefined};
use crate::token::{Kind, Token};
use crate::{Counting, Span, lexer, literal};

#[derive(Clone, Copy)]
pub(super) enum Computed {
    Line,
    File,
    FileName,
    BaseFile,
    IncludeLevel,
    Counter,
    Date,
    Time,
    Pragma,
    HasInclude,
    HasFeature,
    HasAttribute,
    HasBuiltin,
    HasWarning,
    /// `defined` outside `#if`. The library's headers are read ahead of time, so its `assert` asks about `NDEBUG` thus.
    IsDefined,
}

impl Computed {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "__LINE__" => Self::Line,
            "__FILE__" => Self::File,
            "__FILE_NAME__" => Self::FileName,
            "__BASE_FILE__" => Self::BaseFile,
            "__INCLUDE_LEVEL__" => Self::IncludeLevel,
            "__COUNTER__" => Self::Counter,
            "__DATE__" => Self::Date,
            "__TIME__" => Self::Time,
            "_Pragma" => Self::Pragma,
            "__has_include" | "__has_include_next" => Self::HasInclude,
            "__has_feature" | "__has_extension" => Self::HasFeature,
            "__has_attribute" => Self::HasAttribute,
            "__has_builtin" => Self::HasBuiltin,
            "__has_warning" => Self::HasWarning,
            "__is_defined" => Self::IsDefined,
            _ => return None,
        })
    }

    pub fn takes_argument(self) -> bool {
        use Computed::*;
        matches!(self, Pragma | HasInclude | HasFeature | HasAttribute | HasBuiltin | HasWarning | IsDefined)
    }
}

impl Preprocessor<'_> {
    pub(super) fn compute(&mut self, computed: Computed, argument: Vec<Token>, span: Span) -> Fallible<Option<Token>> {
        let number = |value: i64| (Kind::Number, value.max(0).to_string());
        let flag = |value: bool| number(value.into());
        let string = |text: &str| (Kind::String, literal::quote(text));
        let word = argument.first().map_or("", |&word| self.text(word));
        let (kind, text) = match computed {
            Computed::Line => {
                number(self.line_number(span.last_byte()) + self.open_files.last().map_or(0, |open| open.line_shift))
            }
            Computed::File => string(self.file_name(span)),
            Computed::FileName => {
                string(&Path::new(self.file_name(span)).file_name().unwrap_or_default().to_string_lossy())
            }
            Computed::BaseFile => {
                string(&self.open_files.first().map(|open| open.file.path.to_string_lossy()).unwrap_or_default())
            }
            Computed::IncludeLevel => number(self.open_files.len() as i64 - 1),
            Computed::Counter => {
                self.state.settings.counter += 1;
                number(self.state.settings.counter as i64 - 1)
            }
            Computed::Date => string(&self.files.date_and_time().0),
            Computed::Time => string(&self.files.date_and_time().1),
            Computed::HasInclude => flag(self.has_header(argument, span)?),
            Computed::HasFeature => flag(match word.trim_matches('_') {
                "objc_arc" | "objc_arc_weak" | "objc_arc_fields" => self.counting == Counting::Automatic,
                feature => predefined::has_feature(feature),
            }),
            Computed::HasAttribute => flag(predefined::has_attribute(word.trim_matches('_'))),
            Computed::HasBuiltin => flag(predefined::has_builtin(word)),
            Computed::HasWarning => flag(true),
            Computed::IsDefined => flag(argument.first().is_some_and(|name| self.find_macro(name.text).is_some())),
            Computed::Pragma => {
                let argument = self.expand_alone(argument)?;
                let text = literal::text(argument.iter().map(|&piece| self.text(piece))).unwrap_or_default();
                let tokens = lexer::lex(&text, 0, &[], &mut self.frontend.spellings);
                self.pragma(&tokens, span);
                return Ok(None);
            }
        };
        Ok(Some(self.make(kind, &text, span)))
    }

    pub(super) fn line_number(&self, span: Span) -> i64 {
        self.frontend.sources.file(span).map_or(0, |file| file.line_number(span.start).into())
    }

    fn file_name(&self, span: Span) -> &str {
        let presumed = self.open_files.last().and_then(|open| open.presumed_name.as_deref());
        presumed.or_else(|| Some(&*self.frontend.sources.file(span)?.name)).unwrap_or_default()
    }
}
