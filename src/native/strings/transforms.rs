//! Changing case, normalising, folding and transliterating.

use pinyin::ToPinyin;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::folding::Options;
use super::object::{derive, take_text};
use super::{Text, Units, new_string, read, text};
use crate::memory::Id;
use crate::vm::{Owned, Result, Vm};

crate::natives! {
    "-[NSString uppercaseString]" => uppercase,
    "-[NSString uppercaseStringWithLocale:]" => uppercase,
    "-[NSString localizedUppercaseString]" => uppercase,
    "-[NSString lowercaseString]" => lowercase,
    "-[NSString lowercaseStringWithLocale:]" => lowercase,
    "-[NSString localizedLowercaseString]" => lowercase,
    "-[NSString capitalizedString]" => capitalized,
    "-[NSString capitalizedStringWithLocale:]" => capitalized,
    "-[NSString localizedCapitalizedString]" => capitalized,
    "-[NSString decomposedStringWithCanonicalMapping]" =>
        |vm: &mut Vm, this: Id| derive(vm, this, |units| units.chars().nfd().collect()),
    "-[NSString precomposedStringWithCanonicalMapping]" =>
        |vm: &mut Vm, this: Id| derive(vm, this, |units| units.chars().nfc().collect()),
    "-[NSString decomposedStringWithCompatibilityMapping]" =>
        |vm: &mut Vm, this: Id| derive(vm, this, |units| units.chars().nfkd().collect()),
    "-[NSString precomposedStringWithCompatibilityMapping]" =>
        |vm: &mut Vm, this: Id| derive(vm, this, |units| units.chars().nfkc().collect()),
    "-[NSString stringByFoldingWithOptions:locale:]" => folded,
    "-[NSString stringByApplyingTransform:reverse:]" => transformed,
}

/// How far the full-width forms lie above ASCII.
const FULL_WIDTH_OFFSET: i32 = 0xFEE0;
/// How far katakana lie above hiragana.
const KANA_OFFSET: i32 = 0x60;

fn uppercase(vm: &mut Vm, this: Id) -> Result<Owned> {
    change_case(vm, this, <[u8]>::make_ascii_uppercase, str::to_uppercase)
}

fn lowercase(vm: &mut Vm, this: Id) -> Result<Owned> {
    change_case(vm, this, <[u8]>::make_ascii_lowercase, str::to_lowercase)
}

#[inline(always)]
fn change_case(vm: &mut Vm, this: Id, of_ascii: fn(&mut [u8]), of_any: fn(&str) -> String) -> Result<Owned> {
    let mut text = Text::default();
    read(vm, this, |units| text.append(units))?;
    if text.change_ascii(of_ascii) { take_text(vm, &mut text) } else { new_string(vm, &of_any(&text.units().to_str())) }
}

fn capitalized(vm: &mut Vm, this: Id) -> Result<Owned> {
    derive(vm, this, |units| capitalize(&units.to_str()).as_str().into())
}

/// As on a Mac, a word begins after anything that has no case, so `1st` becomes `1St`.
fn capitalize(text: &str) -> String {
    let (mut out, mut is_in_word) = (String::with_capacity(text.len()), false);
    for character in text.chars() {
        if is_in_word {
            out.extend(character.to_lowercase());
        } else {
            let mut upper = character.to_uppercase();
            out.extend(upper.next());
            out.extend(upper.flat_map(char::to_lowercase));
        }
        if !matches!(character, '\'' | '’') && !is_combining_mark(character) {
            is_in_word = character.is_lowercase() || character.is_uppercase();
        }
    }
    out
}

fn folded(vm: &mut Vm, this: Id, options: u64) -> Result<Owned> {
    let options = Options(options | Options::LITERAL);
    derive(vm, this, |units: Units| options.fold_all(units).filter_map(char::from_u32).nfc().collect::<Text>())
}

/// `names` is one of ICU's transforms, or several with semicolons between them. Nil if one is unknown.
fn transformed(vm: &mut Vm, this: Id, names: Id, is_reversed: bool) -> Result<Owned> {
    let (original, names) = (text(vm, this)?, text(vm, names)?.to_ascii_lowercase());
    let mut names = names.split(';').map(str::trim).filter(|name| !name.is_empty());
    match names.try_fold(original, |text, name| transform(&text, name.trim_start_matches("any-"), is_reversed)) {
        Some(result) => new_string(vm, &result),
        None => Ok(Owned(Id::NIL)),
    }
}

fn transform(text: &str, name: &str, is_reversed: bool) -> Option<String> {
    Some(match (name.trim_start_matches(")kcfstringtransform"), is_reversed) {
        ("stripcombiningmarks" | "stripdiacritics", _) => {
            text.nfd().filter(|&character| !is_combining_mark(character)).nfc().collect()
        }
        ("[:nonspacing mark:] remove" | "[:mn:] remove" | "[:m:] remove" | "[:mark:] remove", _) => {
            text.chars().filter(|&character| !is_combining_mark(character)).collect()
        }
        ("mandarinlatin" | "han-latin", false) => romanize(text, |_| false),
        ("tolatin" | "latin", false) => romanize(text, |character| character.is_alphabetic() && !is_latin(character)),
        ("latin-ascii", false) => spell_in_ascii(text, |character| is_latin(character) || !character.is_alphabetic()),
        ("hiraganakatakana" | "hiragana-katakana", false) => shift(text, 'ぁ'..='ゖ', KANA_OFFSET),
        ("hiraganakatakana" | "hiragana-katakana", true) => shift(text, 'ァ'..='ヶ', -KANA_OFFSET),
        ("fullwidthhalfwidth" | "fullwidth-halfwidth", false) => {
            shift(text, '！'..='～', -FULL_WIDTH_OFFSET).replace('\u{3000}', " ")
        }
        ("fullwidthhalfwidth" | "fullwidth-halfwidth", true) => {
            shift(text, '!'..='~', FULL_WIDTH_OFFSET).replace(' ', "\u{3000}")
        }
        ("toxmlhex" | "hex/xml", false) => escape_for_xml(text),
        ("lower", false) | ("upper", true) => text.to_lowercase(),
        ("upper", false) | ("lower", true) => text.to_uppercase(),
        ("title", false) => capitalize(text),
        ("nfd", false) => text.nfd().collect(),
        ("nfc", false) => text.nfc().collect(),
        ("nfkd", false) => text.nfkd().collect(),
        ("nfkc", false) => text.nfkc().collect(),
        _ => return None,
    })
}

fn is_latin(character: char) -> bool {
    matches!(character, ..'\u{370}' | '\u{1E00}'..='\u{1EFF}' | '\u{FB00}'..='\u{FB06}')
}

fn shift(text: &str, affected: std::ops::RangeInclusive<char>, offset: i32) -> String {
    let shifted = |character: char| char::from_u32(u32::from(character).wrapping_add_signed(offset));
    text.chars().map(|old| shifted(old).filter(|_| affected.contains(&old)).unwrap_or(old)).collect()
}

/// Spells Chinese in pinyin, a syllable to a word, and what `is_foreign` in ASCII.
fn romanize(text: &str, is_foreign: impl Fn(char) -> bool) -> String {
    let (mut out, mut follows_syllable) = (String::new(), false);
    for character in text.chars() {
        let syllable = character.to_pinyin();
        let follows_letter = out.ends_with(char::is_alphanumeric);
        if syllable.is_some() && follows_letter || follows_syllable && character.is_alphanumeric() {
            out.push(' ');
        }
        match syllable {
            Some(syllable) => out.push_str(syllable.with_tone()),
            None => out.push(character),
        }
        follows_syllable = syllable.is_some();
    }
    spell_in_ascii(&out, is_foreign)
}

fn spell_in_ascii(text: &str, is_affected: impl Fn(char) -> bool) -> String {
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        // The crate would spell out emoji too, which ICU leaves alone.
        let is_symbol = character >= '\u{2190}' && !character.is_alphabetic();
        match deunicode::deunicode_char(character)
            .filter(|_| !character.is_ascii() && !is_symbol && is_affected(character))
        {
            Some(spelling) => out.push_str(spelling),
            None => out.push(character),
        }
    }
    out
}

fn escape_for_xml(text: &str) -> String {
    text.chars().fold(String::new(), |mut out, character| {
        match character {
            ' '..='~' => out.push(character),
            _ => out += &format!("&#x{:X};", u32::from(character)),
        }
        out
    })
}
