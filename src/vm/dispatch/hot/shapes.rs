//! Small sets of classes, which one test can tell from all others.

/// Shapes (see `Memory::shape`) that lie within 64 of each other, as those of related classes mostly do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(4))]
pub struct Shapes {
    pub lowest: u32,
    /// A bit for each member, by its distance from `lowest`.
    members: u64,
}

impl Shapes {
    pub fn only(shape: u32) -> Self {
        Self { lowest: shape, members: 1 }
    }

    /// `None` if there are none, or they lie too far apart.
    pub fn of(shapes: impl Iterator<Item = u32> + Clone) -> Option<Self> {
        let lowest = shapes.clone().min()?;
        let members =
            shapes.into_iter().try_fold(0, |members, shape| Some(members | 1u64.checked_shl(shape - lowest)?));
        Some(Self { lowest, members: members? })
    }

    #[inline(always)]
    pub fn contains(self, shape: u32) -> bool {
        self.members.checked_shr(shape.wrapping_sub(self.lowest)).is_some_and(|shifted| shifted & 1 != 0)
    }

    pub fn count(self) -> usize {
        self.members.count_ones() as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_its_members_and_no_others() {
        let shapes = Shapes::of([90, 27, 29].into_iter()).unwrap();
        assert_eq!((0..200).filter(|&shape| shapes.contains(shape)).collect::<Vec<_>>(), [27, 29, 90]);
        assert_eq!(Shapes::of([27, 91].into_iter()), None);
    }
}
