//! An author's own sprites. Their list comes from an imagelist or a save, and the shell decodes and holds the images.

use serde::Serialize;

use crate::gaia::files::imagelist::{Frame, ImageList, SpriteSet, fold_case};
use crate::gaia::files::origin::EmbeddedSprite;

/// Where the shell finds a frame's image.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ImageSource {
    /// An index into the files that the shell has just offered.
    Offered(usize),
    /// An index into the current sprite set.
    Current(usize),
    /// The image's file, which came inside a save.
    Embedded(Vec<u8>),
}

/// Asks the shell to decode images into a sprite set.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DecodeRequest {
    /// The serial number of the world that the sprites are for.
    pub world: u64,
    pub list: ImageList,
    /// One for each frame of the list.
    pub sources: Vec<Option<ImageSource>>,
}

impl DecodeRequest {
    pub(super) fn for_embedded(world: u64, sprites: &[EmbeddedSprite]) -> Option<Self> {
        let frames = sprites.iter().map(|sprite| Frame::unlisted(&sprite.name)).collect();
        let sources: Vec<_> = sprites.iter().map(|sprite| Some(ImageSource::Embedded(sprite.png_bytes()))).collect();
        (!sources.is_empty()).then_some(Self { world, list: ImageList { frames, warnings: Vec::new() }, sources })
    }
}

/// What a newly decoded sprite set means for the current one.
#[derive(Clone, Copy, Default)]
pub(crate) enum SpriteChange {
    /// No current image is lost.
    #[default]
    Adds,
    Replaces,
    /// The new set would replace the current one with no image at all.
    Unusable,
}

#[derive(Default)]
pub(crate) struct CustomSprites {
    /// An imagelist whose images have yet to be decoded.
    awaited: Option<ImageList>,
    current: Option<SpriteSet>,
    last_change: SpriteChange,
}

impl CustomSprites {
    pub(crate) fn current(&self) -> Option<&SpriteSet> {
        self.current.as_ref()
    }

    pub(crate) fn list(&self) -> Option<&ImageList> {
        self.current().map(|sprite_set| &sprite_set.list)
    }

    pub(crate) fn is_awaiting_images(&self) -> bool {
        self.awaited.is_some()
    }

    pub(crate) fn last_change(&self) -> SpriteChange {
        self.last_change
    }

    pub(super) fn await_images(&mut self, list: ImageList) {
        self.awaited = Some(list);
    }

    /// Matches offered files to a new imagelist or, without one, to the frames that the current list still lacks.
    pub(super) fn request_images(&self, world: u64, paths: &[String]) -> Option<DecodeRequest> {
        let list = self.awaited.as_ref().or(self.list()).filter(|_| !paths.is_empty())?;
        let paths: Vec<_> = paths.iter().map(|path| fold_case(path)).collect();
        let mut current = (0..).map(ImageSource::Current);
        let source = |frame: &Frame| match frame.fault {
            None => current.next(),
            Some(_) => frame.find_among(&paths).map(ImageSource::Offered),
        };
        let sources: Vec<_> = list.frames.iter().map(source).collect();
        let has_new_image = sources.iter().any(|source| matches!(source, Some(ImageSource::Offered(_))));
        (has_new_image || self.awaited.is_some()).then(|| DecodeRequest { world, list: list.clone(), sources })
    }

    /// Asks for the current sprites again, with the one offered image in place of a kind's frames.
    pub(super) fn request_kind_image(&mut self, world: u64, kind: &str) -> DecodeRequest {
        self.awaited = None;
        let mut list = self.list().cloned().unwrap_or_default();
        let mut current = (0..).map(ImageSource::Current);
        let mut sources = Vec::new();
        for frame in std::mem::take(&mut list.frames) {
            let source = if frame.fault.is_none() { current.next() } else { None };
            if !frame.name.eq_ignore_ascii_case(kind) {
                list.frames.push(frame);
                sources.push(source);
            }
        }
        list.frames.push(Frame::unlisted(kind));
        sources.push(Some(ImageSource::Offered(0)));
        DecodeRequest { world, list, sources }
    }

    /// Ends the wait for an imagelist's images, and says what using the decoded set would do.
    pub(super) fn assess(&mut self, sprite_set: &SpriteSet) -> SpriteChange {
        let has_images = |list: &ImageList| list.usable().next().is_some();
        let is_from_new_list = self.awaited.take().is_some();
        self.last_change = if !is_from_new_list || !self.list().is_some_and(has_images) {
            SpriteChange::Adds
        } else if has_images(&sprite_set.list) {
            SpriteChange::Replaces
        } else {
            SpriteChange::Unusable
        };
        self.last_change
    }

    pub(super) fn set(&mut self, sprite_set: Option<SpriteSet>) {
        self.current = sprite_set;
    }
}
