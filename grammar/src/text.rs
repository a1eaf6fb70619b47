//! Bytes to text: UTF-8, or what a byte-order mark says, with every kind of line end turned into `\n`.

use encoding_rs::{Encoding, UTF_8};

#[derive(Default)]
pub struct Decoded {
    pub text: String,
    /// Where a replacement character stands for bytes that are not UTF-8.
    pub bad_bytes: Vec<usize>,
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let mut decoded = Decoded::default();
    if let Some(text) = decode_utf32(bytes) {
        decoded.push(&text);
        return decoded;
    }
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark_length..];
    if encoding != UTF_8 {
        decoded.push(&encoding.decode_without_bom_handling(bytes).0);
        return decoded;
    }
    for chunk in bytes.utf8_chunks() {
        decoded.push(chunk.valid());
        if !chunk.invalid().is_empty() {
            decoded.bad_bytes.push(decoded.text.len());
            decoded.text.push(char::REPLACEMENT_CHARACTER);
        }
    }
    decoded
}

/// `encoding_rs` has no UTF-32, and would take its little-endian mark for that of UTF-16.
fn decode_utf32(bytes: &[u8]) -> Option<String> {
    let (mark, units) = bytes.as_chunks().0.split_first()?;
    let read = [u32::from_le_bytes, u32::from_be_bytes].into_iter().find(|read| read(*mark) == 0xFEFF)?;
    Some(units.iter().map(|&unit| char::from_u32(read(unit)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

impl Decoded {
    fn push(&mut self, text: &str) {
        if text.contains('\r') {
            self.text += &text.replace("\r\n", "\n").replace('\r', "\n");
        } else {
            self.text += text;
        }
    }
}
