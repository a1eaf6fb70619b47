//! The questions behind the REPL's commands: about a type, some bytecode, a class or an object.

use super::entries::Evaluated;
use super::{Error, Interpreter, show};
use crate::bytecode::Kind;
use crate::diagnostics::closest;
use crate::memory::Id;
use crate::vm::Vm;
use crate::watch;

fn expression_needed(source: &str) -> Error {
    Error::Usage(format!("`{source}` is not an expression with a value"))
}

impl Interpreter {
    /// The type of `expression`, which is not run.
    pub fn type_of(&mut self, expression: &str) -> Result<String, Error> {
        let entry = self.work(|engine| engine.rehearse(expression))?;
        entry.result.map(|ty| ty.to_string()).ok_or_else(|| expression_needed(expression))
    }

    /// The bytecode of a function's name, of `-[Class selector]`, or of any code, which is not run.
    pub fn disassemble_entry(&mut self, subject: &str) -> Result<String, Error> {
        self.work(|engine| {
            let symbol = engine.compiler.borrow_mut().symbol(subject);
            let found = engine.execute(|vm| {
                let address = match symbol {
                    Some(symbol) => Some(vm.function_address(&symbol)?),
                    None => watch::method_titled(vm, subject)?,
                };
                address.map(|address| vm.bytecode_of(address)).transpose()
            })?;
            match found {
                Some(Some(function)) => Ok(engine.function_listing(&function)),
                Some(None) => Ok(format!("{subject} is built in, and has no bytecode\n")),
                None if subject.starts_with("-[") || subject.starts_with("+[") => {
                    Err(Error::Usage(format!("there is no method {subject}")))
                }
                None => engine.rehearse(subject).map(|entry| engine.listing(&entry.modules)),
            }
        })
    }

    /// A class's superclasses, ivars, properties and methods.
    pub fn describe_class(&mut self, name: &str) -> Result<String, Error> {
        self.work(|engine| {
            let outline =
                engine.execute(|vm| vm.class_named(name)?.map(|class| watch::outline_class(vm, class)).transpose())?;
            outline.ok_or_else(|| {
                let own = engine.vm.runtime.program_classes.keys().cloned();
                let known = engine.vm.library.class_names().into_iter().chain(own);
                let hint = closest(name, known).map(|near| format!("; did you mean `{near}`?"));
                Error::Usage(format!("no class `{name}` has been implemented{}", hint.unwrap_or_default()))
            })
        })
    }

    /// The real class, ivars, associated objects and observers of the object that `expression` gives.
    pub fn inspect(&mut self, expression: &str) -> Result<String, Error> {
        let outline = |vm: &mut Vm, value: Evaluated| match value.kind {
            Kind::Object if value.words[0] != 0 => watch::outline_object(vm, Id(value.words[0])),
            _ => show::show(vm, value.ty, value.words).map(|text| format!("({}) {text}\n", value.ty)),
        };
        self.work(|engine| engine.enter(expression, outline))?.ok_or_else(|| expression_needed(expression))
    }
}
