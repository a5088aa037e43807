//! Elements inside one another, as HTML and XML have them.

use crate::ReadError;
use crate::blocks::CELLS;
use crate::measure::is_among;

/// The most elements inside one another.
pub const DEPTH: usize = 200;

/// An element, or a nameless piece of text.
#[derive(Debug, Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    pub fn of_text(text: &str) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// Whether its name is one of some that commas part.
    pub fn is(&self, names: &str) -> bool {
        is_among(&self.name, names)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }

    /// How many times an attribute says that it counts, which is once unless it says otherwise.
    pub fn count(&self, name: &str) -> u32 {
        let count = self
            .attribute(name)
            .map(|count| count.trim().parse::<u64>());
        count
            .and_then(Result::ok)
            .map_or(1, |count| count.clamp(1, u32::MAX.into()) as u32)
    }

    /// The elements directly inside it.
    pub fn elements(&self) -> impl Iterator<Item = &Self> + Clone {
        self.children.iter().filter(|child| !child.name.is_empty())
    }

    /// Those of them with one of some names.
    pub fn named<'a>(&'a self, names: &'a str) -> impl Iterator<Item = &'a Self> {
        self.elements().filter(|element| element.is(names))
    }

    /// The outermost elements anywhere inside it that pass a test.
    pub fn find(&self, test: &dyn Fn(&Self) -> bool) -> Vec<&Self> {
        let found = |element| {
            if test(element) {
                vec![element]
            } else {
                element.find(test)
            }
        };
        self.elements().flat_map(found).collect()
    }

    /// The outermost elements anywhere inside it with one of some names.
    pub fn all(&self, names: &str) -> Vec<&Self> {
        self.find(&|element| element.is(names))
    }

    /// The text directly inside it.
    pub fn own_text(&self) -> String {
        self.children.iter().map(|child| &*child.text).collect()
    }

    /// Whether there is any.
    pub fn has_text(&self) -> bool {
        self.children.iter().any(|it| !it.text.trim().is_empty())
    }

    /// The text of the first element inside it with one of some names, or nothing.
    pub fn field(&self, names: &str) -> String {
        self.all(names)
            .first()
            .map_or_else(String::new, |it| it.own_text())
    }
}

/// A tree that is being built.
#[derive(Default)]
pub struct Builder {
    root: Element,
    /// The elements that have not ended, the outermost first.
    pub open: Vec<Element>,
    count: usize,
}

impl Builder {
    pub fn start(
        &mut self,
        name: &str,
        attributes: Vec<(String, String)>,
    ) -> Result<(), ReadError> {
        self.count += 1;
        self.open.push(Element {
            name: name.into(),
            attributes,
            ..Element::default()
        });
        ReadError::Inflates.unless(self.count <= 2 * CELLS)
    }

    pub fn text(&mut self, text: &str) {
        self.add(Element::of_text(text));
    }

    /// Ends elements until only so many are open.
    pub fn end_to(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(mut element) = self.open.pop()
        {
            element.children.shrink_to_fit();
            self.add(element);
        }
    }

    /// A nameless element round all of it.
    pub fn finish(mut self) -> Element {
        self.end_to(0);
        self.root
    }

    fn add(&mut self, element: Element) {
        let parent = self.open.last_mut().unwrap_or(&mut self.root);
        parent.children.push(element);
    }
}
