//! The reader must never panic, and neither its fast path nor chunking may change what it reads.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((&size, text)) = data.split_first() {
        prime_games::assert_readers_agree(text, text.len() / 16 + usize::from(size) + 1);
    }
});
