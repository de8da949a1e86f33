#![no_main]

// With no extension, so that telling the formats apart is fuzzed too.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parlor_fuzz::check_replay(bytes, None));
