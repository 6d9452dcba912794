//! Whole games between computer players, on every core.

use std::num::NonZeroUsize;

use arcade::ai::Cancel;
use arcade::ai::othello::{Engine, Opponent, Resources};
use arcade::rules::othello::{Game, Position, Square};

pub fn engine() -> Engine {
    let mut resources = Resources::default();
    resources.threads = NonZeroUsize::MIN;
    Engine::new(resources)
}

pub fn move_of(engine: &mut Engine, opponent: Opponent, position: &Position, seed: u64) -> Square {
    engine.choose(position, opponent, seed, &Cancel::default()).unwrap().unwrap()
}

pub fn played_out(mut choose: impl FnMut(&Position) -> Square) -> Game {
    let mut game = Game::default();
    while !game.position().is_over() {
        game.play(choose(&game.position())).unwrap();
    }
    game
}

pub fn mean(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) =
        numbers.into_iter().fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
    sum / count
}
