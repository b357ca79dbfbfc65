//! A rectangle of values, for the problems that are set on one.

use std::fmt::Display;
use std::ops::{Index, IndexMut};

use itertools::{iproduct, Itertools};

/// A row and a column, counted from 0 at the north-west.
pub type Cell = (usize, usize);

#[derive(Clone)]
pub struct Grid<T> {
    pub height: usize,
    pub width: usize,
    pub values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn new(height: usize, width: usize, value: impl FnMut(Cell) -> T) -> Grid<T> {
        Grid { height, width, values: iproduct!(0..height, 0..width).map(value).collect() }
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        iproduct!(0..self.height, 0..self.width)
    }

    /// A line for each row, with `gap` between its values.
    pub fn lines(&self, gap: &str) -> String
    where
        T: Display,
    {
        self.values.chunks(self.width).map(|row| row.iter().join(gap) + "\n").collect()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, (row, column): Cell) -> &T {
        debug_assert!(column < self.width);
        &self.values[row * self.width + column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, (row, column): Cell) -> &mut T {
        debug_assert!(column < self.width);
        &mut self.values[row * self.width + column]
    }
}
