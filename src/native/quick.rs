//! The common cases of the hottest methods. A send tries one in line, and calls the method itself
//! if that gives `None`. Each gets the receiver and the first two argument registers.

use super::collections::{
    known_membership, known_value, overwrite_known_number, overwrite_number_in_place, push_in_place, swap_in_place,
};
use super::numbers::{Number, tag, tagged_integer, untag};
use super::strings::{StringData, append_in_place, evident_equality};
use crate::memory::Id;
use crate::runtime::List;
use crate::vm::{Quick, QuickMethod, Vm};

macro_rules! quick_methods {
    ($($($name:literal)|+ => |$vm:pat_param, $this:pat_param, $arguments:pat_param| $body:expr,)*) => {
        pub fn named(name: &str) -> Option<&'static QuickMethod> {
            match name {
                $($($name)|+ => {
                    struct Method;
                    impl Quick for Method {
                        #[inline(always)]
                        fn attempt($vm: &mut Vm, $this: Id, $arguments: [u64; 2]) -> Option<u64> {
                            $body
                        }
                    }
                    Some(&const { QuickMethod::of::<Method>() })
                })*
                _ => None,
            }
        }
    };
}

quick_methods! {
    "+[NSObject alloc]" => |vm, class, _| vm.instantiate_quickly(class).map(|object| object.0),
    "-[NSObject init]" | "+[NSObject class]" => |_, this, _| Some(this.0),

    "+[NSNumber numberWithInt:]" => |_, _, [value, _]| tagged(Number::Int(value as i32)),
    "+[NSNumber numberWithInteger:]" | "+[NSNumber numberWithLong:]" | "+[NSNumber numberWithLongLong:]" =>
        |_, _, [value, _]| tagged(Number::Long(value as i64)),
    "+[NSNumber numberWithUnsignedInteger:]" | "+[NSNumber numberWithUnsignedLong:]" =>
        |_, _, [value, _]| tagged(value.into()),
    "+[NSNumber numberWithDouble:]" => |_, _, [bits, _]| tagged(Number::Double(f64::from_bits(bits))),
    "-[NSNumber intValue]" => |_, this, _| tagged_integer(this).map(|value| value as i32 as u64),
    "-[NSNumber integerValue]" | "-[NSNumber longValue]" | "-[NSNumber longLongValue]"
        | "-[NSNumber unsignedIntegerValue]" => |_, this, _| tagged_integer(this).map(|value| value as u64),
    "-[NSNumber doubleValue]" => |_, this, _| untag(this).map(|number| number.as_f64().to_bits()),
    "-[NSNumber compare:]" =>
        |_, this, [other, _]| Some(tagged_integer(this)?.cmp(&tagged_integer(Id(other))?) as u64),

    "-[NSString length]" => |vm, this, _| Some(vm.memory.data::<StringData>(this)?.units().len() as u64),
    "-[NSString characterAtIndex:]" =>
        |vm, this, [index, _]| vm.memory.data::<StringData>(this)?.units().get(index as usize).map(u64::from),
    "-[NSString hash]" => |vm, this, _| vm.memory.data::<StringData>(this)?.known_hash(),
    "-[NSString isEqual:]" | "-[NSString isEqualToString:]" =>
        |vm, this, [other, _]| evident_equality(vm, this, Id(other)).map(u64::from),
    "-[NSMutableString appendString:]" => |vm, this, [more, _]| append_in_place(vm, this, Id(more)).map(|()| 0),

    "-[__NSArrayI count]" | "-[__NSArrayM count]" => |vm, this, _| Some(vm.memory.data::<List>(this)?.items.len() as u64),
    "-[__NSArrayI objectAtIndex:]" | "-[__NSArrayI objectAtIndexedSubscript:]"
        | "-[__NSArrayM objectAtIndex:]" | "-[__NSArrayM objectAtIndexedSubscript:]" =>
        |vm, this, [index, _]| Some(vm.memory.data::<List>(this)?.items.get(index as usize)?.0),
    "-[__NSArrayM addObject:]" => |vm, this, [object, _]| push_in_place(vm, this, Id(object)).map(|()| 0),
    "-[__NSArrayM setObject:atIndexedSubscript:]" =>
        |vm, this, [object, index]| overwrite_number_in_place(vm, this, index as usize, Id(object)).map(|()| 0),
    "-[__NSArrayM exchangeObjectAtIndex:withObjectAtIndex:]" =>
        |vm, this, [first, second]| swap_in_place(vm, this, first as usize, second as usize).map(|()| 0),
    "-[__NSDictionaryI objectForKey:]" | "-[__NSDictionaryI objectForKeyedSubscript:]"
        | "-[__NSDictionaryM objectForKey:]" | "-[__NSDictionaryM objectForKeyedSubscript:]" =>
        |vm, this, [key, _]| known_value(vm, this, Id(key)).map(|value| value.0),
    "-[__NSDictionaryM setObject:forKey:]" | "-[__NSDictionaryM setObject:forKeyedSubscript:]" =>
        |vm, this, [value, key]| overwrite_known_number(vm, this, Id(key), Id(value)).map(|()| 0),
    "-[__NSSetI containsObject:]" | "-[__NSSetM containsObject:]" =>
        |vm, this, [object, _]| known_membership(vm, this, Id(object)).map(u64::from),
}

#[inline(always)]
fn tagged(number: Number) -> Option<u64> {
    tag(number).map(|object| object.0)
}
