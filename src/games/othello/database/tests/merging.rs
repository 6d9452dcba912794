use super::*;

fn file(name: &str) -> String {
    fs::read_to_string(sample(&format!("othello/imports/{name}.pgn"))).unwrap()
}

fn orders(count: usize) -> Vec<Vec<usize>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let with_last = |order: Vec<usize>| {
        (0..count).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(last).into_iter().flat_map(with_last).collect()
}

/// What some files come to, which must be the same in any order and on a second import.
#[track_caller]
fn in_any_order(files: &[&str]) -> Vec<String> {
    let mut outcomes = orders(files.len()).into_iter().map(|order| {
        let library = Library::new();
        for &index in &order {
            library.import(files[index]);
        }
        let contents = library.contents();
        for &index in &order {
            assert_eq!(library.import(files[index])[..2], [0, 0], "{index} of {order:?}");
        }
        assert_eq!(library.contents(), contents, "{order:?}");
        contents
    });
    let first = outcomes.next().unwrap();
    for other in outcomes {
        assert_eq!(other, first);
    }
    first
}

#[test]
fn a_game_is_added_once_and_keeps_its_fullest_record() {
    let library = Library::new();
    assert_eq!(library.import("f5d6c3d3\nf5d6c3d3\nf5f6e6"), [3, 0, 0]);
    assert_eq!(library.import("f5d6c3d3\nf5d6c3d3\nc4c3d3"), [0, 0, 3]);

    assert_eq!(library.import("e6f4 White resigns\nc4e3 White resigns"), [2, 0, 0]);

    let named = pgn("Ann", "Bo", "Open", 2020, "f5 f6 e6");
    assert_eq!(library.import(&named), [0, 1, 0]);
    assert_eq!(library.import(&named), [0, 0, 1]);
    assert_eq!(library.import("f5f6e6"), [0, 0, 1]);
    assert_eq!(library.import(&named.replace("Bo", "Cy")), [1, 0, 0]);
    assert_eq!(library.moves("f5", &Filter::default()), "d6 4, f6 2");
}

#[test]
fn notes_scores_and_a_result_add_up_to_one_game() {
    let games = in_any_order(&[&file("notes"), &file("scores"), &file("result")]);
    assert_eq!(games.len(), 1);
    for part in ["my long analysis", "f6", "[%eval 0", "[Result \"1-0\"]"] {
        assert!(games[0].contains(part), "{part} is not in {}", games[0]);
    }
}

#[test]
fn records_that_disagree_are_two_games_and_one_that_fits_both_joins_the_same_one() {
    let nameless = "[Event \"Club\"]\n1. f5 {Which day?} d6 2. c3 d3 3. c4 *";
    let games = in_any_order(&[&file("march"), &file("october"), nameless, "f5d6c3d3c4"]);
    assert_eq!(games.len(), 2);
    assert!(games[0].contains("March note") && games[1].contains("October note"));
    assert_eq!(games.concat().matches("Which day?").count(), 1);
}

#[test]
fn halves_that_fit_two_ways_pair_up_the_same_in_any_order() {
    let game = |tags: &str| format!("{tags}\n1. f5 d6 *");
    let [ann, bo] = ["[Black \"Ann\"]", "[White \"Bo\"]"].map(game);
    let (ann_di, cy_bo) =
        (pgn("Ann", "Di", "Open", 2020, "f5 d6"), pgn("Cy", "Bo", "Open", 2020, "f5 d6"));
    assert_eq!(in_any_order(&[&ann, &bo, &ann_di, &cy_bo]).len(), 2);
}

#[test]
fn two_comments_are_both_kept() {
    let noted = |note: &str| pgn("Ann", "Bo", "Open", 2020, &format!("f5 {note} d6"));
    let games = in_any_order(&[&noted("{first}"), &noted("{second}"), &noted("")]);
    assert!(games.len() == 1 && games[0].contains("first") && games[0].contains("second"));
}

#[test]
fn a_line_that_was_played_three_times_stays_three_games_as_its_names_arrive() {
    let named = |black| pgn(black, "Bo", "Open", 2020, "f5 d6");
    assert_eq!(in_any_order(&["f5d6\nf5d6\nf5d6", &named("Ann"), &named("Cy")]).len(), 3);
}

#[test]
fn a_turned_record_merges_but_notes_are_never_turned() {
    let noted = pgn("Ann", "Bo", "Open", 2020, "c4 {not d3} e3");
    let won = pgn("Ann", "Bo", "Open", 2020, "f5 d6").replace('*', "1-0");
    let games = in_any_order(&[&noted, &won]);
    assert!(games.len() == 1 && games[0].contains("c4 {not d3}") && games[0].contains("1-0"));

    let other_way = pgn("Ann", "Bo", "Open", 2020, "f5 {not e6} d6");
    let games = in_any_order(&[&noted, &other_way]).concat();
    assert!(games.contains("c4 {not d3}") && games.contains("f5 {not e6}"));
}
