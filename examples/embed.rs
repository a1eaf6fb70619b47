//! Objective-C as the scripting language of a Rust program: `cargo run --example embed`.

use std::time::Duration;

use mobjc::{CapturedOutput, Error, Interpreter, Options, Value};

const RULES: &str = r#"
@interface Basket : NSObject
@property (nonatomic, readonly) double total;
@end

@implementation Basket
- (void)add:(NSString *)item count:(int)count {
    _total += priceOf(item) * count * (count >= 10 ? 0.9 : 1.0);
    NSLog(@"added %d %@", count, item);
}
@end
"#;

fn main() -> Result<(), Error> {
    // This host keeps the output, and gives the script no files.
    let output = CapturedOutput::default();
    let limits = Options { timeout: Some(Duration::from_secs(5)), max_memory: 64 << 20, ..Options::default() };
    let mut interpreter = Interpreter::new(limits, output.clone())?;

    interpreter.define_function("double priceOf(NSString *item)", |arguments| match arguments {
        [Value::String(item)] if item == "pears" => Ok(0.5.into()),
        _ => Err("that is not for sale".to_owned()),
    })?;
    interpreter.evaluate(RULES)?;

    let basket = interpreter.evaluate("[Basket new]")?;
    interpreter.send(&basket, "add:count:", &["pears".into(), 10.into()])?;
    if let Err(Error::Failure { headline, .. }) = interpreter.send(&basket, "add:count:", &["moons".into(), 1.into()]) {
        println!("{headline}");
    }
    println!("total: {:?}", interpreter.send(&basket, "total", &[])?);
    print!("the script said: {}", output.standard_error());
    Ok(())
}
