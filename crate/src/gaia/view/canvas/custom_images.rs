//! Which of the images that the shell holds are the frames of which kind or terrain.

use crate::engine::paint::Sprite;
use crate::gaia::files::imagelist::SpriteSet;

#[derive(Default)]
pub(crate) struct CustomImages {
    sprite_set_id: Option<u32>,
    /// The kind or terrain of each image, in the shell's order.
    names: Vec<String>,
    /// Rises with each change, which tells cached pictures that they are stale.
    pub revision: u64,
}

impl CustomImages {
    pub(crate) fn update(&mut self, sprite_set: Option<&SpriteSet>) {
        let id = sprite_set.map(|sprite_set| sprite_set.id);
        if id != self.sprite_set_id {
            let frames = sprite_set.into_iter().flat_map(|sprite_set| sprite_set.list.usable());
            self.names = frames.map(|frame| frame.name.clone()).collect();
            self.sprite_set_id = id;
            self.revision += 1;
        }
    }

    /// Empty where the author has no image, and ours is to be used.
    pub(crate) fn frames(&self, name: &str) -> Vec<Sprite> {
        let images = (0..).zip(&self.names).filter(|(_, own)| own.eq_ignore_ascii_case(name));
        images.map(|(image, _)| Sprite::Image(image)).collect()
    }
}
