use ordered_nim::teach::Session;
use ordered_nim::{Move, Player, Status};

use crate::oracle::{layouts, lists};
use crate::{RULES, position};

fn opponent_always_wins(session: &mut Session, opponent: Player) -> bool {
    let game = session.game().clone();
    let moves = match (game.status(), session.reply()) {
        (Status::WonBy(winner), _) => return winner == opponent,
        (_, Some(reply)) => vec![reply],
        (_, None) => (0..)
            .map_while(|layout| Some((layout, game.heaps(layout)?.first().map_or(0, |&n| n))))
            .flat_map(|(layout, stones)| (1..=stones).map(move |take| Move { layout, take }))
            .collect(),
    };
    moves.iter().all(|&step| {
        let number = session.moves().len();
        session.play(step).unwrap();
        let wins = opponent_always_wins(session, opponent);
        session.rewind(number);
        assert_eq!(session.game().winning_moves(), game.winning_moves());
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
