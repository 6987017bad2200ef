//! A check's report, as JavaScript receives it.

use super::results::{CaseObject, to_js};
use crate::{Finding, Mismatch, Note, Pattern, Report};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReportObject<'a> {
    ok: bool,
    finding: &'static str,
    cases: f64,
    answers: f64,
    lined_up: bool,
    wrong: f64,
    mistaken: f64,
    missing: f64,
    extra: f64,
    stray_count: f64,
    stray_lines: Vec<f64>,
    first_stray: Option<&'a str>,
    notes: Vec<NoteObject<'a>>,
    mismatches: Vec<MismatchObject<'a>>,
    smallest: Option<MismatchObject<'a>>,
    pattern: Option<PatternObject<'a>>,
}

#[derive(Serialize)]
struct NoteObject<'a> {
    about: &'static str,
    line: f64,
    message: &'a str,
}

#[derive(Serialize)]
struct MismatchObject<'a> {
    #[serde(flatten)]
    case: CaseObject,
    expected: &'static str,
    got: Option<&'a str>,
}

#[derive(Serialize)]
struct PatternObject<'a> {
    description: &'a str,
    cases: f64,
    wrong: f64,
}

fn notes<'a>(about: &'static str, notes: &'a [Note]) -> impl Iterator<Item = NoteObject<'a>> {
    notes.iter().map(move |note| NoteObject { about, line: note.line as f64, message: &note.message })
}

fn mismatch(mismatch: &Mismatch) -> MismatchObject<'_> {
    MismatchObject {
        case: CaseObject::new(mismatch.case, mismatch.number, mismatch.line),
        expected: mismatch.case.game().verdict(mismatch.expected),
        got: mismatch.got.as_deref(),
    }
}

fn pattern(pattern: &Pattern) -> PatternObject<'_> {
    PatternObject {
        description: &pattern.description,
        cases: pattern.cases as f64,
        wrong: pattern.wrong as f64,
    }
}

pub fn reported(report: &Report) -> JsValue {
    to_js(&ReportObject {
        ok: report.finding == Finding::Right,
        finding: report.finding.code(),
        cases: report.cases as f64,
        answers: report.answers as f64,
        lined_up: report.is_lined_up,
        wrong: (report.mistaken + report.missing) as f64,
        mistaken: report.mistaken as f64,
        missing: report.missing as f64,
        extra: report.extra as f64,
        stray_count: report.stray_count as f64,
        stray_lines: report.stray_lines.iter().map(|&line| line as f64).collect(),
        first_stray: report.first_stray.as_deref(),
        notes: notes("input", &report.input_notes).chain(notes("answers", &report.output_notes)).collect(),
        mismatches: report.mismatches.iter().map(mismatch).collect(),
        smallest: report.smallest.as_ref().map(mismatch),
        pattern: report.pattern.as_ref().map(pattern),
    })
}
