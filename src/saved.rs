//! Saves plain data as bytes and loads it back, for a caller that keeps it between calls.
//!
//! One function does both directions, so they cannot drift apart. Serde would do the same for a
//! tenth of the package's size budget. The bytes are valid only for the build that wrote them.

pub enum Tape<'a> {
    Saving(Vec<u8>),
    Loading(&'a [u8]),
}

pub trait Saved {
    /// Any value, to be overwritten.
    fn blank() -> Self;

    /// Writes `self` to the tape, or overwrites it from there.
    fn transfer(&mut self, tape: &mut Tape);
}

pub fn save(value: &mut impl Saved) -> Vec<u8> {
    let mut tape = Tape::Saving(Vec::new());
    value.transfer(&mut tape);
    let Tape::Saving(bytes) = tape else { unreachable!() };
    bytes
}

pub fn load<T: Saved>(bytes: &[u8]) -> T {
    let mut value = T::blank();
    value.transfer(&mut Tape::Loading(bytes));
    value
}

impl Tape<'_> {
    #[inline(never)]
    fn bytes(&mut self, bytes: &mut [u8]) {
        match self {
            Self::Saving(saved) => saved.extend_from_slice(bytes),
            Self::Loading(rest) => {
                bytes.copy_from_slice(rest.split_off(..bytes.len()).expect("a whole tape"))
            }
        }
    }

    #[inline(never)]
    pub fn number(&mut self, number: u64) -> u64 {
        let mut bytes = number.to_le_bytes();
        self.bytes(&mut bytes);
        u64::from_le_bytes(bytes)
    }
}

impl Saved for u64 {
    fn blank() -> Self {
        0
    }

    fn transfer(&mut self, tape: &mut Tape) {
        *self = tape.number(*self);
    }
}

impl Saved for usize {
    fn blank() -> Self {
        0
    }

    fn transfer(&mut self, tape: &mut Tape) {
        *self = tape.number(*self as u64) as usize;
    }
}

impl Saved for bool {
    fn blank() -> Self {
        false
    }

    fn transfer(&mut self, tape: &mut Tape) {
        *self = tape.number((*self).into()) != 0;
    }
}

impl Saved for u8 {
    fn blank() -> Self {
        0
    }

    fn transfer(&mut self, tape: &mut Tape) {
        tape.bytes(std::slice::from_mut(self));
    }
}

impl Saved for String {
    fn blank() -> Self {
        Self::new()
    }

    fn transfer(&mut self, tape: &mut Tape) {
        let mut bytes = std::mem::take(self).into_bytes();
        bytes.transfer(tape);
        *self = String::from_utf8_lossy(&bytes).into_owned();
    }
}

impl<T: Saved> Saved for Option<T> {
    fn blank() -> Self {
        None
    }

    #[inline(never)]
    fn transfer(&mut self, tape: &mut Tape) {
        if tape.number(self.is_some().into()) != 0 {
            self.get_or_insert_with(T::blank).transfer(tape);
        }
    }
}

impl<T: Saved> Saved for Vec<T> {
    fn blank() -> Self {
        Self::new()
    }

    #[inline(never)]
    fn transfer(&mut self, tape: &mut Tape) {
        for index in 0..tape.number(self.len() as u64) as usize {
            if index == self.len() {
                self.push(T::blank());
            }
            self[index].transfer(tape);
        }
    }
}

impl<A: Saved, B: Saved> Saved for (A, B) {
    fn blank() -> Self {
        (A::blank(), B::blank())
    }

    fn transfer(&mut self, tape: &mut Tape) {
        self.0.transfer(tape);
        self.1.transfer(tape);
    }
}

/// Implements [`Saved`] for a struct. Every field must be listed, as saved or after the semicolon
/// as skipped, so that a new one cannot be forgotten.
macro_rules! saved_fields {
    ($name:ident: $($field:ident),+ $(; $($skipped:ident),+)?) => {
        impl $crate::saved::Saved for $name {
            fn blank() -> Self {
                Self::default()
            }

            fn transfer(&mut self, tape: &mut $crate::saved::Tape) {
                let Self { $($field,)+ $($($skipped: _,)+)? } = self;
                $($crate::saved::Saved::transfer($field, tape);)+
            }
        }
    };
}
pub(crate) use saved_fields;
