//! Makes small changes to a program, of the kinds that people make by mistake. The fuzz targets use it too.

use fastrand::Rng;

/// What is put in besides the program's own words: pieces of syntax, and values at the edges of their types.
const PIECES: &str = "( ) [ ] { } ; , : ? . -> ... @ # ## * & ^ - + < > >> = \" ' /* \\ @end @interface @implementation \
    @protocol @property @try @catch @finally @throw @synchronized @autoreleasepool @selector @encode @dynamic \
    @synthesize typedef static const struct union enum void int char double id Class SEL self super nil else for in case \
    return break goto sizeof typeof __block __weak __bridge __attribute__ _Generic #define #if #endif #import “ （ \
    0 1 -1 255 65536 2147483647 -2147483648 4294967296 9223372036854775807 18446744073709551615u 0.0 1e308 NAN \
    NSNotFound NULL @\"\" @[] @{} @0 ^{} (id) (void*) (char*) (long)";

pub fn mutate(source: &str, random: &mut Rng) -> String {
    let mut parts = if random.u8(..4) == 0 { source.split_inclusive('\n').collect() } else { tokens(source) };
    let pieces: Vec<&str> = PIECES.split_whitespace().collect();
    for _ in 0..random.usize(1..=3) {
        if parts.is_empty() {
            break;
        }
        let (here, there) = (random.usize(..parts.len()), random.usize(..parts.len()));
        let piece = pieces[random.usize(..pieces.len())];
        match random.u8(..8) {
            0 => _ = parts.remove(here),
            1 => parts.swap(here, there),
            2 => parts.insert(here, parts[there]),
            3 => _ = parts.splice(here..here, [piece, " "]),
            // Replacing like with like gives programs that still compile, and go wrong when they run.
            4 | 5 => parts[here] = pick_alike(parts[here], &parts, random),
            _ => parts[here] = pick_alike(parts[here], &pieces, random),
        }
    }
    parts.concat()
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
