//! The pictures' colours.

#[derive(Clone, Copy, PartialEq, derive_more::Display)]
#[display("#{_0:02x}{_1:02x}{_2:02x}")]
pub struct Colour(pub u8, pub u8, pub u8);

pub const PAPER: Colour = Colour(255, 255, 255);
pub const INK: Colour = Colour(30, 34, 40);
/// Kept for the one thing to look at.
pub const RED: Colour = Colour(225, 20, 20);
/// Middle tones, which read on light and on dark.
pub const HUES: [Colour; 7] = [
    Colour(30, 120, 230),
    Colour(230, 130, 0),
    Colour(30, 160, 60),
    Colour(160, 80, 220),
    Colour(0, 165, 175),
    Colour(225, 80, 165),
    Colour(145, 140, 20),
];

impl Colour {
    /// This colour at a `share` of 0, and `other` at 1.
    pub fn towards(self, other: Colour, share: f64) -> Colour {
        let [red, green, blue] = [(self.0, other.0), (self.1, other.1), (self.2, other.2)]
            .map(|(from, to)| (f64::from(from) * (1.0 - share) + f64::from(to) * share) as u8);
        Colour(red, green, blue)
    }

    /// A near colour in the 6 x 6 x 6 cube of a 256-colour terminal.
    pub fn terminal_code(self) -> u8 {
        let [red, green, blue] =
            [self.0, self.1, self.2].map(|level| level.saturating_sub(35) / 40);
        16 + 36 * red + 6 * green + blue
    }
}
