//! A class or an object as the runtime has it.

use std::fmt::Write;

use indexmap::IndexMap;

use crate::bytecode::{Kind, Storage};
use crate::memory::{Address, ClassId, Id};
use crate::native::{keyvalue, numbers, strings};
use crate::runtime::{Ivar, MethodSource, Selector};
use crate::vm::{Result, Vm};

const LONGEST_DESCRIPTION: usize = 100;

/// Adds nothing if there are no lines.
fn section(text: &mut String, title: &str, lines: impl IntoIterator<Item = String>) {
    for (index, line) in lines.into_iter().enumerate() {
        let _ = if index == 0 { writeln!(text, "{title}:\n  {line}") } else { writeln!(text, "  {line}") };
    }
}

/// The IMP of `-[Class selector]` or `+[Class selector]`.
pub fn method_titled(vm: &mut Vm, title: &str) -> Result<Option<Address>> {
    let parts =
        title.strip_prefix(['-', '+']).and_then(|rest| rest.strip_prefix('[')?.strip_suffix(']')?.split_once(' '));
    let Some((name, selector)) = parts else { return Ok(None) };
    let Some(class) = vm.class_named(name)? else { return Ok(None) };
    let class = if title.starts_with('+') { vm.runtime[class].partner } else { class };
    let selector = vm.selector(selector.trim())?;
    let method = match vm.own_method(class, selector)? {
        None => vm.lookup(class, selector)?,
        own => own,
    };
    Ok(method.map(|method| vm.runtime[method].imp))
}

fn lineage(vm: &Vm, class: ClassId) -> String {
    vm.runtime.ancestry(class).map(|class| vm.runtime[class].name.as_str()).collect::<Vec<_>>().join(" : ")
}

pub fn outline_class(vm: &mut Vm, class: ClassId) -> Result<String> {
    let mut text = format!("{} ({} bytes)\n", lineage(vm, class), vm.runtime[class].instance_size());
    let protocols = vm.protocol_list(class)?;
    section(&mut text, "protocols", protocols.into_iter().map(|protocol| vm.runtime[protocol].name.to_string()));
    let ivars = vm.runtime[class].ivars.values().map(|&ivar| &vm.runtime[ivar]);
    let line =
        |Ivar { offset, definition, .. }: &Ivar| format!("{offset:4}  {}  {}", definition.name, definition.encoding);
    section(&mut text, "ivars", ivars.map(line));
    section(&mut text, "properties", property_lines(vm, class)?);
    method_groups(vm, class)?.into_iter().for_each(|(title, methods)| section(&mut text, &title, methods));
    Ok(text)
}

fn property_lines(vm: &mut Vm, class: ClassId) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (side, prefix) in [(vm.runtime[class].partner, "class "), (class, "")] {
        for property in vm.property_list(side)? {
            let property = &vm.runtime[property];
            let category = property.category.as_ref().map(|category| format!("  ({category})")).unwrap_or_default();
            lines.push(format!("{prefix}{}  {}{category}", property.name, property.attributes));
        }
    }
    Ok(lines)
}

/// A line for each method but the library's private ones, under titles that say where they come from.
fn method_groups(vm: &mut Vm, class: ClassId) -> Result<IndexMap<String, Vec<String>>> {
    const OWN: &str = "methods";
    let mut groups = IndexMap::from([(OWN.to_owned(), Vec::new())]);
    for (side, sign) in [(vm.runtime[class].partner, '+'), (class, '-')] {
        for id in vm.method_list(side)? {
            let method = &vm.runtime[id];
            let title = match &method.source {
                MethodSource::Library(_) | MethodSource::Class => OWN.to_owned(),
                MethodSource::Category(category) => format!("methods of the category {category}"),
                MethodSource::Added => "methods added at run time".to_owned(),
                MethodSource::Synthesized => "synthesised accessors".to_owned(),
            };
            let is_in_use = vm.runtime[side].loaded_method(method.selector) == Some(id);
            let hidden = if is_in_use { "" } else { "  (hidden by a category)" };
            let selector = vm.runtime.selector_name(method.selector);
            if !selector.starts_with('_') || !method.is_pristine() {
                groups.entry(title).or_default().push(format!("{sign}{selector}  {}{hidden}", method.encoding));
            }
        }
    }
    Ok(groups)
}

pub fn outline_object(vm: &mut Vm, object: Id) -> Result<String> {
    let class = vm.class_of(object)?;
    // One reference is that of the expression being inspected.
    let count =
        vm.memory.retain_count(object).map_or("immortal".to_owned(), |count| format!("retain count {}", count - 1));
    let meta = if vm.runtime[class].is_metaclass { "the metaclass of " } else { "" };
    let mut text = format!("{object}, {count}\nisa: {meta}{}\n", lineage(vm, class));
    section(&mut text, "ivars", ivar_lines(vm, object, class)?);
    section(&mut text, "associated objects", association_lines(vm, object, class)?);
    let observers = keyvalue::observers(vm, object)?.into_iter();
    section(&mut text, "observers", observers.map(|(path, observer)| format!("{path} by {}", vm.brief(observer))));
    Ok(text)
}

fn ivar_lines(vm: &mut Vm, object: Id, class: ClassId) -> Result<Vec<String>> {
    let ancestry: Vec<_> = vm.runtime.ancestry(class).collect();
    let ids = ancestry.into_iter().rev().flat_map(|class| vm.runtime[class].ivars.values());
    let ivars: Vec<_> = ids.map(|&ivar| vm.runtime[ivar].clone()).collect();
    let mut lines = Vec::new();
    for Ivar { offset, definition, .. } in ivars {
        let mut words = vec![0; Kind::Struct(definition.size).slots().max(1)];
        vm.memory.read_words(object.address().plus(offset.into()), definition.size.into(), &mut words)?;
        let value = show_encoded(vm, &definition.encoding, &words)?;
        let weak = if definition.storage == Storage::Weak { "  (weak)" } else { "" };
        lines.push(format!("{offset:4}  {} = {value}{weak}", definition.name));
    }
    Ok(lines)
}

fn association_lines(vm: &mut Vm, object: Id, class: ClassId) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for property in vm.runtime.category_properties(class).collect::<Vec<_>>() {
        let declaration = vm.runtime[property].declaration.clone();
        if let Some(words) = vm.stored_value(object, property) {
            let value = show_encoded(vm, &declaration.encoding, &words)?;
            lines.push(format!("{} = {value}  (category property)", declaration.name));
        }
    }
    for (key, association) in vm.memory.extra(object).associations().collect::<Vec<_>>() {
        let key = match vm.runtime.is_selector(Selector(key)) {
            true => format!("@selector({})", vm.runtime.selector_name(Selector(key))),
            false => Address(key).to_string(),
        };
        lines.push(format!("{key} = {}", show_object(vm, association.value)?));
    }
    Ok(lines)
}

fn show_encoded(vm: &mut Vm, encoding: &str, words: &[u64]) -> Result<String> {
    Ok(match (encoding.as_bytes().first(), words[0]) {
        (Some(b'@' | b'#'), bits) => show_object(vm, Id(bits))?,
        (Some(b'B'), bits) => if bits == 0 { "NO" } else { "YES" }.to_owned(),
        (Some(b':' | b'^' | b'*' | b'r'), 0) => "NULL".to_owned(),
        (Some(b':'), bits) => format!("@selector({})", vm.runtime.selector_name(Selector(bits))),
        (Some(b'^' | b'*' | b'r' | b'b'), bits) => Address(bits).to_string(),
        _ => {
            let boxed = numbers::box_value(vm, encoding, words)?;
            vm.autorelease(boxed.0).and_then(|boxed| show_object(vm, boxed))?
        }
    })
}

/// Its description on one line. A dead object, as a weak ivar may name, is nil.
fn show_object(vm: &mut Vm, object: Id) -> Result<String> {
    let Some(object) = vm.memory.load_weak(object).some() else { return Ok("nil".to_owned()) };
    let line = strings::description(vm, object)?.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(match line.char_indices().nth(LONGEST_DESCRIPTION) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    })
}
