//! Text as strokes of a pen, so that a picture needs no font.

use std::sync::LazyLock;

use super::outline::{Outline, Point, Step};

/// In the units of `assets/strokes.txt`.
const HEIGHT: f32 = 16.0;
const WIDTH: f32 = 10.0;
const GAP: f32 = 3.4;

/// A command's letter, and its coordinates.
type Command = (&'static str, Vec<f32>);

static CHARACTERS: LazyLock<Vec<(char, Vec<Command>)>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/strokes.txt").lines();
    lines.filter(|line| !line.starts_with('#')).filter_map(character).collect()
});

fn character(line: &'static str) -> Option<(char, Vec<Command>)> {
    let (name, words) = line.split_once(' ')?;
    let mut commands: Vec<Command> = Vec::new();
    for word in words.split(' ') {
        match word.parse() {
            Ok(number) => commands.last_mut()?.1.push(number),
            Err(_) => commands.push((word, Vec::new())),
        }
    }
    Some((name.chars().next()?, commands))
}

/// A character that has no strokes is a gap.
pub fn outline(text: &str, centre: Point, height: f32) -> Outline {
    let scale = height / HEIGHT;
    let length = text.chars().count() as f32 * (WIDTH + GAP) - GAP;
    let mut steps = Vec::new();
    for (place, wanted) in text.chars().enumerate() {
        let left = place as f32 * (WIDTH + GAP) - length / 2.0;
        let at = |x: f32, y: f32| centre.moved((left + x) * scale, (y - HEIGHT / 2.0) * scale);
        let commands = CHARACTERS
            .iter()
            .filter(|(known, _)| *known == wanted)
            .flat_map(|(_, commands)| commands);
        steps.extend(commands.filter_map(|(letter, numbers)| match (*letter, &numbers[..]) {
            ("M", &[x, y]) => Some(Step::Move(at(x, y))),
            ("L", &[x, y]) => Some(Step::Line(at(x, y))),
            ("C", &[x1, y1, x2, y2, x, y]) => Some(Step::Curve([at(x1, y1), at(x2, y2), at(x, y)])),
            _ => None,
        }));
    }
    Outline(steps)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_of_a_board_has_all_its_strokes() {
        for wanted in "0123456789+-<>%abcdefgh".chars() {
            let (_, commands) = CHARACTERS.iter().find(|(known, _)| *known == wanted).unwrap();
            let drawn = outline(&wanted.to_string(), Point::new(0.0, 0.0), HEIGHT);
            assert!(commands.len() > 1 && drawn.0.len() == commands.len(), "{wanted}");
        }
    }
}
