//! Playing a game move by move.

use super::play::State;
use super::solve::Player;
use super::{Case, Game};
use crate::error::{Result, refusal};
use crate::limits::MOST_MOVES;
use crate::parameter::Parameter;

/// A game in play. It never changes: [`play`](Self::play) gives the next one.
///
/// Moves in `shakti` and `chef-divyam` may need a 64-bit number factored, which takes a millisecond at worst. In
/// `dota`, whatever returns a `Result` is [`Undecided`](crate::ErrorKind::Undecided) for an even total that is
/// not found to be a sum of two primes. No such number is known.
///
/// ```
/// use prime_games::{Case, Match, Player};
///
/// let mut now = Match::new(Case::Shakti { n: 60 })?;
/// while now.winner().is_none() {
///     now = now.play(now.best_move()?)?;
/// }
/// assert_eq!(now.winner(), Some(Player::First));
/// # Ok::<(), prime_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    game: Game,
    state: State,
    favourite: Player,
}

/// A legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// What is taken.
    pub amount: u64,
    /// Whether the player who makes it then wins with best play.
    pub wins: bool,
}

impl Match {
    /// The amounts that a move may have in any game.
    pub const MOVE: Parameter<'static> = Parameter::new("A move", 1..=u64::MAX);

    /// The start of a case. It costs a few primality tests.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) if a value is 0, or if X is above 20, since X! must fit
    /// in 64 bits.
    ///
    /// ```
    /// use prime_games::{Case, Match};
    ///
    /// assert_eq!(Match::new(Case::ChefDivyam { x: 4, y: 1 })?.position(), [24, 1]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn new(case: Case) -> Result<Self> {
        let position = case.game().rulebook().start(&case.positive_values()?)?;
        Self::resume(case.game(), &position, Player::First)
    }

    /// A match from its [`position`](Self::position) and [`turn`](Self::turn). It costs a few primality tests.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) if the game has no such position.
    ///
    /// ```
    /// use prime_games::{Game, Match, Player};
    ///
    /// assert_eq!(Match::resume(Game::Dota, &[9, 0], Player::Second)?.winner(), Some(Player::First));
    /// assert!(Match::resume(Game::Dota, &[0, 0], Player::Second).is_err());
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn resume(game: Game, position: &[u64], turn: Player) -> Result<Self> {
        let state = State { position: position.to_vec(), first_to_move: turn == Player::First };
        if !game.rulebook().is_position(&state) {
            return Err(refusal!(
                InvalidValue,
                "{game} has no position {position:?} with that player to move."
            ));
        }
        let favourite = Player::first_if(game.rulebook().mover_wins(&state)? == state.first_to_move);
        Ok(Self { game, state, favourite })
    }

    /// The game that is being played. Constant time.
    ///
    /// ```
    /// # use prime_games::{Case, Game, Match};
    /// assert_eq!(Match::new(Case::Shakti { n: 9 })?.game(), Game::Shakti);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn game(&self) -> Game {
        self.game
    }

    /// `[N]`, `[A, B]` or `[board, Y]`. Constant time.
    ///
    /// ```
    /// # use prime_games::{Case, Match};
    /// assert_eq!(Match::new(Case::Dota { a: 9, b: 4 })?.play(3)?.position(), [9, 1]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn position(&self) -> &[u64] {
        &self.state.position
    }

    /// Who is to move. Constant time.
    ///
    /// ```
    /// # use prime_games::{Case, Match, Player};
    /// assert_eq!(Match::new(Case::Shakti { n: 9 })?.play(3)?.turn(), Player::Second);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn turn(&self) -> Player {
        Player::first_if(self.state.first_to_move)
    }

    /// Who wins from here with best play. Constant time.
    ///
    /// ```
    /// # use prime_games::{Case, Match, Player};
    /// assert_eq!(Match::new(Case::Shakti { n: 9 })?.favourite(), Player::Second);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn favourite(&self) -> Player {
        self.favourite
    }

    /// Who has won, once the game is over. Constant time.
    ///
    /// ```
    /// # use prime_games::{Case, Match, Player};
    /// assert_eq!(Match::new(Case::Shakti { n: 2 })?.play(1)?.winner(), Some(Player::First));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn winner(&self) -> Option<Player> {
        self.game.rulebook().is_over(&self.state).then_some(self.favourite)
    }

    /// Why the favourite wins from here, in plain words. It costs a few primality tests.
    ///
    /// # Errors
    ///
    /// Only [that of any match](Match).
    ///
    /// ```
    /// # use prime_games::{Case, Match};
    /// assert!(Match::new(Case::Shakti { n: 9 })?.reason()?.starts_with("9 is odd"));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn reason(&self) -> Result<String> {
        self.game.rulebook().reason(&self.state)
    }

    /// The largest N or board, at most the present one, from which the player to move loses. `dota` has none.
    /// Constant time.
    ///
    /// ```
    /// # use prime_games::{Case, Match};
    /// assert_eq!(Match::new(Case::ChefDivyam { x: 4, y: 1 })?.play(1)?.nearest_lost(), Some(18));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn nearest_lost(&self) -> Option<u64> {
        self.game.rulebook().nearest_lost(&self.state)
    }

    /// All legal moves in order or, if there are more than `limit`, a spread of that many which has the best.
    ///
    /// A limit above [`MOST_MOVES`] counts as that. Each move may cost some factoring.
    ///
    /// # Errors
    ///
    /// Only [that of any match](Match).
    ///
    /// ```
    /// # use prime_games::{Case, Match, Move};
    /// let moves = Match::new(Case::Shakti { n: 4 })?.moves(50)?;
    /// assert_eq!(moves, [Move { amount: 1, wins: true }, Move { amount: 2, wins: false }]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn moves(&self, limit: usize) -> Result<Vec<Move>> {
        if self.winner().is_some() || limit == 0 {
            return Ok(Vec::new());
        }
        let best = self.best_move()?;
        let mut amounts = self.game.rulebook().legal_moves(&self.state, (limit as u64).min(MOST_MOVES));
        if let Err(place) = amounts.binary_search(&best) {
            let neighbour = place.min(amounts.len() - 1);
            amounts[neighbour] = best;
        }
        let judged = |amount| Ok(Move { amount, wins: self.play(amount)?.favourite == self.turn() });
        amounts.into_iter().map(judged).collect()
    }

    /// A winning move if there is one, and a large one, so that games are short. It may cost some factoring.
    ///
    /// # Errors
    ///
    /// [`IllegalMove`](crate::ErrorKind::IllegalMove) if the game is over.
    ///
    /// ```
    /// # use prime_games::{Case, Match};
    /// assert_eq!(Match::new(Case::Shakti { n: 60 })?.best_move(), Ok(15));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn best_move(&self) -> Result<u64> {
        self.ensure_in_play()?;
        self.game.rulebook().best_move(&self.state)
    }

    /// The match after a move. It may cost one factoring.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) for 0, and [`IllegalMove`](crate::ErrorKind::IllegalMove),
    /// which says why, for any other move that the rules forbid.
    ///
    /// ```
    /// # use prime_games::{Case, ErrorKind, Match};
    /// let start = Match::new(Case::Shakti { n: 60 })?;
    /// assert_eq!(start.play(15)?.position(), [45]);
    /// assert_eq!(start.play(7).unwrap_err().kind(), ErrorKind::IllegalMove);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn play(&self, amount: u64) -> Result<Self> {
        Self::MOVE.check(amount)?;
        self.ensure_in_play()?;
        let position = self.game.rulebook().position_after(&self.state, amount)?;
        Self::resume(self.game, &position, Player::first_if(!self.state.first_to_move))
    }

    fn ensure_in_play(&self) -> Result<()> {
        match self.winner() {
            Some(_) => Err(refusal!(IllegalMove, "The game is over, so no move is legal.")),
            None => Ok(()),
        }
    }
}
