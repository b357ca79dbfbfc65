//! Reads rows of numbers in any spacing, and notices a number that has slipped to another line.

use std::ops::RangeInclusive;

use super::fast_io::Scanner;

/// A row may take several lines, or a line may hold several rows. Both in one file are a mistake.
#[derive(Default)]
pub struct RowReader {
    first_odd_line: Option<usize>,
    row_was_split: bool,
    line_was_shared: bool,
}

impl RowReader {
    /// Fills `row` with numbers within `range`. `what` names one in an error. Inlining lets the
    /// compiler use the caller's length and range, which saves logo 7%.
    #[inline(always)]
    pub fn read(
        &mut self,
        input: &mut Scanner,
        row: &mut [i32],
        what: &str,
        range: RangeInclusive<i32>,
    ) -> Result<(), String> {
        for column in 0..row.len() {
            row[column] = input.integer(what, range.clone())?;
            let row_ends = column + 1 == row.len();
            if row_ends != input.at_line_end() {
                self.first_odd_line.get_or_insert_with(|| input.line());
                self.row_was_split |= !row_ends;
                self.line_was_shared |= row_ends;
            }
        }
        Ok(())
    }

    /// The first line that is not one row, if some lines are too short and others too long.
    pub fn ragged_line(&self) -> Option<usize> {
        self.first_odd_line.filter(|_| self.row_was_split && self.line_was_shared)
    }
}
