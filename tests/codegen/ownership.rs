//! Generated ARC code must free every object exactly once, however it leaves its scopes.

use proptest::prelude::*;
use proptest::sample::select;

use crate::{run, seeded};

const PRELUDE: &str = r#"
static int alive, ticks;
void risk(void);
@interface Thing : NSObject { @public id _field; }
@property (strong) id kept;
@property (weak) id watched;
@end
@implementation Thing
+ (instancetype)alloc { alive++; return [super alloc]; }
- (instancetype)initWith:(id)other { if ((self = [self init]) && ++ticks % 3 == 0) return nil; return self; }
- (id)swap:(id)object { id old = _field; _field = object; risk(); object = old; return object; }
- (void)dealloc { alive--; }
@end
typedef struct { int number; id first, second; } Pair;
static id global;
static BOOL flip(void) { return ++ticks * 7 % 11 < 6; }
void risk(void) { if (++ticks % 5 == 0) @throw [Thing new]; }
static id either(id first, id second) { [first self]; [second self]; risk(); return flip() ? first : second; }
static Pair pair(id first, id second) { risk(); return (Pair){1, first, second}; }
static id second(Pair both) { both.first = both.second; return both.first; }
static BOOL fetch(id *result) { if (flip()) *result = [Thing new]; risk(); return flip(); }
static id consume(__attribute__((ns_consumed)) id object) { return object; }
static void inspect(id __strong *variable) { [*variable self]; }
"#;

const VARIABLES: &str = "id strong = [Thing new], other = nil; __weak id weak = strong; __block id shared = nil; \
    Pair both = {0}; id array[3] = {nil}; Thing *holder = [Thing new];";

const PLACES: &[&str] = &[
    "strong",
    "strong",
    "other",
    "weak",
    "shared",
    "parameter",
    "global",
    "both.first",
    "both.second",
    "array[1]",
    "holder->_field",
    "holder.kept",
    "holder.watched",
];

/// In these templates `P` is a place, `E` an object, and `S` a statement.
const OBJECTS: &[&str] = &[
    "(P = E)",
    "either(E, E)",
    "(flip() ? E : E)",
    "(E ? E : (id)nil)",
    "(E ?: E)",
    "(E && E ? E : E)",
    "(flip() || ![E self] ? E : E)",
    "((void)E, E)",
    "(id)[E self]",
    "(id)[[Thing alloc] initWith:E]",
    "pair(E, E).second",
    "second(pair(E, E))",
    "second((Pair){2, E, E})",
    "second(both)",
    "(both = pair(E, E)).first",
    "consume(E)",
    "(holder.kept && ((Thing *)E).kept != holder.watched ? E : E)",
    "[holder swap:E]",
    "[(Thing *)E swap:nil]",
    "({ id inner = E; P = E; inner; })",
    "(fetch(&strong) ? strong : E)",
    "(fetch(&other), E)",
    "({ id seen = E; ^{ risk(); return either(seen, shared); }; })()",
    "(__bridge_transfer id)(__bridge_retained void *)E",
];

const STATEMENTS: &[&str] = &[
    "{ S S }",
    "{ S S S }",
    "{ id other = E; S S }",
    "{ id fixed = E; id alias = fixed; S [alias self]; }",
    "{ __block id shared = E; void (^change)(void) = ^{ shared = [Thing new]; }; S change(); }",
    "{ Pair copy = both; S both = copy; }",
    "{ id copy = strong; S [copy self]; }",
    "for (other in @[ E ?: [Thing new], [Thing new] ]) { S }",
    "{ id watched __attribute__((cleanup(inspect))) = E; S }",
    "{ id sized[ticks % 2 + 1]; sized[0] = E; S }",
    "if (E) { S } else { S }",
    "if (flip() && E != E) { S }",
    "for (int round = 0; round < 2 && (E || flip()); round++) { S S }",
    "switch (ticks % 3) { case 0: { S } case 1: { S } break; default: { S } }",
    "@try { S S } @catch (Thing *thrown) { P = thrown; S }",
    "@try { S } @catch (NSProxy *never) { } @catch (...) { S @throw; }",
    "@try { S S } @finally { P = [Thing new]; }",
    "@autoreleasepool { S }",
    "@synchronized (E) { S }",
    "{ { id inner = E; if (flip()) goto L; S } L:; }",
];

const SIMPLE_STATEMENTS: &[&str] = &[
    "P = E;",
    "P = E;",
    "(void)E;",
    "{ id passing = E; P = passing; }",
    "both = pair(E, E);",
    "if (flip()) break;",
    "if (flip()) continue;",
    "if (flip() && flip()) return E;",
    "if (flip() && flip()) return strong;",
    "if (flip() && flip()) @throw E;",
];

/// Fills in templates, led by a list of random numbers. When they run out, the choices are the simplest.
struct Writer {
    choices: std::vec::IntoIter<usize>,
    labels: usize,
}

impl Writer {
    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.choices.next().unwrap_or(0) % options.len()]
    }

    fn goes_deeper(&mut self, depth: usize) -> bool {
        self.choices.next().is_some_and(|choice| choice % 4 >= depth)
    }

    fn fill(&mut self, template: &str, objects: usize, statements: usize) -> String {
        self.labels += 1;
        let label = format!("label{}", self.labels);
        let words = template.split_inclusive(|character: char| !character.is_alphanumeric());
        let fill_word = |word: &str| {
            let (name, separator) = word.split_at(word.find(|it: char| !it.is_alphanumeric()).unwrap_or(word.len()));
            let (inner, objects, statements) = match name {
                "P" => (self.pick(PLACES), objects, statements),
                "E" if self.goes_deeper(objects + 1) => (self.pick(OBJECTS), objects + 1, statements),
                "E" => (self.pick(&["P", "P", "(id)[Thing new]"]), objects, statements),
                "S" if self.goes_deeper(statements) => (self.pick(STATEMENTS), 0, statements + 1),
                "S" => (self.pick(SIMPLE_STATEMENTS), 0, statements),
                "L" => return format!("{label}{separator}"),
                _ => return word.to_owned(),
            };
            self.fill(inner, objects, statements) + separator
        };
        words.map(fill_word).collect()
    }
}

fn program(choices: Vec<usize>, surroundings: &str) -> String {
    let body = Writer { choices: choices.into_iter(), labels: 0 }.fill(surroundings, 0, 0);
    format!(
        "{PRELUDE}
        static id subject(id parameter) {{ {VARIABLES}\n{body}\nreturn other; }}
        for (int call = 0; call < 24; call++) @autoreleasepool {{
            ticks = call;
            @try {{ [subject([Thing new]) self]; }} @catch (id thrown) {{ }}
            global = nil;
        }}
        printf(\"%d alive\", alive);"
    )
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_object_dies_once(
        choices in prop::collection::vec(0..5040usize, 20..250),
        surroundings in select(&["do { S\nS\nS } while (0);", "for (int lap = 0; lap < 3; lap++) { S\nS\nS }"][..]),
    ) {
        let program = program(choices, surroundings);
        prop_assert_eq!(run(&program)?, "0 alive", "{}", &program[PRELUDE.len()..]);
    }
}
