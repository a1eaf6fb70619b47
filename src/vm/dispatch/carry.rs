//! The latest results, which handlers hand on in machine registers.
//!
//! Reading a value back from the frame takes longer than most arithmetic. Every result is still stored there, but
//! hot code knows which ones are also carried, and picks handlers that take their operands from the carry.
//!
//! A handler's `F` has a hexadecimal digit for each operand, the first on the left: 0 if it is read from the frame,
//! 1 if it is the carried word, 2 if it is the carried `double`.

use std::mem::MaybeUninit;

use crate::bytecode::{Instr, Reg, Scalar};

/// All operands come from the frame.
pub const UNFED: usize = 0;
const WORD: usize = 1;
const FLOAT: usize = 2;

/// The last result that was a `double`, and the last that was not.
#[derive(Clone, Copy)]
pub struct Carry {
    pub word: MaybeUninit<u64>,
    pub float: MaybeUninit<f64>,
}

impl Carry {
    /// It takes no instruction to pass.
    pub const NONE: Self = match cfg!(debug_assertions) {
        true => Self { word: MaybeUninit::zeroed(), float: MaybeUninit::zeroed() },
        false => Self { word: MaybeUninit::uninit(), float: MaybeUninit::uninit() },
    };

    /// Operand `position` of `count`, unless `feeding` leaves it to the frame.
    #[inline(always)]
    pub fn operand(self, feeding: usize, position: usize, count: usize) -> Option<u64> {
        // SAFETY: a handler is given such a digit only where `Carried` says that the value is there.
        match digit(feeding, position, count) {
            WORD => Some(unsafe { self.word.assume_init() }),
            FLOAT => Some(unsafe { self.float.assume_init() }.to_bits()),
            _ => None,
        }
    }
}

#[inline(always)]
fn digit(feeding: usize, position: usize, count: usize) -> usize {
    feeding >> (4 * (count - 1 - position)) & 0xF
}

/// Which registers' values a `Carry` has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Carried {
    word: Option<Reg>,
    float: Option<Reg>,
}

impl Carried {
    /// The first of `feedings` that is right for `operands`, or else `UNFED`.
    pub fn feeding(self, operands: &[Reg], feedings: &[usize]) -> usize {
        let is_right = |&feeding: &usize| {
            operands.iter().enumerate().all(|(position, &operand)| match digit(feeding, position, operands.len()) {
                WORD => self.word == Some(operand),
                FLOAT => self.float == Some(operand),
                _ => true,
            })
        };
        feedings.iter().copied().find(is_right).unwrap_or(UNFED)
    }

    pub fn count(self) -> usize {
        usize::from(self.word.is_some()) + usize::from(self.float.is_some())
    }

    pub fn covers(self, assumed: Self) -> bool {
        self.keeping(|register| [assumed.word, assumed.float].contains(&Some(register))) == assumed
    }

    pub fn keeping(self, is_kept: impl Fn(Reg) -> bool) -> Self {
        Self { word: self.word.filter(|&it| is_kept(it)), float: self.float.filter(|&it| is_kept(it)) }
    }

    /// What is carried once hot code has run `instr`, if that is not loud.
    pub fn after(self, instr: Instr) -> Self {
        use Instr::*;
        let kept = self.keeping(|register| !instr.written().contains(&register) && !matches!(instr, CallNative { .. }));
        match instr {
            Binary { scalar: Scalar::F64, dst, .. }
            | BinaryImm { scalar: Scalar::F64, dst, .. }
            | MulAdd { scalar: Scalar::F64, dst, .. }
            | Unary { scalar: Scalar::F64, dst, .. }
            | Convert { to: Scalar::F64, dst, .. } => Self { float: Some(dst), ..kept },

            Move { .. }
            | Immediate { .. }
            | Constant { .. }
            | Binary { .. }
            | BinaryImm { .. }
            | MulAdd { .. }
            | Unary { .. }
            | Convert { .. }
            | Compare { .. }
            | CompareImm { .. }
            | Select { .. }
            | AddScaled { .. }
            | Extract { .. }
            | Insert { .. }
            | Loop { .. }
            | Load { .. }
            | LoadIndexed { .. }
            | LoadGlobal { .. }
            | LoadSide { .. }
            | IvarAddress { .. }
            | Send { .. }
            | CallNative { .. }
            | ForInNext { .. } => Self { word: Some(instr.written().start), ..kept },

            MoveMany { .. }
            | ZeroMany { .. }
            | Jump { .. }
            | JumpIf { .. }
            | JumpUnless { .. }
            | JumpIfImm { .. }
            | Switch { .. }
            | Store { .. }
            | StoreIndexed { .. }
            | StoreGlobal { .. }
            | StoreSide { .. }
            | AddTo { .. }
            | AddToIndexed { .. }
            | Release { .. }
            | Expect { .. } => kept,
            _ => Self::default(),
        }
    }
}
