//! An author's own sprites, by the names in their imagelist.

use crate::engine::paint::Sprite;

/// The name that each of the shell's images is a frame of, in lower case.
#[derive(Default)]
pub struct Costumes {
    names: Vec<String>,
    pub revision: u64,
}

impl Costumes {
    pub fn set(&mut self, names: Vec<String>) {
        *self = Self { names, revision: self.revision + 1 };
    }

    /// Empty where the author has no picture, and ours is to be used.
    pub fn frames(&self, name: &str) -> Vec<Sprite> {
        (0..)
            .zip(&self.names)
            .filter(|(_, known)| known.eq_ignore_ascii_case(name))
            .map(|(image, _)| Sprite::Image(image))
            .collect()
    }
}
