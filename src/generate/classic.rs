//! Places mines at random. Players share seeds, so what a seed deals must never change.

use strum::{Display, EnumString, IntoStaticStr};

use super::dice::Dice;
use crate::engine::{Minefield, Pos, Spec};

/// What the first reveal is promised.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstReveal {
    /// It opens an area, unless the board is too dense for that.
    #[default]
    Opening,
    Safe,
}

pub fn deal_classic(spec: Spec, rule: FirstReveal, start: Pos, dice: &mut Dice) -> Minefield {
    let mut cells = cells_allowed_for_mines(spec, rule, start);
    let mines = dice.choose(&mut cells, spec.mines().into());
    Minefield::with_mines(spec, mines.iter().copied())
}

/// The cells that may hold a mine, in reading order.
pub(super) fn cells_allowed_for_mines(spec: Spec, rule: FirstReveal, start: Pos) -> Vec<Pos> {
    let size = spec.size();
    let opening_fits = spec.safe_cells() > size.neighbours(start).count();
    let keeps_neighbours_clear = rule == FirstReveal::Opening && opening_fits;
    let clear_radius = if keeps_neighbours_clear { 1 } else { 0 };
    size.positions()
        .filter(|pos| pos.distance(start) > clear_radius)
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::generate::Seed;
    use crate::tests::generators::seeded;

    fn mines(minefield: &Minefield) -> Vec<Pos> {
        minefield
            .size()
            .positions()
            .filter(|&pos| minefield.is_mine(pos))
            .collect()
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_first_reveal_is_safe_and_opens_where_it_can(
            rows in 1..7i64, cols in 2..7i64, share in 0.0..1.0f64, at: usize, seed: u64
        ) {
            let count = 1 + (share * (rows * cols - 1) as f64) as i64;
            let spec = Spec::new(rows, cols, count).unwrap();
            let start = spec.size().pos(at % spec.size().cells());
            let field = deal_classic(spec, FirstReveal::Opening, start, &mut Dice::new(Seed(seed)));

            prop_assert_eq!(mines(&field).len() as i64, count);
            prop_assert!(!field.is_mine(start));
            let far = spec.size().positions().filter(|pos| pos.distance(start) > 1).count();
            let opening_fits = far as i64 >= count;
            prop_assert_eq!(field.number(start) == 0, opening_fits);
        }
    }

    #[test]
    fn every_layout_is_equally_likely() {
        let spec = Spec::new(3, 3, 2).unwrap();
        let mut dice = Dice::new(Seed(7));
        let mut seen = HashMap::new();
        for _ in 0..28_000 {
            let field = deal_classic(spec, FirstReveal::Safe, Pos::new(0, 0), &mut dice);
            *seen.entry(mines(&field)).or_insert(0.0) += 1.0;
        }
        assert_eq!(seen.len(), 28);
        let chi_squared: f64 = seen
            .values()
            .map(|n: &f64| (n - 1000.0).powi(2) / 1000.0)
            .sum();
        // The 99.9th percentile for 27 degrees of freedom.
        assert!(chi_squared < 55.5, "{chi_squared}");
    }
}
