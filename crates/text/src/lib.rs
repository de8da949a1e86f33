//! Messages, and their words in a language.
