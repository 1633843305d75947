use ordered_nim::teach::Session;
use ordered_nim::{Move, Player, Rule, Status};

use crate::oracle::{Oracle, Sum, layouts, lists, moves};
use crate::{RULES, position};

fn opponent_always_wins(session: &mut Session, opponent: Player) -> bool {
    let game = session.game().clone();
    let moves = match (game.status(), session.reply()) {
        (Status::WonBy(winner), _) => return winner == opponent,
        (_, Some(reply)) => vec![reply],
        (_, None) => game.legal_moves().collect(),
    };
    moves.iter().all(|&step| {
        let number = session.moves().len();
        session.play(step).unwrap();
        let wins = opponent_always_wins(session, opponent);
        session.rewind(number);
        assert_eq!((session.game(), session.game().winning_moves()), (&game, game.winning_moves()));
        wins
    })
}

#[test]
fn the_opponent_wins_exactly_the_won_positions_against_every_sequence_of_replies() {
    let sums = [lists(&layouts(5, 4), 1), lists(&layouts(3, 3), 2), lists(&layouts(2, 2), 3)];
    for position in sums.iter().flatten().map(|sum| position(sum)) {
        for (rule, person) in RULES.into_iter().flat_map(|r| [(r, Player::Alice), (r, Player::Bob)])
        {
            let mut session = Session::new(position.clone(), rule, Some(person));
            let wins = opponent_always_wins(&mut session, person.opponent());
            assert_eq!(wins, position.winner(rule) != person, "{position} {rule:?}");
        }
    }
}

/// Checks the explanation here, and after each line of play of up to `depth` moves.
fn check_facts(session: &mut Session, sum: &Sum, oracles: &mut [Oracle; 2], depth: usize) {
    let Status::ToMove(mover) = session.game().status() else {
        return assert!(moves(sum).is_empty());
    };
    let why = session.explanation().unwrap();
    let [normal, own] = oracles;
    let value = own.value(sum);
    let winner = if value == 0 { mover.opponent() } else { mover };
    assert_eq!((why.winner(), why.grundy(), why.xor()), (winner, value, normal.value(sum)));
    for (layout, heaps) in sum.iter().enumerate() {
        assert_eq!(why.value(layout), normal.value(&vec![heaps.clone()]));
    }
    let reason = why.reason().join(" ");
    assert!(reason.ends_with(&format!("So {winner} can force a win.")));
    if let [heaps] = &sum[..] {
        let front = session.front(0).unwrap().0;
        for heap in 0..=front + heaps.len() {
            let rest = heap
                .checked_sub(front)
                .and_then(|at| heaps.get(at..))
                .filter(|rest| !rest.is_empty());
            assert_eq!(
                why.starter_wins(heap),
                rest.map(|rest| own.value(&vec![rest.to_vec()]) != 0)
            );
        }
        let has_choice = |at: &usize| moves(&vec![heaps[*at..].to_vec()]).len() > 1;
        let deciding = (0..heaps.len()).find(has_choice).unwrap_or(heaps.len() - 1);
        assert_eq!(why.deciding_heap(), Some(front + deciding));
    } else {
        assert_eq!((why.deciding_heap(), why.starter_wins(0)), (None, None));
    }
    for ((layout, take), after) in moves(sum).into_iter().filter(|_| depth > 0) {
        session.play(Move { layout, take }).unwrap();
        check_facts(session, &after, oracles, depth - 1);
        assert!(session.undo());
    }
}

#[test]
fn the_facts_of_every_small_explanation_are_the_oracles() {
    let sums = [lists(&layouts(6, 3), 1), lists(&layouts(3, 3), 2), lists(&layouts(2, 3), 3)];
    for rule in RULES {
        let mut oracles = [Oracle::new(false), Oracle::new(rule == Rule::Misere)];
        for sum in sums.iter().flatten() {
            check_facts(&mut Session::new(position(sum), rule, None), sum, &mut oracles, 2);
        }
    }
}

#[test]
fn between_two_people_the_last_slip_lost_the_game() {
    let mut session = Session::new(position(&[vec![2, 2, 1]]), Rule::Normal, None);
    for take in [2, 2, 1] {
        assert_eq!(session.reply(), None);
        session.play(Move { layout: 0, take }).unwrap();
    }
    assert_eq!(session.losing_move(), Some(1));
    assert!(session.lesson().unwrap().starts_with("Move 2 threw the win away: Bob took both"));
}
