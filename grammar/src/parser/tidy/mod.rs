//! Reports and mends the mistakes that would mislead the filter and the grammar far from where they stand.

mod braces;
mod strays;

use crate::diagnostic::Fallible;
use crate::token::Token;
use crate::{Frontend, Parsed};

pub(super) fn tidy(frontend: &mut Frontend, tokens: Vec<Token>, parsed: &mut Parsed) -> Fallible<Vec<Token>> {
    let mut tokens = strays::replace(tokens, &mut frontend.spellings, parsed)?;
    braces::balance(&mut tokens, frontend, parsed)?;
    Ok(tokens)
}
