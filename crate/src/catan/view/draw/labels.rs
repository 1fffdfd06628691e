//! The analysis on the board: ids, and the heat map. An id is a small dark tag, unlike any token.

use super::palette::{GOLD, INK};
use crate::catan::files::links::address::Tab;
use crate::catan::rules::analysis::{Analysis, SpotYield};
use crate::catan::rules::board::layout::SpotInfo;
use crate::catan::rules::ids::Spot;
use crate::catan::view::contract::Heat;
use crate::catan::view::scene::Scene;
use crate::engine::prelude::*;

pub(crate) fn tag(spot: &SpotInfo, fill: Color, ink: Color, painter: &mut dyn Painter) {
    let half = vec2((0.07 + 0.075 * spot.id.chars().count() as f64).clamp(0.16, 0.3), 0.15);
    painter.fill(Shape::Rounded(Rect::around(spot.point, half + 0.025), 0.08), ink);
    painter.fill(Shape::Rounded(Rect::around(spot.point, half), 0.06), fill);
    painter.text(&spot.id, spot.point + vec2(0.0, 0.01), Pen::bold(0.25, ink).within(2.0 * half.x - 0.04));
}

/// Draws the spots' labels. Without an analysis, it draws only the ids that were asked for.
pub(crate) fn spots(
    scene: &Scene,
    analysis: Option<&Analysis>,
    visible: Rect,
    legible: bool,
    painter: &mut dyn Painter,
) {
    let cards = |spot: &SpotYield| match scene.heat {
        Heat::Of(resource) => spot.cards_of(resource),
        Heat::Off | Heat::Total => spot.cards(None),
    };
    let heat_yields = analysis.filter(|_| scene.heat != Heat::Off).map_or(&[][..], |analysis| &analysis.spots);
    let hottest = heat_yields.iter().map(cards).fold(1, u64::max);
    let for_tags = analysis.filter(|_| scene.tab == Tab::Details && scene.heat == Heat::Off);
    for (index, spot) in Spot::enumerate(&scene.board.layout.spots).filter(|(_, spot)| visible.contains(spot.point)) {
        // Heat shows in size as well as in colour.
        if let Some(heat) = heat_yields.get(index.0).map(|spot| cards(spot) as f64 / hottest as f64) {
            let radius = 0.08 + 0.27 * heat;
            painter.fill(Shape::Circle(spot.point, radius + 0.02), INK.alpha(0.55));
            painter.fill(Shape::Circle(spot.point, radius), heat_color(heat));
        }
        let stands_out = for_tags.is_some_and(|analysis| analysis.spots[index].stands_out);
        if !legible {
            if stands_out {
                painter.fill(Shape::Rect(Rect::around(spot.point, Vec2::splat(0.3))), GOLD);
            }
        } else if stands_out {
            tag(spot, GOLD, INK, painter);
        } else if for_tags
            .is_some_and(|analysis| analysis.most.iter().chain(&analysis.best).any(|leaders| leaders.contains(&index)))
        {
            tag(spot, INK, Color::WHITE, painter);
        } else if scene.shows_all_ids || scene.selected == Some(index) && scene.tab == Tab::Details {
            tag(spot, Color::WHITE, INK.lighter(0.2), painter);
        }
    }
}

fn heat_color(heat: f64) -> Color {
    let cool = Color::WHITE;
    let warm = Color::hex(0xfdae4b);
    let hot = Color::hex(0x8f0d2b);
    if heat < 0.55 { cool.mix(warm, heat / 0.55) } else { warm.mix(hot, ((heat - 0.55) / 0.35).min(1.0)) }
}
