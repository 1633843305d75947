use crate::{assert_has, prose, run};

fn play(args: &str, commands: &str) -> String {
    prose(&run(&format!("play {args}"), commands.replace('/', "\n")).quiet())
}

fn announcements(game: &str) -> (usize, usize) {
    (game.matches("Alice wins.").count(), game.matches("Bob wins.").count())
}

#[test]
fn a_won_game_is_announced_once() {
    let game = play("3 2", "hint/2/hint/ALL/1");
    assert_eq!(announcements(&game), (1, 0));
    assert_has(&game, "You are Alice and move first. Whoever takes the last stone wins.");
    assert_has(&game, "hint Winning move for Alice: take 2 stones from heap 0, leaving 1.");
    assert_has(&game, "Bob takes 1 stone from heap 0. heap 1 2 oo Your move (1 or 2): hint");
    assert!(game.ends_with("stone wins. Alice wins. Well played: you found a way to win."));
}

#[test]
fn the_move_that_threw_the_win_away_is_named() {
    let game = play("--second 1 1 1 3 2", "1/all");
    assert_eq!(announcements(&game), (1, 0));
    assert_has(&game, "You are Bob and move second.");
    assert_has(&game, "Move 4: You take all 3 stones from heap 3.");
    assert_has(
        &game,
        "Move 4 threw the win away: you took all 3 stones from heap 3. \
         The way to keep it was to take 2 stones from heap 3, leaving 1.",
    );
    assert_has(&play("--misere 2", "2"), "last stone loses (misère). Bob wins. Move 1 threw");
    assert_has(&play("3 2 2", "3/quit"), "Game left unfinished. Move 1 threw");
}

#[test]
fn a_lost_start_blames_no_move() {
    assert_has(&play("1 2", "1"), "Your move (1 only): 1");
    assert_has(&play("1 2", "1"), "Bob wins. Against perfect play, this game was lost");
    assert_has(&play("--second 5", ""), "Alice wins. Against perfect play, this game was lost");
}

#[test]
fn undo_takes_back_the_move_the_reply_and_the_blame() {
    let game = play("3 2 2", "undo/3/undo/take 2/1/2");
    assert_has(&game, "You have made no move to take back.");
    assert_has(&game, "taken back. heap 0 3 ooo heap 1 2 oo heap 2 2 oo Your move");
    assert_has(&game, "Alice wins. Well played");
    assert_has(&play("3 2 2 2", "3/1/undo/quit"), "Move 1 threw");
    assert_has(&play("3 2 2", "3/hint"), "leaving 1. Type undo to go back, a move at a time.");
    assert_has(&play("--second 1 2", "undo"), "You have made no move to take back.");
    assert_has(&play("--second 1 2 2 2", "1/undo"), "taken back. heap 1 2 oo heap 2");
}

#[test]
fn a_bad_command_is_explained_and_asked_again() {
    for (position, command, message) in [
        ("3", "4", "That heap has only 3 stones."),
        ("1", "1e9", "That heap has only 1 stone."),
        ("3", "0", "You cannot pass"),
        ("3", "-1", "\"-1\" is not a move. Type how many"),
        ("3", "1,2", "\"1,2\" is not a move."),
        ("3", "0 1", "\"0 1\" is not a move."),
        ("3", "\x1b[A", "\"\\u{1b}[A\" is not a move."),
        ("3", " ", "(1 to 3): Type how many"),
        ("3", "help", "help Type how many"),
        ("1 + 2", "1", "\"1\" is not a move. Pick a row of heaps, called a layout."),
        ("1 + 2", "2 all", "There is no layout 2: they are numbered from 0 to 1."),
        ("1 + 2 2", "0 1/0 all", "Layout 0 is empty: choose another."),
    ] {
        let game = play(position, &format!("{command}/"));
        assert_has(&game, message);
        assert!(game.ends_with("): Game left unfinished."), "{game}");
    }
}

#[test]
fn nobody_is_said_to_start_a_heap_that_is_partly_taken() {
    let game = play("--second 3 2 2", "hint");
    assert_has(&game, "from heap 0, leaving 1.");
    assert_has(&game, "whoever faces it heap 0 1 o loses");
    assert_has(&game, "Whoever faces an earlier heap of one stone");
    assert!(!game.contains("starts heap 0") && !game.contains("starts an"), "{game}");
}

#[test]
fn a_layout_is_explained_where_the_word_is_first_used() {
    let game = play("1 + 2", "");
    let (before, _) = game.split_once("layout").unwrap();
    assert!(before.ends_with("a row of heaps, called a "), "{game}");
}

#[test]
fn layouts_keep_their_numbers() {
    let game = play("1 + 2 + 2", "0 1/2 1/2 all");
    assert_has(
        &game,
        "layout 0 empty layout 1 {1} o layout 2 {2} oo Your move (layout, then stones)",
    );
    assert_eq!(announcements(&game), (1, 0));
}

#[test]
fn a_losing_opponent_leaves_a_choice_but_does_not_drag_the_game_out() {
    assert_has(
        &play("--second 1 + 1 + 1e9 + 1e9", ""),
        "Alice takes 500000000 stones from the front heap of layout 2",
    );
}

#[test]
fn the_random_position_can_be_won_and_follows_the_seed() {
    for args in ["", "--second", "--misere", "--second --misere"] {
        let games: Vec<_> =
            (0..8).map(|seed| play(&format!("{args} --seed {seed}"), "hint")).collect();
        assert!(games.iter().all(|game| game.contains("Winning move")), "{games:?}");
        assert!(games.iter().any(|game| *game != games[0]));
        assert_eq!(play(&format!("{args} --seed 0"), "hint"), games[0]);
    }
    assert_has(&play("", "hint"), "Winning move");
}

#[test]
fn a_long_game_is_played_out_and_a_pipe_gets_no_offer_to_go_back() {
    let game = play(&"1 ".repeat(40_000), &"1/undo/1/".repeat(20_000));
    assert_eq!(announcements(&game), (0, 1));
    assert!(play("2 1", "2/y").ends_with("from heap 0, leaving 1."));
}

#[test]
#[cfg(unix)]
fn a_terminal_has_line_editing_and_the_offer_to_go_back() {
    let typist = r#"
import os, pty, sys
child, terminal = pty.fork()
if child == 0:
    os.execvpe("ordered-nim", "ordered-nim play 2 1".split(), {**os.environ, "TERM": "xterm"})
for awaited, keys in [(b"2): ", b"9\x1b[D2\x0b\r"), (b"(y/n): ", b"y\r"), (b"2): ", b"1\r"), (b"only): ", b"1\r"), (b"to win", b"")]:
    seen = b""
    while awaited not in seen:
        seen += os.read(terminal, 999)
    sys.stdout.buffer.write(seen)
    os.write(terminal, keys)
"#;
    let game = crate::finish(crate::shell("python3 -").write_stdin(typist)).quiet();
    assert_has(&game, "You take both stones from heap 0.");
    assert_has(&game, "Well played");
}
