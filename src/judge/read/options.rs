//! What a caller says about a text.

#[derive(Clone, Default)]
pub struct ReadOptions {
    /// Whether the first value is a count. `None` leaves it to the text.
    pub count_line: Option<bool>,
    /// The header's names for the game's fields, in the fields' order.
    pub columns: Option<Vec<String>>,
    pub strict: bool,
    /// Whether the input is to come back as a table, which may then have rows that are no cases.
    pub append: bool,
}
