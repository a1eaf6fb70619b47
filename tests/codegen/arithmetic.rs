//! Generated arithmetic must print what the model computes.

use proptest::prelude::*;
use proptest::sample::select;

use crate::model::{Expr, Type, Value, apply, render};
use crate::{run, seeded};

const VARIABLES: usize = 6;

fn types(with_floats: bool) -> impl Strategy<Value = Type> + Clone {
    let integers =
        [8, 16, 32, 64].into_iter().flat_map(|bits| [true, false].map(|is_signed| Type::Integer { bits, is_signed }));
    let floats = [Type::Float, Type::Double].repeat(if with_floats { 4 } else { 0 });
    select(integers.chain([Type::Bool]).chain(floats).collect::<Vec<_>>())
}

fn values(with_floats: bool) -> impl Strategy<Value = Value> {
    let near_a_power = (0..=64u32, -2..=2i128).prop_map(|(exponent, distance)| (1 << exponent) + distance);
    let numbers = prop_oneof![-10..=10i128, near_a_power, any::<i64>().prop_map(i128::from)];
    (types(with_floats), numbers).prop_map(|(ty, number)| match ty.is_floating() {
        true => Value::real(ty, number as f64 / 10.0),
        false => Value::integer(ty, number),
    })
}

fn expressions(with_floats: bool) -> impl Strategy<Value = Expr> {
    const OPERATORS: &[&str] = &[
        "+", "+", "+", "-", "-", "*", "*", "*", "/", "%", "&", "|", "^", "<<", ">>", "&&", "||", "<", "<=", ">", ">=",
        "==", "!=",
    ];
    let leaves =
        prop_oneof![1 => values(with_floats).prop_map(Expr::Literal), 2 => (0..VARIABLES).prop_map(Expr::Variable)];
    leaves.prop_recursive(4, 24, 2, move |inner| {
        let boxed = inner.clone().prop_map(Box::new);
        prop_oneof![
            8 => (select(OPERATORS), boxed.clone(), boxed.clone()).prop_map(|(it, a, b)| Expr::Binary(it, a, b)),
            2 => (types(with_floats), boxed.clone()).prop_map(|(ty, operand)| Expr::Cast(ty, operand)),
            1 => (select(&["-", "~", "!"][..]), boxed).prop_map(|(operator, operand)| Expr::Unary(operator, operand)),
            1 => [inner.clone(), inner.clone(), inner].prop_map(|parts| Expr::Conditional(parts.into())),
        ]
    })
}

/// A statement that prints a value, and what it should print.
fn show(text: &str, value: Value) -> (String, String) {
    let (shown, bits) = match value.ty.is_floating() {
        true if value.real.is_nan() => (format!("bits({text})"), 1),
        true => (format!("bits({text})"), value.real.to_bits()),
        false => (format!("(uint64_t){text}"), value.integer as u64),
    };
    (format!("printf(\"%llx\\n\", {shown});"), format!("{bits:x}"))
}

/// Uses each expression as a value, as a condition and in a compound assignment.
fn statements(variables: &[Value], exprs: &[Expr]) -> Vec<(String, String)> {
    let uses = exprs.iter().zip(variables.iter().enumerate().cycle()).flat_map(|(expr, (index, &variable))| {
        let (text, value) = render(expr, variables);
        let branch = (format!("if ({text}) puts(\"1\"); else puts(\"0\");"), u8::from(value.is_true()).to_string());
        let (print, sum) = show("sum", apply("+", variable, value).to(variable.ty));
        let update = format!("{{ {} sum = V(v{index}); V(sum) += {text}; {print} }}", variable.ty.name());
        [show(&text, value), branch, (update, sum)]
    });
    uses.collect()
}

/// Where the variables live, each of which has instructions of its own: the text before and after their declarations.
const HOMES: [(&str, &str); 4] = [
    ("#define V(name) name\nint main(void) {", "{"),
    ("#define V(name) name\nint main(void) {", "for (int once = 0; once < 1; once++) {"),
    ("#define V(name) (&name)[zero]\nint main(void) { int zero = 0;", "{"),
    ("#define V(name) name\n", "int main(void) {{"),
];

fn agrees_with_model(variables: &[Value], exprs: &[Expr], (before, after): (&str, &str)) -> Result<(), TestCaseError> {
    let declare = |(index, value): (usize, &Value)| format!("{} v{index} = {};\n", value.ty.name(), value.literal());
    let declarations: String = variables.iter().enumerate().map(declare).collect();
    let (statements, expected): (Vec<_>, Vec<_>) = statements(variables, exprs).into_iter().unzip();
    let helper = "static uint64_t bits(double x) { return x != x ? 1 : (union { double x; uint64_t bits; }){x}.bits; }";
    let program = format!("{helper}\n{before}\n{declarations}{after}\n{}\n}}}}", statements.join("\n"));

    let printed = run(&program)?;
    prop_assert_eq!(printed.lines().count(), expected.len());
    for ((statement, expected), printed) in statements.iter().zip(&expected).zip(printed.lines()) {
        prop_assert_eq!(printed, expected, "{}\n{}", declarations, statement);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn integer_expressions(
        variables in prop::collection::vec(values(false), VARIABLES),
        exprs in prop::collection::vec(expressions(false), 1..40),
        home in select(&HOMES[..]),
    ) {
        agrees_with_model(&variables, &exprs, home)?;
    }

    #[test]
    fn floating_expressions(
        variables in prop::collection::vec(values(true), VARIABLES),
        exprs in prop::collection::vec(expressions(true), 1..40),
        home in select(&HOMES[..]),
    ) {
        agrees_with_model(&variables, &exprs, home)?;
    }
}
