use super::words::{numbered, taking};
use super::{Session, reason};
use crate::{Move, Player, Rule};

const MOST_ENTRIES: usize = 2;
/// Fewer layouts that are alike get a sentence each.
const SHORTEST_RUN: usize = 4;

/// Who wins a [`Session`] from where it stands, and why. Heaps keep their numbers from the start.
#[derive(Clone, Copy, Debug)]
pub struct Explanation<'a> {
    pub(super) session: &'a Session,
    pub(super) mover: Player,
}

impl Explanation<'_> {
    /// Who wins when both play perfectly. O(layouts).
    pub fn winner(&self) -> Player {
        self.session.game().winner()
    }

    /// The first heap left that offers a choice, or else the last heap. `None` for a sum.
    ///
    /// The moves before it are forced. O(forced moves).
    pub fn deciding_heap(&self) -> Option<usize> {
        let (front, _) = self.session.front(0).filter(|_| !self.session.is_sum())?;
        Some(front + crate::layout::deciding_heap(self.heaps(0)))
    }

    /// Whether the player who starts this heap wins from there. O(1).
    ///
    /// For the front heap that is the player to move. `None` for a sum, or a heap that is not left.
    pub fn starter_wins(&self, heap: usize) -> Option<bool> {
        let ahead = heap.checked_sub(self.front_heap()).filter(|_| !self.session.is_sum())?;
        let game = self.session.game();
        Some(game.value_without(0, ahead)?.grundy(game.rule()) != 0)
    }

    /// Whether the proof goes by the layouts' values, so that they are worth showing. O(heaps).
    ///
    /// That is so in a sum, until a misère game comes down to counting heaps of one stone.
    pub fn uses_values(&self) -> bool {
        self.session.is_sum() && self.heaps_to_count().is_none()
    }

    /// The value that a layout brings to a sum, under either rule: its normal Grundy value. O(1).
    ///
    /// A layout with no heaps has the value 0.
    pub fn value(&self, layout: usize) -> u64 {
        self.session.game().value(layout).grundy(Rule::Normal)
    }

    /// The XOR of the layouts' values. O(layouts).
    pub fn xor(&self) -> u64 {
        self.session.game().total().grundy(Rule::Normal)
    }

    /// The Grundy value of the whole position, under the rule in force. O(layouts).
    pub fn grundy(&self) -> u64 {
        self.session.game().total().grundy(self.session.game().rule())
    }

    /// That value, and what it means.
    pub fn grundy_sentence(&self) -> String {
        let meaning = match (self.uses_values(), self.session.game().rule()) {
            (true, _) => "the XOR of the values",
            (false, Rule::Misere) => {
                "the least number that is not the value of a position one move away; the finished game is 1"
            }
            (false, Rule::Normal) => {
                "the least number that is not the value of a position one move away"
            }
        };
        format!("Grundy value: {}, {meaning}. At 0 the player to move loses.", self.grundy())
    }

    /// The proof, a paragraph for each step. The last applies the others, and can stand alone.
    pub fn reason(&self) -> Vec<String> {
        match self.deciding_heap() {
            Some(deciding) => reason::for_layout(self, deciding),
            None => reason::for_sum(self),
        }
    }

    /// The mover's winning moves in words: a sentence, or a heading and the first entries of its
    /// list. The words give no reason, and name no move that loses.
    pub fn advice(&self) -> (String, Vec<String>) {
        let mover = self.mover;
        let other = mover.opponent();
        let moves = self.session.game().winning_moves();
        let sentence = match moves[..] {
            [] => format!("{mover} has no winning move: whatever {mover} takes, {other} can win."),
            [only] => format!("Winning move for {mover}: take {}.", self.session.describe(only)),
            _ => return (format!("{} winning moves for {mover}:", moves.len()), self.list(&moves)),
        };
        (sentence, Vec::new())
    }

    /// The start of a game in which both play their best, a sentence for each step. O(heaps).
    pub fn best_play(&self, most_steps: usize) -> Vec<String> {
        let mut session = self.session.clone();
        let mut steps: Vec<String> = Vec::new();
        while let Some(now) = session.explanation()
            && let Some(step) = session.game().best_move()
        {
            if steps.len() == most_steps {
                let last =
                    self.winner().after(usize::from(self.session.game().rule() == Rule::Misere));
                steps.push(format!("... and so on, until {last} takes the last stone."));
                break;
            }
            let mover = now.mover;
            let front = now.front_heap();
            let forced = now.deciding_heap().map_or(0, |deciding| deciding - front);
            let moves = if forced > 2 { forced } else { 1 };
            steps.push(if moves > 1 {
                let heaps = numbered("heap", front, moves);
                format!("{moves} forced moves, starting with {mover}, clear {heaps}.")
            } else {
                format!("{mover} takes {}.", session.describe(step))
            });
            for _ in 0..moves {
                session.play(step).expect("the best move is legal, and forced moves are alike");
            }
        }
        steps
    }

    fn list(&self, moves: &[Move]) -> Vec<String> {
        let alike = |left: &Move, right: &Move| {
            left.layout + 1 == right.layout && self.heaps(left.layout) == self.heaps(right.layout)
        };
        let runs = moves.chunk_by(alike);
        let runs =
            runs.flat_map(|run| run.chunks(if run.len() < SHORTEST_RUN { 1 } else { run.len() }));
        let listed: Vec<&[Move]> = runs.take(MOST_ENTRIES).collect();
        let unlisted = moves.len() - listed.iter().map(|run| run.len()).sum::<usize>();
        let entry = |(number, run): (usize, &[Move])| {
            let Move { layout, take } = run[0];
            let layouts = numbered("layout", layout, run.len());
            let which = if run.len() > 1 { "one of " } else { "" };
            let source = format!("the front heap of {which}{layouts}");
            let verb = if number == 0 { "Take" } else { "Or take" };
            format!("{verb} {}.", taking(take, self.heaps(layout)[0], &source))
        };
        let mut entries: Vec<String> = listed.into_iter().enumerate().map(entry).collect();
        match unlisted {
            0 => {}
            1 => entries.push("The other winning move is in a later layout.".to_owned()),
            _ => entries.push(format!("The other {unlisted} winning moves are in later layouts.")),
        }
        entries
    }

    /// How many heaps the loser of a misère game faces next, if each of them has one stone.
    pub(super) fn heaps_to_count(&self) -> Option<u64> {
        let mut game = self.session.game().clone();
        if let Some(&step) = game.winning_moves().first() {
            game.play(step).expect("a winning move is legal");
        }
        let heaps = || game.left().flat_map(|(_, heaps)| heaps);
        let is_counted = game.rule() == Rule::Misere && heaps().all(|&stones| stones == 1);
        is_counted.then(|| heaps().count() as u64)
    }

    pub(super) fn heaps(&self, layout: usize) -> &[u64] {
        self.session.game().heaps(layout).unwrap_or_default()
    }

    pub(super) fn front_heap(&self) -> usize {
        self.session.front(0).map_or(0, |(heap, _)| heap)
    }
}
