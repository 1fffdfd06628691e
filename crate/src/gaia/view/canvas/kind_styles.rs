//! What each kind looks like: its author's drawing or images, a picture from our sheet, or an emoji.

use std::rc::Rc;

use super::custom_images::CustomImages;
use super::drawings::DrawnPicture;
use crate::engine::paint::{INK, SHEET_FRAMES, Sprite};
use crate::engine::prelude::*;
use crate::engine::random::{hash, mix};
use crate::gaia::files::course::dialect::keyword;
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::files::kinds::stock::is_invented;
use crate::gaia::rules::design::Design;
use crate::gaia::rules::design::drawing::DrawingOwner;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::{Kind, Rulebook};
use crate::gaia::rules::world::World;

const FULL_PICTURES: [(Art, Art); 3] =
    [(Art::Miner, Art::MinerFull), (Art::Octo, Art::OctoFull), (Art::Dude, Art::DudeFull)];

pub(crate) fn sprite(art: Art, frame: u64) -> Sprite {
    Sprite::Sheet { row: art as u32, frame: (frame % u64::from(SHEET_FRAMES)) as u32 }
}

/// How an entity is drawn at one moment.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pose {
    pub frame: u64,
    pub is_full: bool,
    pub faces_west: bool,
}

pub(crate) struct KindStyle {
    pub art: Art,
    pub own_frames: Vec<Sprite>,
    drawn: Option<DrawnPicture>,
    emoji: Option<String>,
    /// Kinds whose names match no picture share a few fallbacks, so each is marked with its first letter.
    initial: Option<char>,
}

impl KindStyle {
    fn of(kind: &Kind, is_invented: bool, cast: Cast, design: &Design, images: &CustomImages) -> Self {
        let drawn = DrawnPicture::of(design, &DrawingOwner::Kind(kind.name.clone()));
        let is_chosen = !kind.picture.is_empty();
        let art = match kind.name.as_str() {
            _ if drawn.is_some() => None,
            _ if is_chosen => Art::named(&kind.picture),
            "obstacle" if cast == Cast::Ocean => Some(Art::Coral),
            "obstacle" if cast == Cast::Forest => Some(Art::Water),
            "obstacle" => Some(Art::Boulder),
            name if is_invented => Art::matching_name(name),
            name => Art::named(name),
        };
        let fallbacks: &[Art] = if kind.moves() {
            &[Art::Imp, Art::Ghost, Art::Bug, Art::Owl]
        } else {
            &[Art::Totem, Art::Chest, Art::Portal]
        };
        let fallbacks = match kind.counts_as.as_str() {
            "tree" => &[Art::Pine],
            "depot" => &[Art::Cottage],
            "resource" => &[Art::Crystal],
            _ => fallbacks,
        };
        Self {
            art: art
                .unwrap_or(fallbacks[(mix(hash(&kind.name.to_ascii_lowercase())) % fallbacks.len() as u64) as usize]),
            own_frames: if is_chosen { Vec::new() } else { images.frames(keyword(kind)) },
            emoji: (is_chosen && art.is_none()).then(|| kind.picture.clone()),
            initial: kind.name.chars().next().filter(|_| art.is_none()),
            drawn,
        }
    }

    /// The kind's colour on maps and charts.
    pub(crate) fn color(&self) -> Color {
        self.drawn.as_ref().map_or(Color::hex(self.art.rgb()), |drawn| drawn.color)
    }

    pub(crate) fn art_when(&self, is_full: bool) -> Art {
        FULL_PICTURES.iter().find(|(empty, _)| is_full && *empty == self.art).map_or(self.art, |&(_, full)| full)
    }

    pub(crate) fn draw(&self, painter: &mut dyn Painter, rect: Rect, Pose { frame, is_full, faces_west }: Pose) {
        let side = rect.size().x;
        if let Some(drawn) = &self.drawn {
            drawn.draw(painter, rect, frame, faces_west);
        } else if let Some(&own) = self.own_frames.get(frame as usize % self.own_frames.len().max(1)) {
            painter.sprite(own, rect, false);
        } else if let Some(emoji) = &self.emoji {
            let bob = vec2(0.0, side * 0.03 * (frame % 2) as f64);
            painter.text(emoji, rect.center() - bob, Pen::new(side * 0.8, INK).within(side * 1.1));
        } else {
            painter.sprite(sprite(self.art_when(is_full), frame), rect, faces_west);
            if let Some(letter) = self.initial {
                let at = rect.max - rect.size() * 0.18;
                painter.fill(Shape::Circle(at, side * 0.2), INK);
                painter.text(&letter.to_ascii_uppercase().to_string(), at, Pen::bold(side * 0.3, Color::WHITE));
            }
        }
    }
}

/// The style of each of a world's kinds, and what the styles were made from.
pub(crate) struct KindStyles {
    styles: Vec<KindStyle>,
    rulebook: Rc<Rulebook>,
    pub design: Rc<Design>,
    images_revision: u64,
}

impl KindStyles {
    pub(crate) fn of(world: &World, images: &CustomImages) -> Self {
        let style = |(kind_id, kind)| KindStyle::of(kind, is_invented(kind_id), world.cast(), &world.design, images);
        let styles = world.kind_ids().zip(world.kinds()).map(style).collect();
        Self {
            styles,
            rulebook: world.rulebook().clone(),
            design: world.design.clone(),
            images_revision: images.revision,
        }
    }

    pub(crate) fn are_stale(&self, world: &World, images: &CustomImages) -> bool {
        !Rc::ptr_eq(&self.rulebook, world.rulebook())
            || !Rc::ptr_eq(&self.design, &world.design)
            || self.images_revision != images.revision
    }

    pub(crate) fn kind(&self, kind: KindId) -> &KindStyle {
        &self.styles[kind]
    }
}
