use itertools::Itertools;
use judge::problem::Input;
use judge::problems::logo::LOGO;
use judge::recipe::Recipe;

use crate::{fixed_inputs, invalid, picture};

#[test]
fn the_fixed_set_reaches_every_bound() {
    let inputs = fixed_inputs(&LOGO);
    let count = |input: &dyn Input| input.to_string().lines().count() - 1;
    assert_eq!(inputs.iter().map(|input| count(&**input)).minmax().into_option(), Some((1, 1000)));
    assert!(inputs.iter().any(|input| input.to_string().contains("\n-500 -500 500 500\n")));
    let largest = inputs.iter().filter(|input| count(&***input) == 1000);
    let lifts = largest.map(|input| input.answer().unwrap().trim().parse::<u32>().unwrap());
    assert_eq!(lifts.minmax().into_option(), Some((0, 1000)));
}

#[test]
fn a_seed_always_gives_the_same_drawing() {
    assert_eq!(
        Recipe::new(&LOGO, 0, 2, 1).unwrap().input().to_string(),
        "2\n-420 -281 -98 97\n-217 -348 211 -39\n"
    );
}

#[test]
fn the_validator_says_where_and_why() {
    invalid(&LOGO, "0\n", "line 1, column 1: expected the number of rectangles from 1 to 1000");
    invalid(&LOGO, "1001\n", "from 1 to 1000");
    invalid(&LOGO, "1\n0 -501 1 1\n", "line 2, column 3: expected y1 from -500 to 500");
    invalid(&LOGO, "1\n1 0 1 1\n", "line 2, column 5: x2 must be greater than x1");
    invalid(&LOGO, "1\n0 2 1 1\n", "line 2, column 7: y2 must be greater than y1");
    invalid(&LOGO, "1\n-0 0 1 1\n", "found \"-0\"");
    invalid(&LOGO, "2\n0 0 1 1\n", "line 3, column 1: expected x1");
}

#[test]
fn the_picture_names_the_figures_and_the_origin() {
    let picture = picture(&LOGO, "2\n0 0 1 1\n7 0 9 1\n");
    let expected = "   1   ┌─A─┐   ┌─B─┐
       │   │   │   │
   0   @───┘   └───┘
       0   1   7   9
";
    assert_eq!(picture.canvas.render(false), expected);
    assert_eq!(picture.answer, "Figures: 2. The origin is on an outline. Lifts: 1.");
}
