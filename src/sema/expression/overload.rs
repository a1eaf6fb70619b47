//! `__attribute__((overloadable))`: C functions of one name, chosen by the types of the arguments.

use std::rc::Rc;

use super::Value;
use crate::diagnostics::Span;
use crate::sema::Sema;
use crate::sema::report::{Outcome, fail};
use crate::sema::scope::Function;
use crate::types::Type;

/// How far an argument is from its parameter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Same,
    Promoted,
    Converted,
    Variadic,
}

impl Sema {
    /// The function whose worst argument fits best. `latest` is the last of them to be declared.
    pub(super) fn choose_overload(
        &mut self,
        name: &str,
        latest: &Rc<Function>,
        arguments: &[Value],
        span: Span,
    ) -> Outcome<Rc<Function>> {
        let ranked = latest
            .overloads
            .iter()
            .chain([latest])
            .filter_map(|function| Some((self.distances(function, arguments)?, function)));
        let Some((_, best)) = ranked
            .min_by_key(|(distances, function)| (distances.clone(), function.ty.function().map(|ty| ty.variadic)))
        else {
            let types: Vec<_> = arguments.iter().map(|argument| argument.ty.to_string()).collect();
            return fail(error!(span, "no `{name}` takes the arguments `({})`", types.join(", ")));
        };
        self.note_use(&best.symbol, span);
        Ok(best.clone())
    }

    /// Worst first, or `None` if the function cannot take these arguments.
    fn distances(&mut self, function: &Function, arguments: &[Value]) -> Option<Vec<Distance>> {
        let ty = function.ty.function()?;
        let extra = arguments.len().checked_sub(ty.parameters.len()).filter(|&extra| extra == 0 || ty.variadic)?;
        let fixed =
            arguments.iter().zip(&ty.parameters).map(|(argument, parameter)| self.distance(argument, parameter));
        let mut distances =
            fixed.chain(std::iter::repeat_n(Some(Distance::Variadic), extra)).collect::<Option<Vec<_>>>()?;
        distances.sort_by(|first, second| second.cmp(first));
        Some(distances)
    }

    fn distance(&mut self, argument: &Value, parameter: &Type) -> Option<Distance> {
        let from = &argument.ty;
        let promoted = from.is_arithmetic().then(|| from.promoted_argument());
        if from.is_like(parameter) {
            Some(Distance::Same)
        } else if !self.can_coerce(argument, parameter) {
            None
        } else if promoted.map_or(parameter.is_pointer(), |promoted| promoted.is_like(parameter)) {
            Some(Distance::Promoted)
        } else {
            Some(Distance::Converted)
        }
    }
}
