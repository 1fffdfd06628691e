//! The box and the collision routine that the paddle, balls, bricks, walls, drops and shots all share.

use crate::engine::geometry::{Rect, Vec2, vec2};

/// Bodies that overlap by less than this are only touching, which absorbs rounding errors.
const SKIN: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Body {
    pub center: Vec2,
    /// Half the width and half the height.
    pub half: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contact {
    /// The share of the motion that was made before touching.
    pub time: f64,
    /// Points out of the side that was hit.
    pub normal: Vec2,
}

impl Body {
    pub(crate) const fn from_corner(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { center: vec2(x + width / 2.0, y + height / 2.0), half: vec2(width / 2.0, height / 2.0) }
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::around(self.center, self.half)
    }

    pub(crate) fn overlaps(self, other: Body) -> bool {
        (self.center - other.center).abs().cmplt(self.half + other.half - SKIN).all()
    }

    /// Where this body, moving by `motion`, first touches `other`. It can't pass through at any speed.
    pub(crate) fn sweep(self, motion: Vec2, other: Body) -> Option<Contact> {
        let gap = other.center - self.center;
        let reach = self.half + other.half;
        let mut enter = f64::NEG_INFINITY;
        let mut leave = f64::INFINITY;
        let mut normal = Vec2::ZERO;
        for (axis, unit) in Vec2::AXES.into_iter().enumerate() {
            let speed = motion[axis].abs();
            let ahead = gap[axis] * motion[axis].signum();
            if speed == 0.0 {
                if ahead.abs() >= reach[axis] - SKIN {
                    return None;
                }
                continue;
            }
            leave = leave.min((ahead + reach[axis] - SKIN) / speed);
            if (ahead - reach[axis]) / speed >= enter {
                enter = (ahead - reach[axis]) / speed;
                normal = -unit * motion[axis].signum();
            }
        }
        let hits = enter < leave && leave > 0.0 && enter <= 1.0 && !self.overlaps(other);
        hits.then_some(Contact { time: enter.max(0.0), normal })
    }

    /// The first of `others` that this body touches, with any that it touches at the same instant.
    pub(crate) fn first_contacts<T>(self, motion: Vec2, others: impl Iterator<Item = (T, Body)>) -> Vec<(T, Contact)> {
        let mut contacts: Vec<_> = others.filter_map(|(tag, other)| Some((tag, self.sweep(motion, other)?))).collect();
        let first = contacts.iter().map(|(_, contact)| contact.time).fold(1.0, f64::min);
        contacts.retain(|(_, contact)| contact.time <= first + 1e-9);
        contacts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BRICK: Body = Body::from_corner(0.0, 0.0, 40.0, 20.0);

    fn ball(x: f64, y: f64) -> Body {
        Body { center: vec2(x, y), half: Vec2::splat(5.0) }
    }

    #[test]
    fn the_true_side_and_time_are_found() {
        assert_eq!(ball(20.0, 45.0).sweep(vec2(0.0, -1000.0), BRICK), Some(Contact { time: 0.02, normal: Vec2::Y }));
        // The ball starts below the brick's corner, but has passed the underside when it arrives.
        assert_eq!(ball(-15.0, 27.0).sweep(vec2(20.0, -20.0), BRICK), Some(Contact { time: 0.5, normal: -Vec2::X }));
    }

    #[test]
    fn leaving_grazing_and_falling_short_are_no_contact() {
        assert_eq!(ball(20.0, 25.0).sweep(vec2(3.0, 9.0), BRICK), None);
        assert_eq!(ball(-20.0, 25.0).sweep(vec2(99.0, 0.0), BRICK), None);
        assert_eq!(ball(20.0, 45.0).sweep(vec2(0.0, -19.0), BRICK), None);
    }
}
