//! Tells a misspelt verdict from a line that is about something else.

/// A misspelling has at most this many typos, and at most one for every three characters.
const MOST_TYPOS: usize = 3;

/// Which of the two verdicts a line misspells. Its words have single spaces between them.
pub fn misspelt(line: &[u8], verdicts: [&str; 2]) -> Option<usize> {
    let text = String::from_utf8_lossy(line);
    let length = text.chars().count();
    let [first, second] = verdicts.map(|verdict| {
        let allowed = MOST_TYPOS.min(verdict.len() / 3);
        let is_near = length.abs_diff(verdict.len()) <= allowed && !adds_words(line, verdict.as_bytes());
        is_near
            .then(|| typos(&text, verdict.as_bytes()))
            .filter(|&typos| typos <= allowed)
            .unwrap_or(usize::MAX)
    });
    (first != second).then_some(usize::from(second < first))
}

/// Whether the line is the verdict and a word more, as in "7: Master Qiu".
fn adds_words(line: &[u8], verdict: &[u8]) -> bool {
    let Some(added) = line.len().checked_sub(verdict.len() + 1) else { return false };
    (line[verdict.len()] == b' ' && line[..verdict.len()].eq_ignore_ascii_case(verdict))
        || (line[added] == b' ' && line[added + 1..].eq_ignore_ascii_case(verdict))
}

/// How many characters are added, dropped, changed or swapped with the next, in any letter case.
fn typos(text: &str, verdict: &[u8]) -> usize {
    let is_same = |c: char, at: usize| c.eq_ignore_ascii_case(&verdict[at].into());
    // For each start of the verdict, the distance from the text so far, less one character, and less two.
    let mut distances = Vec::from_iter((0..=verdict.len()).map(|length| [length; 3]));
    let mut previous = '\0';
    for c in text.chars() {
        distances.iter_mut().for_each(|cell| *cell = [cell[0] + 1, cell[0], cell[1]]);
        for at in 0..verdict.len() {
            let [shorter, diagonal, _] = distances[at];
            let mut least = (shorter + 1).min(diagonal + usize::from(!is_same(c, at)));
            if at > 0 && is_same(c, at - 1) && is_same(previous, at) {
                least = least.min(distances[at - 1][2] + 1);
            }
            distances[at + 1][0] = distances[at + 1][0].min(least);
        }
        previous = c;
    }
    distances[verdict.len()][0]
}

#[cfg(test)]
mod tests {
    use super::misspelt;

    #[test]
    fn a_misspelling_is_near_one_verdict_and_adds_no_word() {
        for line in ["God Lee", "GodLi", "Gdo iL", "God\u{a0}Li", "God Li.", "od L"] {
            assert_eq!(misspelt(line.as_bytes(), ["Chef", "God Li"]), Some(1), "{line}");
        }
        for line in ["Cehf", "chief", "Che"] {
            assert_eq!(misspelt(line.as_bytes(), ["Chef", "God Li"]), Some(0), "{line}");
        }
        for line in ["check", "gcd 2", "God", "1 God Li", "God Li 1", ""] {
            assert_eq!(misspelt(line.as_bytes(), ["Chef", "God Li"]), None, "{line}");
        }
    }
}
