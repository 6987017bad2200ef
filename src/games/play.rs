//! The moves of a game.

use crate::error::Result;

/// A position and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub position: Vec<u64>,
    pub first_to_move: bool,
}

/// The rules of a game in which a player who cannot move has lost.
pub trait Play {
    /// The position in which a case starts.
    fn start(&self, case: &[u64]) -> Result<Vec<u64>> {
        Ok(case.to_vec())
    }

    /// Whether the rules make sense of it. The methods below assume so.
    fn is_position(&self, state: &State) -> bool;

    fn is_over(&self, state: &State) -> bool;

    /// Whether the player to move wins with best play.
    fn mover_wins(&self, state: &State) -> Result<bool>;

    /// Why, in plain words.
    fn reason(&self, state: &State) -> Result<String>;

    /// Where both players take from one number: the largest, at most the present one, that is lost.
    fn nearest_lost(&self, _state: &State) -> Option<u64> {
        None
    }

    // The rest assume a game that is not over.

    /// In order: all legal moves if there are at most `limit`, or else a spread of exactly `limit`.
    fn legal_moves(&self, state: &State, limit: u64) -> Vec<u64>;

    /// A winning move if there is one, and a large one, so that games are short.
    fn best_move(&self, state: &State) -> Result<u64>;

    /// The position after a move of at least 1, or why it is illegal.
    fn position_after(&self, state: &State, amount: u64) -> Result<Vec<u64>>;
}

/// [`Play::legal_moves`] for a game in which 1 is legal and legal moves are never far apart: the
/// smallest moves, then the nearest to evenly spaced points up to `top`.
pub fn spread(top: u64, limit: u64, is_legal: &dyn Fn(u64) -> bool) -> Vec<u64> {
    let mut small: Vec<u64> = (1..=top).filter(|&amount| is_legal(amount)).take(limit as usize + 1).collect();
    if small.len() as u64 <= limit {
        return small;
    }
    let spare = small.split_off(limit.div_ceil(2) as usize);
    let mut moves = small;
    let points = limit / 2;
    for point in (0..points).rev().map(|i| top - top / points * i) {
        let last = moves[moves.len() - 1];
        moves.extend((last + 1..=point).rev().find(|&amount| is_legal(amount)));
    }
    // Points that share a nearest move leave room.
    let room = limit as usize - moves.len();
    let others =
        Vec::from_iter(spare.into_iter().filter(|other| moves.binary_search(other).is_err()).take(room));
    moves.extend(others);
    moves.sort_unstable();
    moves
}
