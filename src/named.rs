//! Choices that links, saves and packs spell out by name.

/// A small enum whose values have fixed names. The names are released: links and saves hold them.
pub trait Named: Copy + PartialEq + 'static {
    /// Every value with its name, in the order they are offered.
    const NAMES: &[(Self, &str)];

    /// The value with this name, in any case.
    fn named(name: &str) -> Option<Self> {
        let found = Self::NAMES
            .iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(name));
        found.map(|(value, _)| *value)
    }

    /// Its place in [`Self::NAMES`].
    fn place(self) -> usize {
        let place = Self::NAMES.iter().position(|(value, _)| *value == self);
        place.unwrap_or_default()
    }

    /// Its name.
    fn name(self) -> &'static str {
        Self::NAMES[self.place()].1
    }
}

impl Named for bool {
    const NAMES: &[(Self, &str)] = &[(true, "on"), (false, "off")];
}
