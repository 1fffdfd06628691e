//! The kind in a cell, in a form that is small, so that counting neighbours need not touch their entities.

use crate::gaia::rules::kinds::language::KindId;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CellKind(u16);

impl CellKind {
    pub(crate) const EMPTY: Self = Self(u16::MAX);
    pub(super) const BORDER: Self = Self(u16::MAX - 1);

    pub(super) fn of(kind: KindId) -> Self {
        Self(kind.0 as u16)
    }

    pub(crate) fn kind(self) -> Option<KindId> {
        (self.0 < Self::BORDER.0).then_some(KindId(self.0.into()))
    }

    pub(super) fn is_among(self, members: &[bool]) -> bool {
        members.get(usize::from(self.0)).is_some_and(|&is_member| is_member)
    }
}
