//! The common cases of the hottest methods. A send tries one in line, and calls the method itself
//! if that gives `None`. Each gets the receiver and the first two argument registers. One with
//! `if integer` is for a send whose argument of that number was an integer the first time.

use super::collections::{
    add_known_member, known_membership, known_value, pop_in_place, push_in_place, replace_in_place, set_known_key,
    shift_in_place, swap_in_place,
};
use super::numbers::{Number, known_boolean, tag, tagged_integer, untag};
use super::objc::{evident_class, evident_kinship};
use super::strings::{StringData, append_in_place, copy_by_retaining, evident_affix, evident_equality, evident_order};
use crate::bytecode::Scalar;
use crate::memory::Id;
use crate::runtime::{List, Selector, Table};
use crate::vm::{Effect, Quick, QuickMethod, Vm};

macro_rules! quick_methods {
    ($($effect:ident { $($($name:literal)|+ $(if integer $key:literal)? => |$vm:pat_param, $this:pat_param, $arguments:pat_param| $body:expr,)* })*) => {
        pub fn named(name: &str, first_arguments: [u64; 2]) -> Option<&'static QuickMethod> {
            match name {
                $($($($name)|+ $(if tagged_integer(Id(first_arguments[$key])).is_some())? => {
                    struct Method;
                    impl Quick for Method {
                        const EFFECT: Effect = Effect::$effect;

                        #[inline(always)]
                        fn attempt(vm: &mut Vm, $this: Id, $arguments: [u64; 2]) -> Option<u64> {
                            let $vm = quick_methods!(@lend vm, $effect);
                            $body
                        }
                    }
                    static METHOD: QuickMethod = QuickMethod::of::<Method>();
                    Some(&METHOD)
                })*)*
                _ => None,
            }
        }
    };
    // Hot code relies on the effect, so only what declares a change is able to make one.
    (@lend $vm:ident, Instantiating) => { $vm };
    (@lend $vm:ident, Changing) => { $vm };
    (@lend $vm:ident, Rearranging) => { $vm };
    (@lend $vm:ident, Resizing) => { $vm };
    (@lend $vm:ident, $effect:ident) => { &*$vm };
}

quick_methods! {
    Identity {
        "-[NSObject init]" | "+[NSObject class]" => |_, this, _| Some(this.0),
    }
    Tagging {
        "+[NSNumber numberWithChar:]" => |_, _, [value, _]| tagged((value as i8).into()),
        "+[NSNumber numberWithUnsignedShort:]" => |_, _, [value, _]| tagged((value as u16).into()),
        "+[NSNumber numberWithUnsignedInt:]" => |_, _, [value, _]| tagged((value as u32).into()),
        "+[NSNumber numberWithInt:]" => |_, _, [value, _]| tagged(Number::Int(value as i32)),
        "+[NSNumber numberWithInteger:]" | "+[NSNumber numberWithLong:]" | "+[NSNumber numberWithLongLong:]" =>
            |_, _, [value, _]| tagged(Number::Long(value as i64)),
        "+[NSNumber numberWithUnsignedInteger:]" | "+[NSNumber numberWithUnsignedLong:]"
            | "+[NSNumber numberWithUnsignedLongLong:]" => |_, _, [value, _]| tagged(value.into()),
        "+[NSNumber numberWithFloat:]" => |_, _, [bits, _]| tagged(Number::Float(f32::from_bits(bits as u32))),
        "+[NSNumber numberWithDouble:]" => |_, _, [bits, _]| tagged(Number::Double(f64::from_bits(bits))),
    }
    Count {
        "-[__NSArrayI count]" | "-[__NSArrayM count]" => |vm, this, _| Some(items(vm, this)?.len() as u64),
    }
    Element {
        "-[__NSArrayI objectAtIndex:]" | "-[__NSArrayI objectAtIndexedSubscript:]"
            | "-[__NSArrayM objectAtIndex:]" | "-[__NSArrayM objectAtIndexedSubscript:]" =>
            |vm, this, [index, _]| Some(items(vm, this)?.get(index as usize)?.0),
    }
    Reading {
        "-[NSObject class]" => |vm, this, _| evident_class(vm, this).map(|class| class.0),
        "-[NSObject isKindOfClass:]" => |vm, this, [class, _]| evident_kinship(vm, this, Id(class)).map(u64::from),
        "-[NSObject respondsToSelector:]" =>
            |vm, this, [selector, _]| vm.known_response(this, Selector(selector)).map(u64::from),
        "-[NSObject isEqual:]" => |_, this, [other, _]| Some((this.0 == other).into()),

        "-[NSNumber charValue]" => |_, this, _| tagged_integer(this).map(|value| value as i8 as u64),
        "-[NSNumber unsignedShortValue]" => |_, this, _| tagged_integer(this).map(|value| (value as u16).into()),
        "-[NSNumber unsignedIntValue]" => |_, this, _| tagged_integer(this).map(|value| (value as u32).into()),
        "-[NSNumber intValue]" => |_, this, _| tagged_integer(this).map(|value| value as i32 as u64),
        "-[NSNumber integerValue]" | "-[NSNumber longValue]" | "-[NSNumber longLongValue]"
            | "-[NSNumber unsignedIntegerValue]" | "-[NSNumber unsignedLongValue]"
            | "-[NSNumber unsignedLongLongValue]" => |_, this, _| tagged_integer(this).map(|value| value as u64),
        "+[NSNumber numberWithBool:]" => |vm, _, [value, _]| known_boolean(vm, value != 0).map(|object| object.0),
        "-[NSNumber boolValue]" => |vm, this, _| match vm.memory.data(this) {
            Some(&Number::Bool(value)) => Some(value.into()),
            _ => tagged_integer(this).map(|value| (value != 0).into()),
        },
        "-[NSNumber floatValue]" => |_, this, _| untag(this).map(|number| number.to_bits(Scalar::F32)),
        "-[NSNumber doubleValue]" => |_, this, _| untag(this).map(|number| number.as_f64().to_bits()),
        "-[NSNumber compare:]" =>
            |_, this, [other, _]| Some(tagged_integer(this)?.cmp(&tagged_integer(Id(other))?) as u64),
        "-[NSNumber isEqual:]" | "-[NSNumber isEqualToNumber:]" =>
            |_, this, [other, _]| Some((tagged_integer(this)? == tagged_integer(Id(other))?).into()),

        "-[NSString length]" => |vm, this, _| Some(vm.memory.data::<StringData>(this)?.units().len() as u64),
        "-[NSString characterAtIndex:]" =>
            |vm, this, [index, _]| vm.memory.data::<StringData>(this)?.units().get(index as usize).map(u64::from),
        "-[NSString compare:]" => |vm, this, [other, _]| evident_order(vm, this, Id(other)).map(|order| order as u64),
        "-[NSString hasPrefix:]" => |vm, this, [prefix, _]| evident_affix(vm, this, Id(prefix), |_, _| 0).map(u64::from),
        "-[NSString hasSuffix:]" =>
            |vm, this, [suffix, _]| evident_affix(vm, this, Id(suffix), usize::saturating_sub).map(u64::from),
        "-[NSString hash]" => |vm, this, _| vm.memory.data::<StringData>(this)?.quick_hash(),
        "-[NSString isEqual:]" | "-[NSString isEqualToString:]" =>
            |vm, this, [other, _]| evident_equality(vm, this, Id(other)).map(u64::from),

        "-[NSArray firstObject]" => |vm, this, _| Some(items(vm, this)?.first().map_or(0, |object| object.0)),
        "-[NSArray lastObject]" => |vm, this, _| Some(items(vm, this)?.last().map_or(0, |object| object.0)),
        "-[__NSDictionaryI objectForKey:]" | "-[__NSDictionaryI objectForKeyedSubscript:]"
            | "-[__NSDictionaryM objectForKey:]" | "-[__NSDictionaryM objectForKeyedSubscript:]" if integer 0 =>
            |vm, this, [key, _]| known_value(vm, this, integer(key)?).map(|value| value.0),
        "-[__NSDictionaryI objectForKey:]" | "-[__NSDictionaryI objectForKeyedSubscript:]"
            | "-[__NSDictionaryM objectForKey:]" | "-[__NSDictionaryM objectForKeyedSubscript:]" =>
            |vm, this, [key, _]| known_value(vm, this, Id(key)).map(|value| value.0),
        "-[__NSDictionaryI count]" | "-[__NSDictionaryM count]" | "-[__NSSetI count]" | "-[__NSSetM count]" =>
            |vm, this, _| Some(vm.memory.data::<Table>(this)?.count() as u64),
        "-[__NSSetI containsObject:]" | "-[__NSSetM containsObject:]" if integer 0 =>
            |vm, this, [object, _]| known_membership(vm, this, integer(object)?).map(u64::from),
        "-[__NSSetI containsObject:]" | "-[__NSSetM containsObject:]" =>
            |vm, this, [object, _]| known_membership(vm, this, Id(object)).map(u64::from),
    }
    Instantiating {
        "+[NSObject alloc]" => |vm, class, _| vm.instantiate_quickly(class).map(|object| object.0),
    }
    Changing {
        "-[NSString copy]" => |vm, this, _| copy_by_retaining(vm, this).map(|copy| copy.0),
        "-[NSMutableString appendString:]" => |vm, this, [more, _]| done(append_in_place(vm, this, Id(more))),
        "-[__NSSetM addObject:]" => |vm, this, [object, _]| done(add_known_member(vm, this, Id(object))),
        "-[__NSDictionaryM setObject:forKey:]" | "-[__NSDictionaryM setObject:forKeyedSubscript:]" if integer 1 =>
            |vm, this, [value, key]| done(set_known_key(vm, this, integer(key)?, Id(value))),
        "-[__NSDictionaryM setObject:forKey:]" | "-[__NSDictionaryM setObject:forKeyedSubscript:]" =>
            |vm, this, [value, key]| done(set_known_key(vm, this, Id(key), Id(value))),
    }
    Rearranging {
        "-[__NSArrayM setObject:atIndexedSubscript:]" =>
            |vm, this, [object, index]| done(replace_in_place(vm, this, index as usize, Id(object))),
        "-[__NSArrayM replaceObjectAtIndex:withObject:]" =>
            |vm, this, [index, object]| done(replace_in_place(vm, this, index as usize, Id(object))),
        "-[__NSArrayM exchangeObjectAtIndex:withObjectAtIndex:]" =>
            |vm, this, [first, second]| done(swap_in_place(vm, this, first as usize, second as usize)),
    }
    Resizing {
        "-[__NSArrayM addObject:]" => |vm, this, [object, _]| done(push_in_place(vm, this, Id(object))),
        "-[__NSArrayM removeLastObject]" => |vm, this, _| done(pop_in_place(vm, this)),
        "-[__NSArrayM removeObjectAtIndex:]" =>
            |vm, this, [index, _]| done((index == 0).then(|| shift_in_place(vm, this))?),
    }
}

#[inline(always)]
fn tagged(number: Number) -> Option<u64> {
    tag(number).map(|object| object.0)
}

/// With this test before it, a lookup shrinks to its part for integers.
#[inline(always)]
fn integer(key: u64) -> Option<Id> {
    tagged_integer(Id(key)).map(|_| Id(key))
}

#[inline(always)]
fn items(vm: &Vm, array: Id) -> Option<&[Id]> {
    vm.memory.data::<List>(array).map(List::items)
}

/// The result of a method that returns nothing.
#[inline(always)]
fn done(outcome: Option<()>) -> Option<u64> {
    outcome.map(|()| 0)
}
