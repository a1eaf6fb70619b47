//! Makes small changes to a program, of the kinds that people make by mistake. The fuzz targets use it too.

use fastrand::Rng;

/// What is put in besides the program's own words.
const SYNTAX: &str = "( ) [ ] { } ; , : ? . -> ... @ # ## * & ^ - + < > >> = \" ' /* \\ @end @interface @implementation \
    @protocol @property @try @catch @finally @throw @synchronized @autoreleasepool @selector @encode @dynamic \
    @synthesize typedef static const struct union enum void int char double id Class SEL self super nil else for in case \
    return break goto sizeof typeof __block __weak __bridge __attribute__ _Generic #define #if #endif #import “ （";
const EDGE_NUMBERS: &str = "0 1 (-1) 2 63 64 255 65536 2147483647 (-2147483647-1) 4294967296 9223372036854775807 \
    (-9223372036854775807-1) 18446744073709551615u 1e308 (-1e308) (0.0/0) (1.0/0)";
/// The no-break space keeps a send in one piece when the list is split into words.
const ODD_OBJECTS: &str = "nil (id)@\"\" (id)@\"é😀%@\" (id)@[] (id)@{} (id)@0 (id)@1e308 (id)@[@[],@1] (id)^{} \
    (id)NSNull.null (id)NSObject.class (id)[NSObject\u{A0}new]";

pub fn mutate(source: &str, random: &mut Rng) -> String {
    let mut parts = if random.u8(..8) == 0 { source.split_inclusive('\n').collect() } else { tokens(source) };
    let keeps_syntax = random.bool();
    for _ in 0..random.usize(1..=3) {
        match keeps_syntax {
            _ if parts.is_empty() => break,
            true => change_value(&mut parts, random),
            false => change_syntax(&mut parts, random),
        }
    }
    parts.concat()
}

fn change_syntax(parts: &mut Vec<&str>, random: &mut Rng) {
    let (here, there) = (random.usize(..parts.len()), random.usize(..parts.len()));
    match random.u8(..6) {
        0 => _ = parts.remove(here),
        1 => parts.swap(here, there),
        2 => parts.insert(here, parts[there]),
        3 => _ = parts.splice(here..here, [pick(SYNTAX, random), " "]),
        4 => _ = parts.splice(here..=here, [pick(SYNTAX, random), " "]),
        _ => parts[here] = pick_alike(parts[here], parts, random),
    }
}

/// Gives programs that mostly still compile, and go wrong when they run.
fn change_value(parts: &mut Vec<&str>, random: &mut Rng) {
    let is_number = |at: usize| parts[at].starts_with(|first: char| first.is_ascii_digit());
    let starts_argument = |at: usize| parts[at - 1].ends_with([':', '(']);
    let places: Vec<usize> = (1..parts.len()).filter(|&at| is_number(at) || starts_argument(at)).collect();
    let Some(at) = random.choice(places) else { return };
    if is_number(at) {
        parts.splice(at..=at, [pick(EDGE_NUMBERS, random), " "]);
    } else {
        // The argument that was there becomes the branch not taken.
        let values = if random.bool() { EDGE_NUMBERS } else { ODD_OBJECTS };
        parts.splice(at..at, ["1?", pick(values, random), " : "]);
    }
}

fn pick(words: &'static str, random: &mut Rng) -> &'static str {
    random.choice(words.split_ascii_whitespace().collect::<Vec<_>>()).unwrap_or_default()
}

/// Words, numbers and single other characters, each with the space after it.
fn tokens(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let word = source.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(source.len());
        let rest = source[word.max(first.len_utf8())..].trim_start();
        tokens.push(&source[..source.len() - rest.len()]);
        source = rest;
    }
    tokens
}

fn pick_alike<'a>(part: &'a str, candidates: &[&'a str], random: &mut Rng) -> &'a str {
    let sort =
        |text: &str| text.chars().next().map(|first| (first.is_numeric(), first.is_lowercase(), first.is_uppercase()));
    let alike: Vec<&str> = candidates.iter().copied().filter(|candidate| sort(candidate) == sort(part)).collect();
    random.choice(alike).unwrap_or(part)
}
