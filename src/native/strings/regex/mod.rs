//! `NSRegularExpression`, its results, and the string methods' `NSRegularExpressionSearch`.

mod dialect;
mod engine;
mod pattern;
mod subject;
mod template;

use std::rc::Rc;

use self::engine::Groups;
use self::pattern::{ANCHORED, CASE_INSENSITIVE, Pattern};
use self::template::Template;
use super::exceptions::{Call, INVALID_ARGUMENT, OUT_OF_RANGE};
use super::folding::Options;
use super::object::length;
use super::{Indices, Range, Text, editing, new_text, text};
use crate::memory::{Hold, HostData, Id};
use crate::native::collections::{Mutability, adopt_array};
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "_MOBJCCompilePattern" => compile,
    "-[NSRegularExpression numberOfCaptureGroups]" =>
        |vm: &mut Vm, this: Id| pattern_of(vm, this).map(|pattern| pattern.group_count() - 1),
    "-[NSRegularExpression matchesInString:options:range:]" => all_matches,
    "-[NSRegularExpression firstMatchInString:options:range:]" => first_match,
    "-[NSRegularExpression numberOfMatchesInString:options:range:]" =>
        |vm: &mut Vm, this: Id, string: Id, options: u64, range: Range| {
            search(vm, this, string, options, range, usize::MAX).map(|matches| matches.len())
        },
    "-[NSRegularExpression stringByReplacingMatchesInString:options:range:withTemplate:]" => by_replacing,
    "-[NSRegularExpression replaceMatchesInString:options:range:withTemplate:]" => replace_in_place,
    "-[NSRegularExpression replacementStringForResult:inString:offset:template:]" => replacement,
    "-[NSTextCheckingResult regularExpression]" => |vm: &mut Vm, this: Id| Ok(expression_of(vm, this)),
    "-[NSTextCheckingResult numberOfRanges]" => |vm: &mut Vm, this: Id| Ok(groups_of(vm, this).len()),
    "-[NSTextCheckingResult range]" => |vm: &mut Vm, this: Id| range_at(vm, this, 0),
    "-[NSTextCheckingResult rangeAtIndex:]" => range_at,
    "-[NSTextCheckingResult rangeWithName:]" => range_named,
    "-[NSTextCheckingResult resultByAdjustingRangesWithOffset:]" => |vm: &mut Vm, this: Id, offset: isize| {
        let (expression, groups) = (expression_of(vm, this), moved_groups(vm, this, offset)?);
        new_result(vm, expression, groups)
    },
}

/// The host data of an `NSTextCheckingResult`.
struct Match {
    expression: Id,
    groups: Groups,
}

impl HostData for Match {
    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.groups)
    }

    fn visit(&self, visit: &mut dyn FnMut(Id, Hold)) {
        visit(self.expression, Hold::Strong);
    }
}

fn compile(vm: &mut Vm, this: Id, source: Id, options: u64) -> Result<bool> {
    let source = text(vm, source)?;
    let Some(pattern) = Pattern::compile(vm, source, options) else { return Ok(false) };
    vm.memory.set_data(this, pattern)?;
    Ok(true)
}

fn pattern_of(vm: &mut Vm, expression: Id) -> Result<Rc<Pattern>> {
    let pattern = vm.memory.data::<Rc<Pattern>>(expression).cloned();
    pattern.ok_or_else(|| vm.raise(INVALID_ARGUMENT, "*** method sent to an uninitialized NSRegularExpression object"))
}

fn search(vm: &mut Vm, this: Id, string: Id, options: u64, range: Range, limit: usize) -> Result<Vec<Groups>> {
    let call = Call::starred(this, "enumerateMatchesInString:options:range:usingBlock:");
    call.require(vm, string)?;
    let within = range.within(length(vm, string)?).ok_or_else(|| call.out_of_bounds_tersely(vm))?;
    pattern_of(vm, this)?.matches(vm, string, within, options, limit)
}

fn new_result(vm: &mut Vm, expression: Id, groups: Groups) -> Result<Owned> {
    let expression = vm.retain(expression)?;
    vm.new_builtin("NSSimpleRegularExpressionCheckingResult", Match { expression, groups })
}

fn all_matches(vm: &mut Vm, this: Id, string: Id, options: u64, range: Range) -> Result<Owned> {
    let matches = search(vm, this, string, options, range, usize::MAX)?;
    let results = matches.into_iter().map(|groups| Ok(new_result(vm, this, groups)?.0)).collect::<Result<_>>()?;
    adopt_array(vm, results, Mutability::Mutable)
}

fn first_match(vm: &mut Vm, this: Id, string: Id, options: u64, range: Range) -> Result<Owned> {
    search(vm, this, string, options, range, 1)?.pop().map_or(Ok(Owned(Id::NIL)), |groups| new_result(vm, this, groups))
}

fn expression_of(vm: &Vm, result: Id) -> Id {
    vm.memory.data::<Match>(result).map_or(Id::NIL, |found| found.expression)
}

fn groups_of(vm: &Vm, result: Id) -> &[Option<Indices>] {
    vm.memory.data::<Match>(result).map_or(&[], |found| &found.groups)
}

fn moved_groups(vm: &mut Vm, result: Id, offset: isize) -> Result<Groups> {
    let moved = |group: &Option<Indices>| match group {
        Some(group) => Some(Some(group.start.checked_add_signed(offset)?..group.end.checked_add_signed(offset)?)),
        None => Some(None),
    };
    let groups: Option<Groups> = groups_of(vm, result).iter().map(moved).collect();
    let call = Call::starred(result, "resultByAdjustingRangesWithOffset:");
    groups.ok_or_else(|| call.raise(vm, INVALID_ARGUMENT, &format!("{offset} is an invalid offset")))
}

fn range_at(vm: &mut Vm, this: Id, index: usize) -> Result<Range> {
    let group = groups_of(vm, this).get(index).cloned().map(Range::from);
    group.ok_or_else(|| {
        Call::starred(this, "rangeAtIndex:").raise(vm, OUT_OF_RANGE, &format!("index {index} out of bounds"))
    })
}

fn range_named(vm: &mut Vm, this: Id, name: Id) -> Result<Range> {
    let (name, pattern) = (text(vm, name)?, pattern_of(vm, expression_of(vm, this))?);
    pattern.group_named(&name).map_or(Ok(Range::NOT_FOUND), |index| range_at(vm, this, index))
}

/// The contents of `string` with each of `matches` replaced, and how many they are.
fn substitute(vm: &mut Vm, string: Id, matches: &[Groups], template: Id) -> Result<(Text, usize)> {
    let (template, length) = (Template::parse(vm, template, matches.first().map_or(0, Vec::len))?, length(vm, string)?);
    Ok((template.apply(vm, string, 0..length, matches)?, matches.len()))
}

fn by_replacing(vm: &mut Vm, this: Id, string: Id, options: u64, range: Range, template: Id) -> Result<Owned> {
    let matches = search(vm, this, string, options, range, usize::MAX)?;
    let (text, _) = substitute(vm, string, &matches, template)?;
    new_text(vm, text)
}

fn replace_in_place(vm: &mut Vm, this: Id, string: Id, options: u64, range: Range, template: Id) -> Result<usize> {
    let matches = search(vm, this, string, options, range, usize::MAX)?;
    let ((text, count), length) = (substitute(vm, string, &matches, template)?, length(vm, string)?);
    editing::replace(vm, Call::plain(string, "replaceCharactersInRange:withString:"), 0..length, text).map(|()| count)
}

fn replacement(vm: &mut Vm, _: Id, result: Id, string: Id, offset: isize, template: Id) -> Result<Owned> {
    let groups = moved_groups(vm, result, offset)?;
    let whole = groups.first().cloned().flatten().unwrap_or_default();
    let text = Template::parse(vm, template, groups.len())?.apply(vm, string, whole, &[groups])?;
    new_text(vm, text)
}

/// The matches of a pattern that is given as a string. One that is malformed has none.
fn search_for(
    vm: &mut Vm,
    string: Id,
    source: Id,
    options: Options,
    within: Indices,
    limit: usize,
) -> Result<Vec<Groups>> {
    let source = text(vm, source)?;
    let pattern = Pattern::compile(vm, source, if options.has(Options::CASE) { CASE_INSENSITIVE } else { 0 });
    let anchoring = if options.has(Options::ANCHORED) { ANCHORED } else { 0 };
    pattern.map_or(Ok(Vec::new()), |pattern| pattern.matches(vm, string, within, anchoring, limit))
}

pub(super) fn range_of(
    vm: &mut Vm,
    string: Id,
    source: Id,
    options: Options,
    within: Indices,
) -> Result<Option<Indices>> {
    Ok(search_for(vm, string, source, options, within, 1)?.into_iter().flatten().next().flatten())
}

pub(super) fn replace_pattern(
    vm: &mut Vm,
    string: Id,
    source: Id,
    template: Id,
    options: Options,
    within: Indices,
) -> Result<(Text, usize)> {
    let matches = search_for(vm, string, source, options, within, usize::MAX)?;
    substitute(vm, string, &matches, template)
}
