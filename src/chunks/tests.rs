use super::*;

const X: u64 = 1_000_000_000;

fn all_terms(x: u64) -> Vec<Terms> {
    let tables = Tables::new(Plan::new(x).unwrap()).unwrap();
    (0..tables.plan().chunks()).map(|index| tables.evaluate(index).unwrap()).collect()
}

fn joined<'a>(mut terms: impl Iterator<Item = &'a Terms>) -> Result<Terms, Error> {
    let mut all = terms.next().unwrap().clone();
    terms.try_for_each(|next| all.append(next))?;
    Ok(all)
}

fn assert_invalid<T: fmt::Debug>(result: Result<T, Error>) {
    assert_eq!(result.unwrap_err().code(), "invalid-value");
}

#[test]
fn a_plan_starts_at_the_least_x() {
    [0, 1, gourdon::LEAST - 1].into_iter().for_each(|x| assert_invalid(Plan::new(x)));
    assert_eq!(joined(all_terms(1 << 23).iter()).unwrap().finish(1 << 23), Ok(564_163));
}

#[test]
fn an_index_past_the_last_is_refused() {
    let tables = Tables::new(Plan::new(X).unwrap()).unwrap();
    assert_invalid(tables.evaluate(tables.plan().chunks()));
    assert_invalid(tables.evaluate(usize::MAX));
}

#[test]
fn runs_of_chunks_can_be_joined_first() {
    let terms = all_terms(X);
    for cut in 1..terms.len() {
        let halves = [&terms[..cut], &terms[cut..]].map(|half| joined(half.iter()).unwrap());
        assert_eq!(joined(halves.iter()).unwrap().finish(X), Ok(50_847_534));
    }
}

#[test]
fn a_chunk_that_is_missing_repeated_or_of_another_count_is_refused() {
    let terms = all_terms(X);
    let others = all_terms(X + 1);
    let count = |terms: Vec<Terms>| joined(terms.iter())?.finish(X);
    for index in 0..terms.len() {
        let (before, after) = (&terms[..index], &terms[index + 1..]);
        assert_invalid(count([before, after].concat()));
        assert_invalid(count([&terms[..=index], &terms[index..]].concat()));
        assert_invalid(count([before, &others[index..=index], after].concat()));
    }
    assert_invalid(count(terms.into_iter().rev().collect()));
    assert_invalid(count(others));
}

#[test]
fn words_that_were_cut_or_changed_are_refused() {
    let terms = joined(all_terms(X).iter()).unwrap();
    let words = terms.to_words().unwrap();
    assert_eq!(Terms::from_words(&words), Ok(terms));
    for index in 0..words.len() {
        assert_invalid(Terms::from_words(&words[..index]));
        let mut changed = words.clone();
        changed[index] ^= 1 << (index % 64);
        assert_invalid(Terms::from_words(&changed));
    }
    assert_invalid(Terms::from_words(&[0; 19]));
}
