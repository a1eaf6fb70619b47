//! The rules of time zones, for `NSTimeZone`.

use jiff::tz::{self, TimeZone};

use super::zone_names::{self, Length, display_name, fixed, identifier, named};
use super::{Time, time_of, timestamp};
use crate::memory::{HostData, Id};
use crate::native::strings::{self, new_string};
use crate::vm::{INVALID_ARGUMENT, Owned, Result, Vm};

crate::natives! {
    "_MOBJCZoneNamed" => |vm: &mut Vm, name: Id| strings::text(vm, name).and_then(|name| new_zone(vm, named(&name))),
    "_MOBJCZoneWithOffset" => |vm: &mut Vm, seconds: i64| new_zone(vm, fixed(seconds)),
    "_MOBJCSystemZone" => system_zone,
    "_MOBJCZoneName" => |vm: &mut Vm, zone: Id| rules(vm, zone).and_then(|zone| new_string(vm, &identifier(&zone))),
    "_MOBJCZoneAbbreviation" => |vm: &mut Vm, zone: Id, time: Time| {
        rules(vm, zone).and_then(|zone| new_string(vm, &display_name(&zone, timestamp(time), Length::Short)))
    },
    "_MOBJCZoneOffset" => |vm: &mut Vm, zone: Id, time: Time| {
        Ok(i64::from(rules(vm, zone)?.to_offset(timestamp(time)).seconds()))
    },
    "_MOBJCZoneDaylightSaving" => daylight_saving,
    "_MOBJCZoneTransitionAfter" => |vm: &mut Vm, zone: Id, time: Time| {
        Ok(rules(vm, zone)?.following(timestamp(time)).next().map_or(f64::NAN, |change| time_of(change.timestamp())))
    },
    "_MOBJCZoneNames" => known_names,
    "_MOBJCZoneAbbreviations" => |vm: &mut Vm| {
        let words: Vec<_> = zone_names::abbreviations().flat_map(|(short, zone)| [short, zone]).collect();
        new_string(vm, &words.join(" "))
    },
}

struct Rules(TimeZone);

impl HostData for Rules {}

fn new_zone(vm: &mut Vm, rules: Option<TimeZone>) -> Result<Owned> {
    rules.map_or(Ok(Owned(Id::NIL)), |rules| vm.new_builtin("__NSTimeZone", Rules(rules)))
}

fn system_zone(vm: &mut Vm) -> Result<Owned> {
    let rules = crate::native::libc::time_zone(vm);
    new_zone(vm, Some(rules))
}

pub fn rules(vm: &mut Vm, zone: Id) -> Result<TimeZone> {
    match vm.memory.data::<Rules>(zone) {
        Some(Rules(rules)) => Ok(rules.clone()),
        None => Err(vm.raise(INVALID_ARGUMENT, "a time zone must come from one of NSTimeZone's methods")),
    }
}

fn daylight_saving(vm: &mut Vm, zone: Id, time: Time) -> Result<f64> {
    let (zone, moment) = (rules(vm, zone)?, timestamp(time));
    let info = zone.to_offset_info(moment);
    let standard = zone.preceding(moment).find(|change| change.dst().is_std()).filter(|_| info.dst().is_dst());
    Ok(standard.map_or(0.0, |standard| f64::from(info.offset().seconds() - standard.offset().seconds())))
}

fn known_names(vm: &mut Vm) -> Result<Owned> {
    const REGIONS: [&str; 10] =
        ["Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"];
    let names = tz::db().available().map(|name| name.as_str().to_owned());
    let is_place = |name: &String| name.split_once('/').is_some_and(|(region, _)| REGIONS.contains(&region));
    let mut names: Vec<_> = names.filter(is_place).chain(["GMT".to_owned()]).collect();
    names.sort();
    new_string(vm, &names.join(" "))
}
