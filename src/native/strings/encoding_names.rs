//! The encodings that are available, by CoreFoundation's number, Foundation's and the internet's name.

use super::{new_string, text};
use crate::memory::{Address, Id};
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "CFStringConvertEncodingToNSStringEncoding" => |_: &mut Vm, number: u32| Ok(to_foundation(number)),
    "CFStringConvertNSStringEncodingToEncoding" =>
        |_: &mut Vm, number: u64| Ok(find(number).map_or(number as u32 & !DERIVED, |row| row.core_foundation)),
    "CFStringConvertIANACharSetNameToEncoding" => named,
    "CFStringConvertEncodingToIANACharSetName" => |vm: &mut Vm, number: u32| match label_of(to_foundation(number)) {
        Some(label) => new_string(vm, label).and_then(|Owned(label)| vm.autorelease(label)).map(Id::address),
        None => Ok(Address::NULL),
    },
    "+[NSString localizedNameOfStringEncoding:]" =>
        |vm: &mut Vm, _: Id, number: u64| new_string(vm, find(number).map_or("", |row| row.name_for_people)),
    "CFStringGetListOfAvailableEncodings" => |vm: &mut Vm| {
        let numbers = ENCODINGS.iter().map(|row| row.core_foundation).chain([INVALID]);
        vm.literal(&numbers.flat_map(u32::to_le_bytes).collect::<Vec<_>>())
    },
    "+[NSString availableStringEncodings]" => |vm: &mut Vm| {
        let numbers = ENCODINGS.iter().map(foundation_number).chain([0]);
        vm.literal(&numbers.flat_map(u64::to_le_bytes).collect::<Vec<_>>())
    },
}

const INVALID: u32 = u32::MAX;
/// Foundation's number for an encoding that has none of its own is CoreFoundation's with this bit.
const DERIVED: u32 = 1 << 31;

struct Row {
    core_foundation: u32,
    /// `None` if it is derived.
    foundation: Option<u64>,
    label: &'static str,
    name_for_people: &'static str,
}

const fn row(core_foundation: u32, foundation: Option<u64>, label: &'static str, name_for_people: &'static str) -> Row {
    Row { core_foundation, foundation, label, name_for_people }
}

const ENCODINGS: &[Row] = &[
    row(0x0800_0100, Some(4), "utf-8", "Unicode (UTF-8)"),
    row(0x0000, Some(30), "macintosh", "Western (Mac OS Roman)"),
    row(0x0007, None, "x-mac-cyrillic", "Cyrillic (Mac OS)"),
    row(0x0100, Some(10), "utf-16", "Unicode (UTF-16)"),
    row(0x0201, Some(5), "iso-8859-1", "Western (ISO Latin 1)"),
    row(0x0202, Some(9), "iso-8859-2", "Central European (ISO Latin 2)"),
    row(0x0203, None, "iso-8859-3", "Western (ISO Latin 3)"),
    row(0x0204, None, "iso-8859-4", "Central European (ISO Latin 4)"),
    row(0x0205, None, "iso-8859-5", "Cyrillic (ISO 8859-5)"),
    row(0x0206, None, "iso-8859-6", "Arabic (ISO 8859-6)"),
    row(0x0207, None, "iso-8859-7", "Greek (ISO 8859-7)"),
    row(0x0208, None, "iso-8859-8", "Hebrew (ISO 8859-8)"),
    row(0x0209, None, "iso-8859-9", "Turkish (ISO Latin 5)"),
    row(0x020A, None, "iso-8859-10", "Nordic (ISO Latin 6)"),
    row(0x020D, None, "iso-8859-13", "Baltic (ISO Latin 7)"),
    row(0x020E, None, "iso-8859-14", "Celtic (ISO Latin 8)"),
    row(0x020F, None, "iso-8859-15", "Western (ISO Latin 9)"),
    row(0x0210, None, "iso-8859-16", "Romanian (ISO Latin 10)"),
    row(0x041B, None, "cp866", "Russian (DOS)"),
    row(0x041D, None, "windows-874", "Thai (Windows, DOS)"),
    row(0x0420, Some(8), "windows-31j", "Japanese (Windows, DOS)"),
    row(0x0500, Some(12), "windows-1252", "Western (Windows Latin 1)"),
    row(0x0501, Some(15), "windows-1250", "Central European (Windows Latin 2)"),
    row(0x0502, Some(11), "windows-1251", "Cyrillic (Windows)"),
    row(0x0503, Some(13), "windows-1253", "Greek (Windows)"),
    row(0x0504, Some(14), "windows-1254", "Turkish (Windows Latin 5)"),
    row(0x0505, None, "windows-1255", "Hebrew (Windows)"),
    row(0x0506, None, "windows-1256", "Arabic (Windows)"),
    row(0x0507, None, "windows-1257", "Baltic (Windows)"),
    row(0x0508, None, "windows-1258", "Vietnamese (Windows)"),
    row(0x0600, Some(1), "us-ascii", "Western (ASCII)"),
    row(0x0630, None, "gb_2312-80", "Simplified Chinese (GB 2312-80)"),
    row(0x0631, None, "gbk", "Chinese (GBK)"),
    row(0x0632, None, "gb18030", "Chinese (GB 18030)"),
    row(0x0820, Some(21), "iso-2022-jp", "Japanese (ISO 2022-JP)"),
    row(0x0920, Some(3), "euc-jp", "Japanese (EUC)"),
    row(0x0930, None, "gb2312", "Simplified Chinese (GB 2312)"),
    row(0x0940, None, "euc-kr", "Korean (EUC)"),
    row(0x0A01, None, "shift_jis", "Japanese (Shift JIS)"),
    row(0x0A02, None, "koi8-r", "Cyrillic (KOI8-R)"),
    row(0x0A03, None, "big5", "Traditional Chinese (Big 5)"),
    row(0x0A08, None, "koi8-u", "Ukrainian (KOI8-U)"),
    row(0x0BFF, Some(7), "x-non-lossy-ascii", "Non-lossy ASCII"),
    row(0x0C00_0100, None, "utf-32", "Unicode (UTF-32)"),
    row(0x1000_0100, None, "utf-16be", "Unicode (UTF-16BE)"),
    row(0x1400_0100, None, "utf-16le", "Unicode (UTF-16LE)"),
    row(0x1800_0100, None, "utf-32be", "Unicode (UTF-32BE)"),
    row(0x1C00_0100, None, "utf-32le", "Unicode (UTF-32LE)"),
];

fn foundation_number(row: &Row) -> u64 {
    row.foundation.unwrap_or((row.core_foundation | DERIVED).into())
}

fn to_foundation(number: u32) -> u64 {
    ENCODINGS.iter().find(|row| row.core_foundation == number).map_or((number | DERIVED).into(), foundation_number)
}

fn find(number: u64) -> Option<&'static Row> {
    ENCODINGS.iter().find(|row| foundation_number(row) == number)
}

/// The internet's name for an `NSStringEncoding`.
#[inline]
pub(super) fn label_of(number: u64) -> Option<&'static str> {
    find(number).map(|row| row.label)
}

fn named(vm: &mut Vm, name: Address) -> Result<u32> {
    let name = text(vm, Id(name.0))?;
    let labelled = |name: &str| ENCODINGS.iter().find(|row| row.label.eq_ignore_ascii_case(name));
    let by_alias = || labelled(encoding_rs::Encoding::for_label(name.as_bytes())?.name());
    Ok(labelled(&name).or_else(by_alias).map_or(INVALID, |row| row.core_foundation))
}
