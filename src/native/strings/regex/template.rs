//! Replacement templates, where `$1` stands for a group and a backslash makes the next character literal.

use super::engine::Groups;
use crate::memory::Id;
use crate::native::strings::{Indices, Text, Units, contents, read};
use crate::vm::{Result, Vm};

enum Piece {
    /// Part of the template itself.
    Literal(Indices),
    Group(usize),
}

pub(super) struct Template {
    text: Text,
    pieces: Vec<Piece>,
}

impl Template {
    /// A group's number takes as many digits as keep it below `group_count`.
    pub fn parse(vm: &mut Vm, template: Id, group_count: usize) -> Result<Self> {
        let text = contents(vm, template)?;
        let (units, mut pieces, mut index) = (text.units(), Vec::new(), 0);
        let digit_at = |index| Some(char::from_u32(units.get(index)?.into())?.to_digit(10)? as usize);
        while let Some(unit) = units.get(index) {
            if let Some(mut group) = digit_at(index + 1).filter(|_| unit == u16::from(b'$')) {
                index += 2;
                while let Some(longer) = digit_at(index).map(|digit| group * 10 + digit).filter(|&n| n < group_count) {
                    (group, index) = (longer, index + 1);
                }
                pieces.push(Piece::Group(group));
                continue;
            }
            index += usize::from(unit == u16::from(b'\\'));
            match pieces.last_mut() {
                Some(Piece::Literal(run)) if run.end == index => run.end += 1,
                _ => pieces.push(Piece::Literal(index..index + 1)),
            }
            index += 1;
        }
        Ok(Self { text, pieces })
    }

    fn parts<'a>(&'a self, subject: Units<'a>, groups: &'a Groups) -> impl Iterator<Item = Units<'a>> {
        self.pieces.iter().map(move |piece| match piece {
            Piece::Literal(run) => self.text.units().slice(run.clone()),
            Piece::Group(group) => subject.slice(groups.get(*group).cloned().flatten().unwrap_or_default()),
        })
    }

    /// The units `shown` of `string`, with each of `matches` replaced.
    pub fn apply(&self, vm: &mut Vm, string: Id, shown: Indices, matches: &[Groups]) -> Result<Text> {
        let size = read(vm, string, |subject| {
            let parts = matches.iter().flat_map(|groups| self.parts(subject, groups));
            parts.map(|part| part.len() as u64).fold(0, u64::saturating_add)
        })?;
        vm.memory.charge(size)?;
        read(vm, string, |subject| self.fill(subject, shown, matches))
    }

    fn fill(&self, subject: Units, shown: Indices, matches: &[Groups]) -> Text {
        let (mut out, mut copied) = (Text::default(), shown.start);
        for groups in matches {
            let whole = groups.first().cloned().flatten().unwrap_or(copied..copied);
            out.append(subject.slice(copied..whole.start));
            self.parts(subject, groups).for_each(|part| out.append(part));
            copied = whole.end;
        }
        out.append(subject.slice(copied..shown.end));
        out
    }
}
