//! Decides whether an output's answers belong to the cases in order. If that is in doubt, no case is
//! blamed: one answer too many or too few would make half of the right ones below it look wrong.

use super::answers::{Answer, Form, Output, Rules, sort_lines};
use crate::error::Result;
use crate::text::chunks::Text;

pub struct Lining {
    /// Those under which `output` was read.
    pub rules: Rules,
    pub output: Output,
    /// The index of each case that was answered wrongly, or `None` if the answers do not line up.
    pub mistaken: Option<Vec<u32>>,
}

/// `right` says of each case whether the first player wins.
pub fn line_up(text: &dyn Text, verdicts: [&'static str; 2], right: &[bool]) -> Result<Lining> {
    let under = |takes_misspelt| -> Result<Lining> {
        let rules = Rules { verdicts, cases: right.len(), takes_misspelt };
        let output = sort_lines(text, rules, &mut |_, _, _| {})?;
        Ok(Lining { rules, mistaken: mistaken(&output, right), output })
    };
    let lining = under(true)?;
    if lining.output.count > right.len() {
        // A stray line may look like a misspelt verdict.
        let other = under(false)?;
        if other.output.count == right.len() && other.mistaken.as_ref().is_some_and(Vec::is_empty) {
            return Ok(other);
        }
    }
    Ok(lining)
}

fn mistaken(output: &Output, right: &[bool]) -> Option<Vec<u32>> {
    let Output { answers, count, stray_count, is_interrupted, gap, .. } = output;
    let mut mistaken = Vec::new();
    let mut wrong_winners = 0;
    for (index, (answer, &first_wins)) in answers.iter().zip(right).enumerate() {
        if answer.first_wins != first_wins || answer.form != Form::Exact {
            mistaken.push(index as u32);
            wrong_winners += usize::from(answer.first_wins != first_wins);
        }
    }
    let shift_explains_more = || wrong_winners > 0 && 2 * faults_of_shift(answers, right) <= wrong_winners;
    let is_lined_up = if *count > right.len() {
        // Any of the answers could be the extra one.
        mistaken.is_empty()
    } else if *count == right.len() {
        !is_interrupted || !shift_explains_more()
    } else {
        // A stray or an empty line could stand for a missing answer.
        let has_only_strays = *count == 0 && *stray_count > 0;
        !is_interrupted && gap.is_none() && !has_only_strays && !shift_explains_more()
    };
    is_lined_up.then_some(mistaken)
}

/// Suppose that no answer names the wrong winner, and that some were only left out or put in. About
/// how few faults would that take?
fn faults_of_shift(answers: &[Answer], right: &[bool]) -> usize {
    let given = Vec::from_iter(answers.iter().map(|answer| answer.first_wins));
    let from_start = given.iter().zip(right).take_while(|(a, b)| a == b).count();
    let from_end = given.iter().rev().zip(right.iter().rev()).take_while(|(a, b)| a == b).count();
    if from_start + from_end >= given.len() {
        return 1;
    }
    let (answered, left_out) = find_in_order(&given, right);
    let (_, put_in) = find_in_order(right, &given);
    // An answer that is put in takes an early stop to make room for it.
    (left_out + given.len() - answered).min(2 * put_in)
}

/// How many of `wanted` are found in order `among` the others, and how many of those are passed over.
fn find_in_order(wanted: &[bool], among: &[bool]) -> (usize, usize) {
    let mut found = 0;
    let mut passed_over = 0;
    for candidate in among {
        match wanted.get(found) {
            Some(next) if next == candidate => found += 1,
            Some(_) => passed_over += 1,
            None => break,
        }
    }
    (found, passed_over)
}
