//! Calls between Rust and Objective-C.

use std::path::Path;
use std::rc::Rc;

use super::value::Bridge;
use super::{Engine, Error, Interpreter, Value};
use crate::bytecode::{Body, Function, Kind, Module, Ownership, Signature, is_in_family};
use crate::memory::{Address, Id};
use crate::vm::{self, Asker, Vm, fault};

impl Engine {
    fn bridge(&self) -> Bridge {
        Bridge(self.dropped_objects.clone())
    }

    /// Enters `source`, which defines one function or method, with `closure` in the place of its empty body.
    fn define(
        &mut self,
        source: &str,
        closure: impl Fn(&[Value]) -> Result<Value, String> + 'static,
    ) -> Result<(), Error> {
        let source = format!(
            "#pragma clang diagnostic push\n#pragma clang diagnostic ignored \"-Weverything\"\n{source}\n#pragma clang diagnostic pop\n"
        );
        let mut entry = self.compile_entry(Path::new("<definition>"), source.as_bytes())?;
        let definition = entry.modules.first_mut().and_then(sole_definition);
        let Some((function, form)) = definition.filter(|(function, _)| !function.signature.variadic) else {
            self.compiler.borrow_mut().roll_back();
            return Err(Error::Usage(
                "a closure needs the declaration of one function or method, without `...`".to_owned(),
            ));
        };
        let bridged = bridged_closure(self.bridge(), function, form, closure);
        *function = self.execute(|vm| vm.closure_function(function, bridged))?;
        self.run_entry(&entry, |_, _| Ok(())).map(drop)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Function,
    Method,
}

/// The body of the one function, or the one method in a category, that `module` defines.
fn sole_definition(module: &mut Module) -> Option<(&mut Rc<Function>, Form)> {
    match (&mut module.functions[..], &mut module.categories[..]) {
        ([(_, function)], []) => Some((function, Form::Function)),
        ([], [category]) => {
            let [method] = &mut category.members.methods[..] else { return None };
            let Body::Compiled(function) = &mut method.body else { return None };
            Some((function, Form::Method))
        }
        _ => None,
    }
}

fn bridged_closure(
    bridge: Bridge,
    function: &Function,
    form: Form,
    closure: impl Fn(&[Value]) -> Result<Value, String> + 'static,
) -> vm::Closure {
    let signature = function.signature.clone();
    Rc::new(move |vm, window| {
        let (mut arguments, mut words) = (Vec::new(), &window[..]);
        for &kind in &signature.parameters {
            arguments.push(bridge.read(vm, kind, words)?);
            words = &words[kind.slots()..];
        }
        if form == Form::Method {
            // The closure gets `self`, but not `_cmd`.
            arguments.remove(1);
        }
        let result = closure(&arguments).map_err(|reason| vm.raise("NSGenericException", reason))?;
        bridge.write(vm, &result, signature.result, window)?;
        if signature.ownership != Ownership::Unowned {
            vm.retain(Id(window[0]))?;
        }
        Ok(())
    })
}

/// Calls `function` by its own types. `implicit` holds the receiver and selector of a method.
fn call(vm: &mut Vm, bridge: &Bridge, function: Address, implicit: &[u64], arguments: &[Value]) -> vm::Result<Value> {
    let declared =
        vm.signature_of(function)?.unwrap_or_else(|| Signature::new([Kind::Object, Kind::Pointer], Kind::Object));
    let fixed = declared.parameters.get(implicit.len()..).unwrap_or_default();
    if arguments.len() < fixed.len() || arguments.len() > fixed.len() && !declared.variadic {
        let (name, wanted, given) = (vm.function_name(function).unwrap_or_default(), fixed.len(), arguments.len());
        let noun = if wanted == 1 { "argument" } else { "arguments" };
        return Err(fault(format!("signature mismatch: `{name}` takes {wanted} {noun}, not {given}")));
    }
    let extra = arguments[fixed.len()..].iter().map(|value| match value {
        Value::Bool(_) | Value::Int(_) => <i64 as vm::Value>::KIND,
        Value::Float(_) => <f64 as vm::Value>::KIND,
        _ => Kind::Object,
    });
    let kinds: Vec<Kind> = fixed.iter().copied().chain(extra).collect();
    let parameters = [&[Kind::Object, Kind::Pointer][..implicit.len()], &kinds].concat();
    let signature = vm.intern(&Signature { parameters, ..declared.clone() })?;

    let (mut window, mut next) = (Vm::window_for(signature), implicit.len());
    window[..next].copy_from_slice(implicit);
    for (value, kind) in arguments.iter().zip(kinds) {
        bridge.write(vm, value, kind, &mut window[next..])?;
        next += kind.slots();
    }
    vm.call_window(function, signature, &mut window)?;
    if declared.ownership != Ownership::Unowned {
        vm.autorelease(Id(window[0]))?;
    }
    bridge.read(vm, declared.result, &window)
}

impl Interpreter {
    /// Compiles and runs declarations and statements, in the language of scripts. What they define
    /// stays. If `source` ends in an expression without a semicolon, that is the result.
    ///
    /// ```
    /// # use mobjc::{CapturedOutput, Error, Interpreter, Options, Value};
    /// let mut interpreter = Interpreter::new(Options::default(), CapturedOutput::default())?;
    /// assert_eq!(interpreter.evaluate("int n = 6; n * 7")?, Value::Int(42));
    /// assert!(matches!(interpreter.evaluate("n / (n - 6)"), Err(Error::Failure { .. })));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn evaluate(&mut self, source: &str) -> Result<Value, Error> {
        let bridge = self.engine.bridge();
        let value = self.work(|engine| engine.enter(source, |vm, value| bridge.read(vm, value.kind, value.words)))?;
        Ok(value.unwrap_or(Value::Nil))
    }

    /// Calls a function that has been evaluated, or one of the library's.
    pub fn call(&mut self, function: &str, arguments: &[Value]) -> Result<Value, Error> {
        self.work(|engine| {
            let symbol = engine.compiler.borrow_mut().symbol(function);
            let symbol = symbol.ok_or_else(|| Error::Usage(format!("there is no function `{function}`")))?;
            let bridge = engine.bridge();
            engine.execute(|vm| {
                vm.in_pool(|vm| vm.function_address(&symbol).and_then(|at| call(vm, &bridge, at, &[], arguments)))
            })
        })
    }

    /// Sends a message that the receiver has a method for, or can resolve or synthesise one for.
    /// To send one to a class, first evaluate `[Name class]`.
    ///
    /// ```
    /// # use mobjc::{CapturedOutput, Interpreter, Options, Value};
    /// # let mut interpreter = Interpreter::new(Options::default(), CapturedOutput::default())?;
    /// let words = Value::from(vec!["a".into(), "b".into()]);
    /// assert_eq!(interpreter.send(&words, "componentsJoinedByString:", &["+".into()])?, "a+b".into());
    /// # Ok::<(), mobjc::Error>(())
    /// ```
    pub fn send(&mut self, receiver: &Value, selector: &str, arguments: &[Value]) -> Result<Value, Error> {
        let bridge = self.engine.bridge();
        let send = |vm: &mut Vm| {
            let Some(receiver) = bridge.object(vm, receiver)?.some() else { return Ok(Value::Nil) };
            let (class, message) = (vm.class_of(receiver)?, vm.selector(selector)?);
            vm.initialize(class)?;
            let method = vm.find_method(class, message, Asker::Receiver(receiver))?;
            let method = method.ok_or_else(|| vm.unrecognized_selector(receiver, message))?;
            // An initialiser takes over a reference, and the handle keeps its own.
            if is_in_family(selector, "init") && !vm.runtime[class].is_metaclass {
                vm.retain(receiver)?;
            }
            call(vm, &bridge, vm.runtime[method].imp, &[receiver.0, message.0], arguments)
        };
        self.work(|engine| engine.execute(|vm| vm.in_pool(send)))
    }

    /// Defines a C function whose body is a Rust closure. An `Err` is raised as an `NSGenericException`.
    ///
    /// ```
    /// # use mobjc::{CapturedOutput, Interpreter, Options, Value};
    /// # let mut interpreter = Interpreter::new(Options::default(), CapturedOutput::default())?;
    /// interpreter.define_function("NSString *shout(NSString *text)", |arguments| match arguments {
    ///     [Value::String(text)] => Ok(text.to_uppercase().into()),
    ///     _ => Err("shout needs a string".into()),
    /// })?;
    /// assert_eq!(interpreter.evaluate(r#"shout(@"hey")"#)?, "HEY".into());
    /// # Ok::<(), mobjc::Error>(())
    /// ```
    pub fn define_function(
        &mut self,
        declaration: &str,
        closure: impl Fn(&[Value]) -> Result<Value, String> + 'static,
    ) -> Result<(), Error> {
        self.work(|engine| engine.define(&format!("{declaration} {{}}"), closure))
    }

    /// Adds a method, such as `- (double)scaledBy:(double)factor`, to `class`. The closure gets `self` first.
    pub fn define_method(
        &mut self,
        class: &str,
        declaration: &str,
        closure: impl Fn(&[Value]) -> Result<Value, String> + 'static,
    ) -> Result<(), Error> {
        self.work(|engine| {
            engine.entries += 1;
            let category = format!("{class} (Rust{})", engine.entries);
            let interface = format!("@interface {category} {declaration}; @end");
            engine.define(&format!("{interface} @implementation {category} {declaration} {{}} @end"), closure)
        })
    }
}
