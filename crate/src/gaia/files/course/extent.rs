//! How large a file's world is, and what doesn't fit that size.

use super::dialect::Dialect;
use super::entity_lines::EntityLine;
use super::scan::{self, FileLayout, Scan, TerrainRow};
use crate::engine::diagnostic::{Outcome, plural, quoted};
use crate::engine::geometry::{IVec2, ivec2};
use crate::gaia::rules::map::grid::Grid;

pub(crate) fn grid_of(scan: &mut Scan, entries: &[EntityLine], dialect: Dialect) -> Outcome<Grid> {
    let mut corners = Vec::new();
    if scan.declared.contains(&None) {
        for entry in entries {
            let at = scan::position(entry.line, entry.cell[0], entry.cell[1])?;
            corners.extend(at.map(|at| (entry, at + 1)));
        }
    }
    let terrain = scan.terrain_cells.iter().fold(IVec2::ZERO, |extent, terrain_cell| extent.max(terrain_cell.at() + 1));
    let extent = corners.iter().fold(terrain, |extent, (_, corner)| extent.max(*corner));
    let is_filled = terrain_fills(scan, terrain);
    let implied = dialect.implied_size(extent, is_filled && extent == terrain);
    let size = ivec2(scan.declared[0].unwrap_or(implied.x), scan.declared[1].unwrap_or(implied.y));

    // Sparse terrain doesn't mark the world's edge, so an entity must then be much further out to earn a warning.
    let usual = if is_filled { terrain } else { dialect.implied_size(terrain, false) * 3 / 2 };
    let outliers: Vec<_> = corners.iter().filter(|(_, corner)| corner.min(size).cmpgt(usual).any()).collect();
    let place = if terrain == IVec2::ZERO { "far from the others" } else { "outside the terrain" };
    let has_bounds = terrain != IVec2::ZERO || outliers.len() < corners.len();
    if has_bounds && (is_filled || outliers.len() * 10 <= corners.len().max(10)) {
        for (EntityLine { line, kind, cell: [x, y], .. }, _) in outliers {
            let effect = format!("stretches the world to {} × {}", size.x, size.y);
            scan.warnings.add(*line, format!("{} at {x}, {y} lies {place}, and {effect}", quoted(kind)));
        }
    }
    check_rows(scan, size, dialect);
    Ok(Grid::new(size.x.into(), size.y.into())?)
}

fn terrain_fills(scan: &Scan, extent: IVec2) -> bool {
    let area = extent.element_product() as usize;
    if area == 0 || scan.terrain_cells.len() < area {
        return false;
    }
    let mut is_given = vec![false; area];
    for terrain_cell in &scan.terrain_cells {
        let at = terrain_cell.at();
        is_given[(at.y * extent.x + at.x) as usize] = true;
    }
    !is_given.contains(&false)
}

fn check_rows(scan: &mut Scan, size: IVec2, dialect: Dialect) {
    for (row, &TerrainRow { line, length }) in scan.terrain_rows.iter().enumerate() {
        if row >= size.y as usize || length > size.x as usize {
            scan.warnings.add(line, format!("terrain outside the world's {} × {} cells is left out", size.x, size.y));
        }
    }
    if !dialect.is_flat() && scan.terrain_rows.len() < size.y as usize {
        let line = scan.terrain_rows.last().map_or(scan.last_line, |row| row.line);
        let rows = plural(scan.terrain_rows.len(), "row");
        scan.warnings.add(
            line,
            format!("the terrain has {rows}, not {}; the rest is plain ground, and the file may be cut short", size.y),
        );
    } else if scan.layout == FileLayout::Sections && !scan.has_entity_heading {
        scan.warnings.add(scan.last_line, "the file ends here, with no “Entities:” section; it may be cut short");
    } else if let Some(&TerrainRow { line, length }) =
        scan.terrain_rows.last().filter(|row| row.line == scan.last_line && row.length < size.x as usize)
    {
        scan.warnings
            .add(line, format!("the file ends after {} of this row; it may be cut short", plural(length, "cell")));
    }
}
