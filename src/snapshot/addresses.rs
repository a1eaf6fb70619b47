//! Addresses in a snapshot are numbered by first appearance, since a new version may move them.

use indexmap::IndexSet;

use crate::memory::Address;

/// Replaces each address in `text` with `0x<1>`, `0x<2>` and so on. Other hexadecimal numbers stay.
pub fn number_addresses(text: &[u8]) -> Vec<u8> {
    let (mut numbered, mut seen, mut done) = (Vec::new(), IndexSet::new(), 0);
    for start in memchr::memmem::find_iter(text, "0x") {
        let digits = text[start + 2..].split(|byte| !byte.is_ascii_hexdigit()).next().unwrap_or_default();
        let value = str::from_utf8(digits).ok().and_then(|digits| u64::from_str_radix(digits, 16).ok());
        if let Some(address) = value.filter(|&value| start >= done && Address(value).is_plausible()) {
            numbered.extend(&text[done..start]);
            numbered.extend(format!("0x<{}>", seen.insert_full(address).0 + 1).bytes());
            done = start + 2 + digits.len();
        }
    }
    numbered.extend(&text[done..]);
    numbered
}

#[cfg(test)]
mod tests {
    #[test]
    fn addresses_are_numbered_and_constants_are_not() {
        let numbered =
            super::number_addresses(b"<A: 0x4008000030> 0x8008000060 0x4008000030 0xff 0xffffffffffffffff 0x0");
        assert_eq!(numbered, b"<A: 0x<1>> 0x<2> 0x<1> 0xff 0xffffffffffffffff 0x0");
    }
}
