use itertools::Itertools;
use judge::problems::castle::CASTLE;
use judge::recipe::Recipe;

use crate::{fixed_inputs, invalid, picture};

#[test]
fn the_fixed_set_reaches_every_bound() {
    let inputs = fixed_inputs(&CASTLE);
    for header in ["1 2\n", "2 1\n", "1 50\n", "50 1\n", "50 50\n"] {
        assert!(inputs.iter().any(|input| input.to_string().starts_with(header)), "{header}");
    }
    let numbers =
        |text: String| text.lines().map(|line| line.parse::<u32>().unwrap()).collect_vec();
    let answers = inputs.iter().map(|input| numbers(input.answer().unwrap())).collect_vec();
    assert_eq!(answers.iter().map(|answer| answer[0]).minmax().into_option(), Some((2, 2500)));
    assert_eq!(answers.iter().map(|answer| answer[1]).max(), Some(2499));
}

#[test]
fn a_seed_always_gives_the_same_castle() {
    assert_eq!(
        Recipe::new(&CASTLE, 0, 3, 1).unwrap().input().to_string(),
        "3 3\n11 6 7\n11 12 5\n15 11 12\n"
    );
}

#[test]
fn the_validator_says_where_and_why() {
    invalid(&CASTLE, "51 1\n", "line 1, column 1: expected the number of columns from 1 to 50");
    invalid(&CASTLE, "2 1\n15 16\n", "line 2, column 4: expected a cell's walls from 0 to 15");
    invalid(&CASTLE, "2 1\n15 15 \n", "line 2, column 6: expected a line feed, found ' '");
    invalid(&CASTLE, "2 1\n14 15\n", "line 2, column 1: the west border");
    invalid(&CASTLE, "2 1\n15 13\n", "line 2, column 4: the north border");
    invalid(&CASTLE, "2 1\n15 11\n", "the east border");
    invalid(&CASTLE, "2 1\n7 15\n", "the south border");
    invalid(&CASTLE, "2 1\n11 15\n", "line 2, column 4: this cell and the one to its west");
    invalid(&CASTLE, "1 2\n15\n13\n", "line 3, column 1: this cell and the one to its north");
    invalid(&CASTLE, "2 1\n11 14\n", "at least two");
}

#[test]
fn the_picture_marks_the_best_wall() {
    let picture = picture(&CASTLE, "3 2\n7 15 15\n13 11 14\n");
    let expected = "\
┌───┬───┬───┐
│ A │ B │ C │
│   ├───┴───┤
│ A # D   D │
└───┴───────┘
";
    assert_eq!(picture.canvas.render(false), expected);
    assert_eq!(picture.answer, "Rooms: 4. Largest: 2. Without wall 2 1 E: 4.");
}
