//! Random loops print the same from hot code as under `--trace`, which caches and specialises nothing.

use fastrand::Rng;
use mobjc::{CapturedOutput, Interpreter, Options, Source};

/// For each capital letter, what `$` and that letter may become. Those without a `$` end the expansion.
#[rustfmt::skip]
const GRAMMAR: [(char, &[&str]); 5] = [
    ('O', &[
        "x", "y", "z", "shared", "noticed", "nodes.lastObject", "kept->_child", "$O.left", "$O.right", "$O.owner", "$O.friend",
        "[$O next]", "[$O adopt:$O]", "nodes[(unsigned)$I % nodes.count]", "byNumber[@($I & 7)]", "row[$I & 3]",
        "($B ? $O : $O)", "newNode($I)", "[Node nodeAfter:$O]", "[Heir nodeAfter:$O]", "[$O last]", "[members member:$O]",
    ]),
    ('I', &[
        "i", "j", "k", "3L", "(long)narrow", "cursor[-1]", "(long)nodes.count", "($I + $I)", "($I * $I)", "($I ^ $I)",
        "($I % 5)", "($I >> 2)", "$O.value", "$O.tally", "[$O price:$I]", "heap[$I & 15]", "(long)kept->_cells[$I & 3]",
        "(long)bounded($F)", "function($I, $I)", "descend($I & 3, $O)", "add($I)", "unlessOdd($I)", "weigh($I, $O)", "($B ? j : k)",
        "*cursor", "*alias", "grid[$I & 1][$I & 3]", "sumUpTo($I & 7)", "scaled($I, 3)", "scaled(-7, $I)", "pick($I, j)", "[$O spelling]",
        "(long)strlen(digits + ($I & 7))", "(long)isdigit($I & 63)", "(long)text.length", "(long)byNumber.count", "[text compare:@\"ab\"]",
    ]),
    ('F', &[
        "e", "f", "0.5", "($F + $F)", "($F * $F)", "($F - $F * $F)", "$O.weight", "$O.point.y", "doubles[$I & 3]",
        "(double)($I & 255)", "sqrt(fabs($F))", "fmax($F, $F)", "spot.x", "swapped($O.point).x",
    ]),
    ('B', &[
        "i & 1", "i % 64 == 0", "$I < $I", "$F < $F", "$O", "$O == $O", "($B && $B)", "($B || $B)",
        "[$O respondsToSelector:@selector(rebel)]", "[$O isKindOfClass:Heir.class]", "[members containsObject:$O]", "[text hasSuffix:@\"b\"]",
    ]),
    ('S', &[
        "j++;", "if (i == 700) swizzle();", "if (i == 800) object_setClass(x, Rebel.class);", "if (i == 600) function = either;",
        "if (i == 900) cursor = (heap = realloc(heap, 4096)) + 1;",
        "j += $I;", "k = $I;", "narrow ^= $I;", "note($I);", "e = bounded($F);", "f = bounded($F);",
        "x = $O ?: newNode(i);", "y = $O;", "z = $O;", "shared = $O;", "noticed = $O;", "row[$I & 3] = $O;", "kept->_child = $O;",
        "$O.left = $O;", "$O.right = $O;", "$O.left = nil;", "$O.owner = $O;", "$O.friend = $O;",
        "$O.value += $I;", "$O.tally = $I;", "$O.weight = bounded($F);", "$O.point = CGPointMake(e, f);",
        "heap[$I & 15] -= $I;", "cursor = heap + 1 + ($I & 7);", "*cursor = $I;", "kept->_cells[$I & 3]++;",
        "doubles[$I & 3] = bounded($F);", "byNumber[@($I & 7)] = $O;", "j += [@[ $O ?: kept, @{@\"i\" : @(i)} ][0] value];",
        "if (!walks) { [nodes addObject:$O ?: kept]; if (nodes.count > 9) [nodes removeObjectAtIndex:k & 1]; }",
        "if (!walks) nodes[0] = $O ?: kept;",
        "{ long held = j; j = k; k = held; }", "{ Node *held = x; x = y ?: kept; y = held; }", "k = j; j = $I;", "j = 5;", "y = nil;",
        "*alias = $I;", "k = kept.value; *alias += 1; j += kept.value + k;", "alias = $B ? grid[1] : kept.addressOfValue;",
        "spot = swapped(spot);", "spot = $O.point;", "$O.point = swapped(spot);", "grid[$I & 1][$I & 3] += $I;", "digits[$I & 7] = $I & 63;",
        "{ Node *top = kept.left; kept.left = top.left; top.left = nil; z = top; }",
        "[members addObject:$O ?: kept]; if (members.count > 5) [members removeObject:members.anyObject];",
        "[text appendString:$B ? @\"a\" : @\"b\"]; if (text.length > 40) text.string = @\"\";",
        "for (NSNumber *key in $B ? byNumber : nil) { k += key.longValue * byNumber[key].value; if (k & 16) break; }",
        "if ($B) { $S $S } else { $S }", "if ($B) { $S }", "for (int r = 0; r < 3; r++) { $S if ($B) break; }",
        "for (int r = i & 1, last = 4; r <= last; r++) { k++; if ($B) last = r; }",
        "{ long cell = j, *pointer = &cell; store(pointer, $I); $S k += *pointer; }", "j += viaLocal($I);",
        "k += ((long (*)(id, SEL, long))objc_msgSend)($O, @selector(price:), $I);",
        "j += visitAll(nodes, ^(Node *node) { return node.value + k; });", "k += visitAll(nodes, ^(Node *node) { note(3); return 1L; });",
        "spot = [NSValue valueWithPoint:swapped(spot)].pointValue;",
        "walks++; for (Node *node in nodes) { k += node.value; $S } walks--;",
        "{ Node *held = $O; $S j += held.value; z = held; }",
        "switch ($I & 7) { case 0: { $S } break; case 1: case 2: j++; case 3: { $S } case 4: case 5: k++; }",
        "@try { Node *held = $O; if (i % 128 == 5) @throw kept; j += held.value; } @catch (id thrown) { k++; }",
    ]),
];

fn expand(text: &str, depth: u32, random: &mut Rng) -> String {
    let Some((before, rest)) = text.split_once('$') else { return text.to_owned() };
    let (_, choices) = GRAMMAR.iter().find(|(letter, _)| rest.starts_with(*letter)).unwrap();
    let allowed: Vec<_> = choices.iter().filter(|choice| depth > 0 || !choice.contains('$')).collect();
    let chosen = expand(random.choice(allowed).unwrap(), depth.saturating_sub(1), random);
    format!("{before}{chosen}{}", expand(&rest[1..], depth, random))
}

fn output_of(program: &str, options: Options) -> String {
    let output = CapturedOutput::default();
    let script = Source::Script { name: "world".to_owned(), bytes: program.as_bytes().into() };
    assert_eq!(Interpreter::new(options, output.clone()).unwrap().run(&[script]).unwrap(), 0, "{program}");
    output.standard_output()
}

#[test]
fn hot_code_does_what_ordinary_code_does() {
    let cases = if cfg!(debug_assertions) { 12 } else { 300 };
    for seed in 0..cases {
        let statements = expand(&"$S\n".repeat(12), 3, &mut Rng::with_seed(seed));
        let program = include_str!("world.mobjc").replace("STATEMENTS", &statements);
        let traced = Options { trace: Some("NoSuchClass".to_owned()), ..Options::default() };
        assert_eq!(output_of(&program, Options::default()), output_of(&program, traced), "seed {seed}:\n{statements}");
    }
}
