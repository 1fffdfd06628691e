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
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::{EMPTY_CELL, KindId, WORLD};
use crate::gaia::rules::kinds::rulebook::{Kind, Rulebook, Span, Tint};
use crate::gaia::rules::map::heading::Heading;
use crate::gaia::rules::world::World;

const FULL_PICTURES: [(Art, Art); 3] =
    [(Art::Miner, Art::MinerFull), (Art::Octo, Art::OctoFull), (Art::Dude, Art::DudeFull)];

/// From a counter's lowest value to its highest. Each is lighter than the last, so the order shows without colour too.
pub(crate) const TINTS: [Color; 9] = [
    Color::hex(0x8f1230),
    Color::hex(0xbb1f2f),
    Color::hex(0xdc3d2a),
    Color::hex(0xee6424),
    Color::hex(0xf78c25),
    Color::hex(0xfab337),
    Color::hex(0xf7d65c),
    Color::hex(0xf6ee9b),
    Color::hex(0xffffff),
];
const TINT_STRENGTH: f64 = 0.78;

pub(crate) fn sprite(art: Art, frame: u64) -> Sprite {
    Sprite::Sheet { row: art as u32, frame: frame_in_sheet(frame) }
}

fn frame_in_sheet(frame: u64) -> u32 {
    (frame % u64::from(SHEET_FRAMES)) as u32
}

/// How an entity is drawn at one moment.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pose {
    pub frame: u64,
    pub is_full: bool,
    pub faces_west: bool,
    pub heading: Heading,
    /// An index into `TINTS`.
    pub tint: Option<usize>,
}

impl Pose {
    pub(crate) fn of(entity: &Entity, kind: &Kind, frame: u64) -> Self {
        let state = &entity.state;
        let tint = kind.tint.map(|Tint { slot, span }| tint_of(state.counters[slot].into(), span));
        Self { frame, is_full: state.is_full(kind), faces_west: state.faces_west, heading: state.heading, tint }
    }
}

/// Where a value comes in `TINTS`.
pub(crate) fn tint_of(value: f64, Span { least, most }: Span) -> usize {
    let share = (value - f64::from(least)) / f64::from((most - least).max(1));
    (share.clamp(0.0, 1.0) * (TINTS.len() - 1) as f64).round() as usize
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
            WORLD => Some(Art::Planet),
            EMPTY_CELL => Some(Art::Site),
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

    fn is_from_sheet(&self) -> bool {
        self.drawn.is_none() && self.own_frames.is_empty() && self.emoji.is_none()
    }

    pub(crate) fn art_when(&self, is_full: bool) -> Art {
        FULL_PICTURES.iter().find(|(empty, _)| is_full && *empty == self.art).map_or(self.art, |&(_, full)| full)
    }

    pub(crate) fn draw(&self, painter: &mut dyn Painter, rect: Rect, pose: Pose) {
        let Pose { frame, is_full, faces_west, heading, .. } = pose;
        let side = rect.size().x;
        let tint = pose.tint.map(|tint| TINTS[tint].alpha(TINT_STRENGTH));
        // Only our own sheet can be washed with a colour, so any other picture stands on a disc of it.
        if let Some(tint) = tint.filter(|_| !self.is_from_sheet()) {
            painter.fill(Shape::Circle(rect.center(), side / 2.0), tint);
        }
        if let Some(drawn) = &self.drawn {
            drawn.draw(painter, rect, frame, faces_west);
        } else if let Some(&own) = self.own_frames.get(frame as usize % self.own_frames.len().max(1)) {
            painter.sprite(own, rect, false);
        } else if let Some(emoji) = &self.emoji {
            let bob = vec2(0.0, side * 0.03 * (frame % 2) as f64);
            painter.text(emoji, rect.center() - bob, Pen::new(side * 0.8, INK).within(side * 1.1));
        } else {
            let art = self.art_when(is_full);
            let facing = art.is_top_down().then(|| heading.direction());
            let varied = Sprite::Varied { row: art as u32, frame: frame_in_sheet(frame), tint, facing };
            painter.sprite(
                if tint.is_some() || facing.is_some() { varied } else { sprite(art, frame) },
                rect,
                faces_west,
            );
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
