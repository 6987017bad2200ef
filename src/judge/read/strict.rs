//! The judge's format to the byte, as a validator would check it. It runs beside the reader, on the
//! bytes as they came.

use crate::error::{Error, Fix, Place, Result, refusal};
use crate::games::solve::Info;

pub struct Validator {
    next: Place,
    /// 0 until the count line has ended.
    count: u64,
    field: usize,
    /// The digits so far, and 0 before the first.
    value: u64,
    value_column: u64,
    fault: Option<Error>,
}

impl Validator {
    pub fn new(count_line: Option<bool>) -> Self {
        let next = Place::start_of(1);
        let error =
            || not_strict("The judge's format has a count line", next).offering([Fix::CountLine(true)]);
        Self {
            next,
            count: 0,
            field: 0,
            value: 0,
            value_column: 1,
            fault: (count_line == Some(false)).then(error),
        }
    }

    /// Whether the text is still without fault.
    pub fn accepts(&mut self, chunk: &[u8], info: &Info) -> bool {
        self.fault =
            self.fault.take().or_else(|| chunk.iter().try_for_each(|&byte| self.take(byte, info)).err());
        self.fault.is_none()
    }

    fn is_complete(&self) -> bool {
        self.next.line > self.count + 1
    }

    fn take(&mut self, byte: u8, info: &Info) -> Result<()> {
        let is_count = self.next.line == 1;
        let field = &info.fields[self.field];
        let name = if is_count { "the count" } else { field.name };
        let limit = if is_count { info.judge_cases } else { field.judge_limit };
        let ending = if is_count || self.field + 1 == info.arity() { b'\n' } else { b' ' };
        let expected =
            |what: &str| not_strict(&format!("Expected {what}, but found {}", name_of(byte)), self.next);
        match (byte, self.value) {
            _ if self.is_complete() => return Err(expected("the end of the input")),
            (b'1'..=b'9', 0) => {
                self.value = (byte - b'0').into();
                self.value_column = self.next.column;
            }
            (_, 0) => return Err(expected(&format!("a digit from 1 to 9 to start {name}"))),
            (b'0'..=b'9', value) => {
                self.value = value.saturating_mul(10).saturating_add((byte - b'0').into())
            }
            _ if byte != ending => return Err(expected(&format!("{} after {name}", name_of(ending)))),
            (_, value) if value > limit => {
                let fault = format!("The judge's limit for {name} is {limit}, but it is {value}");
                return Err(not_strict(&fault, Place { column: self.value_column, ..self.next }));
            }
            (b' ', _) => {
                self.value = 0;
                self.field += 1;
            }
            (_, value) => {
                if is_count {
                    self.count = value;
                }
                self.value = 0;
                self.field = 0;
                self.next = Place::start_of(self.next.line + 1);
                return Ok(());
            }
        }
        self.next.column += 1;
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        match self.fault {
            None if self.is_complete() => Ok(()),
            None => Err(not_strict("Expected a line feed, but found the end of the input", self.next)),
            Some(fault) => Err(fault),
        }
    }
}

fn not_strict(fault: &str, place: Place) -> Error {
    refusal!(NotStrict, "{fault}. Strict reading takes only the judge's exact format.").at(place)
}

fn name_of(byte: u8) -> String {
    match byte {
        b' ' => "a space".into(),
        b'\t' => "a tab".into(),
        b'\n' => "a line feed".into(),
        b'\r' => "a carriage return".into(),
        b'!'..=b'~' => format!("\"{}\"", char::from(byte)),
        _ => format!("the byte {byte:#04x}, which is not plain ASCII"),
    }
}
