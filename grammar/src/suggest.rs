//! "Did you mean": the nearest spelling of a name.

/// Longer names are generated, not typed, and comparing them would take long.
const LONGEST_NAME: usize = 256;

/// The candidate that `name` is most likely a slip for, if any is near enough. The answer does not depend on the order
/// of the candidates.
pub fn closest<T: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    if name.len() > LONGEST_NAME {
        return None;
    }
    let allowed_edits = (name.chars().count() / 3).min(4);
    let folded = name.to_lowercase();
    let score = |candidate: &str| {
        if candidate == name || candidate.len().abs_diff(name.len()) > allowed_edits {
            return None;
        }
        let edits = strsim::osa_distance(&folded, &candidate.to_lowercase());
        // People seldom get the first letter wrong.
        let starts_otherwise = candidate.chars().next() != name.chars().next();
        (edits <= allowed_edits).then(|| (edits, strsim::osa_distance(name, candidate), starts_otherwise))
    };
    let scored = candidates.into_iter().filter_map(|candidate| Some((score(candidate.as_ref())?, candidate)));
    scored.min_by(|a, b| (a.0, a.1.as_ref()).cmp(&(b.0, b.1.as_ref()))).map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn finds_slips_and_ignores_strangers() {
        assert_eq!(closest("lenght", ["width", "length", "height"]), Some("length"));
        assert_eq!(closest("nslog", ["NSLog", "log"]), Some("NSLog"));
        assert_eq!(closest("x", ["y", "x"]), None);
        assert_eq!(closest("banana", ["count"]), None);
    }
}
