//! Turns constant initialisers into bytes.

use super::Codegen;
use super::usage::Usage;
use crate::bytecode::{Constant, Global, Relocation};
use crate::diagnostics::Diagnostic;
use crate::sema::tree::{BitField, Expr, ExprKind, GlobalDefinition};

/// An initialised byte past this offset would have the compiler fill more memory than is reasonable.
const IMAGE_LIMIT: u64 = 1 << 30;

/// The first bytes of a value, and the pointers to put in them.
#[derive(Default)]
pub struct Image {
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
    /// How far it has been written, pointers included.
    extent: u64,
}

impl Image {
    /// Forgets what an earlier part of the initialiser put here.
    fn clear(&mut self, offset: u64, size: u64) {
        let end = offset.saturating_add(size);
        if offset < self.extent {
            self.relocations.retain(|relocation| !(offset..end).contains(&relocation.offset));
            self.bytes.iter_mut().take(end as usize).skip(offset as usize).for_each(|byte| *byte = 0);
        }
    }

    fn slice(&mut self, offset: u64, size: usize) -> &mut [u8] {
        let end = offset as usize + size;
        self.extent = self.extent.max(end as u64);
        self.bytes.resize(self.bytes.len().max(end), 0);
        &mut self.bytes[offset as usize..end]
    }

    fn write(&mut self, offset: u64, bytes: &[u8]) {
        if bytes.iter().any(|&byte| byte != 0) {
            self.slice(offset, bytes.len()).copy_from_slice(bytes);
        }
    }

    fn write_bit_field(&mut self, offset: u64, field: BitField, value: u64) {
        let unit = self.slice(offset, field.unit.into());
        for bit in 0..usize::from(field.width) {
            let position = usize::from(field.shift) + bit;
            if let Some(byte) = unit.get_mut(position / 8) {
                *byte = *byte & !(1 << (position % 8)) | ((value >> bit & 1) as u8) << (position % 8);
            }
        }
    }

    fn relocate(&mut self, offset: u64, target: Constant, addend: i64) {
        self.extent = self.extent.max(offset + 8);
        self.relocations.push(Relocation { offset, target, addend });
    }
}

impl Codegen<'_> {
    pub fn global(&mut self, global: &GlobalDefinition) -> Global {
        let Image { bytes, relocations, .. } = global.initializer.as_ref().map(|it| self.image(it)).unwrap_or_default();
        Global { symbol: self.symbol(&global.symbol), span: global.span, size: global.size, bytes, relocations }
    }

    pub(super) fn image(&mut self, value: &Expr) -> Image {
        let mut image = Image::default();
        self.paint(&mut image, 0, None, value);
        image
    }

    fn paint(&mut self, image: &mut Image, offset: u64, bits: Option<BitField>, value: &Expr) {
        if offset > IMAGE_LIMIT {
            return self.errors.push(Diagnostic::error(value.span, "this initialiser lies past the limit of 1 GiB"));
        }
        if let (Some(field), Some(number)) = (bits, value.as_bits()) {
            return image.write_bit_field(offset, field, number);
        }
        let size = value.repr.size();
        image.clear(offset, size);
        match &value.kind {
            ExprKind::Bits(bits) => image.write(offset, &bits.to_le_bytes()[..size.min(8) as usize]),
            ExprKind::Data(bytes) => image.write(offset, &bytes[..bytes.len().min(size as usize)]),
            ExprKind::Constant(constant, addend) => {
                image.relocate(offset, self.constant(constant, value.span), *addend)
            }
            ExprKind::Aggregate(parts) => {
                parts.iter().for_each(|part| self.paint(image, offset + part.offset, part.bits, &part.value));
            }
            ExprKind::Block(literal) => {
                let block = self.block(literal, &Usage::of(&literal.function), &Default::default());
                image.relocate(offset, Constant::Block(block), 0);
            }
            _ => self.errors.push(Diagnostic::error(value.span, "this initialiser is not a constant")),
        }
    }
}
