use std::collections::HashMap;

use ordered_nim::{Error, Game, Move, Player, Rule, Status};

use crate::oracle::{Oracle, Sum, layouts, lists, moves};
use crate::{RULES, position};

fn follow_every_line(game: &Game, sum: &Sum, mover: Player, rule: Rule, oracle: &mut Oracle) {
    for (layout, heaps) in sum.iter().enumerate() {
        assert_eq!(game.heaps(layout), Some(&heaps[..]));
    }
    let winning: Vec<_> =
        game.winning_moves().iter().map(|step| (step.layout, step.take)).collect();
    assert_eq!(winning, oracle.winning_moves(sum), "{sum:?} {rule:?}");
    let moves = moves(sum);
    let legal: Vec<_> = game.legal_moves().map(|step| (step.layout, step.take)).collect();
    assert!(legal.iter().eq(moves.iter().map(|(step, _)| step)), "{sum:?}");
    let best = game.best_move().map(|step| (step.layout, step.take));
    let choices = if winning.is_empty() { &legal } else { &winning };
    assert!(best.map_or(legal.is_empty(), |best| choices.contains(&best)), "{sum:?} {rule:?}");
    let left: Sum = sum.iter().filter(|heaps| !heaps.is_empty()).cloned().collect();
    assert_eq!(game.position(), (!left.is_empty()).then(|| position(&left)));
    assert_eq!(game.rule(), rule);
    let status = match (moves.is_empty(), rule) {
        (false, _) => Status::ToMove(mover),
        (true, Rule::Normal) => Status::WonBy(mover.opponent()),
        (true, Rule::Misere) => Status::WonBy(mover),
    };
    assert_eq!(game.status(), status);
    for ((layout, take), after) in moves {
        let mut game = game.clone();
        assert_eq!(game.play(Move { layout, take }), Ok(game.status()));
        follow_every_line(&game, &after, mover.opponent(), rule, oracle);
    }
}

#[test]
fn every_line_of_play_follows_the_rules() {
    let sums = [lists(&layouts(4, 3), 1), lists(&layouts(2, 3), 2), lists(&layouts(1, 3), 3)];
    for rule in RULES {
        let mut oracle = Oracle::new(rule == Rule::Misere);
        for sum in sums.iter().flatten() {
            let game = Game::new(&position(sum), rule);
            follow_every_line(&game, sum, Player::Alice, rule, &mut oracle);
        }
    }
}

#[test]
fn games_are_equal_exactly_when_the_heaps_left_the_rule_and_the_turn_are() {
    let mut states: HashMap<(Sum, Rule, Player), Game> = HashMap::new();
    let mut pending = Vec::new();
    for (sum, rule) in lists(&layouts(2, 3), 2).iter().flat_map(|sum| RULES.map(|rule| (sum, rule)))
    {
        pending.push((Game::new(&position(sum), rule), sum.clone(), Player::Alice));
    }
    let mut games: HashMap<Game, (Sum, Rule, Player)> = HashMap::new();
    while let Some((game, sum, turn)) = pending.pop() {
        let state = (sum.clone(), game.rule(), turn);
        let first_seen = states.entry(state.clone()).or_insert(game.clone());
        assert_eq!(*first_seen, game);
        games.insert(game.clone(), state);
        for ((layout, take), after) in moves(&sum) {
            let mut game = game.clone();
            game.play(Move { layout, take }).unwrap();
            pending.push((game, after, turn.opponent()));
        }
    }
    assert_eq!(games.len(), states.len());
    for (state, game) in &states {
        assert_eq!(games[game], *state);
        assert_eq!(states.values().filter(|&other| other == game).count(), 1, "{state:?}");
    }
}

#[test]
fn the_moves_of_the_largest_heap_are_made_on_demand() {
    let game = Game::new(&position(&[vec![1], vec![u64::MAX]]), Rule::Normal);
    let first: Vec<_> = game.legal_moves().map(|step| (step.layout, step.take)).take(3).collect();
    assert_eq!(first, [(0, 1), (1, 1), (1, 2)]);
    assert_eq!(game.best_move(), Some(Move { layout: 1, take: u64::MAX - 1 }));
}

#[test]
fn an_illegal_move_is_an_error_and_changes_nothing() {
    let mut game = Game::new(&position(&[vec![1], vec![2]]), Rule::Normal);
    game.play(Move { layout: 0, take: 1 }).unwrap();
    for (layout, take, message) in [
        (2, 1, "there is no layout 2"),
        (0, 1, "layout 0 is empty"),
        (1, 0, "a move takes at least one stone"),
        (1, 3, "cannot take 3 stones from a heap of 2"),
    ] {
        assert_eq!(game.play(Move { layout, take }).unwrap_err().to_string(), message);
    }
    assert_eq!(game.play(Move { layout: 1, take: 2 }), Ok(Status::WonBy(Player::Bob)));
    assert_eq!(game.play(Move { layout: 1, take: 1 }), Err(Error::GameOver));
}

#[test]
fn a_million_forced_moves_are_analysed_and_played() {
    let mut game = Game::new(&position(&[vec![1; 1_000_000]]), Rule::Normal);
    while let Status::ToMove(mover) = game.status() {
        assert_eq!(game.winning_moves().is_empty(), mover == Player::Alice);
        game.play(Move { layout: 0, take: 1 }).unwrap();
    }
    assert_eq!(game.status(), Status::WonBy(Player::Bob));
}
