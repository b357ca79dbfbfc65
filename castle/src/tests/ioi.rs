//! castle-ioi against the reference solver. It has no answer for one room.

mod castles;

use crate::castle::parse;
use crate::solve;

const NAMES_WALL: bool = true;
